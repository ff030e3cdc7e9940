// The graphs that a search is tried on.
import type { Graph, GraphEdge } from '../../../model/graph.js';
import { seededRandom } from '../../../model/random.js';
import { solve } from '../../../solver/pathfinder.js';
import type { NamedEnds } from './tables/stencil.js';
import { type Arc, arcsOf } from './tables/tables.js';

/** The graphs that a program can be given. `others` are the names between its ends. */
export type Family = NamedEnds & {
  others: string[];
  bothWays: boolean;
  hasCosts: boolean;
  hasEstimates: boolean;
};
type Link = [from: string, to: string, cost: number];
type Random = (limit: number) => number;

export const MOST_SAMPLE_NODES = 8;
/** Sums stay below 99, which programs write for infinity. */
const [MOST_COST, MOST_ESTIMATE] = [9, 30];

/** Only the goal has an h of 0, as programs may know it by that. */
export function graphFrom(family: Family, links: Link[]): Graph {
  const { start, goal, bothWays, hasCosts, hasEstimates } = family;
  const between = links.flatMap((link) => [link[0], link[1]]).filter((name) => name !== goal);
  return {
    nodes: [...new Set([start, ...between, goal])].map((name) => ({
      name,
      h: +(hasEstimates && name !== goal),
    })),
    edges: links.map(([from, to, cost]) => ({ from, to, cost: hasCosts ? cost : 1, bothWays })),
    start,
    goals: [goal],
  };
}

export const cheapest = (graph: Graph, query: { start?: string; goal?: string } = {}) =>
  solve(graph, { ...query, algorithm: 'dijkstra' });

/** Whether A* needs to take a closed node again here. */
export const punishesClosing = (graph: Graph): boolean =>
  solve(graph, { revisit: 'never' }).cost > cheapest(graph).cost;

export const isAllReached = (graph: Graph): boolean =>
  graph.nodes.every(({ name }) => cheapest(graph, { goal: name }).path.length > 0);

export function hasCycle(arcs: Arc[]): boolean {
  const onward = arcs.filter(({ to }) => arcs.some(({ from }) => from === to));
  return onward.length > 0 && (onward.length === arcs.length || hasCycle(onward));
}

export const hasDeadEnd = (arcs: Arc[], goal: string): boolean =>
  arcs.some(({ to }) => to !== goal && !arcs.some(({ from }) => from === to));

/** Lowers each h until it falls along no edge by more than the edge costs. */
export function madeConsistent(graph: Graph): Graph {
  const h = new Map(graph.nodes.map((node) => [node.name, node.h]));
  for (const _ of graph.nodes)
    for (const { from, to, cost } of arcsOf(graph.edges))
      h.set(from, Math.min(h.get(from) as number, cost + (h.get(to) as number)));
  return { ...graph, nodes: graph.nodes.map(({ name }) => ({ name, h: h.get(name) as number })) };
}

