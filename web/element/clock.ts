/** After a stall, play goes on from where it was rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Calls back once a frame, and only for as long as it is asked again each time. */
export class Clock {
  readonly #tick: (seconds: number) => void;
  #frame: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #since = 0;

  constructor(tick: (seconds: number) => void) {
    this.#tick = tick;
  }

  /** `work` must go on where there are no frames, as in a hidden tab, or `ready` would never resolve. */
  request(reason: 'animation' | 'work'): void {
    if (this.#frame === undefined && this.#timer === undefined) this.#since ||= performance.now();
    this.#frame ??= requestAnimationFrame(this.#fire);
    if (reason === 'work') this.#timer ??= setTimeout(this.#fire, document.hidden ? 0 : 100);
  }

  stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = this.#timer = undefined;
    this.#since = 0;
  }

  readonly #fire = () => {
    const now = performance.now();
    const seconds = Math.min((now - this.#since) / 1000, LONGEST_FRAME_SECONDS);
    this.stop();
    this.#since = now;
    this.#tick(seconds);
  };
}
