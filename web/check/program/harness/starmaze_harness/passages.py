"""Stands in for pyamaze, whose mazes have their walls between cells and count from 1."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from starmaze_harness.surroundings import StandIn, Widget

PASSAGES_SITE = "<passages>"
SIDES = {"E": (0, 1), "W": (0, -1), "N": (-1, 0), "S": (1, 0)}


def pyamaze(seen: Callable[..., Any]) -> StandIn:
    """A maze passes through `seen` as a table with 1 for a wall. The wall all around makes its cells count from 1."""

    class Maze(Widget):
        def __init__(self, rows: int = 10, cols: int = 10) -> None:
            self.rows, self.cols, self._goal = rows, cols, (1, 1)

        def CreateMaze(self, *_: object, **__: object) -> None:
            inside = [[1, *[0] * self.cols, 1] for _ in range(self.rows)]
            table = seen(PASSAGES_SITE, "maze", False, [[1] * (self.cols + 2), *inside, [1] * (self.cols + 2)])
            self.rows, self.cols = len(table) - 2, len(table[0]) - 2
            self.grid = [(row, col) for col in range(1, self.cols + 1) for row in range(1, self.rows + 1)]
            self.maze_map = {
                (row, col): {
                    side: int(not (table[row][col] or table[row + down][col + across]))
                    for side, (down, across) in SIDES.items()
                }
                for row, col in self.grid
            }

    made: StandIn = type("<stand-in for pyamaze>", (StandIn,), {"maze": Maze})()
    return made
