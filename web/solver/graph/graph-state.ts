import type { GraphAnswer, GraphFinder } from '#core';
import { MazeError } from '../../model/errors.js';
import {
  checkGraph,
  type Graph,
  type GraphQuery,
  type GraphResult,
  numberOfNode,
  placesByName,
} from '../../model/graph.js';
import { fillOptions, OPTION_NAMES } from '../../model/options/options.js';
import { guarded } from '../../model/out-of-memory.js';
import type { NodeId, Space } from '../../model/space.js';
import type { Options } from '../../model/types.js';
import { checkKeys, checkList } from '../../model/validate.js';
import { refusal } from '../refusal.js';
import { Keeper } from '../wasm/keeper.js';
import { core } from '../wasm/wasm.js';
import { readStatus, sendQuery } from '../wasm/wire.js';

/** A query with nothing left to check or fill in. `ends` is the start, then the goals. */
export type CheckedGraphQuery = { options: Required<Options>; ends: Int32Array };

const QUERY_NAMES = [...OPTION_NAMES, 'start', 'goal', 'goals'];

function sendGraph(graph: Graph) {
  const rows: number[] = [];
  const numbers = checkGraph(graph, (from, to, { cost, bothWays }) => {
    rows.push(from, to, cost);
    if (bothWays && from !== to) rows.push(to, from, cost);
  });
  const names = [...numbers.keys()];
  const estimates = new Float64Array(graph.nodes.map(({ h = 0 }) => h));
  return {
    numbers,
    names,
    finder: new (core().GraphFinder)(estimates, new Float64Array(rows), placesByName(names)),
  };
}

/** One graph inside the wasm. A node's number is its place in the graph's `nodes`. */
export class GraphState extends Keeper<GraphFinder> {
  readonly names: readonly string[];
  /** It has no places: whoever draws the graph knows those. */
  readonly space: Space = { nameOf: (node) => this.names[node], placeOf: () => undefined };
  readonly #numbers: Map<string, number>;
  readonly #start: string | undefined;
  readonly #goals: string[];

  constructor(graph: Graph) {
    const { numbers, names, finder } = guarded(sendGraph)(graph);
    super(finder);
    this.names = names;
    this.#numbers = numbers;
    this.#start = graph.start;
    this.#goals = [...(graph.goals ?? [])];
  }

  /** `role` is for the error, if there is no such node. */
  nodeNamed(name: unknown, role = 'node'): NodeId {
    return numberOfNode(this.#numbers, role, name) as NodeId;
  }

  goalsOf({ goal, goals }: GraphQuery): NodeId[] {
    if (goal !== undefined && goals !== undefined) throw new MazeError('goal-and-goals');
    const names = goal !== undefined ? [goal] : checkList('goals', goals === undefined ? this.#goals : goals);
    if (names.length === 0) throw new MazeError('no-goal-node');
    return Array.from(names, (name) => this.nodeNamed(name, 'goal'));
  }

  check(query: GraphQuery): CheckedGraphQuery {
    checkKeys(query, QUERY_NAMES);
    const options = fillOptions(query, 'graph');
    const error = refusal(options, true, 'graph');
    if (error) throw error;
    const { start = this.#start } = query;
    if (start === undefined) throw new MazeError('no-start-node');
    return { options, ends: Int32Array.from([this.nodeNamed(start, 'start'), ...this.goalsOf(query)]) };
  }

  solve({ options, ends }: CheckedGraphQuery): GraphResult {
    const { finder } = this;
    return this.resultOf(
      this.attempt(() => {
        sendQuery(options);
        return finder.solve(ends);
      }),
    );
  }

  resultOf({ status, cost, path: nodes, expanded, guaranteed }: GraphAnswer): GraphResult {
    const path = Array.from(nodes, (node) => this.names[node]);
    return { status: readStatus(status), cost, path, waypoints: [...path], expanded, guaranteed };
  }
}
