// Times work that is far quicker than a browser's clock, which may tick only once a millisecond.

/** A tick's error is then at most a twentieth. */
const TICKS_TO_A_SAMPLE = 20;
const SHORTEST_SAMPLE_MS = 2;
/** Against fingerprinting, a clock may tick as seldom as this. */
const LONGEST_SAMPLE_MS = 100;

export class Stopwatch {
  readonly #sample: number;

  constructor(private readonly now = () => performance.now()) {
    const before = this.#nextTick();
    const tick = this.#nextTick() - before;
    this.#sample = Math.min(Math.max(TICKS_TO_A_SAMPLE * tick, SHORTEST_SAMPLE_MS), LONGEST_SAMPLE_MS);
  }

  /** The milliseconds that `work` takes. It is repeated until the clock can tell. */
  time(work: () => void): number {
    const began = this.#nextTick();
    for (let repeats = 1; ; repeats++) {
      work();
      const elapsed = this.now() - began;
      if (elapsed >= this.#sample) return elapsed / repeats;
    }
  }

  #nextTick(): number {
    const before = this.now();
    let time = before;
    while (time === before) time = this.now();
    return time;
  }
}
