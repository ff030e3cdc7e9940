import type { AnyDrawing } from './any-drawing.js';

const MOST_EDITS = 500;
const MOST_BYTES = 128 * 2 ** 20;

export type Travel = 'undo' | 'redo';

export type Edit = {
  bytes: number;
  /** The drawing that it switches to, if it is no edit of the present one. */
  opens?: AnyDrawing;
  /** Returns the edit that reverses this one. */
  apply(direction: Travel): Edit;
};

export class History {
  readonly #edits: Record<Travel, Edit[]> = { undo: [], redo: [] };

  next(direction: Travel): Edit | undefined {
    return this.#edits[direction].at(-1);
  }

  record(reversal: Edit): void {
    const past = this.#edits.undo;
    this.#edits.redo = [];
    past.push(reversal);
    const bytes = () => past.reduce((sum, edit) => sum + edit.bytes, 0);
    while (past.length > MOST_EDITS || (past.length > 1 && bytes() > MOST_BYTES)) past.shift();
  }

  clear(): void {
    this.#edits.undo = [];
    this.#edits.redo = [];
  }

  travel(direction: Travel): void {
    const edit = this.#edits[direction].pop();
    if (edit) this.#edits[direction === 'undo' ? 'redo' : 'undo'].push(edit.apply(direction));
  }
}
