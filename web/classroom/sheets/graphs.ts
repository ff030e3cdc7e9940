// Makes the graph of a sheet. A seed must keep its graphs in every version.
import { traitsOf } from '../../model/algorithms.js';
import type { Graph, GraphEdge } from '../../model/graph.js';
import type { NodeId } from '../../model/space.js';
import type { Options } from '../../model/types.js';
import { GraphState } from '../../solver/graph/graph-state.js';
import { GraphTrace } from '../../solver/graph/graph-trace.js';
import { reviewHeuristic } from '../../solver/graph/inspect.js';
import { GRAPH_LEVELS, type Level } from './levels.js';
import { usesEstimates } from './rules.js';

type Random = (limit: number) => number;

const [START, GOAL] = ['S', 'G'];
/** Without F and H, which are scores, and without letters that look like digits. */
const LETTERS = [...'ABCDEJKLMNPRT'];
export const SHEET_NODE_NAMES: readonly string[] = [START, GOAL, ...LETTERS];

const DEAREST = 9;
/** In pixels, between columns and between rows. */
const SPACING = { x: 104, y: 88 };

export function withGraphTrace<T>(graph: Graph, options: Options, read: (trace: GraphTrace) => T): T {
  const state = new GraphState(graph);
  try {
    return read(new GraphTrace(state, state.check(options)));
  } finally {
    state.dispose();
  }
}

function costsToGoal(graph: Graph): number[] {
  const state = new GraphState(graph);
  try {
    return reviewHeuristic(state).ranges.map(({ remaining }) => remaining);
  } finally {
    state.dispose();
  }
}

/** Most sides of the lattice's squares, and at most one diagonal of each, so that no edges cross. */
function drawLattice(random: Random, level: Level): Graph {
  const { width, height } = GRAPH_LEVELS[level];
  const letters = [...LETTERS];
  const names = Array.from({ length: width * height }, () => letters.splice(random(letters.length), 1)[0]);
  names[random(height) * width] = START;
  names[random(height) * width + 2 + random(width - 2)] = GOAL;
  const edges: GraphEdge[] = [];
  const join = (one: number, other: number) => {
    const [from, to] = [names[one], names[other]].sort();
    if (random(5) > 0) edges.push({ from, to, cost: 1 + random(DEAREST), bothWays: true });
  };
  const nodes = names.map((name, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    if (x + 1 < width) join(at, at + 1);
    if (y + 1 < height) join(at, at + width);
    if (x + 1 < width && y + 1 < height) {
      const slant = random(2);
      join(at + slant, at + width + 1 - slant);
    }
    return { name, h: 0, x: x * SPACING.x, y: y * SPACING.y };
  });
  // In this order, each node's neighbours are tried alphabetically.
  edges.sort((a, b) => (a.from + a.to < b.from + b.to ? -1 : 1));
  return { nodes: nodes.sort((a, b) => (a.name < b.name ? -1 : 1)), edges, start: START, goals: [GOAL] };
}

/** Never too high. Where A* keeps closed nodes closed they are consistent too: the true costs over cheaper edges. */
function estimatesFor(graph: Graph, remaining: number[], random: Random, options: Options): number[] {
  // Greedy search never goes astray by a good estimate.
  if (options.algorithm === 'greedy') return remaining.map((cost) => cost - random(cost));
  const lowered = (cost: number) => cost - random(Math.floor(cost / 2) + 1);
  if (options.revisit !== 'never') return remaining.map(lowered);
  return costsToGoal({ ...graph, edges: graph.edges.map((edge) => ({ ...edge, cost: lowered(edge.cost) })) });
}

/**
 * Whether the search has as many steps as its level, some of them off the path, and the first way that it sees is not
 * the cheapest: a node of its path is seen by a dearer way first, or a search that is blind to costs ends on one.
 */
function fits(trace: GraphTrace, level: Level, cheapest: number): boolean {
  const { ranking, bound } = traitsOf(trace.options.algorithm);
  const [least, most] = GRAPH_LEVELS[level][bound === 'none' ? 'steps' : 'roundSteps'];
  const firstSeen = new Map<NodeId, number>();
  while (!trace.done && trace.step < most) {
    trace.seek(trace.step + 1);
    for (const { node, g } of trace.events()) if (!firstSeen.has(node)) firstSeen.set(node, g);
  }
  const { result } = trace;
  if (!result || trace.step < least || trace.step === result.path.length) return false;
  if (bound !== 'f' && ranking !== 'f' && ranking !== 'g') return result.cost > cheapest;
  const route = trace.route();
  return trace.walk(route).some((g, at) => g < Number(firstSeen.get(route[at])));
}

export function tryGraph(random: Random, level: Level, options: Options): Graph | undefined {
  const graph = drawLattice(random, level);
  const remaining = costsToGoal(graph);
  if (remaining.includes(Infinity)) return undefined;
  const estimates = usesEstimates(options) ? estimatesFor(graph, remaining, random, options) : [];
  for (const [node, h] of estimates.entries()) graph.nodes[node].h = h;
  return withGraphTrace(graph, options, (trace) => fits(trace, level, remaining[trace.start]))
    ? graph
    : undefined;
}
