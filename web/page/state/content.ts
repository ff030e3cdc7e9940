// A drawing holds a maze or a graph. The address and the storage treat the two alike.
import { sameEnds } from '../../model/cells.js';
import { type AnyScene, type Graph, isGraph } from '../../model/graph.js';
import { copyMaze } from '../../model/maze.js';
import type { Maze, Scene } from '../../model/types.js';
import { isSame } from '../../session/session.js';

export type Content = Maze | Graph;

/** Of a scene or of a drawing. */
export const contentOf = (holder: { maze: Maze } | { graph: Graph }): Content =>
  'graph' in holder ? holder.graph : holder.maze;

export const withContent = (settings: Omit<Scene, 'maze'>, content: Content): AnyScene =>
  isGraph(content) ? { ...settings, graph: content } : { ...settings, maze: content };

/** As it is now. A maze is edited in place, and a graph never is. */
export const snapshotOf = (content: Content): Content => (isGraph(content) ? content : copyMaze(content));

/** Whatever the order of its properties, and of a link's or a record's. */
const listed = ({ nodes, edges, start, goals }: Graph) => [
  nodes.map(({ name, h, x, y }) => [name, h, x, y]),
  edges.map(({ from, to, cost, bothWays }) => [from, to, cost, bothWays]),
  start,
  goals,
];

export function sameContent(a: Content, b: Content): boolean {
  if (isGraph(a) || isGraph(b)) return isGraph(a) && isGraph(b) && isSame(listed(a), listed(b));
  return a.width === b.width && sameEnds(a, b) && indexedDB.cmp(a.costs, b.costs) === 0;
}
