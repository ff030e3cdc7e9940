import type { Finder } from '#core';
import { MazeError } from '../model/errors.js';
import { checkMaze } from '../model/maze.js';
import { OPTION_NAMES, recallOptions } from '../model/options/options.js';
import type { Maze, Options, Point, Query, Result } from '../model/types.js';
import { checkKeys, checkList, checkPoint } from '../model/validate.js';
import { checkGameRules, GAME_RULE_NAMES, ruleRefusal } from './game-rules.js';
import { refusal } from './refusal.js';
import { Keeper } from './wasm/keeper.js';
import { core } from './wasm/wasm.js';
import { readResult, refusedRule, type SentRules, sendQuery } from './wasm/wire.js';

/** A query with nothing left to check or fill in. `ends` is the start, then the goals. */
export type CheckedQuery = { options: Required<Options>; ends: Point[]; rules?: SentRules };

export const NAMES_WITHOUT_GAME_RULES = [...OPTION_NAMES, 'start', 'goal', 'goals'];
const QUERY_NAMES = [...NAMES_WITHOUT_GAME_RULES, ...GAME_RULE_NAMES];

/** It leaves the query sent. */
function refusalIn(finder: Finder, { options, ends, rules }: CheckedQuery): MazeError | undefined {
  const error = refusal(options, finder.isEven(options.size));
  sendQuery(options, ends, rules);
  const rule = refusedRule(finder);
  return rule ? ruleRefusal(rule, options) : error;
}

/** One maze inside the wasm, shared by a Pathfinder and the searches and replanners made from it. */
export class FinderState extends Keeper<Finder> {
  readonly width: number;
  readonly height: number;
  readonly #address: number;
  readonly #start: Point | undefined;
  readonly #goals: Point[];

  constructor(maze: Maze) {
    checkMaze(maze);
    super(new (core().Finder)(maze.width, maze.height, maze.costs));
    this.width = maze.width;
    this.height = maze.height;
    this.#start = maze.start && { ...maze.start };
    this.#goals = (maze.goals ?? []).map(({ x, y }) => ({ x, y }));
    this.#address = this.finder.address();
  }

  /** Of the core's finder, for its plain exports. It throws once that is disposed. */
  get address(): number {
    return this.finder && this.#address;
  }

  check(query: Query): CheckedQuery {
    checkKeys(query, QUERY_NAMES);
    const options = recallOptions(query);
    return { options, ends: this.addGoals(query, [this.startOf(query)]), rules: checkGameRules(query, this) };
  }

  startOf({ start = this.#start }: Query): Point {
    if (start === undefined) throw new MazeError('no-start');
    return checkPoint('start', start, this);
  }

  /** Returns `ends`, with the query's goals or else the maze's. */
  addGoals({ goal, goals }: Query, ends: Point[]): Point[] {
    if (goal !== undefined && goals !== undefined) throw new MazeError('goal-and-goals');
    const before = ends.length;
    if (goal !== undefined) ends.push(checkPoint('goal', goal, this));
    else
      for (const each of checkList('goals', goals === undefined ? this.#goals : goals))
        ends.push(checkPoint('goal', each, this));
    if (ends.length === before) throw new MazeError('no-goal');
    return ends;
  }

  /** Sends a query that the algorithm can honour on this maze, for the core's next call. */
  send(query: CheckedQuery): void {
    const error = refusalIn(this.finder, query);
    if (error) throw error;
  }

  solve(query: CheckedQuery): Result {
    const { finder } = this;
    const at = this.attempt(() => {
      sendQuery(query.options, query.ends, query.rules);
      return core()._solveSent(this.#address);
    });
    if (at === 0) throw refusalIn(finder, query);
    return readResult(at);
  }

  /** Throws if the map has set moves, which `what` cannot honour. */
  refuseSetMoves(what: string): void {
    if (this.finder.hasSetMoves())
      throw new MazeError('unsupported-rule', { name: 'setMove', algorithm: what });
  }

  setMove(from: Point, to: Point, cost: number | null): void {
    this.keepOnly(0);
    this.finder.setMove(from.x, from.y, to.x, to.y, cost ?? Number.NaN);
  }

  setCost(x: number, y: number, cost: number): void {
    this.keepOnly(0);
    this.finder.setCost(x, y, cost);
  }
}
