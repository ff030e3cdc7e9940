import { MazeError } from './errors.js';
import type { CellInfo, Options, Result, Scene, Scores } from './types.js';
import { checkList, quote } from './validate.js';

/** `x` and `y` say where it is drawn, where that is given; y grows downwards. */
export type GraphNode = { name: string; h: number; x?: number; y?: number };
export type GraphEdge = { from: string; to: string; cost: number; bothWays: boolean };

/** A node's neighbours are tried in the order of `edges`. */
export type Graph = { nodes: GraphNode[]; edges: GraphEdge[]; start?: string; goals: string[] };

/** The ends default to the graph's. */
export type GraphQuery = Options & { start?: string; goal?: string; goals?: readonly string[] };
/** Every node of a path is a waypoint. */
export type GraphResult = Omit<Result, 'path' | 'waypoints'> & { path: string[]; waypoints: string[] };
export type NodeInfo = Omit<CellInfo, 'parent'> & { parent: string | null };

/** A search of a graph, a step at a time. */
export interface GraphSearch {
  /** Expansions so far. */
  readonly step: number;
  readonly done: boolean;
  /** Undefined until `done`. */
  readonly result: GraphResult | undefined;
  /** Goes to the state after `step` expansions, or to the end if that comes first. */
  seek(step: number): void;
  cell(name: string): NodeInfo;
  /** In the order they would be taken. A tree search lists a node once for each path to it. */
  open(limit?: number): (Scores & { name: string })[];
  /** What has been taken so far, in order. */
  taken(): string[];
}

export type GraphScene = Omit<Scene, 'maze'> & { graph: Graph };
/** Tell the two apart by `'graph' in scene`. */
export type AnyScene = Scene | GraphScene;

export const MAX_NODES = 4_000_000;
export const MAX_EDGES = 16_000_000;
/** For a cost and for an h. Above it, the core could not count small costs beside large ones. */
export const MAX_EDGE_COST = 1e12;

export const isGraph = (space: unknown): space is Graph =>
  typeof space === 'object' && space !== null && 'nodes' in space;

export const copyGraph = ({ nodes, edges, start, goals }: Graph): Graph => ({
  nodes: nodes.map((node) => ({ ...node })),
  edges: edges.map((edge) => ({ ...edge })),
  ...(start !== undefined && { start }),
  goals: [...goals],
});

export function checkGraphSize(nodes: number, edges: number): void {
  if (nodes > MAX_NODES || edges > MAX_EDGES)
    throw new MazeError('graph-too-large', { nodes: MAX_NODES, edges: MAX_EDGES });
}

const isCost = (value: unknown) => typeof value === 'number' && value >= 0 && value <= MAX_EDGE_COST;

/** `role` says what the name was given as. */
export function numberOfNode(numbers: ReadonlyMap<string, number>, role: string, name: unknown): number {
  const number = numbers.get(name as string);
  if (number === undefined) throw new MazeError('unknown-node', { role, name: quote(name) });
  return number;
}

/** Returns each node's place in `nodes`, by its name. `onEdge` is told the places of each edge's ends. */
export function checkGraph(
  graph: Graph,
  onEdge?: (from: number, to: number, edge: GraphEdge) => void,
): Map<string, number> {
  const { nodes, edges, start, goals = [] } = graph ?? {};
  if (!Array.isArray(nodes) || !Array.isArray(edges) || nodes.length === 0) throw new MazeError('bad-graph');
  checkGraphSize(nodes.length, edges.length);
  const numbers = new Map<string, number>();
  for (const node of nodes) {
    const { name, h = 0, x, y } = node ?? {};
    if (typeof name !== 'string' || name === '') throw new MazeError('bad-graph');
    const count = numbers.size;
    if (numbers.set(name, count).size === count) throw new MazeError('repeated-node', { name: quote(name) });
    if (!isCost(h))
      throw new MazeError('bad-estimate', { name: quote(name), value: quote(h), most: MAX_EDGE_COST });
    if ((x !== undefined || y !== undefined) && !(Number.isFinite(x) && Number.isFinite(y)))
      throw new MazeError('bad-position', { name: quote(name) });
  }
  for (const edge of edges) {
    const [from, to] = [numberOfNode(numbers, 'from', edge?.from), numberOfNode(numbers, 'to', edge.to)];
    if (!isCost(edge.cost))
      throw new MazeError('bad-edge-cost', {
        from: quote(edge.from),
        to: quote(edge.to),
        value: quote(edge.cost),
        most: MAX_EDGE_COST,
      });
    onEdge?.(from, to, edge);
  }
  if (start !== undefined) numberOfNode(numbers, 'start', start);
  for (const goal of checkList('goals', goals)) numberOfNode(numbers, 'goal', goal);
  return numbers;
}

const byCodeUnits = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

/**
 * Each name's place in alphabetical order, with capitals counting only between names that are otherwise the same.
 * No locale has a say, so that a link shows the same search everywhere.
 */
export function placesByName(names: readonly string[]): Int32Array {
  const folded = names.map((name) => name.toLowerCase());
  const sorted = [...names.keys()].sort(
    (a, b) => byCodeUnits(folded[a], folded[b]) || byCodeUnits(names[a], names[b]),
  );
  const places = new Int32Array(names.length);
  for (const [place, number] of sorted.entries()) places[number] = place;
  return places;
}
