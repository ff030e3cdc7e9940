// Tells detours that a program pays less for from those that it takes by mistake, without knowing its prices.
// Whatever a cell or a move costs, a part of a cheapest path is a cheapest path, and so is the way back.
// A mistake depends on where the ends are, so its detour goes when they move. So does one that merely ties.
import { pointAt } from '../../../model/maze.js';
import type { Maze, Point } from '../../../model/types.js';
import type { Case } from '../explain/witness.js';
import type { BareTrial } from '../trials/bench.js';
import { costOf, shortestPath } from './costs.js';
import { judge } from './judge.js';

const MOST_ASKED = 20;
/** Right programs keep many of their detours, and faulty ones fewer than one in ten. */
const LEAST_KEPT = 0.3;
/** So few detours may all be ties. */
const FEW = 5;
/** Cells, where three would do. */
const ROAMING = 10;
const ROUNDING = 1e-6;

const between = (maze: Maze, start: Point, goal: Point): Maze => ({ ...maze, start, goals: [goal] });

/** A part of the path that is longer than it need be, and has no such part itself. */
function detourIn(maze: Maze, path: Point[], { rules }: Case): Point[] {
  const isLonger = (first: number, last: number) => {
    const part = path.slice(first, last + 1);
    const shortest = shortestPath(between(maze, path[first], path[last]), rules, part);
    return costOf(part, rules) > costOf(shortest, rules) + ROUNDING;
  };
  let [first, last] = [0, path.length - 1];
  while (isLonger(first + 1, last)) first++;
  while (isLonger(first, last - 1)) last--;
  return path.slice(first, last + 1);
}

/** A maze in which the same detour is as good. `cost` is given where the detour is the whole path. */
type Restatement = { maze: Maze; cost?: number };

function restatements({ bare, maze, outcome }: BareTrial, found: Case): Restatement[] {
  const { path } = found.reader.read(outcome, maze);
  if (!path) return [];
  // Ends that can't be moved change places when the maze is turned round.
  if (found.way.ends === 'corners')
    return [{ maze: { ...bare, costs: bare.costs.slice().reverse() }, cost: costOf(path, found.rules) }];
  const detour = detourIn(maze, path, found);
  const border = Number(found.way.frame.walled);
  const [[start, goal], [from, to]] = [path, detour].map((cells) =>
    [cells[0], cells[cells.length - 1]].map(({ x, y }) => ({ x: x - border, y: y - border })),
  );
  const cost = costOf(detour, found.rules);
  return [
    { maze: between(bare, to, from), cost },
    { maze: between(bare, from, to), cost },
    ...[
      [goal, start],
      [start, to],
      [to, start],
      [from, goal],
      [goal, from],
    ].map(([first, last]) => ({ maze: between(bare, first, last) })),
  ];
}

async function longerOn(maze: Maze, { bench, way, reader, rules }: Case): Promise<BareTrial | undefined> {
  return (await bench.attempt(way, [maze])).find(
    (trial) => judge(trial, reader, rules)?.verdict === 'longer',
  );
}

async function isKept(fault: BareTrial, found: Case): Promise<boolean> {
  const others = restatements(fault, found);
  for (const { maze, cost } of others) {
    const trial = await longerOn(maze, found);
    const path = trial && found.reader.read(trial.outcome, trial.maze).path;
    // A depth-first search wanders between any ends, but not along the same way.
    if (!path || (cost !== undefined && Math.abs(costOf(path, found.rules) - cost) > ROUNDING)) return false;
  }
  return others.length > 0;
}

/** Walls along the shortest path tip a tie towards the program's own, if it is walls that it shuns. */
async function tipped({ bare, maze, outcome }: BareTrial, found: Case): Promise<BareTrial | undefined> {
  const { path = [] } = found.reader.read(outcome, maze);
  const shortest = shortestPath(maze, found.rules, path);
  const border = Number(found.way.frame.walled);
  const costs = bare.costs.map((cost, index) => {
    const { x, y } = pointAt(bare, index);
    const away = (cells: Point[]) =>
      Math.min(
        ...cells.map((cell) => Math.max(Math.abs(cell.x - border - x), Math.abs(cell.y - border - y))),
      );
    return away(shortest) === 1 && away(path) > 1 ? 0 : cost;
  });
  return longerOn({ ...bare, costs }, found);
}

/** Whether it roams an empty maze between ends that are two moves apart, as no prices near walls or by place explain. */
async function roams(found: Case): Promise<boolean> {
  if (found.way.ends === 'corners') return false;
  const empty = { width: 9, height: 9, costs: new Uint8Array(81).fill(1), goals: [] };
  for (const goal of [
    { x: 6, y: 4 },
    { x: 4, y: 6 },
    { x: 2, y: 4 },
    { x: 4, y: 2 },
  ]) {
    const trial = await longerOn(between(empty, { x: 4, y: 4 }, goal), found);
    if (trial && (found.reader.read(trial.outcome, trial.maze).path?.length ?? 0) > ROAMING) return true;
  }
  return false;
}

/** Whether it keeps to its detours, as a search does that pays for more than length. The faults are longer paths. */
export async function keepsDetours(found: Case, faults: BareTrial[]): Promise<boolean> {
  const asked = faults.slice(0, MOST_ASKED);
  let wanted = Math.ceil(LEAST_KEPT * asked.length);
  for (const [at, fault] of asked.entries()) {
    if (wanted > asked.length - at) break;
    const clearer = asked.length <= FEW ? await tipped(fault, found) : undefined;
    if ((await isKept(clearer ?? fault, found)) && --wanted === 0) return !(await roams(found));
  }
  return false;
}
