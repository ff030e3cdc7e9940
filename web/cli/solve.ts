import { escapeControls, spellName } from '../formats/graph/write.js';
import { formatPath } from '../formats/write/path.js';
import type { GraphResult, GraphScene } from '../model/graph.js';
import type { Result, Scene, Status } from '../model/types.js';
import { solve } from '../solver/pathfinder.js';
import { drawPath, MOST_DRAWN, MOST_LISTED } from '../terminal/draw-path.js';
import type { Flags } from '../terminal/flags.js';
import { loadAnyScene, requireEnds } from '../terminal/input.js';
import { print } from '../terminal/output.js';

const OUTCOMES: Record<Status, string> = {
  found: 'Found a path',
  partial: 'No path to a goal. Reached the nearest cell',
  unreachable: 'No path: walls part the start from every goal',
  limit: 'No answer: the search was stopped, at its limit of steps',
  'start-blocked': 'No path: the start is a wall',
  'goal-blocked': 'No path: the goal is a wall',
};

export const formatCost = (cost: number): string =>
  Number.isFinite(cost) ? String(Number(cost.toFixed(6))) : 'no path';
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** JSON leaves some control characters as they are, and a name must not steer the terminal. */
export const toPlainJson = (value: object): string => escapeControls(JSON.stringify(value));

const promise = (guaranteed: boolean) =>
  guaranteed ? 'It is a shortest path.' : 'These options do not guarantee a shortest path.';

function describeOnGraph(
  { graph }: GraphScene,
  { status, cost, path, expanded, guaranteed }: GraphResult,
): string[] {
  const work = `${counted(expanded, 'node')} expanded`;
  if (status !== 'found')
    return [
      `${status === 'limit' ? OUTCOMES.limit : 'No path: no edges lead from the start to a goal'} (${work}).`,
    ];
  const rest = path.length > MOST_LISTED ? ' -> … (--json lists them all)' : '';
  return [
    `${OUTCOMES.found}: cost ${formatCost(cost)}, ${counted(path.length - 1, 'edge')}, ${work}.`,
    promise(guaranteed),
    ...(graph.nodes.some(({ h }) => h > 0) ? [] : ['The graph gives no h, so every h is 0.']),
    `Path: ${path.slice(0, MOST_LISTED).map(spellName).join(' -> ')}${rest}`,
  ];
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
  if (status === 'found') lines.push(promise(guaranteed));
  const rest = waypoints.length > MOST_LISTED ? ', … (--json lists them all)' : '';
  return [...lines, `Waypoints (x, y): ${formatPath(waypoints.slice(0, MOST_LISTED), 'xy')}${rest}`];
}

export async function runSolve(file: string, flags: Flags): Promise<number> {
  const scene = await loadAnyScene(file, flags);
  requireEnds(scene);
  const tell = async <Answer extends Result | GraphResult>(
    result: Answer,
    words: (result: Answer) => string[],
  ) => {
    await print(flags.json ? toPlainJson(result) : words(result).join('\n'));
    return result.status === 'found' ? 0 : 1;
  };
  return 'graph' in scene
    ? tell(solve(scene.graph, scene.options), (result) => describeOnGraph(scene, result))
    : tell(solve(scene.maze, scene.options), (result) => describe(scene, result));
}
