import { readGraph } from '../../formats/graph/read.js';
import type { EdgeWays } from '../../formats/graph/ways.js';
import { MazeError } from '../../model/errors.js';
import type { Graph } from '../../model/graph.js';

/** One graph, or one for each way that its edges may run. `said` is the way that the text points to, if it does. */
export type PastedGraph = { graph: Graph } | { byWays: Record<EdgeWays, Graph>; said?: EdgeWays };

export function graphReadings(text: string): PastedGraph {
  let said: EdgeWays | undefined;
  try {
    const { graph, ways } = readGraph(text);
    if (!ways) return { graph };
    said = ways;
  } catch (error) {
    if (!(error instanceof MazeError && error.code === 'which-ways')) throw error;
  }
  const read = (edges: EdgeWays) => readGraph(text, { edges }).graph;
  return { byWays: { 'one-way': read('one-way'), 'both-ways': read('both-ways') }, said };
}

export function canBeGraph(text: string): boolean {
  try {
    return Boolean(graphReadings(text));
  } catch {
    return false;
  }
}
