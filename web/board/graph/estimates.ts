import type { Graph } from '../../model/graph.js';
import type { GraphState } from '../../solver/graph/graph-state.js';
import { reviewHeuristic } from '../../solver/graph/inspect.js';
import type { EstimateFaults } from './frame.js';

export type EstimateReview = ReturnType<typeof reviewHeuristic> & { faults: EstimateFaults };

/** What is wrong with a graph's h, by name and as a frame's `estimates`. Undefined for a graph with no goal. */
export function reviewEstimates({
  graph,
  state,
}: {
  graph: Graph;
  state: GraphState;
}): EstimateReview | undefined {
  if (graph.goals.length === 0) return undefined;
  const review = reviewHeuristic(state);
  const numberOf = (name: string): number => state.nodeNamed(name);
  const tooHigh = new Map(
    review.overestimates.map(numberOf).map((node) => [node, review.ranges[node].remaining]),
  );
  const pairOf = (from: string, to: string) => numberOf(from) * graph.nodes.length + numberOf(to);
  const pairs = new Set(review.inconsistent.map(({ from, to }) => pairOf(from, to)));
  const h = (name: string) => graph.nodes[numberOf(name)].h ?? 0;
  // Of two edges between the same nodes, only the cheaper may be at fault.
  const falls = (from: string, to: string, cost: number) =>
    pairs.has(pairOf(from, to)) && h(from) - h(to) > cost;
  const steep = graph.edges.flatMap(({ from, to, cost, bothWays }, edge) =>
    falls(from, to, cost) || (bothWays && falls(to, from, cost)) ? [edge] : [],
  );
  return { ...review, faults: { tooHigh, steep: new Set(steep) } };
}
