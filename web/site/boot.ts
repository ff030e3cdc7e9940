// Runs before the first paint. The page shows its "old browser" message unless this script says
// otherwise, so a browser that cannot even parse it gets the message too.

import { preferredLanguage, preferredTheme, resolveTheme } from '../page/preferences.js';
import { canShowFigures } from '../ui/support.js';

/** A module whose one function returns a v128: valid only with WebAssembly SIMD. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

/** A browser with module workers reads the option. Throwing there starts nothing. */
function hasModuleWorkers(): boolean {
  const read = new Error();
  try {
    new Worker('boot.js', {
      get type(): WorkerType {
        throw read;
      },
    });
  } catch (thrown) {
    return thrown === read;
  }
  return false;
}

const root = document.documentElement;
// The embedded figure and starmaze.html are made of classic scripts.
const usesModules = root.hasAttribute('data-modules');
const supported =
  typeof WebAssembly === 'object' &&
  WebAssembly.validate(new Uint8Array(SIMD_PROBE)) &&
  canShowFigures() &&
  (!usesModules || hasModuleWorkers());

if (supported) {
  // Browsers load no modules from a file.
  root.classList.add(usesModules && location.protocol === 'file:' ? 'from-file' : 'supported');
  root.lang = preferredLanguage();
  root.dataset.theme = resolveTheme(preferredTheme());
}
