const QUIET_MS = 300;

/** Feeds the live region, once things have come to rest: play and scrubbing are never read out step by step. */
export class Announcer {
  text = '';
  readonly #redraw: () => void;
  #story: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  say(text: string): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.text = text;
      this.#redraw();
    }, QUIET_MS);
  }

  /** The first story is the page loading, which is not news. */
  follow(story: string): void {
    if (this.#story !== undefined && story !== this.#story) this.say(story);
    this.#story = story;
  }

  /** Keeps quiet during play, and tells of wherever it stops. */
  hush(): void {
    clearTimeout(this.#timer);
    this.#story = '';
  }

  reset(): void {
    this.hush();
    this.#story = undefined;
  }
}
