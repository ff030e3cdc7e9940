import { samePoint } from '../board/geometry.js';
import type { End } from '../board/types.js';
import { indexOf, pointAt } from '../lib/maze.js';
import type { Maze, Point } from '../lib/types.js';
import { isEnd } from './cells.js';
import { type Edit, History } from './history.js';
import type { Ends, SceneOptions } from './settings.js';

export const TOOLS = ['wall', 'erase', 'mud', 'goal'] as const;
export type Tool = (typeof TOOLS)[number] | 'pan';

const BYTES_PER_CELL_EDIT = 32;

type Listener = {
  /** The maze was changed in place: these cells, or the ends. */
  edited(cells: Point[]): void;
  replaced(): void;
  /** Puts these options in force and returns those that were. */
  swapOptions(options: SceneOptions): SceneOptions;
};

/** The maze and the edits to it. Undo keeps only what a gesture changed, however large the maze. */
export class Editor {
  maze: Maze | undefined;
  /** Stands for the maze through all its edits. Opening another makes a new one, and undo brings it back. */
  drawing: object = {};
  tool: Tool = 'wall';
  mudCost = 5;
  readonly history = new History();
  readonly #listener: Listener;
  /** What the gesture under way has overwritten. */
  #before: { costs: Map<number, number>; ends: Ends } | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get inGesture(): boolean {
    return this.#before !== undefined;
  }

  /** Takes ownership of `maze`. */
  replace(maze: Maze, drawing: object, options?: SceneOptions): void {
    this.finish(false);
    const first = !this.maze;
    const reversal = this.#replacement(maze, drawing, options).apply();
    if (!first) this.history.record(reversal);
  }

  paint(cells: Point[], erase: boolean): void {
    const { maze, tool } = this;
    if (!maze) return;
    const cost = erase || tool === 'erase' ? 1 : tool === 'mud' ? this.mudCost : 0;
    const changed = cells.filter((cell) => {
      const index = indexOf(maze, cell);
      if (maze.costs[index] === cost || (cost === 0 && isEnd(maze, cell))) return false;
      const { costs } = this.#begin(maze);
      if (!costs.has(index)) costs.set(index, maze.costs[index]);
      maze.costs[index] = cost;
      return true;
    });
    if (changed.length > 0) this.#listener.edited(changed);
  }

  moveEnd(end: End, to: Point): void {
    const { maze } = this;
    if (!maze || maze.costs[indexOf(maze, to)] === 0 || isEnd(maze, to)) return;
    this.#begin(maze);
    if (end === 'start') maze.start = to;
    else maze.goals = maze.goals.map((goal, index) => (index === end ? to : goal));
    this.#listener.edited([]);
  }

  /** Adds a goal, or removes one that is not the last. False if it was the last. */
  toggleGoal(cell: Point): boolean {
    const { maze } = this;
    if (!maze || samePoint(maze.start, cell)) return true;
    const others = maze.goals.filter((goal) => !samePoint(goal, cell));
    const adding = others.length === maze.goals.length;
    if (!adding && others.length === 0) return false;
    this.#begin(maze);
    maze.goals = adding ? [...others, cell] : others;
    this.#listener.edited([]);
    this.finish(false);
    return true;
  }

  finish(cancelled: boolean): void {
    const before = this.#before;
    this.#before = undefined;
    if (!before || !this.maze) return;
    const reversal = this.#patch(this.maze, before.costs, before.ends);
    if (cancelled) reversal.apply();
    else this.history.record(reversal);
  }

  travel(direction: 'undo' | 'redo'): void {
    this.finish(false);
    this.history[direction]();
  }

  #begin({ start, goals }: Maze) {
    this.#before ??= { costs: new Map(), ends: { start, goals } };
    return this.#before;
  }

  #patch(maze: Maze, costs: Map<number, number>, ends: Ends): Edit {
    const apply = () => {
      const old = new Map([...costs.keys()].map((index) => [index, maze.costs[index]]));
      const reversal = this.#patch(maze, old, { start: maze.start, goals: maze.goals });
      for (const [index, cost] of costs) maze.costs[index] = cost;
      Object.assign(maze, ends);
      this.#listener.edited([...costs.keys()].map((index) => pointAt(maze, index)));
      return reversal;
    };
    return { bytes: costs.size * BYTES_PER_CELL_EDIT, apply };
  }

  #replacement(maze: Maze, drawing: object, options: SceneOptions | undefined): Edit {
    const apply = () => {
      const swapped = options && this.#listener.swapOptions(options);
      const reversal = this.#replacement(this.maze ?? maze, this.drawing, swapped);
      this.maze = maze;
      this.drawing = drawing;
      this.#listener.replaced();
      return reversal;
    };
    return { bytes: maze.costs.length, apply };
  }
}
