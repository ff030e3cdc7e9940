"""Answers the `Questions` of wire.ts about a Python program."""

from __future__ import annotations

import ast
import importlib.util
import io
import json
import random
import re
import sys
import time
import traceback
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any

from starmaze_harness import values
from starmaze_harness.demo import Replay, Watcher
from starmaze_harness.modules import STATEMENT_STEPS, Modules
from starmaze_harness.outline import outline
from starmaze_harness.sources import Sources, file_name
from starmaze_harness.surroundings import Stopped, absent, watch
from starmaze_harness.values import Builder, finish, member, plain

BATCH_SECONDS = 0.25
THE_SYSTEM = "<system>"

sources = Sources({})
raising_places: set[tuple[str, int]] = set()


def load(files: dict[str, str], fields: dict[str, Any]) -> dict[str, Any]:
    global sources
    sources = Sources(files)
    values.fields.update(fields)
    absent.clear()
    raising_places.clear()
    warnings.simplefilter("ignore")
    sys.stdin, sys.argv = io.StringIO(), ["program.py"]
    try:
        imported = sources.imported()
        for path, statements in imported.items():
            sources.code(path, frozenset())
            raises = [node for each in statements for node in ast.walk(each) if isinstance(node, ast.Raise)]
            raising_places.update((file_name(path), node.lineno) for node in raises)
        return {"outline": outline(imported)}
    except (SyntaxError, ValueError, RecursionError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return {"thrown": located(message, getattr(error, "filename", None), getattr(error, "lineno", None) or 1)}


def located(message: str, file: str | None, line: int) -> dict[str, Any]:
    """A bare line is one of the program itself."""
    path = (file or "").removeprefix(file_name(""))
    return {"message": f"{path}:{line}: {message}"} if path else {"message": message, "line": line}


def define(modules: Modules, builder: Builder, call: dict[str, Any]) -> None:
    """Runs the statements that will run. Each override is put back after every one, so that what is derived follows."""
    built: dict[str, Any] = {}

    def override(scope: dict[str, Any], names: tuple[str, ...] | None) -> None:
        for name, recipe in call["globals"]:
            # One that is made of the program's own class can't be set until that is defined.
            is_due = names is None or name in names or name not in scope
            if is_due and (scope is modules.scope or name in scope):
                with suppress(Exception):
                    # A tuple stays the same object, for a program that tests it with `is`.
                    if not isinstance(built.get(name), tuple):
                        built[name] = builder.build(recipe)
                    scope[name] = built[name]

    modules.settle = override
    watch.start(STATEMENT_STEPS)
    override(modules.scope, None)
    for index in call["statements"]:
        modules.define("", index)
    override(modules.scope, None)


def inspect(statements: list[int], names: list[str]) -> dict[str, Any]:
    modules = Modules(sources)
    define(modules, Builder(modules.find, None, False), {"statements": statements, "globals": []})
    found = {}
    for name in names:
        with suppress(NameError):
            value = modules.find(name)
            if isinstance(value, (int, float, str, list, tuple, set, dict)) or "ndarray" in str(type(value)):
                found[name] = plain(value)
    if not importlib.util.find_spec("numpy"):
        absent.add("numpy")
    return {"values": found, "missing": sorted(absent)}


def watch_demo(statements: list[int], routines: Any, searches: list[str], loop: int | None = None) -> Any:
    random.seed(1)
    return Watcher(Modules(sources, None), set(routines), searches).run(statements, loop)


def failure(error: BaseException, is_late: bool = False) -> dict[str, Any]:
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    own = [place for place in places if place[0].startswith(file_name(""))]
    message = f"{type(error).__name__}: {error}"[:300]
    thrown: dict[str, Any] = (
        located(message, *own[0 if isinstance(error, Stopped) else -1]) if own else {"message": message}
    )
    thrown["deliberate"] = is_late or isinstance(error, SystemExit) or places[-1] in raising_places
    if isinstance(error, OSError):
        watch.missing = THE_SYSTEM
    elif stand_in := re.search(r"<stand-in for (\w+)>", message):
        watch.missing = stand_in[1]
    return {"thrown": thrown, "hung": isinstance(error, (Stopped, MemoryError))}


def left_behind(owner: Any, modules: Modules, name: str, given: list[Any]) -> Any:
    if not name:
        return given[0]
    with suppress(Exception, Stopped):
        value = member(owner, name) if member(owner, name) is not None else modules.find(name)
        return finish(value(*given) if callable(value) else value)
    return None


def call_search(call: dict[str, Any], modules: Modules, builder: Builder, begin: Callable[[], None]) -> Any:
    define(modules, builder, call)
    begin()
    try:
        builder.link_cells()
        owner = builder.build(call["owner"]) if "owner" in call else None
        if "setup" in call:
            builder.call(getattr(owner, call["setup"]["name"]), call["setup"]["given"])
        search = modules.find(call["name"]) if owner is None else getattr(owner, call["name"])
        value = plain(finish(builder.call(search, call["given"])))
        kept = {name: left_behind(owner, modules, name, []) for name in call["kept"]}
        kept.update({name: left_behind(owner, modules, name, builder.build(given)) for name, given in call["tracers"]})
        return {"value": value, "kept": plain(kept)}
    except (Exception, SystemExit, Stopped) as error:
        # A file that does not make its own cells is one of several, and the others may have what it lacks.
        if builder.is_made_up and isinstance(error, (AttributeError, NameError)):
            watch.missing = watch.missing or re.findall(r"'(\w+)'", f"'cell' {error}")[-1]
        return failure(error)


def replay_demo(call: dict[str, Any], modules: Modules, builder: Builder, begin: Callable[[], None]) -> Any:
    replay = Replay(modules, builder, call["replay"], begin)
    is_late = replay.run(call["statements"])
    if not replay.has_reached():
        return {"unreached": True}
    outcome = failure(replay.error, is_late) if replay.error else {}
    with suppress(Exception, Stopped):
        outcome["value"] = plain(replay.value)
        outcome["kept"] = plain({name: left_behind(replay.owner, modules, name, []) for name in call["kept"]})
    return outcome


def run_one(call: dict[str, Any], steps: int, seconds: float, trace: bool) -> dict[str, Any]:
    random.seed(1)
    modules = Modules(sources, frozenset(site for site, _ in call.get("replay", {}).get("sites", ())))
    modules.builtins["__fillings__"] = call.get("fillings")
    builder = Builder(modules.find, call.get("cells"), trace)

    def begin() -> None:
        watch.start(steps, seconds)
        watch.missing = watch.traced = None
        if builder.reads:
            builder.reads.clear()

    outcome: dict[str, Any] = (replay_demo if "replay" in call else call_search)(call, modules, builder, begin)
    if trace:
        outcome["reads"] = list(dict.fromkeys(builder.reads or []))
    with suppress(Exception, Stopped):
        outcome["grid"] = builder.written()
        outcome["traced"] = plain(watch.traced) if call.get("shows") and not outcome.get("thrown") else None
    return {**outcome, "steps": watch.steps, "printed": watch.printed, "missing": watch.missing}


def run(calls: list[dict[str, Any]], steps: int, seconds: float, trace: bool) -> list[dict[str, Any]]:
    outcomes = []
    deadline = time.perf_counter() + BATCH_SECONDS
    for call in calls:
        outcomes.append(run_one(call, steps, seconds, trace))
        if outcomes[-1].get("hung") or time.perf_counter() > deadline:
            break
    return outcomes


def handle(request: str) -> str:
    question, details = json.loads(request)
    answer: Any = {"load": load, "inspect": inspect, "watch": watch_demo, "run": run}[question]
    own_main = sys.modules["__main__"]
    try:
        with redirect_stdout(watch), redirect_stderr(io.StringIO()):
            return json.dumps(answer(**details), separators=(",", ":"))
    finally:
        sys.modules["__main__"] = own_main
