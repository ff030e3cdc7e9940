// Which way the edges run that were written without an arrow.

import type { GraphEdge } from '../../model/graph.js';
import { quote } from '../../model/validate.js';
import { readError } from '../errors.js';

export const EDGE_WAYS = ['one-way', 'both-ways'] as const;
export type EdgeWays = (typeof EDGE_WAYS)[number];

export type DraftEdge = Omit<GraphEdge, 'bothWays'> & { bothWays: boolean | undefined };

const NONE = -1;

/** For each edge without an arrow, the one that leads back at the same cost. `ends` holds two nodes an edge. */
function findTwins(edges: DraftEdge[], ends: number[], nodes: number): Int32Array {
  const twins = new Int32Array(edges.length).fill(NONE);
  const waiting = new Map<number, number>();
  edges.forEach(({ cost, bothWays }, edge) => {
    if (bothWays !== undefined) return;
    const [from, to] = [ends[2 * edge], ends[2 * edge + 1]];
    const back = waiting.get(to * nodes + from);
    if (back !== undefined && edges[back].cost === cost) {
      [twins[edge], twins[back]] = [back, edge];
      waiting.delete(to * nodes + from);
    } else waiting.set(from * nodes + to, edge);
  });
  return twins;
}

/**
 * Makes one edge of each pair of twins, in an order that keeps every node's neighbours as they were written.
 * Where no order can, a pair stays two edges.
 */
function joinTwins(edges: DraftEdge[], ends: number[], nodes: number, twins: Int32Array): GraphEdge[] {
  const [heads, next] = [new Int32Array(nodes).fill(NONE), new Int32Array(edges.length)];
  for (let edge = edges.length - 1; edge >= 0; edge--) {
    next[edge] = heads[ends[2 * edge]];
    heads[ends[2 * edge]] = edge;
  }
  const isWaiting = new Uint8Array(nodes);
  const joined: GraphEdge[] = [];
  for (let first = 0; first < edges.length; first++) {
    const stack = heads[ends[2 * first]] === first ? [ends[2 * first]] : [];
    while (stack.length > 0) {
      const node = stack[stack.length - 1];
      const edge = heads[node];
      const [twin, other] = [twins[edge], ends[2 * edge + 1]];
      const joins = twin !== NONE && heads[other] === twin;
      isWaiting[node] = 1;
      if (twin !== NONE && !joins && !isWaiting[other]) {
        stack.push(other);
        continue;
      }
      if (joins) heads[other] = next[twin];
      else if (twin !== NONE) twins[twin] = NONE;
      joined.push({ ...edges[edge], bothWays: joins });
      heads[node] = next[edge];
      isWaiting[node] = 0;
      stack.pop();
    }
  }
  return joined;
}

/** `answer` is the user's and `said` the text's. With neither, it asks, unless both readings give one graph. */
export function settleWays(
  edges: DraftEdge[],
  ends: number[],
  nodes: number,
  answer?: EdgeWays,
  said?: EdgeWays,
): { edges: GraphEdge[]; ways?: EdgeWays } {
  if (edges.every(({ bothWays }) => bothWays !== undefined)) {
    if (answer && edges.some(({ bothWays }) => bothWays !== (answer === 'both-ways')))
      throw readError('edges-unused');
    return { edges: edges as GraphEdge[] };
  }
  const twins = findTwins(edges, ends, nodes);
  const lone = edges.find(
    ({ from, to, bothWays }, edge) => bothWays === undefined && from !== to && twins[edge] === NONE,
  );
  const ways = answer ?? said;
  if (lone && !ways) throw readError('which-ways', { from: quote(lone.from), to: quote(lone.to) });
  const turns = lone !== undefined && ways === 'both-ways';
  const settled =
    turns || edges.some(({ bothWays }) => bothWays)
      ? edges
          .filter((_, edge) => !turns || twins[edge] === NONE || twins[edge] > edge)
          .map((edge) => ({ ...edge, bothWays: edge.bothWays ?? turns }))
      : joinTwins(edges, ends, nodes, twins);
  return { edges: settled, ...(lone && { ways }) };
}
