import type { GridTrace as CoreTrace } from '#core';
import { cellOf, GRID_SPACE, nodeAt } from '../../model/grid-space.js';
import type { NodeId } from '../../model/space.js';
import type { CellInfo, Options, Point, Result } from '../../model/types.js';
import { checkPoint } from '../../model/validate.js';
import type { CheckedQuery, FinderState } from '../finder-state.js';
import { core } from '../wasm/wasm.js';
import {
  edgesOf,
  readHeuristic,
  readNodes,
  readPoints,
  readResult,
  readRoutes,
  readStructure,
} from '../wasm/wire.js';
import { TraceInCore } from './trace.js';
import {
  type Area,
  DOUBTS,
  type Doubt,
  type GridTrace,
  type SeenCell,
  type SeenNode,
  type Structure,
  type TracedRoutes,
} from './types.js';

const infoOf = ({ state, g, h, f, parent }: SeenNode): CellInfo => ({
  state,
  g,
  h,
  f,
  parent: parent === undefined ? null : cellOf(parent),
});

export class MazeTrace extends TraceInCore<CoreTrace, Result> implements GridTrace {
  readonly space = GRID_SPACE;
  readonly start: NodeId;
  readonly options: Required<Options>;
  readonly heuristic: GridTrace['heuristic'];
  readonly #state: FinderState;
  readonly #query: CheckedQuery;
  readonly #mostKept: number;
  readonly #lines: Point[][] = [[], [], []];
  #keepsOrder = false;

  constructor(state: FinderState, query: CheckedQuery, mostKept: number) {
    super();
    this.start = nodeAt(query.ends[0]);
    this.#state = state;
    this.#query = query;
    this.#mostKept = mostKept;
    this.options = query.options;
    this.heuristic = readHeuristic(this.read((trace) => trace.heuristic())) as GridTrace['heuristic'];
  }

  get seekingNearest(): boolean {
    return this.read((trace) => trace.isSeekingNearest());
  }

  get landmarks(): Point[] {
    return this.heuristic === 'landmarks' ? readPoints(this.read((trace) => trace.landmarks())) : [];
  }

  get onEvenGround(): boolean {
    return this.#state.attempt(() => this.#state.finder.isEven(this.options.size));
  }

  get doubts(): Doubt[] {
    const doubts = this.read((trace) => trace.doubts());
    return DOUBTS.filter((name) => doubts[name]);
  }

  get reached(): NodeId | undefined {
    const end = this.result?.waypoints.at(-1);
    return end && nodeAt(end);
  }

  cell(x: number, y: number): CellInfo {
    return infoOf(this.node(nodeAt(checkPoint('cell', { x, y }, this.#state))));
  }

  cells(area: Area): SeenCell[] {
    return readNodes(this.read((trace) => trace.cells(edgesOf(area)))).map((seen) => {
      const { x, y } = cellOf(seen.node);
      const { state, g, h, f, parent } = infoOf(seen);
      return { x, y, side: seen.side, state, g, h, f, parent };
    });
  }

  keepOrder(): void {
    if (this.#keepsOrder) return;
    this.#renewWithOrder();
    this.seek(0);
  }

  takenAt(area: Area): Int32Array {
    if (!this.#keepsOrder) this.#renewWithOrder();
    return this.read((trace) => trace.takenAt(edgesOf(area)));
  }

  view(area: Area, stride: number): Uint8Array {
    return this.read((trace) => trace.view(edgesOf(area), stride));
  }

  routes(): TracedRoutes {
    return this.read((trace) => readRoutes(trace.routes(), this.#lines));
  }

  structure(area: Area): Structure {
    return readStructure(this.read((trace) => trace.structure(edgesOf(area))));
  }

  dispose(): void {
    this.#state.empty(this.slot);
  }

  protected readResult(trace: CoreTrace): Result {
    return readResult(trace.result());
  }

  protected use<T>(call: (trace: CoreTrace, isNew: boolean) => T): T {
    const state = this.#state;
    const make = () => {
      state.send(this.#query);
      return new (core().GridTrace)(state.finder);
    };
    return state.use(this.slot, this.#mostKept, make, (trace, isNew) => {
      if (isNew && this.#keepsOrder) trace.keepOrder();
      return call(trace, isNew);
    });
  }

  #renewWithOrder(): void {
    this.#keepsOrder = true;
    this.dispose();
  }
}
