"""What a program finds around it: no windows, no waiting, no writing of files, and a limit on its steps."""

from __future__ import annotations

import builtins
import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dis import opmap
from functools import cache
from types import ModuleType
from typing import Any

DISPLAYS = {"matplotlib", "pylab", "pygame", "tkinter", "turtle", "cv2", "PIL", "seaborn", "plotly", "IPython"}
DISPLAYS |= {"PyQt5", "PyQt6", "PySide2", "PySide6", "pyglet", "arcade", "curses", "colorama", "termcolor"}
MOST_PRINTED = 20_000


class Stopped(BaseException):
    """Not an `Exception`, so that a program's own handlers let it through."""


class Watch(io.TextIOBase):
    """What one call has done so far. It also stands in for standard output."""

    missing: str | None = None
    # The last value that a function gave to a variable named like a path.
    traced: object = None
    steps = limit = 0
    deadline = 0.0
    text = io.StringIO()

    def start(self, limit: int, seconds: float = 0.5) -> None:
        self.steps, self.limit, self.text = 0, limit, io.StringIO()
        self.deadline = time.perf_counter() + seconds

    def step(self) -> None:
        self.steps += 1
        if self.steps % 512 == 0 and self.steps > 2000 and time.perf_counter() > self.deadline:
            self.limit = 0
        if self.steps > self.limit:
            raise Stopped

    def trace(self, path: object) -> object:
        self.traced = path
        return path

    def write(self, text: str, /) -> int:
        if self.text.tell() > 2 * MOST_PRINTED:
            text, self.text = self.printed + text, io.StringIO()
        return self.text.write(text)

    @property
    def printed(self) -> str:
        return self.text.getvalue()[-MOST_PRINTED:]


watch = Watch()
absent: set[str] = set()


class StandIn:
    """Takes any call and does nothing. One for an absent module notes that it was needed."""

    __all__: tuple[str, ...] = ()

    def __init__(self, absent_module: str | None = None) -> None:
        self._absent_module = absent_module

    def __getattr__(self, name: str) -> StandIn:
        if name.startswith("__"):
            raise AttributeError(name)
        return self()

    def __call__(self, *_: object, **__: object) -> StandIn:
        watch.missing = self._absent_module or watch.missing
        return self

    __getitem__ = __setitem__ = __enter__ = __neg__ = __call__
    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __pow__ = __or__ = __call__
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = __ror__ = __call__

    def __eq__(self, other: object) -> bool:
        return self() is other

    def __setattr__(self, name: str, value: object) -> None:
        """Nothing that one call sets may reach the next."""
        if name == "_absent_module":
            super().__setattr__(name, value)

    def __hash__(self) -> int:
        return 0

    def __iter__(self) -> Iterator[object]:
        """A loop gets nothing, and `fig, ax = plt.subplots()` as many parts as it names."""
        caller = sys._getframe(1)
        operation, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
        return iter([self()] * (count if operation == opmap["UNPACK_SEQUENCE"] else 0))

    def __bool__(self) -> bool:
        self()
        return False

    def __exit__(self, *_: object) -> None:
        pass

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        return (Widget,)


class Widget:
    """What a class inherits from in the place of a stand-in."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, name: str) -> StandIn:
        found: StandIn = getattr(StandIn(), name)
        return found


@cache
def stand_in_for(module: str, is_absent: bool) -> StandIn:
    """Its class has the module's name, so that Python's own errors tell which real value was needed."""
    made: StandIn = type(f"<stand-in for {module}>", (StandIn,), {})(module if is_absent else None)
    return made


quick_time = ModuleType("time")
vars(quick_time).update(vars(time), sleep=StandIn())
# An animation clears the terminal at every step.
quiet_os = ModuleType("os")
vars(quiet_os).update(vars(os), system=lambda command: 0 if command in ("cls", "clear", "") else os.system(command))


def library(name: str, wanted: Any) -> Any:
    """The module, what stands in for it, or nothing if it is absent."""
    top = name.split(".")[0]
    if top == "time":
        return quick_time
    if name == "os":
        return quiet_os
    if top in DISPLAYS:
        return stand_in_for(top, False)
    if name not in absent:
        with suppress(Exception):
            return __import__(name, fromlist=wanted)
    return None


def open_to_read(file: Any, mode: str = "r", *rest: Any, **options: Any) -> object:
    if set(mode) & set("wax+"):
        return io.BytesIO() if "b" in mode else io.StringIO()
    return open(file, mode, *rest, **options)


class Typed(str):
    """The answer to `input`: one number, or two for a program that asks for a cell."""

    def split(self, *_: object, **__: object) -> list[str]:
        return [self, self]

    def strip(self, *_: object) -> Typed:
        return self


BUILTINS = {
    **vars(builtins),
    "__step__": watch.step,
    "__trace__": watch.trace,
    "open": open_to_read,
    "input": lambda *_: Typed("1"),
    # A notebook has these two without importing them.
    "display": StandIn(),
    "get_ipython": StandIn(),
    "exit": sys.exit,
    "quit": sys.exit,
}
