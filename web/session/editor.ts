import { isEnd, sameEnds, samePoint } from '../model/cells.js';
import { indexOf, pointAt } from '../model/maze.js';
import type { Point } from '../model/types.js';
import type { Drawing, Patch } from './drawing.js';
import type { Edit } from './history.js';

export const TOOLS = ['wall', 'erase', 'mud', 'goal'] as const;
export type Tool = (typeof TOOLS)[number] | 'pan';

/** The start, or a goal by its index. */
export type End = 'start' | number;

export type Refusal = 'lastGoal' | 'goalOnWall';

const BYTES_PER_CELL_EDIT = 32;

type Owner = {
  drawing(): Drawing | undefined;
  /** Whether something stands on the cell that must not be drawn over. */
  isOccupied(cell: Point): boolean;
  /** These cells have changed, or with none, the ends. */
  redrawn(cells: Point[]): void;
  /** An edit is whole. A new one comes with its reversal; an undone or redone one is already on record. */
  edited(reversal?: Edit): void;
};

/** Turns gestures into edits. Undo keeps only what a gesture changed, however large the maze. */
export class Editor {
  tool: Tool = 'wall';
  mudCost = 5;
  readonly #owner: Owner;
  /** What the gesture under way has overwritten. */
  #before: Required<Patch> | undefined;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  get inGesture(): boolean {
    return this.#before !== undefined;
  }

  paint(cells: Point[], erase: boolean): void {
    const drawing = this.#owner.drawing();
    if (!drawing) return;
    const { maze } = drawing;
    const cost = erase || this.tool === 'erase' ? 1 : this.tool === 'mud' ? this.mudCost : 0;
    const isKept = (cell: Point) => this.#owner.isOccupied(cell) || (cost === 0 && isEnd(maze, cell));
    const changing = cells.filter((cell) => maze.costs[indexOf(maze, cell)] !== cost && !isKept(cell));
    const costs = new Map(changing.map((cell) => [indexOf(maze, cell), cost]));
    if (costs.size > 0) this.#extend(drawing, { costs });
    if (erase || this.tool === 'erase') for (const cell of cells) this.#removeGoal(drawing, cell);
  }

  moveEnd(end: End, to: Point): void {
    const drawing = this.#owner.drawing();
    if (!drawing || drawing.maze.costs[indexOf(drawing.maze, to)] === 0 || isEnd(drawing.maze, to)) return;
    const { start, goals } = drawing.maze;
    const ends = {
      start: end === 'start' ? to : start,
      goals: goals.map((goal, index) => (index === end ? to : goal)),
    };
    this.#extend(drawing, { costs: new Map(), ends });
  }

  /** A tap with the Goal tool adds or removes a goal, and one with Erase removes it. Says why, if it cannot. */
  tap(cell: Point): Refusal | undefined {
    const drawing = this.#owner.drawing();
    if (!drawing || samePoint(drawing.maze.start, cell)) return undefined;
    const { maze } = drawing;
    if (isEnd(maze, cell)) {
      if (!this.#removeGoal(drawing, cell)) return 'lastGoal';
    } else if (this.tool === 'goal') {
      if (maze.costs[indexOf(maze, cell)] === 0) return 'goalOnWall';
      this.#extend(drawing, { costs: new Map(), ends: { start: maze.start, goals: [...maze.goals, cell] } });
    }
    this.finish(false);
    return undefined;
  }

  /** A gesture that leaves the maze as it found it is no edit. */
  finish(cancelled: boolean): void {
    const before = this.#before;
    const drawing = this.#owner.drawing();
    this.#before = undefined;
    if (!before || !drawing) return;
    const { maze } = drawing;
    const sameCosts = [...before.costs].every(([index, cost]) => maze.costs[index] === cost);
    if (sameCosts && sameEnds(before.ends, maze)) return;
    if (cancelled) this.#apply(drawing, before);
    else this.#owner.edited(this.#editOf(drawing, before));
  }

  /** The last goal stays. True if one went. */
  #removeGoal(drawing: Drawing, cell: Point): boolean {
    const { start, goals } = drawing.maze;
    const others = goals.filter((goal) => !samePoint(goal, cell));
    if (others.length === 0 || others.length === goals.length) return false;
    this.#extend(drawing, { costs: new Map(), ends: { start, goals: others } });
    return true;
  }

  #extend(drawing: Drawing, patch: Patch): void {
    const { costs, ends } = this.#apply(drawing, patch);
    this.#before ??= { costs, ends };
    for (const [index, cost] of costs)
      if (!this.#before.costs.has(index)) this.#before.costs.set(index, cost);
  }

  #apply(drawing: Drawing, patch: Patch): Required<Patch> {
    const reversal = drawing.apply(patch);
    this.#owner.redrawn([...patch.costs.keys()].map((index) => pointAt(drawing.maze, index)));
    return reversal;
  }

  #editOf(drawing: Drawing, patch: Patch): Edit {
    const apply = () => {
      const reversal = this.#apply(drawing, patch);
      this.#owner.edited();
      return this.#editOf(drawing, reversal);
    };
    return { bytes: patch.costs.size * BYTES_PER_CELL_EDIT, apply };
  }
}
