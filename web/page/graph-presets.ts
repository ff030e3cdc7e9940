// The graphs among the examples. They load on first use.
import type { Graph } from '../model/graph.js';
import type { Options } from '../model/types.js';

/** `places` gives each node's h, x and y. `edges` is a list such as "A - B 2, B > C 1", in which `>` runs one way. */
export function sketchedGraph(
  [start, ...goals]: string[],
  places: Record<string, [h: number, x: number, y: number]>,
  edges: string,
): Graph {
  return {
    nodes: Object.entries(places).map(([name, [h, x, y]]) => ({ name, h, x, y })),
    edges: edges.split(',').map((edge) => {
      const [from, way, to, cost = 1] = edge.trim().split(' ');
      return { from, to, cost: Number(cost), bothWays: way === '-' };
    }),
    start,
    goals,
  };
}

/**
 * The roads, and the straight-line distances to Bucharest, of Russell and Norvig,
 * "Artificial Intelligence: A Modern Approach", chapter 3.
 */
export const ROMANIA = sketchedGraph(
  ['Arad', 'Bucharest'],
  {
    Arad: [366, 0, 150],
    Bucharest: [0, 590, 440],
    Craiova: [160, 310, 530],
    Drobeta: [242, 120, 530],
    Eforie: [161, 900, 520],
    Fagaras: [176, 410, 210],
    Giurgiu: [77, 530, 550],
    Hirsova: [151, 860, 390],
    Iasi: [226, 730, 110],
    Lugoj: [244, 130, 330],
    Mehadia: [241, 130, 430],
    Neamt: [234, 590, 50],
    Oradea: [380, 130, 0],
    Pitesti: [100, 440, 380],
    Rimnicu: [193, 280, 310],
    Sibiu: [253, 230, 195],
    Timisoara: [329, 0, 280],
    Urziceni: [80, 720, 390],
    Vaslui: [199, 800, 230],
    Zerind: [374, 30, 55],
  },
  `Arad - Zerind 75, Arad - Sibiu 140, Arad - Timisoara 118, Zerind - Oradea 71, Oradea - Sibiu 151,
  Timisoara - Lugoj 111, Lugoj - Mehadia 70, Mehadia - Drobeta 75, Drobeta - Craiova 120, Craiova - Rimnicu 146,
  Craiova - Pitesti 138, Sibiu - Fagaras 99, Sibiu - Rimnicu 80, Rimnicu - Pitesti 97, Fagaras - Bucharest 211,
  Pitesti - Bucharest 101, Bucharest - Giurgiu 90, Bucharest - Urziceni 85, Urziceni - Hirsova 98,
  Hirsova - Eforie 86, Urziceni - Vaslui 142, Vaslui - Iasi 92, Iasi - Neamt 87`,
);

/** Its h is admissible but not consistent, so B is closed before the cheaper way to it is found. */
export const INCONSISTENT = sketchedGraph(
  ['S', 'G'],
  { S: [7, 0, 120], A: [7, 120, 0], B: [0, 240, 120], G: [0, 420, 120] },
  'S > A 1, S > B 4, A > B 2, B > G 5',
);

/** Depth-first search meets the deep goal first. */
export const SMALL_TREE = sketchedGraph(
  ['S', 'G', 'K'],
  {
    S: [0, 330, 0],
    A: [0, 165, 100],
    B: [0, 495, 100],
    C: [0, 55, 200],
    D: [0, 275, 200],
    E: [0, 425, 200],
    G: [0, 565, 200],
    H: [0, 0, 310],
    I: [0, 110, 310],
    J: [0, 220, 310],
    K: [0, 330, 310],
  },
  'S > A, S > B, A > C, A > D, B > E, B > G, C > H, C > I, D > J, D > K',
);

const BLANK: Graph = {
  nodes: [
    { name: 'S', h: 0, x: 0, y: 150 },
    { name: 'G', h: 0, x: 600, y: 150 },
  ],
  edges: [],
  start: 'S',
  goals: ['G'],
};

export const GRAPH_PRESETS = {
  romania: { graph: ROMANIA, options: {} },
  inconsistent: { graph: INCONSISTENT, options: {} },
  tree: { graph: SMALL_TREE, options: { algorithm: 'ids' } },
  blankGraph: { graph: BLANK, options: {} },
} satisfies Record<string, { graph: Graph; options: Options }>;

export type GraphPresetName = keyof typeof GRAPH_PRESETS;
