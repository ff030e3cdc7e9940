import type { GraphTrace as CoreTrace, GraphFinder } from '#core';
import { traitsOf } from '../../model/algorithms.js';
import type { GraphResult, GraphSearch } from '../../model/graph.js';
import type { NodeId, Space } from '../../model/space.js';
import type { Heuristic, Options } from '../../model/types.js';
import { TraceInCore } from '../trace/trace.js';
import { DOUBTS, type Doubt, type Trace } from '../trace/types.js';
import { MOST_KEPT } from '../wasm/keeper.js';
import { core } from '../wasm/wasm.js';
import { applyChange, sendQuery } from '../wasm/wire.js';
import type { CheckedGraphQuery, GraphState } from './graph-state.js';

export class GraphTrace extends TraceInCore<CoreTrace, GraphResult> implements Trace {
  readonly start: NodeId;
  readonly options: Required<Options>;
  readonly heuristic: Heuristic;
  readonly seekingNearest = false;
  readonly #route: NodeId[] = [];

  constructor(
    private readonly state: GraphState,
    private readonly query: CheckedGraphQuery,
    readonly space: Space = state.space,
  ) {
    super();
    const { ranking, bound } = traitsOf(query.options.algorithm);
    this.start = query.ends[0] as NodeId;
    this.options = query.options;
    this.heuristic = ranking === 'f' || ranking === 'h' || bound === 'f' ? query.options.heuristic : 'zero';
  }

  get doubts(): Doubt[] {
    const doubts = this.read((trace) => trace.doubts());
    return DOUBTS.filter((name) => doubts[name]);
  }

  get reached(): NodeId | undefined {
    const end = this.result?.path.at(-1);
    return end === undefined ? end : this.state.nodeNamed(end);
  }

  /** From the start to the node taken last. The next call changes the list in place. */
  route(): readonly NodeId[] {
    applyChange(
      this.#route,
      this.read((trace) => trace.route()),
      (node) => node,
    );
    return this.#route;
  }

  dispose(): void {
    this.state.empty(this.slot);
  }

  protected readResult(trace: CoreTrace): GraphResult {
    return this.state.resultOf(trace.result());
  }

  protected use<T>(call: (trace: CoreTrace, isNew: boolean) => T): T {
    const make = (finder: GraphFinder) => {
      sendQuery(this.options);
      return new (core().GraphTrace)(finder, this.query.ends);
    };
    return this.state.use(this.slot, MOST_KEPT, make, call);
  }
}

/** What the library shows of a trace. */
export function searchOfGraph(state: GraphState, query: CheckedGraphQuery): GraphSearch {
  const trace = new GraphTrace(state, query);
  const { names } = state;
  return {
    get step() {
      return trace.step;
    },
    get done() {
      return trace.done;
    },
    get result() {
      return trace.result;
    },
    seek: (step) => trace.seek(step),
    cell(name) {
      const { state: known, g, h, f, parent } = trace.node(state.nodeNamed(name));
      return { state: known, g, h, f, parent: parent === undefined ? null : names[parent] };
    },
    open: (limit) => trace.open(limit).map(({ node, g, h, f }) => ({ name: names[node], g, h, f })),
    taken: () => trace.history().map((node) => names[node]),
  };
}
