"""Reads a program without running it: the `Outline` of wire.ts."""

from __future__ import annotations

import ast
from typing import Any

from starmaze_harness.surroundings import BUILTINS

Function = (ast.FunctionDef, ast.AsyncFunctionDef)


def top_statements(body: list[ast.stmt]) -> list[ast.stmt]:
    """Globals that the search needs are often set under the test for being the main file."""
    found: list[ast.stmt] = []
    for node in body:
        is_main = isinstance(node, ast.If) and "__name__" in names(node.test, ast.Load)
        found += top_statements(node.body) if isinstance(node, ast.If) and is_main else [node]
    return found


def names(tree: ast.AST, context: type) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, context)}


def root_name(node: ast.AST) -> str:
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def describe_routine(node: ast.FunctionDef | ast.AsyncFunctionDef, owner: str | None) -> dict[str, Any]:
    inside = list(ast.walk(node))
    decorators = {root_name(decorator) for decorator in node.decorator_list}
    positional = node.args.posonlyargs + node.args.args
    required = len(positional) - len(node.args.defaults)
    parameters = [{"name": each.arg, "optional": index >= required} for index, each in enumerate(positional)]
    declared = {name for each in inside if isinstance(each, ast.Global) for name in each.names}
    own = names(node, ast.Store) | {each.arg for each in inside if isinstance(each, ast.arg)}
    own |= {each.name for each in inside[1:] if isinstance(each, (*Function, ast.ClassDef))}
    # A default such as `maze=maze` names a global, although the parameter hides it.
    defaults = {name for each in node.args.defaults for name in names(each, ast.Load)}
    return {
        "name": "constructor" if node.name == "__init__" else node.name,
        **({"owner": owner} if owner else {}),
        "static": bool(decorators & {"staticmethod", "classmethod"}),
        "parameters": parameters[1:] if owner and "staticmethod" not in decorators else parameters,
        "globals": sorted(names(node, ast.Load) - own | declared | defaults),
        "members": sorted({each.attr for each in inside if isinstance(each, ast.Attribute)}),
        "locals": sorted(own - declared),
        "loops": any(isinstance(each, ast.While) for each in inside),
    }


def describe_class(node: ast.ClassDef) -> list[dict[str, Any]]:
    routines = [describe_routine(each, node.name) for each in node.body if isinstance(each, Function)]
    fields = [each for each in node.body if isinstance(each, ast.AnnAssign) and "ClassVar" not in ast.dump(each)]
    if not fields or any(routine["name"] == "constructor" for routine in routines):
        return routines
    # A dataclass or a named tuple.
    parameters = [{"name": root_name(each.target), "optional": each.value is not None} for each in fields]
    constructor = {"name": "constructor", "owner": node.name, "parameters": parameters, "loops": False}
    return [*routines, {**constructor, "globals": [], "members": []}]


def describe_statement(node: ast.stmt) -> dict[str, Any]:
    if isinstance(node, (*Function, ast.ClassDef)):
        uses = describe_routine(node, None)["globals"] if isinstance(node, Function) else class_uses(node)
        return {"binds": [node.name], "uses": uses, "calls": [], "defines": True}
    binds, calls = names(node, ast.Store), set()
    for each in ast.walk(node):
        if isinstance(each, ast.alias):
            binds.add((each.asname or each.name).split(".")[0])
        elif isinstance(each, (*Function, ast.ClassDef)):
            binds.add(each.name)
        elif isinstance(each, (ast.Attribute, ast.Subscript)) and isinstance(each.ctx, ast.Store):
            binds.add(root_name(each))
        elif isinstance(each, ast.Call):
            called = each.func.attr if isinstance(each.func, ast.Attribute) else root_name(each.func)
            calls.add(called)
            if called in ("append", "add", "extend", "insert", "update", "put"):
                binds.add(root_name(each.func))
    defines = any(isinstance(each, ast.alias) for each in ast.walk(node))
    if isinstance(node, ast.ImportFrom) and node.module == "__future__":
        binds = set()
    found = {"binds": sorted(binds), "uses": sorted(names(node, ast.Load)), "calls": sorted(calls)}
    return {**found, "defines": defines, "loops": isinstance(node, ast.While)}


def class_uses(node: ast.ClassDef) -> list[str]:
    uses: set[str] = set()
    for part in [*node.bases, *node.decorator_list, *node.body]:
        uses.update(describe_routine(part, None)["globals"] if isinstance(part, Function) else names(part, ast.Load))
    return sorted(uses)


def outline(files: dict[str, list[ast.stmt]]) -> dict[str, Any]:
    """The program's own routines come last, as they hide any of the same name."""
    routines, bases = [], {}
    for path, statements in sorted(files.items(), reverse=True):
        classes = [node for node in statements if isinstance(node, ast.ClassDef)]
        found = [describe_routine(node, None) for node in statements if isinstance(node, Function)]
        found += [routine for node in classes for routine in describe_class(node)]
        routines += [{**routine, "file": path} if path else routine for routine in found]
        bases.update({node.name: [ast.unparse(base).split(".")[-1] for base in node.bases] for node in classes})
    # Unless the learner sets it, `map` or `bytearray` is Python's own.
    nodes = [node for statements in files.values() for statement in statements for node in ast.walk(statement)]
    taken = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    taken.update(
        name for statements in files.values() for node in statements for name in describe_statement(node)["binds"]
    )
    for routine in routines:
        routine["globals"] = [name for name in routine["globals"] if name in taken or name not in BUILTINS]
    described = [describe_statement(node) for node in files[""]]
    return {"routines": routines, "statements": described, "bases": bases, "imports": sorted(filter(None, files))}
