import { formatPath } from '../formats/write/path.js';
import type { Result, Scene, Status } from '../model/types.js';
import { solve } from '../solver/pathfinder.js';
import { drawPath, MOST_DRAWN, MOST_LISTED } from '../terminal/draw-path.js';
import type { Flags } from '../terminal/flags.js';
import { loadScene, requireEnds } from '../terminal/input.js';
import { print } from '../terminal/output.js';

const OUTCOMES: Record<Status, string> = {
  found: 'Found a path',
  partial: 'No path to a goal. Reached the nearest cell',
  unreachable: 'No path: walls part the start from every goal',
  limit: 'No answer: the search was stopped, since it takes the same nodes again and again',
  'start-blocked': 'No path: the start is a wall',
  'goal-blocked': 'No path: the goal is a wall',
};

export const formatCost = (cost: number): string =>
  Number.isFinite(cost) ? String(Number(cost.toFixed(6))) : 'no path';
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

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
