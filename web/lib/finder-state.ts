import type { Finder } from '#core';
import { MazeError } from './errors.js';
import { checkMaze } from './maze.js';
import { OPTION_NAMES, recallOptions, refusal } from './options.js';
import type { Maze, Options, Point, Query, Result } from './types.js';
import { checkKeys, checkList, checkPoint } from './validate.js';
import { core } from './wasm.js';
import { readResult, sendQuery } from './wire.js';

/** A query with nothing left to check or fill in. `ends` is the start, then the goals. */
export type CheckedQuery = { options: Required<Options>; ends: Point[] };

type Handle = { delete(): void };
/** Where a search keeps its object in the core. Emptied, the search runs again when it is next read. */
export type Slot<Kept extends Handle = Handle> = { kept?: Kept };
type Dependant = { dispose(): void };

const QUERY_NAMES = [...OPTION_NAMES, 'start', 'goal', 'goals'];

/** How many searches on one finder keep their memory at once. */
export const MOST_KEPT = 64;

const forgotten = new FinalizationRegistry<{ finder: Finder; slots: Set<Slot> }>(({ finder, slots }) => {
  for (const { kept } of slots) kept?.delete();
  finder.delete();
});

/** One maze inside the wasm, shared by a Pathfinder and the searches and replanners made from it. */
export class FinderState {
  readonly width: number;
  readonly height: number;
  #finder: Finder | undefined;
  readonly #address: number;
  readonly #start: Point | undefined;
  readonly #goals: Point[];
  /** The filled ones, the least recently used first. */
  readonly #slots = new Set<Slot>();
  #dependants: WeakRef<Dependant>[] = [];

  constructor(maze: Maze) {
    checkMaze(maze);
    this.width = maze.width;
    this.height = maze.height;
    this.#start = maze.start && { ...maze.start };
    this.#goals = (maze.goals ?? []).map(({ x, y }) => ({ x, y }));
    this.#finder = new (core().Finder)(maze.width, maze.height, maze.costs);
    this.#address = this.#finder.address();
    forgotten.register(this, { finder: this.#finder, slots: this.#slots }, this);
  }

  get finder(): Finder {
    if (!this.#finder) throw new MazeError('disposed', { what: 'Pathfinder' });
    return this.#finder;
  }

  check(query: Query): CheckedQuery {
    checkKeys(query, QUERY_NAMES);
    const options = recallOptions(query);
    return { options, ends: this.addGoals(query, [this.startOf(query)]) };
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
  send({ options, ends }: CheckedQuery): void {
    const error = refusal(options, this.finder.isEven(options.size));
    if (error) throw error;
    sendQuery(options, ends);
  }

  solve({ options, ends }: CheckedQuery): Result {
    const { finder } = this;
    const at = this.attempt(() => {
      sendQuery(options, ends);
      return core()._solveSent(this.#address);
    });
    if (at === 0) throw refusal(options, finder.isEven(options.size));
    return readResult(at);
  }

  /** Runs a call into the core. Short of memory, it takes back what the searches keep and tries again. */
  attempt<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      if ((error as MazeError).code !== 'out-of-memory' || this.#slots.size === 0) throw error;
      this.#keepOnly(0);
      return call();
    }
  }

  /**
   * Reads what the slot keeps, after `make` if it is empty. Dropped searches are not collected inside a
   * synchronous loop, so beyond `most` the least recently used gives up its memory.
   */
  use<Kept extends Handle, T>(
    slot: Slot<Kept>,
    most: number,
    make: (finder: Finder) => Kept,
    read: (kept: Kept, isNew: boolean) => T,
  ): T {
    const { finder } = this;
    return this.attempt(() => {
      const isNew = !this.#slots.delete(slot);
      try {
        if (isNew) this.#keepOnly(most - 1);
        slot.kept ??= make(finder);
        const answer = read(slot.kept, isNew);
        this.#slots.add(slot);
        return answer;
      } catch (error) {
        this.empty(slot);
        throw error;
      }
    });
  }

  /** Its scratch memory stays with the finder, for the next search. */
  empty(slot: Slot): void {
    this.#slots.delete(slot);
    slot.kept?.delete();
    slot.kept = undefined;
  }

  #keepOnly(count: number): void {
    for (const slot of this.#slots) {
      if (this.#slots.size <= count) return;
      this.empty(slot);
    }
  }

  setCost(x: number, y: number, cost: number): void {
    if (this.#slots.size > 0) this.#keepOnly(0);
    this.finder.setCost(x, y, cost);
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
    this.#keepOnly(0);
    forgotten.unregister(this);
    this.#finder?.delete();
    this.#finder = undefined;
  }
}
