// Times work that is far quicker than a browser's clock, which may tick only once a millisecond.

/** A tick's error is then at most a twentieth. */
const TICKS_TO_A_SAMPLE = 20;
const SHORTEST_SAMPLE_MS = 2;
/** Against fingerprinting, a clock may tick as seldom as this. */
const LONGEST_SAMPLE_MS = 100;
const MOST_SAMPLES = 3;
/** A coarse clock makes each sample long, so fewer are taken. */
const SAMPLING_MS = 30;
/** Work of this length is hardly disturbed by a pause, and too dear to repeat. */
const LONG_WORK_MS = 200;

export class Stopwatch {
  readonly #sample: number;

  constructor(private readonly now = () => performance.now()) {
    const before = this.#nextTick();
    const tick = this.#nextTick() - before;
    this.#sample = Math.min(Math.max(TICKS_TO_A_SAMPLE * tick, SHORTEST_SAMPLE_MS), LONGEST_SAMPLE_MS);
  }

  /** The milliseconds that `work` takes: the least of a few samples, since other programs can only add to one. */
  time(work: () => void): number {
    const samples = Math.min(MOST_SAMPLES, Math.floor(SAMPLING_MS / this.#sample));
    let least = this.#timeOnce(work);
    for (let taken = 1; taken < samples && least < LONG_WORK_MS; taken++)
      least = Math.min(least, this.#timeOnce(work));
    return least;
  }

  /** The work is repeated until the clock can tell. */
  #timeOnce(work: () => void): number {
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