function shuffled<Item>(items: Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, key: random(1e6) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** Every node can be reached, and h is admissible. */
function sample(family: Family, random: Random, size: number): Graph {
  const { start, goal, others, bothWays } = family;
  const order = [start, ...shuffled(others, random).slice(0, size - 2)];
  order.splice(order.length - (random(4) === 0 ? random(order.length - 1) : 0), 0, goal);
  const [density, mayLoop] = [1 + random(5), !bothWays && random(2) === 0];
  const links = order.flatMap((to, late) => {
    const parent = Math.max(0, late - 1 - random(2));
    return order.slice(0, late).flatMap((from, early): Link[] => {
      // Edges that skip ahead cost more, so that the direct way is often not the cheapest.
      const cost = () => 1 + random(late - early === 1 && random(3) > 0 ? 3 : MOST_COST);
      // Most mistakes take an edge from the start to the goal, so it would hide which one was made.
      const isWanted = random(from === start && to === goal && size > 3 ? 40 : 8) < density;
      const forth: Link[] = early === parent || isWanted ? [[from, to, cost()]] : [];
      return mayLoop && random(5) === 0 ? [...forth, [to, from, cost()]] : forth;
    });
  });
  const graph = graphFrom(family, shuffled(links, random));
  for (const node of graph.nodes.filter(({ h }) => h > 0)) {
    const remaining = Math.min(cheapest(graph, { start: node.name }).cost, MOST_ESTIMATE);
    node.h = [1, remaining, 1 + random(remaining)][random(3)];
  }
  return graph;
}

/** The same ones every time. Their h is admissible, and often not consistent. */
export function samplesOf(family: Family, count: number, seed: number): Graph[] {
  const random = seededRandom(seed);
  const sizes = [3, 4, 4, 5, 5, 5, 6, 6, 6, 7, MOST_SAMPLE_NODES];
  return Array.from({ length: count }, (_, at) => sample(family, random, sizes[at % sizes.length]));
}

/** Graphs with one path each, on which every search agrees. The `lures` tell a path from the order of visits. */
export function probesOf(family: Family): { chains: Graph[]; lures: Graph[] } {
  const { start, goal, bothWays } = family;
  const [a, b, c = b] = family.others;
  const way: Link[] = [
    [start, a, 4],
    [a, goal, 7],
  ];
  const lure: Link = [start, b, 1];
  const back: Link[] = bothWays ? [] : [[b, start, 2]];
  const far: Link[] = c === b ? [] : [[a, c, 2]];
  const graphs = (all: Link[][]) => all.map((links) => graphFrom(family, links));
  return {
    chains: graphs([
      way,
      [
        [start, b, 2],
        [b, a, 5],
        [a, goal, 6],
      ],
      [[start, goal, 8]],
    ]),
    lures: graphs([
      [lure, ...way, ...far],
      [...far, ...way, lure],
      [lure, ...back, ...way],
      [...way, lure, ...back],
    ]),
  };
}

/** Each is a little smaller or plainer. They may have nodes out of reach, or another kind of h. */
export function simplerThan(graph: Graph, { others }: Family): Graph[] {
  const { nodes, edges, start, goals } = graph;
  const inner = nodes.filter(({ name }) => name !== start && name !== goals[0]);
  const without = (name: string, added: GraphEdge[] = []) => ({
    ...graph,
    nodes: nodes.filter((node) => node.name !== name),
    edges: [...edges.filter(({ from, to }) => from !== name && to !== name), ...added],
  });
  const arcs = arcsOf(edges);
  const bypasses = (name: string) =>
    arcs
      .filter(({ to }) => to === name)
      .flatMap((into) =>
        arcs
          .filter(({ from, to }) => from === name && to !== into.from)
          .filter(({ to }) => !arcs.some((arc) => arc.from === into.from && arc.to === to))
          .map(({ to }) => without(name, [{ ...into, to }])),
      );
  const lower = (value: number) =>
    [...new Set([1, value >> 1, value - 1])].filter((each) => each > 0 && each < value);
  const swapped = <Item>(items: Item[], old: Item, item: Item) =>
    items.map((each) => (each === old ? item : each));
  // The demo's own names come first among the others, and the learner knows them.
  const free = others.findIndex((name) => !nodes.map((node) => node.name).includes(name));
  const renamed = (old: string) => {
    const now = (name: string) => (name === old ? others[free] : name);
    return {
      ...graph,
      nodes: nodes.map((node) => ({ ...node, name: now(node.name) })),
      edges: edges.map((edge) => ({ ...edge, from: now(edge.from), to: now(edge.to) })),
    };
  };
  return [
    ...inner.map(({ name }) => without(name)),
    ...inner.flatMap(({ name }) => (free >= 0 && free < others.indexOf(name) ? renamed(name) : [])),
    ...inner.flatMap(({ name }) => bypasses(name)),
    ...edges.map((edge) => ({ ...graph, edges: edges.filter((each) => each !== edge) })),
    ...nodes.flatMap((node) =>
      lower(node.h).map((h) => ({ ...graph, nodes: swapped(nodes, node, { ...node, h }) })),
    ),
    ...edges.flatMap((edge) =>
      lower(edge.cost).map((cost) => ({ ...graph, edges: swapped(edges, edge, { ...edge, cost }) })),
    ),
  ];
}
