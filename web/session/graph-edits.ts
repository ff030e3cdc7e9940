// Each edit takes a graph and gives another, or says why it cannot.
import { numberIn } from '../formats/graph/draft.js';
import { type Graph, type GraphEdge, type GraphNode, MAX_EDGE_COST } from '../model/graph.js';
import type { Point } from '../model/types.js';

export type GraphRefusal =
  'noName' | 'nameTaken' | 'notANumber' | 'negative' | 'tooLarge' | 'isStart' | 'lastGoal';
export type Edited = Graph | GraphRefusal;

export const EDGE_TURNS = ['forward', 'backward', 'both'] as const;
export type EdgeTurn = (typeof EDGE_TURNS)[number];

const changed = <Item>(items: Item[], index: number, changes: Partial<Item>) =>
  items.map((item, i) => (i === index ? { ...item, ...changes } : item));

const withNode = (graph: Graph, node: number, changes: Partial<GraphNode>): Graph => ({
  ...graph,
  nodes: changed(graph.nodes, node, changes),
});

const withEdge = (graph: Graph, edge: number, changes: Partial<GraphEdge>): Graph => ({
  ...graph,
  edges: changed(graph.edges, edge, changes),
});

/** Full-width digits, as a Chinese keyboard gives them, are digits. */
function typedCost(text: string): number | GraphRefusal {
  const value = numberIn(text.normalize('NFKC').replace('。', '.').trim());
  if (value === undefined) return 'notANumber';
  return value < 0 ? 'negative' : value > MAX_EDGE_COST ? 'tooLarge' : Math.abs(value);
}

/** A, B, … Z, A2, B2, … */
function freeName({ nodes }: Graph): string {
  const taken = new Set(nodes.map(({ name }) => name.toUpperCase()));
  for (let i = 0; ; i++) {
    const name = String.fromCharCode(65 + (i % 26)) + (i < 26 ? '' : Math.floor(i / 26) + 1);
    if (!taken.has(name)) return name;
  }
}

export const addNode = (graph: Graph, { x, y }: Point): Graph => ({
  ...graph,
  nodes: [...graph.nodes, { name: freeName(graph), h: 0, x, y }],
});

export const moveNode = (graph: Graph, node: number, { x, y }: Point): Graph =>
  withNode(graph, node, { x, y });

export function renameNode(graph: Graph, node: number, text: string): Edited {
  const [old, name] = [graph.nodes[node].name, text.trim()];
  if (name === '') return 'noName';
  if (graph.nodes.some((other, i) => i !== node && other.name === name)) return 'nameTaken';
  const renamed = (each: string) => (each === old ? name : each);
  return {
    ...withNode(graph, node, { name }),
    edges: graph.edges.map((edge) => ({ ...edge, from: renamed(edge.from), to: renamed(edge.to) })),
    ...(graph.start !== undefined && { start: renamed(graph.start) }),
    goals: graph.goals.map(renamed),
  };
}

export function setEstimate(graph: Graph, node: number, text: string): Edited {
  const h = typedCost(text);
  return typeof h === 'number' ? withNode(graph, node, { h }) : h;
}

export const setStart = (graph: Graph, node: number): Graph => ({ ...graph, start: graph.nodes[node].name });

/** The last goal stays. */
export function toggleGoal(graph: Graph, node: number): Edited {
  const { name } = graph.nodes[node];
  const others = graph.goals.filter((goal) => goal !== name);
  if (others.length === graph.goals.length) return { ...graph, goals: [...others, name] };
  return others.length > 0 ? { ...graph, goals: others } : 'lastGoal';
}

/** Its edges go with it. The start, the last goal and the last node stay. */
export function removeNode(graph: Graph, node: number): Edited {
  const { name } = graph.nodes[node];
  const goals = graph.goals.filter((goal) => goal !== name);
  if (name === graph.start || graph.nodes.length === 1) return 'isStart';
  if (goals.length === 0 && graph.goals.length > 0) return 'lastGoal';
  return {
    ...graph,
    nodes: graph.nodes.filter((_, i) => i !== node),
    edges: graph.edges.filter(({ from, to }) => from !== name && to !== name),
    goals,
  };
}

export const leadsAlong = (edge: GraphEdge, from: string, to: string): boolean =>
  (edge.from === from && edge.to === to) || (edge.bothWays && edge.from === to && edge.to === from);

/** It costs 1, and runs both ways if most edges do. */
export function addEdge(graph: Graph, from: string, to: string): Graph {
  const { edges } = graph;
  const isUsual = 2 * edges.filter(({ bothWays }) => bothWays).length > edges.length;
  const bothWays = isUsual && !edges.some((edge) => leadsAlong(edge, to, from));
  return { ...graph, edges: [...edges, { from, to, cost: 1, bothWays }] };
}

export function setEdgeCost(graph: Graph, edge: number, text: string): Edited {
  const cost = typedCost(text);
  return typeof cost === 'number' ? withEdge(graph, edge, { cost }) : cost;
}

export function turnEdge(graph: Graph, edge: number, turn: EdgeTurn): Graph {
  const { from, to } = graph.edges[edge];
  return withEdge(graph, edge, {
    bothWays: turn === 'both',
    ...(turn === 'backward' && { from: to, to: from }),
  });
}

export const removeEdge = (graph: Graph, edge: number): Graph => ({
  ...graph,
  edges: graph.edges.filter((_, i) => i !== edge),
});
