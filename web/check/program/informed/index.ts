// Whether a search's h does any work: it is set beside the core's A* and Dijkstra on the same mazes.
import { isInside } from '../../../model/cells.js';
import { indexOf } from '../../../model/maze.js';
import type { Maze, Point } from '../../../model/types.js';
import type { Case } from '../explain/witness.js';
import { shortestPath } from '../judge/costs.js';
import { judge } from '../judge/judge.js';
import type { BareTrial } from '../trials/bench.js';
import type { Informedness, LookedCells } from '../types.js';
import { freeAmong, lookedAt, takenBy, withNeighbours } from './cells.js';
import { tellingMazes } from './mazes.js';
import { estimatedLooks } from './work.js';

/** Of the way from A*'s number of cells to Dijkstra's. A search in between is called neither. */
const [MOST_IF_INFORMED, LEAST_IF_BLIND] = [0.35, 0.55];
/** Fewer cells between the two tell nothing. */
const LEAST_GAP = 10;

/** The cells that it read, unless it scans the grid, or searches a copy and so reads none beside its path. */
function readCells({ bare, outcome }: BareTrial, { way, rules }: Case): Point[] | undefined {
  const border = Number(way.frame.walled);
  const cells = (outcome.reads ?? []).map(([y, x]) => ({ x: x - border, y: y - border }));
  const read = new Set(cells.filter((cell) => isInside(bare, cell)).map((cell) => indexOf(bare, cell)));
  const inSight = withNeighbours(bare, freeAmong(bare, bare.costs.keys()), 'always');
  const path = shortestPath(bare, rules);
  const beside = lookedAt(bare, path.slice(1, -1), 'never');
  const isSearched = beside.filter((cell) => read.has(indexOf(bare, cell))).length > 0.8 * beside.length;
  if (!isSearched || [...read].some((index) => !inSight.has(index))) return undefined;
  return freeAmong(bare, new Set([...read, ...path.map((cell) => indexOf(bare, cell))]));
}

async function looksIn(maze: Maze, found: Case): Promise<LookedCells | undefined> {
  const { bench, way, reader, rules } = found;
  const [astar, dijkstra] = (['astar', 'dijkstra'] as const).map((algorithm) =>
    lookedAt(maze, takenBy(algorithm, maze, rules), rules.diagonal),
  );
  if (dijkstra.length - astar.length < LEAST_GAP) return undefined;
  const [traced] = await bench.attempt(way, [maze], 'traced');
  const [trial] = traced?.outcome.hung ? await bench.attempt(way, [maze], 'patient') : [traced];
  if (!trial?.outcome.steps || judge(trial, reader, { ...rules, promise: 'any-path' })) return undefined;
  const program = readCells(trial, found);
  const count = program?.length ?? (await estimatedLooks(found, maze, trial.outcome.steps));
  if (count === undefined) return undefined;
  const counts = { program: count, astar: astar.length, dijkstra: dijkstra.length };
  return { maze, counts, cells: { program, astar, dijkstra } };
}

const blindness = ({ counts: { program, astar, dijkstra } }: LookedCells) =>
  (program - astar) / (dijkstra - astar);

export async function informedness(found: Case): Promise<Informedness> {
  const { bench, way, rules } = found;
  // The core has no A* for other boards and costs. On a dear floor, any h is weak.
  if (rules.board || rules.tariff || bench.given.surcharge === 'other') return { informed: null };
  const even = Number(way.floor) > 1 ? { ...way, floor: typeof way.floor === 'string' ? '1' : 1 } : way;
  bench.isShort = true;
  bench.renew('testing');
  const all: LookedCells[] = [];
  for (const maze of tellingMazes(way)) {
    const looks = await looksIn(maze, { ...found, way: even });
    if (!looks) return { informed: null };
    all.push(looks);
  }
  if (all.length === 0) return { informed: null };
  const mean = all.reduce((sum, looks) => sum + blindness(looks), 0) / all.length;
  return { informed: mean <= MOST_IF_INFORMED ? true : mean >= LEAST_IF_BLIND ? false : null, looks: all[0] };
}
