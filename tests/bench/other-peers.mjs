import EasyStar from 'easystarjs';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import { lengthOf, rowsOf } from './contenders.mjs';

export const easystar = {
  prepare(maze) {
    const finder = new EasyStar.js();
    finder.setGrid(rowsOf(maze));
    finder.setAcceptableTiles([0]);
    finder.enableDiagonals();
    finder.disableCornerCutting();
    finder.enableSync();
    return {
      solve({ start, goal }) {
        let path;
        finder.findPath(start.x, start.y, goal.x, goal.y, (found) => {
          path = found ?? [];
        });
        while (!path) finder.calculate();
        return path;
      },
      judge: (path, query) => ({
        cost: lengthOf(
          path.map(({ x, y }) => [x, y]),
          maze,
          query,
        ),
      }),
    };
  },
};

function graphOf({ width, height, costs }) {
  const graph = createGraph();
  const isFree = (x, y) => x >= 0 && x < width && y < height && costs[y * width + x] > 0;
  costs.forEach((cost, cell) => {
    if (cost) graph.addNode(cell, [cell % width, Math.floor(cell / width)]);
  });
  graph.forEachNode(({ id, data: [x, y] }) => {
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ]) {
      if (isFree(x + dx, y + dy) && isFree(x + dx, y) && isFree(x, y + dy)) {
        graph.addLink(id, id + dy * width + dx);
      }
    }
  });
  return graph;
}

function octile({ data: a }, { data: b }) {
  const [dx, dy] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
}

export const ngraph = {
  prepare(maze) {
    const finder = ngraphPath.aStar(graphOf(maze), { distance: octile, heuristic: octile });
    const idOf = ({ x, y }) => y * maze.width + x;
    return {
      solve: ({ start, goal }) => finder.find(idOf(start), idOf(goal)),
      judge: (nodes, query) => ({ cost: lengthOf(nodes.map(({ data }) => data).reverse(), maze, query) }),
    };
  },
};

export const l1PathFinder = {
  prepare({ width, height, costs }) {
    const planner = createPlanner(
      ndarray(
        costs.map((cost) => +!cost),
        [width, height],
        [1, width],
      ),
    );
    return {
      solve: ({ start, goal }) => planner.search(start.x, start.y, goal.x, goal.y, []),
      judge: (cost) => ({ cost }),
    };
  },
};
