import type { Graph, GraphQuery } from '../../model/graph.js';
import { checkKeys } from '../../model/validate.js';
import { GraphState } from './graph-state.js';

export type HeuristicReport = {
  admissible: boolean;
  consistent: boolean;
  /** The nodes whose h is above their true cost to the nearest goal. */
  overestimates: string[];
  /** The edges along which h falls by more than they cost. */
  inconsistent: { from: string; to: string }[];
};

/** An admissible h lies from 0 to `remaining`. A consistent one lies from `least` to `most`, while the others stay. */
export type EstimateRange = { name: string; remaining: number; least: number; most: number };

/** @internal */
export function reviewHeuristic(
  state: GraphState,
  query: GraphQuery = {},
): HeuristicReport & { ranges: EstimateRange[] } {
  const { names, finder } = state;
  const goals = Int32Array.from(state.goalsOf(query));
  const [rows, ends] = state.attempt(() => [finder.review(goals), finder.inconsistentEdges()]);
  const ranges = names.map((name, node) => ({
    name,
    remaining: rows[4 * node],
    least: rows[4 * node + 2],
    most: rows[4 * node + 3],
  }));
  const overestimates = names.filter((_, node) => rows[4 * node + 1] === 1);
  const inconsistent = Array.from({ length: ends.length / 2 }, (_, at) => ({
    from: names[ends[2 * at]],
    to: names[ends[2 * at + 1]],
  }));
  const admissible = overestimates.length === 0;
  // A consistent h is 0 at each goal, and is then admissible too.
  return {
    admissible,
    consistent: admissible && inconsistent.length === 0,
    overestimates,
    inconsistent,
    ranges,
  };
}

/** Whether a graph's h is admissible and consistent, for its own goals or the query's. */
export function inspectHeuristic(
  graph: Graph,
  query: Pick<GraphQuery, 'goal' | 'goals'> = {},
): HeuristicReport {
  checkKeys(query, ['goal', 'goals']);
  const state = new GraphState(graph);
  try {
    const { ranges: _, ...report } = reviewHeuristic(state, query);
    return report;
  } finally {
    state.dispose();
  }
}
