import type { Theme } from '../board/palette.js';
import { type Language, matchLanguage } from '../locales/catalogue.js';
import { isLoaded, loadLanguage } from '../locales/languages.js';

/** What the figure needs to know of the page and the device. */
export class Surroundings {
  onScreen = false;
  readonly #element: HTMLElement;
  readonly #changed: () => void;
  readonly #dark = matchMedia('(prefers-color-scheme: dark)');
  readonly #calm = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #pageLanguage: MutationObserver;
  readonly #viewport = new IntersectionObserver((entries) => {
    this.onScreen = entries[entries.length - 1].isIntersecting;
    this.#changed();
  });

  constructor(element: HTMLElement, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
    this.#pageLanguage = new MutationObserver(changed);
  }

  get language(): Language {
    const language = matchLanguage(
      this.#element.closest('[lang]')?.getAttribute('lang') || navigator.language,
    );
    if (!isLoaded(language)) loadLanguage(language).then(this.#changed, () => {});
    return language;
  }

  get theme(): Theme {
    return this.#dark.matches ? 'dark' : 'light';
  }

  get reducedMotion(): boolean {
    return this.#calm.matches;
  }

  connect(): void {
    this.#dark.addEventListener('change', this.#changed);
    this.#pageLanguage.observe(document.documentElement, { attributeFilter: ['lang'] });
    this.#viewport.observe(this.#element);
  }

  disconnect(): void {
    this.#dark.removeEventListener('change', this.#changed);
    this.#pageLanguage.disconnect();
    this.#viewport.disconnect();
    this.onScreen = false;
  }
}
