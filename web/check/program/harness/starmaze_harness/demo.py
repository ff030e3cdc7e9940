"""Runs a program's own demo: as it is, to see what it does, and again with other values."""

from __future__ import annotations

import functools
import inspect
import io
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FunctionType
from typing import Any

from starmaze_harness.modules import Modules
from starmaze_harness.shapes import shape_of
from starmaze_harness.surroundings import Stopped, open_to_read, watch
from starmaze_harness.values import Builder, finish

DEMO_STEPS = 300_000
TOP_LOOP = ""
FILE_SITE = "<file>"


class Ended(BaseException):
    """The demo has done what it was run for."""


class Demo:
    """Sees the first value at each site, and stands between `routines` and their callers."""

    def __init__(self, modules: Modules, routines: set[str]) -> None:
        self.modules, self.routines = modules, routines
        self.passed: set[str] = set()
        modules.builtins["__seen__"] = self.seen
        modules.settle = self.wrap_all

    def first(self, site: str, name: str, written: bool, value: Any) -> Any:
        raise NotImplementedError

    def call(self, routine: str, proceed: Callable[[], Any], owner: Any = None) -> Any:
        raise NotImplementedError

    def seen(self, site: str, name: str, written: bool, value: Any) -> Any:
        if site in self.passed:
            return value
        self.passed.add(site)
        return self.first(site, name, written, value)

    def wrap_all(self, scope: dict[str, Any], names: tuple[str, ...]) -> None:
        for routine in self.routines:
            owner, _, name = routine.replace(".constructor", ".__init__").rpartition(".")
            if (owner or name) not in names or (owner and not isinstance(scope.get(owner), type)):
                continue
            held = (vars(scope[owner]) if owner else scope).get(name)
            function = held.__func__ if isinstance(held, (staticmethod, classmethod)) else held
            if not isinstance(function, FunctionType) or hasattr(function, "is_watched"):
                continue
            wrapper: Any = self.wrap(routine, function, bool(owner) and not isinstance(held, staticmethod))
            wrapper = type(held)(wrapper) if isinstance(held, (staticmethod, classmethod)) else wrapper
            if owner:
                setattr(scope[owner], name, wrapper)
            else:
                scope[name] = wrapper

    def wrap(self, routine: str, function: FunctionType, has_self: bool) -> Callable[..., Any]:
        @functools.wraps(function)
        def wrapper(*positional: Any, **named: Any) -> Any:
            if routine not in self.passed:
                self.passed.add(routine)
                signature = inspect.signature(function)
                given = signature.bind(*positional, **named)
                for index, name in enumerate(list(signature.parameters)[has_self:]):
                    if name in given.arguments:
                        given.arguments[name] = self.seen(f"{routine}#{index}", name, True, given.arguments[name])
                positional, named = given.args, given.kwargs
            return self.call(routine, lambda: function(*positional, **named), positional[0] if has_self else None)

        vars(wrapper)["is_watched"] = True
        return wrapper


class Watcher(Demo):
    """Gives the `Watched` of wire.ts."""

    def __init__(self, modules: Modules, routines: set[str], searches: list[str]) -> None:
        super().__init__(modules, routines)
        self.searches = searches
        self.held: list[Any] = []
        self.bound: list[dict[str, Any]] = []
        self.begun: dict[str, dict[str, Any]] = {}

    def shape(self, value: Any) -> dict[str, Any]:
        with suppress(Exception):
            return shape_of(value)
        return {"kind": "other"}

    def first(self, site: str, name: str, written: bool, value: Any) -> Any:
        self.held.append(value)
        identity = next(index for index, each in enumerate(self.held) if each is value)
        shape = self.shape(value)
        self.bound.append({"site": site, "name": name, "identity": identity, "written": written, "shape": shape})
        return value

    def call(self, routine: str, proceed: Callable[[], Any], owner: Any = None) -> Any:
        if routine not in self.begun and routine in self.searches:
            shapes = [self.shape(value) for value in self.held]
            self.begun[routine] = {"search": routine, "shapes": shapes, "steps": watch.steps}
        return proceed()

    def run(self, statements: list[int], loop: int | None) -> dict[str, Any]:
        failed, finished = [], True
        watch.start(DEMO_STEPS, 1)
        for index in statements:
            try:
                self.call(TOP_LOOP if index == loop else "-", functools.partial(self.modules.execute, "", index))
            except (Stopped, SystemExit) as end:
                finished = isinstance(end, SystemExit)
                break
            except Exception:
                failed.append(index)
        return {"bound": self.bound, "begun": list(self.begun.values()), "failed": failed, "finished": finished}


