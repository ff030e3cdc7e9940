import { solve } from '../lib/pathfinder.js';
import type { Maze, Point, Result, Scene, Status } from '../lib/types.js';
import { formatPath } from '../lib/write/path.js';
import { rowsOf, spellCosts } from '../lib/write/rows.js';
import type { Flags } from './flags.js';
import { loadScene, requireEnds } from './input.js';
import { print } from './output.js';

/** A larger drawing, or a longer list, would only flood the terminal. */
export const MOST_DRAWN = 100;
export const MOST_LISTED = 40;

const OUTCOMES: Record<Status, string> = {
  found: 'Found a path',
  partial: 'No path to a goal. Reached the nearest cell',
  unreachable: 'No path: walls part the start from every goal',
  'start-blocked': 'No path: the start is a wall',
  'goal-blocked': 'No path: the goal is a wall',
};

export const formatCost = (cost: number): string =>
  Number.isFinite(cost) ? String(Number(cost.toFixed(6))) : 'no path';
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function drawPath(maze: Maze, path: Point[], atFault?: Point): string[] {
  const marks = new Map<number, string>();
  const mark = (symbol: string, points: Point[]) => {
    for (const { x, y } of points) if (x >= 0 && x < maze.width) marks.set(y * maze.width + x, symbol);
  };
  mark('*', path);
  mark('E', maze.goals);
  mark('S', maze.start ? [maze.start] : []);
  mark('!', atFault ? [atFault] : []);
  const spelling = spellCosts('#', '.').map((symbol) => (symbol.length > 1 ? '+' : symbol));
  return rowsOf(maze, spelling, '', marks);
}

function describe(
  { maze, options: { size = 1 } }: Scene,
  { status, cost, path, waypoints, expanded, guaranteed }: Result,
): string[] {
  const lines = Math.max(maze.width, maze.height) <= MOST_DRAWN ? [...drawPath(maze, path), ''] : [];
  const work = `${counted(expanded, 'cell')} expanded`;
  const forUnit = size > 1 ? ` for a ${size} × ${size} unit` : '';
  if (path.length === 0) return [...lines, `${OUTCOMES[status]}${forUnit} (${work}).`];
  lines.push(`${OUTCOMES[status]}: cost ${formatCost(cost)}, ${counted(path.length - 1, 'move')}, ${work}.`);
  if (status === 'found')
    lines.push(guaranteed ? 'It is a shortest path.' : 'These options do not guarantee a shortest path.');
  const rest = waypoints.length > MOST_LISTED ? ', … (--json lists them all)' : '';
  return [...lines, `Waypoints (x, y): ${formatPath(waypoints.slice(0, MOST_LISTED), 'xy')}${rest}`];
}

export async function runSolve(file: string, flags: Flags): Promise<number> {
  const scene = await loadScene(file, flags);
  requireEnds(scene);
  const result = solve(scene.maze, scene.options);
  await print(flags.json ? JSON.stringify(result) : describe(scene, result).join('\n'));
  return result.status === 'found' ? 0 : 1;
}
