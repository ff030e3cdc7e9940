import type { Ends } from '../model/cells.js';
import { MAX_COMPARED } from '../model/limits.js';
import { pointAt } from '../model/maze.js';
import { type Deadline, inSlices } from '../model/slices.js';
import type { Maze, Options, Query, Result } from '../model/types.js';
import { advanceLandmarks, mazeForUnit, Pathfinder, traceSearch } from '../solver/pathfinder.js';
import type { GridTrace } from '../solver/trace/types.js';
import { Pyramid } from './pyramid.js';

/** New costs by cell index, and perhaps new ends. */
export type Patch = { costs: Map<number, number>; ends?: Ends };

/** A unit that is larger than a cell, and the maze's costs as it finds them. */
export type Unit = { size: number; costs: Uint8Array };

function anyTerrain(costs: Uint8Array): boolean {
  for (let i = 0; i < costs.length; i++) if (costs[i] > 1) return true;
  return false;
}

/**
 * A maze from the moment it is opened, through every edit, with all that is derived from it. The object
 * is the maze's identity: two drawings are never the same one, however alike they look.
 */
export class Drawing {
  readonly kind = 'maze';
  /** Counts the changes. */
  revision = 0;
  /** Dijkstra's answers for this revision, by the rules that they were found under. */
  readonly shortest = new Map<string, Result>();
  readonly #units = new Map<number, Unit>();
  #maze: Maze;
  #finder: Pathfinder | undefined;
  #pyramid: Pyramid | undefined;
  #hasTerrain: boolean | undefined;

  /** Takes ownership of `maze`. */
  constructor(maze: Maze) {
    this.#maze = maze;
  }

  get maze(): Maze {
    return this.#maze;
  }

  get nodeCount(): number {
    return this.#maze.costs.length;
  }

  /** What it takes to keep it for Undo. */
  get bytes(): number {
    return this.#maze.costs.length;
  }

  /** Shared by every search of the drawing. The ends move, so they come with each query. */
  get finder(): Pathfinder {
    this.#finder ??= new Pathfinder({ ...this.#maze, start: undefined, goals: [] });
    return this.#finder;
  }

  get pyramid(): Pyramid {
    this.#pyramid ??= new Pyramid(this.#maze);
    return this.#pyramid;
  }

  /** Whether any cell costs more than 1. */
  get hasTerrain(): boolean {
    this.#hasTerrain ??= anyTerrain(this.#maze.costs);
    return this.#hasTerrain;
  }

  query(options: Options): Query {
    return { ...options, start: this.#maze.start, goals: this.#maze.goals };
  }

  /** Works ahead for a search that would otherwise stall as it starts. True once it will not. */
  ready(options: Options, deadline: Deadline): boolean {
    if (options.heuristic !== 'landmarks') return true;
    return inSlices(deadline, (cells) => advanceLandmarks(this.finder, this.query(options), cells));
  }

  search(options: Options): GridTrace {
    return traceSearch(this.finder, this.query(options));
  }

  unit(size = 1): Unit | undefined {
    if (size === 1) return undefined;
    const unit = this.#units.get(size) ?? { size, costs: mazeForUnit(this.finder, this.#maze, size).costs };
    // One for each board of a comparison.
    if (this.#units.size > MAX_COMPARED + 1) this.#units.clear();
    this.#units.set(size, unit);
    return unit;
  }

  /** Returns the patch that reverses this one. */
  apply({ costs, ends }: Patch): Required<Patch> {
    const maze = this.#maze;
    const reversal = { costs: new Map<number, number>(), ends: { start: maze.start, goals: maze.goals } };
    const cells = [...costs].map(([index, cost]) => {
      const cell = pointAt(maze, index);
      reversal.costs.set(index, maze.costs[index]);
      maze.costs[index] = cost;
      this.#finder?.setCost(cell.x, cell.y, cost);
      return cell;
    });
    if (cells.length > 0) {
      this.#pyramid?.patch(cells);
      this.#units.clear();
    }
    // A huge map is looked through again only when terrain came or went.
    if ([...costs.values(), ...reversal.costs.values()].some((cost) => cost > 1))
      this.#hasTerrain = undefined;
    Object.assign(maze, ends);
    this.#changed();
    return reversal;
  }

  /** Takes ownership of `maze`, and returns the one that it replaces. */
  replace(maze: Maze): Maze {
    const old = this.#maze;
    this.release();
    this.#maze = maze;
    this.#changed();
    return old;
  }

  /** Frees what can be derived again. */
  release(): void {
    this.#finder?.dispose();
    this.#units.clear();
    this.#finder = this.#pyramid = this.#hasTerrain = undefined;
  }

  #changed(): void {
    this.revision++;
    this.shortest.clear();
  }
}
