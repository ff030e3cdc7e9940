"""Builds arguments from the recipes of wire.ts, and turns results into its `Plain` values."""

from __future__ import annotations

import importlib
import math
from collections import deque, namedtuple
from collections.abc import Callable, Generator
from enum import Enum
from functools import reduce
from itertools import islice
from numbers import Real
from types import SimpleNamespace
from typing import Any

from starmaze_harness.surroundings import StandIn

MOST_ITEMS = 3000
SPELLED = {"∞": math.inf, "∅": None}
UNKNOWN = type("<unknown argument>", (StandIn,), {})()
fields: dict[str, Any] = {}
# Where each object of the call's grid is, by its identity.
cell_places: dict[int, list[int]] = {}


class Graph(dict[Any, Any]):
    """A table of neighbours, with the methods that tutorials give a graph."""

    def neighbors(self, cell: Any) -> Any:
        return self[cell]

    neighbours = get_neighbors = get_neighbours = neighbors

    def cost(self, *_: object) -> int:
        return 1


class Cell:
    """Stands for a class of cells that the program lacks, which may well settle ties."""

    def __init__(self, members: dict[str, Any]) -> None:
        for name, value in members.items():
            is_place = isinstance(value, dict)
            setattr(self, name, namedtuple("Place", list(value))(**value) if is_place else value)

    def __lt__(self, _: object) -> bool:
        return False


class Builder:
    """Makes the values of one call, and remembers its grids to see what was read and written."""

    def __init__(self, find: Callable[[str], Any], cell_recipes: Any, trace: bool) -> None:
        self.find, self.cell_recipes = find, cell_recipes
        self.cells: list[list[Any]] = []
        self.is_made_up = bool(cell_recipes and cell_recipes.get("isMadeUp"))
        cell_places.clear()
        self.grids: list[tuple[Any, list[list[Any]]]] = []
        self.reads: list[tuple[int, int]] | None = [] if trace else None

    def build(self, recipe: Any) -> Any:
        if isinstance(recipe, list):
            return [self.build(item) for item in recipe]
        if not isinstance(recipe, dict):
            return recipe
        kind = recipe["kind"]
        if kind == "grid":
            return self.grid(recipe["rows"], recipe["form"], recipe.get("padding"))
        if kind == "test":
            cells = {tuple(cell) for cell in recipe["cells"]}
            return lambda *at: (tuple(at[0] if len(at) == 1 else at) in cells) == recipe["among"]
        if kind in ("tuple", "set"):
            return (tuple if kind == "tuple" else set)(self.build(recipe["items"]))
        if kind == "graph":
            edges = {cell: dict.fromkeys(around, 1) for cell, around in self.build(recipe["edges"])}
            shapes: dict[str, Any] = {"neighbours": list, "pairs": lambda costs: list(costs.items()), "costs": dict}
            return Graph({cell: shapes[recipe["form"]](costs) for cell, costs in edges.items()})
        if kind == "cells":
            if not self.cells:
                rows = self.build(self.cell_recipes["rows"])
                self.cells = [[Cell(cell) for cell in row] for row in rows] if self.is_made_up else rows
            return self.cells[recipe["at"][0]][recipe["at"][1]] if "at" in recipe else self.cells
        if kind == "global":
            name, *inner = recipe["name"].split(".")
            return math.inf if name == "Infinity" else reduce(getattr, inner, self.find(name))
        if kind == "stand-in":
            return UNKNOWN
        members = {name: self.build(value) for name, value in recipe["members"]}
        if kind != "instance":
            return members if kind == "record" else SimpleNamespace(**members)
        instance = self.call(self.find(recipe["name"]), recipe["given"])
        for name, value in members.items():
            setattr(instance, name, value)
        if "place" in recipe:
            cell_places[id(instance)] = recipe["place"]
        if "mark" in recipe:
            getattr(instance, recipe["mark"])()
        return instance

    def link_cells(self) -> None:
        """This comes after the globals are set, as a cell may look for its neighbours in those."""
        if link := (self.cell_recipes or {}).get("link"):
            rows = self.build({"kind": "cells"})
            cells = {(y, x): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
            for (y, x), cell in cells.items():
                if not self.is_made_up:
                    self.call(getattr(cell, link), self.cell_recipes["linking"])
                # A wall has no list.
                elif member(cell, link) is not None:
                    around = map(cells.get, ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)))
                    member(cell, link).extend(each for each in around if member(each, link) is not None)

    def call(self, function: Callable[..., Any], given: list[Any]) -> Any:
        omitted = [value == {"kind": "omitted"} for _, value in given]
        count = omitted.index(True) if True in omitted else len(given)
        named = {name: self.build(value) for name, value in given[count:] if value != {"kind": "omitted"}}
        return function(*(self.build(value) for _, value in given[:count]), **named)

    def grid(self, rows: list[list[Any]], form: str, padding: Any) -> Any:
        rows = [[SPELLED.get(mark, mark) for mark in row] for row in rows]
        walls: list[Any] = [SPELLED.get(padding["mark"], padding["mark"])] * padding["width"] if padding else []
        rows, spare = [row + walls[len(row) :] for row in rows], padding["height"] - len(rows) if padding else 0
        if form == "text":
            return "\n".join("".join(row) for row in rows + [walls] * spare)
        if form == "numpy":
            numpy = importlib.import_module("numpy")
            grid = numpy.array(rows + [walls] * spare)
            grid = grid if self.reads is None else grid.view(self.traced(numpy.ndarray, None))
        else:
            kind: Any = str if form == "strings" else list
            lines = ["".join(row) for row in rows] if form == "strings" else rows
            grid = [(kind if self.reads is None else self.traced(kind, y))(line) for y, line in enumerate(lines)]
            grid += [kind("".join(walls) if form == "strings" else walls)] * spare if spare else []
        if form != "strings" and not padding:
            self.grids.append((grid, rows))
        return grid

    def traced(self, base: Any, row: int | None) -> type:
        """A kind of row, or of array, that notes each cell that is read from it."""

        def get(this: Any, index: Any) -> Any:
            item = base.__getitem__(this, index)
            place = index if row is None else (row, index)
            if row is None and isinstance(index, Real) and this.ndim == 2:
                return item.view(self.traced(base, int(float(index))))
            if self.reads is not None and len(self.reads) < 100 * MOST_ITEMS and is_pair(place):
                self.reads.append((int(place[0]), int(place[1])))
            return item

        return type(base.__name__, (base,), {"__getitem__": get})

    def written(self) -> Any:
        if self.cells:
            return [[str([member(cell, name) for name in fields["colours"]]) for cell in row] for row in self.cells]
        for grid, rows in self.grids:
            now = grid if isinstance(grid, list) else grid.tolist()
            if now != rows:
                return plain(now)
        return None


