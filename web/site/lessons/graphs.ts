// tests/site/graph-lessons.test.ts checks what the prose says about each of these cues.
import type { Graph } from '../../model/graph.js';
import type { Options } from '../../model/types.js';
import { INCONSISTENT, ROMANIA, SMALL_TREE, sketchedGraph } from '../../page/graph-presets.js';
import type { Lesson } from './cue.js';

const NOOK = `
S..#
.#..
..#E`;

/** The same maze, with a node for each floor cell. */
const NOOK_AS_GRAPH = sketchedGraph(
  ['S', 'G'],
  {
    S: [5, 0, 0],
    A: [4, 130, 0],
    B: [3, 260, 0],
    C: [4, 0, 110],
    D: [2, 260, 110],
    E: [1, 390, 110],
    F: [3, 0, 220],
    H: [2, 130, 220],
    G: [0, 390, 220],
  },
  'S - A, S - C, A - B, B - D, C - F, D - E, E - G, F - H',
);

/** Each fork doubles the number of paths. */
const FORKS = sketchedGraph(
  ['S', 'G'],
  {
    S: [0, 0, 70],
    A: [0, 75, 0],
    B: [0, 75, 140],
    C: [0, 150, 70],
    D: [0, 225, 0],
    E: [0, 225, 140],
    F: [0, 300, 70],
    H: [0, 375, 0],
    I: [0, 375, 140],
    G: [0, 450, 70],
  },
  `S > A 2, S > B 2, A > C 2, B > C 3, C > D 2, C > E 2, D > F 2, E > F 3, F > H 2, F > I 2, H > G 2, I > G 3`,
);

const withEstimate = (graph: Graph, name: string, h: number): Graph => ({
  ...graph,
  nodes: graph.nodes.map((node) => (node.name === name ? { ...node, h } : node)),
});

const hLayer = { layer: 'h' };
const uniform: Options = { algorithm: 'dijkstra' };
const uniformTree: Options = { ...uniform, revisit: 'tree' };
const ids: Options = { algorithm: 'ids' };
const idastar: Options = { algorithm: 'idastar' };

export const GRAPHS = {
  graphs: {
    cues: {
      maze: { maze: NOOK, step: 'end' },
      nodes: { graph: NOOK_AS_GRAPH, step: 'end' },
      map: { graph: ROMANIA, step: 0, node: 'Arad' },
      sibiu: { graph: ROMANIA, step: 1, node: 'Sibiu' },
      seen: { graph: ROMANIA, step: 4, node: 'Bucharest' },
      astar: { graph: ROMANIA, step: 'end' },
      greedy: { graph: ROMANIA, options: { algorithm: 'greedy' } },
      uniform: { graph: ROMANIA, options: uniform },
    },
  },
  consistent: {
    cues: {
      start: { graph: INCONSISTENT, step: 0, node: 'A' },
      over: { graph: withEstimate(INCONSISTENT, 'A', 9), step: 'end', node: 'A', attributes: hLayer },
      drop: { graph: INCONSISTENT, step: 0, node: 'B', attributes: hLayer },
      early: { graph: INCONSISTENT, step: 2, node: 'B' },
      never: { graph: INCONSISTENT, options: { revisit: 'never' }, step: 'end' },
      reopened: { graph: INCONSISTENT, step: 3, node: 'B' },
      done: { graph: INCONSISTENT, step: 'end' },
      mended: { graph: withEstimate(INCONSISTENT, 'B', 5), options: { revisit: 'never' }, node: 'B' },
    },
  },
  'tree-search': {
    sidePanel: 'tree',
    cues: {
      start: { graph: FORKS, options: uniformTree, step: 0 },
      twice: { graph: FORKS, options: uniformTree, step: 3, node: 'C' },
      tree: { graph: FORKS, options: uniformTree },
      graph: { graph: FORKS, options: uniform },
      safe: { graph: INCONSISTENT, options: { revisit: 'tree' }, step: 'end' },
    },
  },
  deepening: {
    sidePanel: 'tree',
    needsRoom: true,
    cues: {
      start: { graph: SMALL_TREE, options: ids, step: 0 },
      bfs: { graph: SMALL_TREE, options: { algorithm: 'bfs' } },
      dfs: { graph: SMALL_TREE, options: { algorithm: 'dfs' } },
      round: { graph: SMALL_TREE, options: ids, step: 4 },
      ids: { graph: SMALL_TREE, options: ids },
      first: { graph: ROMANIA, options: idastar, step: 1 },
      second: { graph: ROMANIA, options: idastar, step: 3, node: 'Sibiu' },
      idastar: { graph: ROMANIA, options: idastar },
      astar: { graph: ROMANIA, step: 'end' },
    },
  },
} satisfies Record<string, Lesson>;
