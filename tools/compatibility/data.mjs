import { createRequire } from 'node:module';
import OLDEST from '../../web/solver/wasm/browsers.json' with { type: 'json' };

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */

/** @type {import('@mdn/browser-compat-data').CompatData} */
export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/**
 * The oldest supported browsers that lack a feature.
 * @param {Feature | undefined} feature
 */
function lacking(feature) {
  const support = Object.entries(feature?.__compat?.support ?? {});
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const ranges = [support.find(([id]) => id === browser.toLowerCase())?.[1] ?? []].flat();
    const has = ranges.some(({ version_added: added, flags, prefix, alternative_name: alias }) => {
      const since = String(added).replace('≤', '');
      return (
        !flags &&
        !prefix &&
        !alias &&
        /^\d/.test(since) &&
        since.localeCompare(oldest, 'en', { numeric: true }) <= 0
      );
    });
    return has || ranges.length === 0 ? [] : `${browser} ${oldest}`;
  });
}

/**
 * What is wrong with a use of a feature, if anything. A use that is safe without the feature says why on the
 * line before, in a comment that starts with `compat-ignore:`.
 * @param {string} name
 * @param {Feature | undefined} feature
 * @param {{ path: string, text: string, offset: number }} place
 */
export function faultsOf(name, feature, { path, text, offset }) {
  const browsers = lacking(feature);
  if (browsers.length === 0) return [];
  const lines = text.slice(0, offset).split('\n');
  if (lines.at(-2)?.includes('compat-ignore:')) return [];
  return [`${path}:${lines.length}: ${name} is missing from ${browsers.join(', ')}.`];
}