def is_pair(value: Any) -> bool:
    return isinstance(value, (tuple, list)) and len(value) == 2 and all(isinstance(each, Real) for each in value)


def member(node: Any, name: str) -> Any:
    found = node.get(name) if isinstance(node, dict) else getattr(node, name, None)
    return None if isinstance(found, StandIn) else found


def members_of(thing: Any) -> dict[str, Any]:
    slots = {name: getattr(thing, name, None) for name in getattr(thing, "__slots__", ())}
    return {**slots, **getattr(thing, "__dict__", {})}


def place_of(node: Any, nested: bool = False) -> Any:
    if id(node) in cell_places:
        return cell_places[id(node)]
    for first, second in fields["pairs"]:
        if is_pair(pair := (member(node, first), member(node, second))):
            return plain(pair)
    for name in () if nested else fields["places"]:
        if (inner := member(node, name)) is not None:
            return plain(inner) if is_pair(inner) or hasattr(inner, "tolist") else place_of(inner, True)
    return None


def lineage(node: Any) -> list[Any]:
    places: list[Any] = []
    while node is not None and len(places) < MOST_ITEMS and (place := place_of(node)):
        places.append(place)
        parents = [member(node, name) for name in fields["parents"]]
        # Under whatever name, a node's only link to another of its class is its parent.
        links = [each for each in members_of(node).values() if type(each) is type(node)]
        parents += links if len(links) == 1 else []
        node = next((each for each in parents if each is not None and each is not node), None)
    return places


def finish(value: Any) -> Any:
    """A generator's path may be what it returns, its last yield, or all of them."""
    if not isinstance(value, Generator):
        return value
    yielded = []
    try:
        while True:
            yielded.append(next(value))
    except StopIteration as stop:
        return {"returned": stop.value, "last": yielded[-1:] and yielded[-1], "all": yielded[:200]}


def plain(value: Any, depth: int = 0, alone: bool = True) -> Any:
    """A node that stands `alone`, not in a list of its kind, is followed back through its parents."""
    if value is None or isinstance(value, (bool, int)):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, str):
        return value[:MOST_ITEMS]
    if depth > 4 or isinstance(value, (set, StandIn)):
        return None
    if hasattr(type(value), "tolist"):
        return plain(value.tolist(), depth, alone)
    if isinstance(value, (list, tuple, deque)) or hasattr(value, "__next__"):
        items = list(islice(value, MOST_ITEMS))
        mixed = depth == 0 and any(type(item) is not type(items[0]) for item in items)
        return [plain(item, depth + 1, mixed) for item in items]
    if place := place_of(value):
        return lineage(value) if alone else place
    members = value if isinstance(value, dict) else members_of(value) if depth == 0 else {}
    entries = islice(members.items(), MOST_ITEMS)
    return {"entries": [[plain(k, depth + 1, False), plain(v, depth + 1, isinstance(k, str))] for k, v in entries]}
