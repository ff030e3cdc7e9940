import type { StarMaze } from './api.js';

export type { StarMaze };

declare global {
  interface HTMLElementTagNameMap {
    'star-maze': StarMaze;
  }
}

// Lit needs a DOM as soon as it loads, and a server has none. The bundler turns `require` into a module
// that runs only when reached and, unlike `import()`, before the importer's next line.
if (globalThis.customElements) require('./define.js');
