"""Says what a value of the demo's is like: the `Shape` of wire.ts."""

from __future__ import annotations

import math
from typing import Any

from starmaze_harness.surroundings import StandIn
from starmaze_harness.values import is_pair, place_of

LONGEST_SIDE = 300


def mark_of(value: Any) -> Any:
    if isinstance(value, float):
        return "∞" if value == math.inf else value if math.isfinite(value) else None
    return value if isinstance(value, int) or (isinstance(value, str) and len(value) < 30) else None


def table_of(rows: Any, form: str) -> dict[str, Any] | None:
    if not 2 <= len(rows) <= LONGEST_SIDE or not all(isinstance(row, (list, tuple, str)) for row in rows):
        return None
    if not 3 <= len(rows[0]) <= LONGEST_SIDE or any(len(row) != len(rows[0]) for row in rows):
        return None
    # Among prices, None is a wall. Elsewhere it is a blank to be filled in.
    blank = "∅" if any(isinstance(cell, (int, float)) for row in rows for cell in row) else None
    marks = [[blank if cell is None else mark_of(cell) for cell in row] for row in rows]
    form = "strings" if form == "lists" and isinstance(rows[0], str) else form
    return None if any(None in row for row in marks) else {"kind": "table", "rows": marks, "form": form}


def shape_of(value: Any) -> dict[str, Any]:
    if isinstance(value, StandIn):
        return {"kind": "other", "absent": value._absent_module}
    if isinstance(value, type):
        return {"kind": "other"}
    if isinstance(value, str) and (table := table_of(value.strip("\n").split("\n"), "text")):
        return table
    form = "numpy" if hasattr(type(value), "tolist") else "lists"
    value = value.tolist() if form == "numpy" else value
    if (mark := mark_of(value)) is not None:
        return {"kind": "mark", "value": mark}
    if type(value) in (tuple, list) and is_pair(value) and all(map(math.isfinite, value)):
        return {"kind": "point", "pair": list(value), "form": type(value).__name__}
    if pair := place_of(value):
        return {"kind": "point", "pair": pair, "form": "object"}
    if isinstance(value, (list, tuple, set, frozenset)) and value and all(map(is_pair, value)):
        pairs = [[int(first), int(second)] for first, second in list(value)[:LONGEST_SIDE]]
        return {"kind": "points", "pairs": pairs, "form": "list" if isinstance(value, (list, tuple)) else "set"}
    return (isinstance(value, (list, tuple)) and table_of(value, form)) or {"kind": "other"}
