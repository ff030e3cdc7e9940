import { MazeError } from '../model/errors.js';
import { type Graph, type GraphQuery, type GraphResult, type GraphSearch, isGraph } from '../model/graph.js';
import { cellOf, openCell } from '../model/grid-space.js';
import type { Maze, Options, Point, Query, Replanner, Result, Search } from '../model/types.js';
import { checkInteger, checkKeys, checkPoint } from '../model/validate.js';
import { GoalCostField } from './cost-field.js';
import { FinderState, NAMES_WITHOUT_GAME_RULES } from './finder-state.js';
import { checkCostOrBar } from './game-rules.js';
import {
  areConnected,
  cellsInReach,
  type Field,
  type FieldQuery,
  fieldOf,
  isInSight,
  type ReachedCell,
  type ReachQuery,
  type Rules,
  smoothed,
} from './games.js';
import { GraphState } from './graph/graph-state.js';
import { searchOfGraph } from './graph/graph-trace.js';
import { DStarLiteReplanner } from './replanner.js';
import { MazeTrace } from './trace/grid-trace.js';
import type { CostField, GridTrace, RepairTrace } from './trace/types.js';
import { MOST_KEPT } from './wasm/keeper.js';

// A `search` object is never disposed, so the larger the maze, the fewer keep their memory at once.
const KEPT_CELLS = 2 ** 23;
const FEWEST_KEPT = 4;

/** The type that goes with a maze, or the one that goes with a graph. */
type Either<Searched, OfMaze, OfGraph> = Searched extends Graph ? OfGraph : OfMaze;

/** @internal */
export let stateOf: (finder: Pathfinder) => FinderState;

/** A copy of a maze or a graph that answers any number of queries. A graph has `solve` and `search` alone. */
export class Pathfinder<Searched extends Maze | Graph = Maze> {
  readonly #held: FinderState | GraphState;

  static {
    stateOf = (finder) => finder.#state;
  }

  constructor(searched: Searched) {
    this.#held = isGraph(searched) ? new GraphState(searched) : new FinderState(searched);
  }

  get #state(): FinderState {
    if (this.#held instanceof GraphState) throw new MazeError('needs-maze');
    return this.#held;
  }

  solve(query?: Either<Searched, Query, GraphQuery>): Either<Searched, Result, GraphResult>;
  solve(query: Query | GraphQuery = {}): Result | GraphResult {
    const held = this.#held;
    return held instanceof FinderState
      ? held.solve(held.check(query as Query))
      : held.solve(held.check(query as GraphQuery));
  }

  /** The same search as `solve`, a step at a time. It starts at step 0. */
  search(query?: Either<Searched, Query, GraphQuery>): Either<Searched, Search, GraphSearch>;
  search(given: Query | GraphQuery = {}): Search | GraphSearch {
    if (this.#held instanceof GraphState)
      return searchOfGraph(this.#held, this.#held.check(given as GraphQuery));
    const [state, query] = [this.#held, given as Query];
    const share = Math.floor(KEPT_CELLS / (state.width * state.height));
    const trace = new MazeTrace(state, state.check(query), Math.min(Math.max(share, FEWEST_KEPT), MOST_KEPT));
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
      seek: (step: number) => trace.seek(step),
      cell: (x: number, y: number) => trace.cell(x, y),
      open: (limit?: number) => trace.open(limit).map(openCell),
      taken: () => trace.history().map(cellOf),
    };
  }

  /** A D* Lite search that follows this finder's `setCost`. */
  replanner(query: Query = {}): Replanner {
    return new DStarLiteReplanner(this.#state, query);
  }

  /** One search that serves any number of units with the same goals. They default to the maze's. */
  field(query: FieldQuery = {}): Field {
    return fieldOf(this.#state, query);
  }

  /** The cells that cost at most `budget` to reach, the cheapest first. */
  reachable(query: ReachQuery): ReachedCell[] {
    return cellsInReach(this.#state, query);
  }

  /** Whether a path leads from `a` to `b`. After the first call under each rule, it needs no search. */
  connected(a: Point, b: Point, rules: Rules = {}): boolean {
    return areConnected(this.#state, a, b, rules);
  }

  /** Whether the segment between the two centres touches no wall, not even at a corner. */
  canSee(a: Point, b: Point, options: Pick<Options, 'size'> = {}): boolean {
    return isInSight(this.#state, a, b, options);
  }

  /** Fewer waypoints for a result's `path` or `waypoints`: each in sight of the next, and never dearer. */
  smooth(path: readonly Point[], options: Pick<Options, 'size'> = {}): Point[] {
    return smoothed(this.#state, path, options);
  }

  /** 0 makes a wall; 1 to 255 is the price of entering the cell. */
  setCost(x: number, y: number, cost: number): void {
    checkPoint('cell', { x, y }, this.#state);
    checkInteger('cost', cost, 0, 255);
    this.#state.setCost(x, y, cost);
  }

  /** The whole cost of one move, one way. Infinity forbids it, between distant cells it is a portal, and null undoes it. */
  setMove(from: Point, to: Point, cost: number | null): void {
    const [a, b] = [checkPoint('from', from, this.#state), checkPoint('to', to, this.#state)];
    if (a.x === b.x && a.y === b.y) throw new MazeError('same-cell', a);
    this.#state.setMove(a, b, cost === null ? null : checkCostOrBar('cost', cost));
  }

  /** Frees the memory now, rather than when the garbage collector gets to it. */
  dispose(): void {
    this.#held.dispose();
  }

  // compat-ignore: where the symbol is missing, so is `using`.
  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** Answers a single query. For more on the same maze, a Pathfinder saves copying it each time. */
export function solve(graph: Graph, query?: GraphQuery): GraphResult;
export function solve(maze: Maze, query?: Query): Result;
export function solve(searched: Maze | Graph, query: Query | GraphQuery = {}): Result | GraphResult {
  const finder = new Pathfinder(searched);
  try {
    return finder.solve(query);
  } finally {
    finder.dispose();
  }
}

/**
 * For showing a search, or judging by it. Neither knows a game's rules.
 * @internal
 */
export function traceSearch(finder: Pathfinder, query: Query = {}): GridTrace {
  checkKeys(query, NAMES_WITHOUT_GAME_RULES);
  const state = stateOf(finder);
  return new MazeTrace(state, state.check(query), MOST_KEPT);
}

/**
 * Does part of what `traceSearch` would do in one piece for landmarks. True once none of that is left.
 * @internal
 */
export function advanceLandmarks(finder: Pathfinder, query: Query, cells: number): boolean {
  const state = stateOf(finder);
  const checked = state.check(query);
  return state.attempt(() => {
    state.send(checked);
    return state.finder.advanceLandmarks(cells);
  });
}

/** @internal */
export function costField(finder: Pathfinder, query: Query = {}): CostField {
  const state = stateOf(finder);
  return new GoalCostField(state, state.check(query));
}

/**
 * The finder's maze as a unit of that size finds it: a wall wherever the unit does not fit.
 * @internal
 */
export function mazeForUnit(finder: Pathfinder, maze: Maze, size = 1): Maze {
  const state = stateOf(finder);
  return size === 1 ? maze : { ...maze, costs: state.attempt(() => state.finder.unitCosts(size)) };
}

/** @internal */
export function traceRepairs(replanner: Replanner): RepairTrace {
  return DStarLiteReplanner.trace(replanner);
}
