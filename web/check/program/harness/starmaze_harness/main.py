"""Answers the `Questions` of wire.ts about a Python program."""

from __future__ import annotations

import ast
import importlib.util
import io
import json
import random
import sys
import time
import traceback
import warnings
from contextlib import redirect_stderr, redirect_stdout, suppress
from types import CodeType
from typing import Any

from starmaze_harness import values
from starmaze_harness.outline import FILE, compile_metered, outline, top_statements
from starmaze_harness.surroundings import BUILTINS, Stopped, absent, watch
from starmaze_harness.values import Builder, finish, plain

STATEMENT_STEPS = 200_000
BATCH_SECONDS = 0.25

code: list[CodeType | None] = []
looping: set[int] = set()
raising_lines: set[int] = set()


def load(source: str, fields: dict[str, Any]) -> dict[str, Any]:
    values.fields.update(fields)
    for known in looping, raising_lines, absent:
        known.clear()
    warnings.simplefilter("ignore")
    sys.stdin = io.StringIO()
    try:
        tree = ast.parse(source, FILE)
        statements = top_statements(tree.body)
        found = outline(statements)
        code[:] = [compile_metered(statement) for statement in statements]
    except (SyntaxError, ValueError, RecursionError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return {"thrown": {"message": message, "line": getattr(error, "lineno", None) or 1}}
    looping.update(index for index, node in enumerate(statements) if isinstance(node, ast.While))
    raising_lines.update(node.lineno for node in ast.walk(tree) if isinstance(node, ast.Raise))
    return {"outline": found}


def fresh_module(call: dict[str, Any], trace: bool = False) -> Builder:
    """Runs the statements that will run. Each override is put back after every one, so that what is derived follows."""
    scope: dict[str, Any] = {"__builtins__": BUILTINS, "__name__": "__main__", "__file__": "program.py"}
    builder = Builder(scope, call.get("cells"), trace)
    built: dict[str, Any] = {}

    def override(names: tuple[str, ...] | None) -> None:
        for name, recipe in call["globals"]:
            if names is None or name in names:
                with suppress(Exception):
                    # A tuple stays the same object, for a program that tests it with `is`.
                    if not isinstance(built.get(name), tuple):
                        built[name] = builder.build(recipe)
                    scope[name] = built[name]

    watch.start(STATEMENT_STEPS)
    override(None)
    for index in call["statements"]:
        if (statement := code[index]) is None:
            continue
        watch.start(STATEMENT_STEPS)
        try:
            exec(statement, scope)
        except Stopped:
            code[index] = None
        except (Exception, SystemExit):
            pass
        override(statement.co_names)
    override(None)
    return builder


def inspect(statements: list[int], names: list[str]) -> dict[str, Any]:
    scope = fresh_module({"statements": statements, "globals": []}).scope
    is_data = (bool, int, float, str, list, tuple, set, dict)
    known = [name for name in names if isinstance(scope.get(name), is_data) or "ndarray" in str(type(scope.get(name)))]
    if not importlib.util.find_spec("numpy"):
        absent.add("numpy")
    return {"values": {name: plain(scope[name]) for name in known}, "missing": sorted(absent)}


def blame(error: BaseException) -> dict[str, Any]:
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    lines = [line for file, line in places if file == FILE]
    deliberate = isinstance(error, SystemExit) or (places[-1][0] == FILE and lines[-1] in raising_lines)
    found = {"message": f"{type(error).__name__}: {error}"[:300], "deliberate": deliberate}
    return {**found, "line": lines[0 if isinstance(error, Stopped) else -1]} if lines else found


def left_behind(owner: Any, scope: dict[str, Any], name: str) -> Any:
    with suppress(Exception, Stopped):
        value = getattr(owner, name) if hasattr(owner, name) else scope.get(name)
        return finish(value() if callable(value) else value)
    return None


def run_script(body: list[int], scope: dict[str, Any]) -> None:
    """What follows a search may fail only because it draws, so only its loops must get through."""
    for index in body:
        if statement := code[index]:
            with suppress(*(() if index in looping else (Exception,))):
                exec(statement, scope)


def run_one(call: dict[str, Any], steps: int, seconds: float, trace: bool) -> dict[str, Any]:
    random.seed(1)
    builder = fresh_module(call, trace)
    outcome: dict[str, Any] = {}
    watch.start(steps, seconds)
    watch.missing = None
    try:
        owner = builder.build(call["owner"]) if "owner" in call else None
        if "setup" in call:
            builder.call(getattr(owner, call["setup"]["name"]), call["setup"]["given"])
        if "body" in call:
            run_script(call["body"], builder.scope)
        else:
            search = builder.scope[call["name"]] if owner is None else getattr(owner, call["name"])
            outcome["value"] = plain(finish(builder.call(search, call["given"])))
        outcome["kept"] = plain({name: left_behind(owner, builder.scope, name) for name in call["kept"]})
    except (Exception, SystemExit, Stopped) as error:
        outcome.update(thrown=blame(error), hung=isinstance(error, (Stopped, MemoryError)))
    if trace:
        outcome["reads"] = list(dict.fromkeys(builder.reads or []))
    with suppress(Exception, Stopped):
        outcome["grid"] = builder.written()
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
    answer: Any = {"load": load, "inspect": inspect, "run": run}[question]
    with redirect_stdout(watch), redirect_stderr(io.StringIO()):
        return json.dumps(answer(**details), separators=(",", ":"))
