// Turns what a JavaScript program gives into the `Plain` values of wire.ts.

/** @typedef {import('../../wire.js').Plain} Plain */

export const MOST_ITEMS = 3000;
/** @type {typeof import('../../wire.js').FIELDS} */
export const fields = { pairs: [], paths: [], colours: [], places: [], parents: [] };

/** @type {(node: any, nested?: boolean) => number[] | undefined} */
export function placeOf(node, nested = false) {
  if (typeof node !== 'object' || node === null) return undefined;
  const pairs = [node, ...fields.pairs.map((pair) => pair.map((name) => node[name]))];
  const pair = pairs.find((each) => each.length === 2 && [0, 1].every((at) => typeof each[at] === 'number'));
  return pair ?? (nested ? undefined : fields.places.map((name) => placeOf(node[name], true)).find(Boolean));
}

/** @type {(a: object, b: object) => boolean} */
const isAlike = (a, b) => Object.keys(a).length > 2 && Object.keys(a).every((key) => key in b);

/** @type {(node: Record<string, any>) => number[][]} */
function lineage(node) {
  const places = [];
  for (let place = placeOf(node); place && places.length < MOST_ITEMS; place = placeOf(node)) {
    places.push(place);
    // Under whatever name, a node's only link to another of its kind is its parent.
    const links = Object.values(node).filter((each) => placeOf(each) && isAlike(each, node));
    const parents = [...fields.parents.map((name) => node[name]), ...(links.length === 1 ? links : [])];
    node = parents.find((parent) => parent && parent !== node);
  }
  return places;
}

/**
 * A node that stands `alone`, not in a list of its kind, is followed back through its parents.
 * @type {(value: any, depth?: number, alone?: boolean) => Plain}
 */
export function plain(value, depth = 0, alone = true) {
  if (typeof value === 'string') return value.slice(0, MOST_ITEMS);
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (typeof value !== 'object' || value === null || value instanceof Set || depth > 4) return null;
  if (Array.isArray(value)) return value.slice(0, MOST_ITEMS).map((item) => plain(item, depth + 1, false));
  const place = placeOf(value);
  if (place) return alone ? lineage(value) : place;
  const entries = (value instanceof Map ? [...value] : Object.entries(value)).slice(0, MOST_ITEMS);
  const isWord = (/** @type {unknown} */ key) => typeof key === 'string' && !/\d/.test(key);
  return {
    entries: entries.map(([key, item]) => [
      plain(key, depth + 1, false),
      plain(item, depth + 1, isWord(key)),
    ]),
  };
}

/** A generator's path may be what it returns, its last yield, or all of them. */
export function finish(/** @type {any} */ value) {
  if (value?.[Symbol.toStringTag] !== 'Generator') return value;
  const yielded = [];
  let next = value.next();
  for (; !next.done; next = value.next()) yielded.push(next.value);
  return { returned: next.value, last: yielded.at(-1), all: yielded.slice(0, 200) };
}
