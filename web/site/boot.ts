// Runs before the first paint. The page shows its "old browser" message unless this script says
// otherwise, so a browser that cannot even parse it gets the message too.
import { preferredLanguage, preferredTheme, resolveTheme } from './preferences.js';

/** A module whose one function returns a v128: valid only with WebAssembly SIMD. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

const supported =
  typeof WebAssembly === 'object' &&
  WebAssembly.validate(new Uint8Array(SIMD_PROBE)) &&
  'adoptedStyleSheets' in document &&
  typeof HTMLDialogElement === 'function' &&
  CSS.supports('container-type', 'inline-size') &&
  CSS.supports('height', '1dvh');

if (supported) {
  const root = document.documentElement;
  root.classList.add('supported');
  root.lang = preferredLanguage();
  root.dataset.theme = resolveTheme(preferredTheme());
}
