// Any finite space, given to the core as a list of edges between nodes that are numbered from 0.
import type { GraphTrace as CoreTrace, GraphAnswer, GraphFinder } from '#core';
import { fillOptions } from '../model/options/options.js';
import type { NodeId, Space } from '../model/space.js';
import type { Options } from '../model/types.js';
import { TraceInCore } from './trace/trace.js';
import type { Doubt, Ending, Trace } from './trace/types.js';
import { Keeper, MOST_KEPT } from './wasm/keeper.js';
import { core } from './wasm/wasm.js';
import { readStatus, sendQuery } from './wasm/wire.js';

/** One way, at a cost from 0 up. */
export type NumberedEdge = readonly [from: number, to: number, cost: number];

type Walked = Ending & { path: NodeId[] };

/** Estimates are given with the edges, so nothing is guaranteed of them. */
const walkedOf = ({ status, cost, expanded, path }: GraphAnswer): Walked => ({
  status: readStatus(status),
  cost,
  expanded,
  guaranteed: false,
  path: [...path] as NodeId[],
});

/** There is an estimate for each node. */
export const keepEdges = (
  estimates: ArrayLike<number>,
  edges: readonly NumberedEdge[],
): Keeper<GraphFinder> =>
  new Keeper(new (core().GraphFinder)(Float64Array.from(estimates), Float64Array.from(edges.flat())));

/** The nodes of a cheapest path and its cost; no nodes and Infinity where there is none. */
export function cheapestPath(
  nodeCount: number,
  edges: readonly NumberedEdge[],
  start: number,
  goal: number,
): { path: number[]; cost: number } {
  const keeper = keepEdges(new Float64Array(nodeCount), edges);
  try {
    sendQuery(fillOptions({ algorithm: 'dijkstra' }));
    return walkedOf(keeper.finder.solve(Int32Array.of(start, goal)));
  } finally {
    keeper.dispose();
  }
}

export class EdgeTrace extends TraceInCore<CoreTrace, Walked> implements Trace {
  readonly options: Required<Options>;
  readonly heuristic = 'zero';
  readonly doubts: Doubt[] = ['heuristic'];
  readonly seekingNearest = false;

  /** The algorithm is one of the basic five. */
  constructor(
    private readonly keeper: Keeper<GraphFinder>,
    readonly space: Space,
    readonly start: NodeId,
    private readonly goals: readonly NodeId[],
    options: Options = {},
  ) {
    super();
    this.options = fillOptions(options);
  }

  get reached(): NodeId | undefined {
    return this.result?.path.at(-1);
  }

  dispose(): void {
    this.keeper.empty(this.slot);
  }

  protected readResult(trace: CoreTrace): Walked {
    return walkedOf(trace.result());
  }

  protected use<T>(call: (trace: CoreTrace, isNew: boolean) => T): T {
    const make = (finder: GraphFinder) => {
      sendQuery(this.options);
      return new (core().GraphTrace)(finder, Int32Array.of(this.start, ...this.goals));
    };
    return this.keeper.use(this.slot, MOST_KEPT, make, call);
  }
}
