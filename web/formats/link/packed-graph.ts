// The value of a link's `graph`: DATA.CHECKSUM. See docs/links.md.

import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { toBase64Url } from '../../model/base64.js';
import { MazeError } from '../../model/errors.js';
import { checkGraph, type Graph } from '../../model/graph.js';
import { checksum, inflateField } from './packed-maze.js';

const PACKED = /^([\w\s-]+)\.([\da-f]{8})(?![\dA-Za-z])/;
/** Each node and edge becomes an object, so a short link must not be able to ask for millions. */
const MOST_BYTES = 4 * 2 ** 20;

/** Like values lie together, which compresses better. Nodes are given by their places in `names`. */
type Columns = [
  names: string[],
  estimates: number[],
  places: ([x: number, y: number] | 0)[],
  ends: number[],
  costs: number[],
  bothWays: number[],
  start: number | null,
  goals: number[],
];

export function packGraph(graph: Graph): string {
  const ends: number[] = [];
  const numbers = checkGraph(graph, (from, to) => ends.push(from, to));
  const { nodes, edges, start, goals = [] } = graph;
  const columns: Columns = [
    nodes.map(({ name }) => name),
    nodes.map(({ h = 0 }) => h),
    nodes.map(({ x, y }) => (x === undefined || y === undefined ? 0 : [x, y])),
    ends,
    edges.map(({ cost }) => cost),
    edges.map(({ bothWays }) => (bothWays ? 1 : 0)),
    numbers.get(start as string) ?? null,
    goals.map((goal) => numbers.get(goal) as number),
  ];
  const bytes = strToU8(JSON.stringify(columns));
  if (bytes.length > MOST_BYTES) throw new MazeError('link-large-graph');
  const data = toBase64Url(deflateSync(bytes));
  return `${data}.${checksum(data)}`;
}

function graphOf([names, estimates, places, ends, costs, bothWays, start, goals]: Columns): Graph {
  const nodes = names.map((name, node) => {
    const place = places[node];
    return { name, h: estimates[node] ?? Number.NaN, ...(place && { x: place[0], y: place[1] }) };
  });
  const edges = costs.map((cost, edge) => ({
    from: names[ends[2 * edge]],
    to: names[ends[2 * edge + 1]],
    cost,
    bothWays: bothWays[edge] === 1,
  }));
  const nameOf = (node: number) => nodes[node].name;
  return { nodes, edges, ...(start !== null && { start: nameOf(start) }), goals: goals.map(nameOf) };
}

export function unpackGraph(text: string): Graph {
  const [, wrapped = '', sum] = PACKED.exec(text) ?? [];
  // Mail programs break long lines.
  const data = wrapped.replace(/\s+/g, '');
  if (checksum(data) !== sum) throw new MazeError('link-damaged');
  const json = strFromU8(inflateField(MOST_BYTES, data));
  try {
    const graph = graphOf(JSON.parse(json));
    checkGraph(graph);
    return graph;
  } catch {
    throw new MazeError('link-damaged');
  }
}
