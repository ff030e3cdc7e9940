// Runs in the sandbox's Node. Only strings pass into the program's realm, since any object of Node's leads to the rest.
'use strict';

const { createInterface } = require('node:readline');
const { createContext, runInContext } = require('node:vm');

/** What searches use of a browser or of Node. Its text is evaluated inside the realm. */
function furnish() {
  /** @type {(value: any, copies: Map<object, object>) => any} */
  function clone(value, copies) {
    if (typeof value !== 'object' || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    if (value instanceof Date) return new Date(value);
    if (ArrayBuffer.isView(value)) return Reflect.construct(value.constructor, [value]);
    /** @type {any} */
    const Kind = [Array, Map, Set].find((kind) => value instanceof kind) ?? Object;
    const copy = Kind === Array ? Array(value.length) : new Kind();
    const isCollection = Kind === Map || Kind === Set;
    copies.set(value, copy);
    for (const [key, item] of isCollection ? value.entries() : Object.entries(value)) {
      if (copy instanceof Map) copy.set(clone(key, copies), clone(item, copies));
      else if (copy instanceof Set) copy.add(clone(item, copies));
      else copy[key] = clone(item, copies);
    }
    return copy;
  }
  const began = Date.now();
  Object.assign(globalThis, {
    structuredClone: (/** @type {unknown} */ value) => clone(value, new Map()),
    performance: { now: () => Date.now() - began },
  });
}

/** @type {(handle: Function) => (request: string) => Promise<string>} Also evaluated inside the realm. */
const guarded = (handle) => async (request) => `${await handle(request)}`;

async function serve() {
  const realm = createContext(Object.create(null));
  runInContext(`(${furnish})()`, realm);
  let handle;
  for await (const line of createInterface({ input: process.stdin })) {
    /** @type {string} */
    const reply = handle ? await handle(line) : 'ready';
    handle ??= runInContext(`(${guarded})`, realm)(runInContext(JSON.parse(line).harness, realm));
    process.stdout.write(`${reply}\n`);
  }
}

// A program's demo may fail long after it was run.
process.on('unhandledRejection', () => {});
// Node would print an uncaught error, and so hand its own objects to the error's methods.
process.on('uncaughtException', () => process.exit(1));
serve().finally(() => process.exit(1));
