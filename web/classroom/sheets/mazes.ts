// Finds mazes that fit a level. Released seeds depend on every random number that is drawn here.

import { traitsOf } from '../../model/algorithms.js';
import { isEnd } from '../../model/cells.js';
import { indexOf, pointAt } from '../../model/maze.js';
import { sameScore } from '../../model/same-score.js';
import type { Maze, Options, Point, Result } from '../../model/types.js';
import { Pathfinder, solve, traceSearch } from '../../solver/pathfinder.js';
import { LEVELS, type Level } from './levels.js';
import { canChangeParents, isGuided, seeksCheapest } from './rules.js';

/** Without steps off the path, copying the path would answer the sheet. */
const LEAST_OFF_PATH = 2;
/** By so many steps a search that h guides is shorter than Dijkstra's on the same maze. */
const LEAST_SAVING = 2;
const WALL_SHARE = { least: 0.18, first: 0.28, most: 0.42 };
const PRICED_SHARE = { least: 0.12, first: 0.2, most: 0.35 };
/** What a change may make of a cell, where there is terrain. Small prices are quick to multiply. */
const TERRAIN_COSTS = [0, 0, 1, 1, 1, 2, 3, 4, 5];
const CHANGES_PER_TRY = 150;

type Random = (limit: number) => number;

const outside = (value: number, [least, most]: readonly number[]) => Math.max(least - value, value - most, 0);

/** How far a path is from its level. It must cost more than the `direct` one over bare floor, and use a diagonal if it may. */
function pathMisfit(
  { path, cost }: Result,
  direct: number,
  level: Level,
  { diagonal = 'never', algorithm = 'astar' }: Options,
): number {
  const isSlanted = path.some(
    ({ x, y }, index) => index > 0 && x !== path[index - 1].x && y !== path[index - 1].y,
  );
  // Backtracking tries the straight moves first, and so hardly ever comes to a diagonal one.
  const wantsSlant = diagonal !== 'never' && traitsOf(algorithm).ranking !== 'stack';
  const lacks = Number(sameScore(cost, direct)) + Number(wantsSlant && !isSlanted);
  return outside(path.length - 1, LEVELS[level].moves) + lacks;
}

/** The longest search has the level's steps, and one that h guides shows what that saves. */
function stepsMisfit(results: Result[], searches: Options[], level: Level): number {
  const { expanded, path } = results.reduce((most, next) => (next.expanded > most.expanded ? next : most));
  const dijkstra = results[searches.findIndex(({ algorithm }) => algorithm === 'dijkstra')];
  const guided = dijkstra ? results.filter((_, place) => isGuided(searches[place])) : [];
  const savings = guided.map((each) => dijkstra.expanded - each.expanded);
  return (
    outside(expanded, LEVELS[level].steps) +
    outside(expanded - path.length, [LEAST_OFF_PATH, Infinity]) +
    savings.reduce((sum, saving) => sum + outside(saving, [LEAST_SAVING, Infinity]), 0)
  );
}

function changesAnyParent(finder: Pathfinder, options: Options): boolean {
  const trace = traceSearch(finder, options);
  try {
    while (!trace.done) {
      trace.seek(trace.step + 1);
      if (trace.events().some(({ kind }) => kind === 'improve')) return true;
    }
    return false;
  } finally {
    trace.dispose();
  }
}

/** The path must enter a priced cell, and whoever forgets to change a parent must end with another cost. */
function terrainMisfit(finder: Pathfinder, maze: Maze, { path, cost }: Result, options: Options): number {
  const unpriced = Number(path.every((cell) => maze.costs[indexOf(maze, cell)] === 1));
  if (!seeksCheapest(options) || !canChangeParents(options)) return unpriced;
  // Where h counts for much more or less than g, too few mazes have the change on their path.
  const { weight = 1, heuristic } = options;
  if (weight !== 1 || heuristic === 'squared') return unpriced + Number(!changesAnyParent(finder, options));
  return unpriced + Number(sameScore(cost, finder.solve({ ...options, mistakes: ['no-reparent'] }).cost));
}

/** Few random mazes fit a level under some rules, so cells change until this one fits all the searches. */
export function tryMaze(
  random: Random,
  level: Level,
  searches: Options[],
  terrain = false,
): Maze | undefined {
  const { width, height } = LEVELS[level];
  const cells = width * height;
  const [start, goal] = [random(cells), random(cells)].map((index) => pointAt({ width }, index));
  if (Math.max(Math.abs(start.x - goal.x), Math.abs(start.y - goal.y)) < 3) return undefined;
  const costs = new Uint8Array(cells).fill(1);
  const maze = { width, height, costs, start, goals: [goal] };
  const [{ diagonal, costModel }] = searches;
  const direct = solve(maze, { diagonal, costModel }).cost;
  const wallShare = () => costs.filter((cost) => cost === 0).length / cells;
  const pricedShare = () => costs.filter((cost) => cost > 1).length / cells;
  const anyCell = (): Point => {
    const cell = pointAt(maze, random(cells));
    return isEnd(maze, cell) ? anyCell() : cell;
  };
  const anyCost = () => TERRAIN_COSTS[random(TERRAIN_COSTS.length)];
  while (wallShare() < WALL_SHARE.first) costs[indexOf(maze, anyCell())] = 0;
  while (terrain && pricedShare() < PRICED_SHARE.first) costs[indexOf(maze, anyCell())] &&= anyCost() || 1;

  const finder = new Pathfinder(maze);
  const set = (cell: Point, cost: number) => {
    costs[indexOf(maze, cell)] = cost;
    finder.setCost(cell.x, cell.y, cost);
  };
  const measure = () => {
    if (outside(wallShare(), [WALL_SHARE.least, WALL_SHARE.most]) > 0) return Infinity;
    if (terrain && outside(pricedShare(), [PRICED_SHARE.least, PRICED_SHARE.most]) > 0) return Infinity;
    const results = searches.map((options) => finder.solve(options));
    if (results[0].status !== 'found') return Infinity;
    return results.reduce(
      (sum, result, place) =>
        sum +
        pathMisfit(result, direct, level, searches[place]) +
        (terrain ? terrainMisfit(finder, maze, result, searches[place]) : 0),
      stepsMisfit(results, searches, level),
    );
  };
  try {
    let best = measure();
    if (best === Infinity) return undefined;
    for (let changes = 0; best > 0 && changes < CHANGES_PER_TRY; changes++) {
      const cell = anyCell();
      const before = costs[indexOf(maze, cell)];
      set(cell, terrain ? anyCost() : before ^ 1);
      const now = measure();
      if (now <= best) best = now;
      else set(cell, before);
    }
    return best === 0 ? maze : undefined;
  } finally {
    finder.dispose();
  }
}
