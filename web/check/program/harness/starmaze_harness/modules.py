"""Fresh copies of the program and of the learner's files that it imports, made from memory."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from starmaze_harness.passages import pyamaze
from starmaze_harness.sources import Sources
from starmaze_harness.surroundings import BUILTINS, StandIn, Stopped, absent, library, stand_in_for, watch

STATEMENT_STEPS = 200_000
# An absent module of such a name is taken for one more library of windows.
FOR_SHOW = re.compile("anim|visual|viz|draw|plot|render|display", re.IGNORECASE)


class Modules:
    def __init__(self, sources: Sources, sites: frozenset[str] | None = frozenset()) -> None:
        self.sources, self.sites = sources, sites
        self.builtins: dict[str, Any] = {**BUILTINS, "__import__": self.importing, "__seen__": lambda *notes: notes[-1]}
        self.loaded: dict[str, ModuleType] = {}
        # Called with a module's names after each of its statements, and with the names that this one holds.
        self.settle: Callable[[dict[str, Any], tuple[str, ...]], None] = lambda *_: None
        self.scope = vars(self.blank(""))

    def blank(self, path: str) -> ModuleType:
        # Dataclasses look for their module by its name, which must not hide one of Python's.
        name = f"program.{path}" if path else "__main__"
        module = self.loaded[path] = sys.modules[name] = ModuleType(name)
        vars(module).update(__builtins__=self.builtins, __file__=path or "program.py", __where__=path)
        return module

    def find(self, name: str) -> Any:
        for module in self.loaded.values():
            if name in vars(module):
                return vars(module)[name]
        raise NameError(f"name '{name}' is not defined")

    def execute(self, path: str, index: int) -> None:
        statement, scope = self.sources.code(path, self.sites)[index], vars(self.loaded[path])
        try:
            exec(statement, scope)
        finally:
            self.settle(scope, statement.co_names)

    def define(self, path: str, index: int) -> None:
        """Runs a statement that may fail, or never end, without harm to those after it."""
        if (path, index) in self.sources.endless:
            return
        outer = vars(watch).copy()
        watch.start(STATEMENT_STEPS)
        try:
            self.execute(path, index)
        except Stopped:
            self.sources.endless.add((path, index))
        except (Exception, SystemExit):
            pass
        finally:
            vars(watch).update(outer)

    def module(self, parts: list[str]) -> ModuleType:
        path = self.sources.path_of(parts) or "/"
        package = self.module(parts[:-1]) if len(parts) > 1 else None
        if path not in self.loaded:
            module = self.blank(path)
            for index in range(len(self.sources.code(path, self.sites))):
                self.define(path, index)
            if package:
                vars(package).setdefault(parts[-1], module)
        return self.loaded[path]

    def importing(self, name: str, scope: Any = None, _: Any = None, fromlist: Any = (), level: int = 0) -> object:
        importer = (scope or {}).get("__where__", "")
        parts = self.sources.resolve(importer, name, level)
        found = None
        if parts is None and not level:
            found = pyamaze(self.builtins["__seen__"]) if name == "pyamaze" else library(name, fromlist)
        if parts is None and found is None and fromlist and not level:
            parts = self.sources.resolve_inside(name)
        if parts is None:
            if found is None:
                is_needed = not FOR_SHOW.search(name)
                absent.update([name] if is_needed else [])
                found = stand_in_for(name.split(".")[0] or ".", is_needed)
            if isinstance(found, StandIn) and "*" in (fromlist or ()):
                unbound = self.sources.unbound_names(importer) - set(scope)
                scope.update({each: vars(type(found)).get(each, found) for each in unbound})
            return found
        module = self.module(parts)
        for wanted in fromlist or ():
            if wanted not in vars(module) and self.sources.path_of([*parts, wanted]):
                vars(module)[wanted] = self.module([*parts, wanted])
        return module if fromlist else self.module(parts[: len(parts) - name.count(".")])
