// The attributes `start`, `goal` and `goals`: cells of a maze, or names in a graph.
import type { Ends } from '../../model/cells.js';
import { MazeError } from '../../model/errors.js';
import { type Graph, numberOfNode } from '../../model/graph.js';
import type { SpaceKind } from '../../model/options/schema.js';
import type { Point } from '../../model/types.js';
import { Problem } from '../problem.js';

export const END_ATTRIBUTES = ['start', 'goal', 'goals'];

/** As written. Only the graph can tell whether a comma parts two goals or belongs to a name. */
export type EndNames = { start?: string; goals?: string };

function parsePoints(name: string, text: string): Point[] {
  const pair = /(-?\d+)\s*[,，]\s*(-?\d+)/g;
  const points = [...text.matchAll(pair)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
  const countFits = name === 'goals' ? points.length > 0 : points.length === 1;
  if (countFits && /^[\s;,()]*$/.test(text.replace(pair, ''))) return points;
  throw new Problem('problem.point', { name, value: text });
}

/** Without a `kind`, it is too early to say what they mean. */
export function endsFromAttributes(
  element: Element,
  kind?: SpaceKind,
): { cells?: Partial<Ends>; names?: EndNames } {
  const [start, goal, goals] = END_ATTRIBUTES.map((name) => element.getAttribute(name) ?? undefined);
  if (goal !== undefined && goals !== undefined) throw new MazeError('goal-and-goals');
  const targets = goal ?? goals;
  if (!kind || (start ?? targets) === undefined) return {};
  if (kind === 'graph') return { names: { start: start?.trim(), goals: targets?.trim() } };
  return {
    cells: {
      ...(start !== undefined && { start: parsePoints('start', start)[0] }),
      ...(targets !== undefined && { goals: parsePoints(goal === undefined ? 'goals' : 'goal', targets) }),
    },
  };
}

/** Throws on a name that the graph does not have. */
export function namedEnds({ nodes }: Graph, { start, goals }: EndNames = {}): Partial<Graph> {
  const numbers = new Map(nodes.map(({ name }, number) => [name, number]));
  const known = (role: string, name: string) => nodes[numberOfNode(numbers, role, name)].name;
  const parted = (text: string) => (numbers.has(text) ? [text] : text.split(/[,;，、；]/));
  return {
    ...(start !== undefined && { start: known('start', start) }),
    ...(goals !== undefined && { goals: parted(goals).map((name) => known('goal', name.trim())) }),
  };
}
