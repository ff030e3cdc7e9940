// Runs in Node and, bundled, in Chromium.
import PF from 'pathfinding';

export const rowsOf = ({ width, height, costs }) =>
  Array.from({ length: height }, (_, y) =>
    Array.from(costs.subarray(y * width, (y + 1) * width), (c) => +!c),
  );

/** The length of a path of neighbouring `[x, y]`; NaN if it is not a legal way between the ends. */
export function lengthOf(path, { width, costs }, { start, goal }) {
  if (`${path[0]}` !== `${[start.x, start.y]}` || `${path.at(-1)}` !== `${[goal.x, goal.y]}`) return NaN;
  return path.slice(1).reduce((length, [x, y], at) => {
    const [fromX, fromY] = path[at];
    const isFree = costs[y * width + x] && costs[y * width + fromX] && costs[fromY * width + x];
    const step = Math.hypot(x - fromX, y - fromY);
    return isFree && step < 1.5 ? length + step : NaN;
  }, 0);
}

/** One of our results counts only if its path is legal, and as long as it says. */
export function judgeResult({ path, cost, expanded }, maze, query) {
  const walked = lengthOf(
    path.map(({ x, y }) => [x, y]),
    maze,
    query,
  );
  return { cost: Math.abs(walked - cost) < 1e-6 ? cost : NaN, expanded };
}

/** With `readPath`, the time includes building the list of every cell. */
export function starmaze(library, algorithm, { diagonal = 'no-corners', heuristic, readPath = false } = {}) {
  const prepare = (maze) => {
    const finder = new library.Pathfinder(maze);
    const solve = ({ start, goal }) => {
      const result = finder.solve({ algorithm, diagonal, heuristic, start, goal });
      return readPath && result.path.length === 0 ? undefined : result;
    };
    // Tables are made by the first query that needs them, so that counts as set-up.
    const free = maze.costs.findIndex(Boolean);
    const cell = { x: free % maze.width, y: Math.floor(free / maze.width) };
    solve({ start: cell, goal: cell });
    return {
      solve,
      judge: (result, query) => judgeResult(result, maze, query),
      dispose: () => finder.dispose(),
    };
  };
  return { prepare };
}

/** Its search writes on the grid, so each query gets a copy, made off the clock. */
export function pathfinding(finderName, diagonal = 'no-corners') {
  const options =
    diagonal === 'never'
      ? { diagonalMovement: PF.DiagonalMovement.Never, heuristic: PF.Heuristic.manhattan }
      : { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile };
  const prepare = (maze) => {
    const grid = new PF.Grid(rowsOf(maze));
    const finder = new PF[finderName](options);
    return {
      before: () => grid.clone(),
      solve: ({ start, goal }, copy) => finder.findPath(start.x, start.y, goal.x, goal.y, copy),
      judge: (path, query) => ({ cost: lengthOf(path, maze, query) }),
    };
  };
  return { prepare };
}
