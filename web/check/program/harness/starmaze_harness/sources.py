"""The learner's files: which of them an import means, and their statements compiled so that they can be stopped."""

from __future__ import annotations
import __future__

import ast
from collections.abc import Iterator
from types import CodeType

from starmaze_harness.outline import Function, names, top_statements
from starmaze_harness.surroundings import BUILTINS
from starmaze_harness.values import fields

# What a value may be made with and still count as written out or typed in.
PLAIN_NAMES = {"input", "int", "float", "tuple", "list", "set", "map", "np", "numpy"}


def file_name(path: str) -> str:
    return f"<program>{path}"


class Sources:
    """Paths lead from the program's folder, and the program's own is blank."""

    def __init__(self, texts: dict[str, str]) -> None:
        # A copy of pyamaze is that library, which has a stand-in.
        self.texts = {path: text for path, text in texts.items() if path != "pyamaze.py"}
        self.folders = {path[:at] for path in texts for at, mark in enumerate(path) if mark == "/"}
        self.compiled: dict[tuple[str, frozenset[str] | None], list[CodeType]] = {}
        self.unbound: dict[str, set[str]] = {}
        # Statements that never end are run once only.
        self.endless: set[tuple[str, int]] = set()

    def path_of(self, parts: list[str]) -> str | None:
        """A folder without `__init__.py` is a package too."""
        stem = "/".join(parts)
        found = [path for path in (f"{stem}/__init__.py".lstrip("/"), f"{stem}.py") if path in self.texts]
        return found[0] if found else f"{stem}/" if stem in self.folders or not parts else None

    def resolve(self, importer: str, name: str, level: int) -> list[str] | None:
        """The steps from the program's folder to a module of the learner's."""
        folder, parts = importer.split("/")[:-1], list(filter(None, name.split(".")))
        bases = [folder[: max(0, len(folder) + 1 - level)]] if level else [[], folder]
        return next((base + parts for base in bases if self.path_of(base + parts)), None)

    def resolve_inside(self, name: str) -> list[str] | None:
        """The program may lie inside the package that it names, as with `from game.grid import Grid`."""
        parts = name.split(".")
        return next((parts[at:] for at in range(1, len(parts)) if self.path_of(parts[at:])), None)

    def statements(self, path: str) -> list[ast.stmt]:
        body = ast.parse(self.texts.get(path, ""), file_name(path)).body
        return body if path else top_statements(body)

    def imported(self) -> dict[str, list[ast.stmt]]:
        """The program, and every file that it imports."""
        found: dict[str, list[ast.stmt]] = {}
        waiting = [""]
        for path in waiting:
            if path in found or path not in self.texts:
                continue
            found[path] = self.statements(path)
            for name, level in imports_in(found[path]):
                parts = self.resolve(path, name, level) or self.resolve_inside(name) or []
                waiting += [self.path_of(parts[: at + 1]) or "" for at in range(len(parts))]
        return found

    def unbound_names(self, path: str) -> set[str]:
        """The names that a file uses and never sets, which can only have come from an `import *`."""
        if path not in self.unbound:
            tree = ast.Module(self.statements(path), [])
            bound = {getattr(node, field, None) for node in ast.walk(tree) for field in ("name", "asname", "arg")}
            self.unbound[path] = names(tree, ast.Load) - names(tree, ast.Store) - bound - set(BUILTINS)
        return self.unbound[path]

    def code(self, path: str, sites: frozenset[str] | None) -> list[CodeType]:
        """Assignments at `sites`, or at every site, pass their values through `__seen__`."""
        if (path, sites) not in self.compiled:
            self.compiled[path, sites] = [compile_metered(each, path, sites) for each in self.statements(path)]
        return self.compiled[path, sites]


def imports_in(statements: list[ast.stmt]) -> Iterator[tuple[str, int]]:
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, ast.Import):
            yield from ((alias.name, 0) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or "", node.level
            yield from ((f"{node.module or ''}.{alias.name}", node.level) for alias in node.names)


def mark_sites(node: ast.AST, path: str, sites: frozenset[str] | None) -> None:
    def unpacked(target: ast.Tuple, value: ast.expr) -> ast.expr:
        """`a, b = value` becomes `a, b = (lambda a, b: (a, b))(*value)`, in which each part can be marked."""
        parts = [ast.Name(f"part{at}", ast.Load()) for at in range(len(target.elts))]
        seen = [marked(each, part, value) for each, part in zip(target.elts, parts)]
        if seen == parts:
            return value
        taking = ast.arguments([], [ast.arg(part.id) for part in parts], None, [], [], None, [])
        passing = ast.Lambda(taking, ast.Tuple(seen, ast.Load()))
        return ast.copy_location(ast.Call(passing, [ast.Starred(value, ast.Load())], []), value)

    def marked(target: ast.expr, value: ast.expr, source: ast.expr | None = None) -> ast.expr:
        if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple) and len(target.elts) == len(value.elts):
            value.elts = [marked(*pair) for pair in zip(target.elts, value.elts)]
        elif isinstance(target, ast.Tuple) and not any(isinstance(each, ast.Starred) for each in target.elts):
            return unpacked(target, value)
        name = getattr(target, "id", None) or getattr(target, "attr", None)
        site = f"{path}:{target.lineno}:{target.col_offset}"
        if not name or isinstance(value, ast.Starred) or (sites is not None and site not in sites):
            return value
        notes = [ast.Constant(each) for each in (site, name, names(source or value, ast.Load) <= PLAIN_NAMES)]
        return ast.copy_location(ast.Call(ast.Name("__seen__", ast.Load()), [*notes, value], []), value)

    if isinstance(node, ast.Assign):
        node.value = marked(node.targets[0], node.value)
    elif isinstance(node, ast.AnnAssign) and node.value:
        node.value = marked(node.target, node.value)
    elif not isinstance(node, (ast.While, ast.For)):
        for child in ast.iter_child_nodes(node):
            mark_sites(child, path, sites)


def compile_metered(statement: ast.stmt, path: str, sites: frozenset[str] | None) -> CodeType:
    """Every turn of a loop and every call of a function first calls `__step__`, which can stop it."""
    mark_sites(statement, path, sites)
    for node in ast.walk(statement):
        if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if getattr(target, "id", "") in fields["paths"]:
                node.value = ast.copy_location(ast.Call(ast.Name("__trace__", ast.Load()), [node.value], []), node)
        elif isinstance(node, (ast.While, ast.For, *Function)):
            step = ast.Expr(ast.Call(ast.Name("__step__", ast.Load()), [], []))
            node.body.insert(0, ast.copy_location(step, node))
    module = ast.fix_missing_locations(ast.Module([statement], []))
    # With annotations left unevaluated, a hint that names an absent module does no harm.
    code: CodeType = compile(module, file_name(path), "exec", flags=__future__.annotations.compiler_flag)
    return code
