import { describeError } from '../model/describe-error.js';
import { oldBrowser } from '../solver/wasm/old-browser.js';
import { canShowFigures } from '../ui/support.js';
import { defineApology } from './host/apology.js';
import { elementText } from './texts/index.js';

export type { StarMaze, StarMazeAttributes, StarMazeEventMap, StarMazeProps } from './api.js';

function define(): void {
  try {
    // Lit needs a DOM as soon as it loads, and a server has none. The bundler turns `require` into a module
    // that runs only when reached and, unlike `import()`, before the importer's next line.
    require('./define.js');
  } catch (error) {
    if (!String(error).includes('lit-html')) throw error;
    defineApology((language) => elementText(language)('problem.policy'));
  }
}

// A page may load the script more than once.
if (globalThis.customElements && !customElements.get('star-maze')) {
  if (canShowFigures()) define();
  else defineApology((language) => describeError(oldBrowser(), language));
}
