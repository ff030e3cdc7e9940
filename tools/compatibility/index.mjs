// Holds web/ to the browsers in web/solver/wasm/browsers.json, by MDN's compatibility data.
import { checkScripts } from './scripts.mjs';
import { checkStyles } from './styles.mjs';

/** @param {string} folder The project's root. */
export const tooNew = (folder) => [...checkScripts(folder), ...checkStyles(folder)];
