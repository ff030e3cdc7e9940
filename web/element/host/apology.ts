import type { Language } from '../../language/catalogue.js';
import { loadLanguage } from '../../language/lazy.js';
import { languageAround } from './surroundings.js';

/** A `<star-maze>` for where the real one cannot run. It says why, above what shows without scripts. */
export function defineApology(reason: (language: Language) => string): void {
  customElements.define(
    'star-maze',
    class extends HTMLElement {
      readonly ready = Promise.resolve();
      readonly #message = document.createElement('p');

      constructor() {
        super();
        this.#message.setAttribute('role', 'alert');
        this.attachShadow({ mode: 'open' }).append(this.#message, document.createElement('slot'));
      }

      async connectedCallback(): Promise<void> {
        const language = languageAround(this);
        await loadLanguage(language);
        this.#message.textContent = reason(language);
      }
    },
  );
}
