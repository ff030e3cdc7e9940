import type { Algorithm } from './types.js';

/** What an algorithm does and shows. Code asks these, never the algorithm's name. */
export type Traits = {
  /** What puts the open list in order. */
  ranking: 'f' | 'g' | 'h' | 'queue' | 'stack';
  /** From the start, from the goals, or from both in turns. */
  direction: 'forward' | 'backward' | 'both';
  /** Where a move from a cell leads. */
  successors: 'neighbours' | 'jumps' | 'rectangles' | 'chunks';
  /** Whether it can repair its answer after an edit. */
  replans: boolean;
};

const PLAIN: Traits = { ranking: 'f', direction: 'forward', successors: 'neighbours', replans: false };

const TRAITS: Record<Algorithm, Traits> = {
  astar: PLAIN,
  dijkstra: { ...PLAIN, ranking: 'g' },
  bfs: { ...PLAIN, ranking: 'queue' },
  dfs: { ...PLAIN, ranking: 'stack' },
  greedy: { ...PLAIN, ranking: 'h' },
  jps: { ...PLAIN, successors: 'jumps' },
  bidirectional: { ...PLAIN, direction: 'both' },
  rsr: { ...PLAIN, successors: 'rectangles' },
  hpa: { ...PLAIN, successors: 'chunks' },
  'dstar-lite': { ...PLAIN, direction: 'backward', replans: true },
};

/** Needs no `init()`. */
export const traitsOf = (algorithm: Algorithm): Traits => TRAITS[algorithm];
