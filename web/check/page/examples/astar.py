from heapq import heappop, heappush
from itertools import product
from math import dist, sqrt

Cell = tuple[int, int]
Grid = list[list[int]]


def astar(grid: Grid, start: Cell, goal: Cell) -> list[Cell]:
    rows, cols = len(grid), len(grid[0])
    g = {start: 0.0}
    paths = {start: [start]}
    heap = [(0.0, start)]
    while heap:
        _, cell = heappop(heap)
        if cell == goal:
            return paths[cell]
        row, col = cell
        for dr, dc in product([-1, 0, 1], repeat=2):
            r, c = near = row + dr, col + dc
            if not (0 <= r < rows and 0 <= c < cols):
                continue
            if grid[r][c] or grid[row][c] or grid[r][col]:
                continue
            cost = g[cell] + (sqrt(2) if dr and dc else 1)
            if near not in g:
                g[near] = cost
                paths[near] = [*paths[cell], near]
                heappush(heap, (cost + dist(near, goal), near))
    return []