class Replay(Demo):
    """Follows the `Replay` of wire.ts. `begin` is called as the search begins."""

    def __init__(self, modules: Modules, builder: Builder, plan: dict[str, Any], begin: Callable[[], None]) -> None:
        self.recipes = dict(plan["sites"])
        routines = {site.split("#")[0] for site in self.recipes if "#" in site}
        super().__init__(modules, routines | {plan.get("search", ""), *plan.get("until", ())})
        self.builder, self.plan, self.begin = builder, plan, begin
        self.built: list[tuple[Any, Any]] = []
        self.has_begun = self.has_returned = self.has_ended = False
        self.value: Any = None
        self.owner: Any = None
        self.error: BaseException | None = None
        if FILE_SITE in self.recipes:
            modules.builtins["open"] = self.open_maze

    def open_maze(self, file: Any, mode: str = "r", *_: object, **__: object) -> object:
        """Whatever text file the demo reads holds the maze."""
        if mode not in ("r", "rt"):
            return open_to_read(file, mode)
        self.passed.add(FILE_SITE)
        rows = self.builder.build(self.recipes[FILE_SITE])
        return io.StringIO("\n".join(self.plan["file"]["separator"].join(map(str, row)) for row in rows))

    def first(self, site: str, name: str, written: bool, value: Any) -> Any:
        if site not in self.recipes:
            return value
        recipe = self.recipes[site]
        if recipe is None:
            self.restore()
            return value
        # A tuple stays the same object, for a program that tests it with `is`.
        same = [made for each, made in self.built if isinstance(made, tuple) and each == recipe]
        self.built.append((recipe, same[0] if same else self.builder.build(recipe)))
        return self.built[-1][1]

    def restore(self) -> None:
        known = list(self.builder.grids)
        for recipe, made in self.built:
            if isinstance(made, set):
                made.clear()
                made.update(self.builder.build(recipe))
            elif isinstance(made, list) or hasattr(made, "tolist"):
                made[:] = self.builder.build(recipe)
        self.builder.grids = known

    def start_search(self) -> None:
        self.restore()
        self.has_begun = True
        self.begin()

    def call(self, routine: str, proceed: Callable[[], Any], owner: Any = None) -> Any:
        if self.has_ended or (self.has_returned and routine in self.plan.get("until", ())):
            self.has_ended = True
            raise Ended
        if self.has_begun or routine != self.plan.get("search"):
            return proceed()
        self.owner = owner
        self.start_search()
        try:
            value = proceed()
            self.value = value if "until" in self.plan else finish(value)
        except BaseException as error:
            # The demo's own handlers must not hide it.
            self.error = error
        self.has_returned = True
        if self.error or "until" not in self.plan:
            self.has_ended = True
            raise Ended
        return self.value

    def run(self, statements: list[int]) -> bool:
        """Whether its error, if any, came after the search, where it may only mean that there is no path to show."""
        arguments = sys.argv
        sys.argv = [*arguments, "maze.txt"] if self.plan.get("file", {}).get("isFileNamed") else arguments
        try:
            return self.follow(statements)
        finally:
            sys.argv = arguments

    def follow(self, statements: list[int]) -> bool:
        is_late = False
        watch.start(DEMO_STEPS, 1)
        if "search" not in self.plan:
            self.start_search()
        for index in statements:
            if self.has_ended:
                break
            if index == self.plan.get("loop"):
                self.start_search()
            try:
                self.modules.execute("", index)
            except Ended:
                break
            except (Stopped, SystemExit) as end:
                self.error, is_late = self.error or end, is_late and self.error is not None
                break
            except Exception as error:
                if self.has_begun and not self.error and index not in self.plan["failed"]:
                    self.error, is_late = error, index != self.plan.get("loop")
        return is_late

    def has_reached(self) -> bool:
        return self.has_begun and self.passed >= set(self.recipes)
