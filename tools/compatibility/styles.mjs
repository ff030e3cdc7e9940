import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, walk } from '@eslint/css-tree';
import { data, faultsOf } from './data.mjs';

/** @typedef {import('./data.mjs').Feature} Feature */

/** A browser that skips one of these loses only polish. */
const OPTIONAL =
  /^(scrollbar-(width|color|gutter)|text-size-adjust|text-wrap|box-decoration-break|overscroll-behavior.*|accent-color|forced-color-adjust|resize)$/;

const { properties, selectors, types, 'at-rules': atRules } = data.css;
const FUNCTIONS = [types, types.color, types.image, types.gradient, types['easing-function']];

/**
 * @param {import('@eslint/css-tree').CssNode} node
 * @param {string} property Of the declaration that it stands in.
 * @returns {[name: string, feature: Feature | undefined] | undefined}
 */
function featureOf(node, property) {
  switch (node.type) {
    case 'Declaration':
      return [node.property, properties[node.property]];
    case 'Identifier':
      return [`${property}: ${node.name}`, properties[property]?.[node.name]];
    case 'Function':
      return [`${node.name}()`, FUNCTIONS.map((group) => group?.[node.name]).find(Boolean)];
    case 'Dimension':
      return [node.unit, types.length[node.unit]];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`:${node.name}`, selectors[node.name]];
    case 'Atrule':
      return [`@${node.name}`, atRules[node.name]];
    case 'Feature':
      return [node.name, atRules.media[node.name]];
  }
}

/**
 * A line for each use of something that the oldest browsers lack. Nesting is no fault: the build undoes it.
 * @param {string} folder Where web/ is.
 */
export function checkStyles(folder) {
  /** @type {string[]} */
  const faults = [];
  const names = readdirSync(join(folder, 'web'), { recursive: true, encoding: 'utf8' });
  for (const path of names.filter((name) => name.endsWith('.css')).map((name) => `web/${name}`)) {
    const text = readFileSync(join(folder, path), 'utf8');
    walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
      const property = node.type === 'Declaration' ? node.property : (this.declaration?.property ?? '');
      const [name = '', feature] = featureOf(node, property) ?? [];
      // A vendor's own name is written for that vendor's browsers alone.
      if (OPTIONAL.test(property) || /^:?-/.test(name) || this.atrule?.name === 'supports') return;
      faults.push(...faultsOf(name, feature, { path, text, offset: node.loc?.start.offset ?? 0 }));
    });
  }
  return faults;
}
