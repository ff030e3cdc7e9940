import { type Language, matchLanguage } from '../../language/catalogue.js';
import { isLoaded, loadLanguage } from '../../language/lazy.js';
import { HostColours } from './host-colours.js';

export const languageAround = (element: Element): Language =>
  matchLanguage(element.closest('[lang]')?.getAttribute('lang') || navigator.language);

/** What the figure needs to know of the page and the device. */
export class Surroundings {
  onScreen = false;
  readonly colours: HostColours;
  readonly #element: HTMLElement;
  readonly #changed: () => void;
  readonly #calm = matchMedia('(prefers-reduced-motion: reduce)');
  #connection: AbortController | undefined;

  constructor(element: HTMLElement, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
    this.colours = new HostColours(element, changed);
  }

  get language(): Language {
    const language = languageAround(this.#element);
    if (!isLoaded(language)) loadLanguage(language).then(this.#changed, () => {});
    return language;
  }

  get reducedMotion(): boolean {
    return this.#calm.matches;
  }

  /** Watches whichever document now holds the figure. It need not be the one that loaded the script. */
  connect(onPageKey: (event: KeyboardEvent) => void): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const page = this.#element.ownerDocument;
    const language = new MutationObserver(this.#changed);
    const viewport = new (page.defaultView ?? window).IntersectionObserver((entries) => {
      this.onScreen = entries[entries.length - 1].isIntersecting;
      // A hidden figure hears of no change of style.
      this.colours.read();
      this.#changed();
    });
    language.observe(page.documentElement, { attributeFilter: ['lang'] });
    viewport.observe(this.#element);
    for (const observer of [language, viewport])
      signal.addEventListener('abort', () => observer.disconnect());
    page.addEventListener('keydown', onPageKey, { signal });
    this.colours.watch(signal);
  }

  disconnect(): void {
    this.#connection?.abort();
    this.onScreen = false;
  }
}
