const MOST_EDITS = 500;
const MOST_BYTES = 128 * 2 ** 20;

/** Applying an edit returns the edit that reverses it. */
export type Edit = { bytes: number; apply(): Edit };

export class History {
  readonly #past: Edit[] = [];
  #future: Edit[] = [];

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  record(reversal: Edit): void {
    this.#future = [];
    this.#past.push(reversal);
    const bytes = () => this.#past.reduce((sum, edit) => sum + edit.bytes, 0);
    while (this.#past.length > MOST_EDITS || (this.#past.length > 1 && bytes() > MOST_BYTES))
      this.#past.shift();
  }

  undo(): void {
    const edit = this.#past.pop();
    if (edit) this.#future.push(edit.apply());
  }

  redo(): void {
    const edit = this.#future.pop();
    if (edit) this.#past.push(edit.apply());
  }
}
