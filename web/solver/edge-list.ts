import { fillOptions } from '../model/options/options.js';
import { core } from './wasm/wasm.js';
import { sendQuery } from './wasm/wire.js';

/** One way, between nodes that are numbered from 0, at a cost from 0 up. */
export type NumberedEdge = readonly [from: number, to: number, cost: number];

/** The nodes of a cheapest path and its cost; no nodes and Infinity where there is none. */
export function cheapestPath(
  nodeCount: number,
  edges: readonly NumberedEdge[],
  start: number,
  goal: number,
): { path: number[]; cost: number } {
  const finder = new (core().GraphFinder)(
    new Float64Array(nodeCount),
    Float64Array.from(edges.flat()),
    new Int32Array(),
  );
  try {
    sendQuery(fillOptions({ algorithm: 'dijkstra' }));
    const { path, cost } = finder.solve(Int32Array.of(start, goal));
    return { path: [...path], cost };
  } finally {
    finder.delete();
  }
}
