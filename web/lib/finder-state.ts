import type { Finder } from '#core';
import { MazeError } from './errors.js';
import { checkMaze } from './maze.js';
import { OPTION_NAMES, recallOptions, refusalError, sendQuery } from './options.js';
import type { Maze, Options, Point, Query } from './types.js';
import { checkKeys, checkList, checkPoint } from './validate.js';
import { core, guarded } from './wasm.js';

/** A query with nothing left to check or fill in. `ends` is the start, then the goals. */
export type CheckedQuery = { options: Required<Options>; ends: Point[] };

type Dependant = { dispose(): void };

const QUERY_NAMES = [...OPTION_NAMES, 'start', 'goal', 'goals'];

const forgotten = new FinalizationRegistry<Finder>((finder) => finder.delete());

/** One maze inside the wasm, shared by a Pathfinder and the searches and replanners made from it. */
export class FinderState {
  readonly width: number;
  readonly height: number;
  /** Whose search the core is holding. Anyone else must run theirs again before reading it. */
  holder: object | undefined;
  #finder: Finder | undefined;
  readonly #start: Point | undefined;
  readonly #goals: Point[];
  #dependants: WeakRef<Dependant>[] = [];

  constructor(maze: Maze) {
    const { Finder } = core();
    checkMaze(maze);
    this.width = maze.width;
    this.height = maze.height;
    this.#start = maze.start && { ...maze.start };
    this.#goals = (maze.goals ?? []).map(({ x, y }) => ({ x, y }));
    this.#finder = guarded(() => new Finder(maze.width, maze.height, maze.costs));
    forgotten.register(this, this.#finder, this);
  }

  get finder(): Finder {
    if (!this.#finder) throw new MazeError('disposed', { what: 'Pathfinder' });
    return this.#finder;
  }

  check(query: Query): CheckedQuery {
    checkKeys(query, QUERY_NAMES);
    const options = recallOptions(query);
    const { start = this.#start, goal, goals } = query;
    if (start === undefined) throw new MazeError('no-start');
    const ends = [checkPoint('start', start, this)];
    if (goal !== undefined && goals !== undefined) throw new MazeError('goal-and-goals');
    if (goal !== undefined) ends.push(checkPoint('goal', goal, this));
    else
      for (const each of checkList('goals', goals === undefined ? this.#goals : goals))
        ends.push(checkPoint('goal', each, this));
    if (ends.length === 1) throw new MazeError('no-goal');
    return { options, ends };
  }

  /** Sends the query and makes a call that reads it. A call that refuses it returns 0 or false. */
  run<T>({ options, ends }: CheckedQuery, call: (finder: Finder) => T | 0 | false): T {
    const { finder } = this;
    this.holder = undefined;
    const answer = guarded(() => {
      sendQuery(options, ends);
      return call(finder);
    });
    if (!answer) throw refusalError(finder.refusal(), options);
    return answer;
  }

  /** The dependant is disposed with the finder, if it is still about. */
  adopt(dependant: Dependant): void {
    this.#dependants.push(new WeakRef(dependant));
  }

  release(dependant: Dependant): void {
    this.#dependants = this.#dependants.filter((each) => (each.deref() ?? dependant) !== dependant);
  }

  dispose(): void {
    for (const each of this.#dependants.splice(0)) each.deref()?.dispose();
    forgotten.unregister(this);
    this.#finder?.delete();
    this.#finder = undefined;
  }
}
