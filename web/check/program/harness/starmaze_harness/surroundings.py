"""What a program finds around it: no windows, no waiting, no writing of files, and a limit on its steps."""

from __future__ import annotations

import builtins
import io
import sys
import time
from collections.abc import Iterator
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

    def start(self, limit: int, seconds: float = 0.5) -> None:
        self.steps, self.limit, self.printed = 0, limit, ""
        self.deadline = time.perf_counter() + seconds

    def step(self) -> None:
        self.steps += 1
        if self.steps % 512 == 0 and self.steps > 2000 and time.perf_counter() > self.deadline:
            self.limit = 0
        if self.steps > self.limit:
            raise Stopped

    def write(self, text: str, /) -> int:
        self.printed += text
        if len(self.printed) > 2 * MOST_PRINTED:
            self.printed = self.printed[-MOST_PRINTED:]
        return len(text)


watch = Watch()
absent: set[str] = set()


class StandIn:
    """Takes any call and does nothing. One for an absent module notes that it was needed."""

    __all__: tuple[str, ...] = ()

    def __init__(self, module: str | None = None) -> None:
        self._module = module

    def __getattr__(self, name: str) -> StandIn:
        if name.startswith("__"):
            raise AttributeError(name)
        return self()

    def __call__(self, *_: object, **__: object) -> StandIn:
        watch.missing = self._module or watch.missing
        return self

    def __getitem__(self, _: object) -> StandIn:
        return self()

    def __setitem__(self, *_: object) -> None:
        self()

    def __iter__(self) -> Iterator[object]:
        self()
        return iter(())

    def __bool__(self) -> bool:
        self()
        return False

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        return ()


quick_time = ModuleType("time")
vars(quick_time).update(vars(time), sleep=StandIn())


def import_or_stand_in(name: str, *context: Any, **options: Any) -> object:
    top = name.split(".")[0]
    if top == "time":
        return quick_time
    if top in DISPLAYS:
        return StandIn()
    if name not in absent:
        try:
            return __import__(name, *context, **options)
        except Exception:
            absent.add(name)
    return StandIn(top or ".")


def open_to_read(file: Any, mode: str = "r", *rest: Any, **options: Any) -> object:
    if set(mode) & set("wax+"):
        return io.BytesIO() if "b" in mode else io.StringIO()
    return open(file, mode, *rest, **options)


BUILTINS = {
    **vars(builtins),
    "__import__": import_or_stand_in,
    "__step__": watch.step,
    "open": open_to_read,
    "input": lambda *_: "1",
    "exit": sys.exit,
    "quit": sys.exit,
}
