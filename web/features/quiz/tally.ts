/** The score of one go at a quiz: a point for each step that was foreseen. */
export class Tally {
  right = 0;
  asked = 0;
  /** The steps that have been on show. The cell that each takes is no longer a question. */
  readonly #shown = new Set<number>();
  #step: number;

  constructor(step: number) {
    this.#step = step;
    this.#shown.add(step);
  }

  /** A return to step 0 begins another go. */
  moveTo(step: number): void {
    if (step === 0 && this.#step > 0) {
      this.right = this.asked = 0;
      this.#shown.clear();
    }
    this.#step = step;
    this.#shown.add(step);
  }

  /** Takes an answer about the next step. False if it counts for nothing. */
  count(isRight: boolean): boolean {
    if (this.#shown.has(this.#step + 1)) return false;
    this.asked++;
    if (isRight) this.right++;
    return true;
  }
}
