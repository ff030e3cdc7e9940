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
    Arad: [366, 0, 140],
    Bucharest: [0, 405, 380],
    Craiova: [160, 235, 440],
    Drobeta: [242, 95, 440],
    Eforie: [161, 625, 415],
    Fagaras: [176, 305, 180],
    Giurgiu: [77, 370, 460],
    Hirsova: [151, 610, 320],
    Iasi: [226, 505, 110],
    Lugoj: [244, 95, 295],
    Mehadia: [241, 95, 365],
    Neamt: [234, 400, 55],
    Oradea: [380, 110, 0],
    Pitesti: [100, 305, 315],
    Rimnicu: [193, 200, 255],
    Sibiu: [253, 165, 170],
    Timisoara: [329, 5, 230],
    Urziceni: [80, 490, 310],
    Vaslui: [199, 555, 200],
    Zerind: [374, 25, 60],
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
    S: [0, 215, 0],
    A: [0, 105, 85],
    B: [0, 320, 85],
    C: [0, 35, 170],
    D: [0, 180, 170],
    E: [0, 275, 170],
    G: [0, 365, 170],
    H: [0, 0, 265],
    I: [0, 70, 265],
    J: [0, 145, 265],
    K: [0, 215, 265],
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
