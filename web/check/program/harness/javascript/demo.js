// Runs a program's own demo: as it is, to see what it does, and again with other values.
import { placeOf } from './results.js';
import { STOPPED, start, watch } from './surroundings.js';

/** @typedef {import('./modules.js').Modules} Modules */
/** @typedef {import('../../wire.js').Shape} Shape */
/**
 * @typedef {object} Hooks
 * @property {Modules['seen']} first Gets the first value at each site, and gives the one to use.
 * @property {(routine: string, proceed: () => unknown, owner: unknown) => unknown} call
 */

const DEMO_STEPS = 3_000_000;
const LONGEST_SIDE = 300;
const TOP_LOOP = '';
/** The demo has done what it was run for. */
const ENDED = new Error('Ended');

/** @type {(value: unknown) => import('../../wire.js').GridMark | undefined} */
function markOf(value) {
  if (typeof value === 'number') return value === Infinity ? '∞' : Number.isFinite(value) ? value : undefined;
  return typeof value === 'boolean' || (typeof value === 'string' && value.length < 30) ? value : undefined;
}

/** @type {(rows: any[], form: import('../../wire.js').GridForm) => Shape | undefined} */
function tableOf(rows, form) {
  const width = rows[0]?.length;
  const isRow = (/** @type {any} */ row) =>
    (Array.isArray(row) || typeof row === 'string') && row.length === width;
  if (rows.length < 2 || width < 3 || Math.max(rows.length, width) > LONGEST_SIDE || !rows.every(isRow))
    return undefined;
  // Among prices, null is a wall. Elsewhere it is a blank to be filled in.
  const blank = rows.flat().some(Number.isFinite) ? '∅' : undefined;
  /** @type {any[][]} */
  const marks = rows.map((row) => Array.from(row, (cell) => (cell === null ? blank : markOf(cell))));
  if (marks.some((row) => row.includes(undefined))) return undefined;
  return {
    kind: 'table',
    rows: marks,
    form: form === 'lists' && typeof rows[0] === 'string' ? 'strings' : form,
  };
}

/** @type {(value: any) => Shape} */
function shapeOf(value) {
  const text = typeof value === 'string' && tableOf(value.replace(/^\n+|\n+$/g, '').split('\n'), 'text');
  if (text) return text;
  const mark = markOf(value);
  if (mark !== undefined) return { kind: 'mark', value: mark };
  const pair = placeOf(value);
  if (pair)
    return { kind: 'point', pair: [pair[0], pair[1]], form: Array.isArray(value) ? 'list' : 'object' };
  if (!Array.isArray(value)) return { kind: 'other' };
  /** @type {any[]} */
  const pairs = value.slice(0, LONGEST_SIDE).map((item) => placeOf(item));
  if (pairs.length > 0 && pairs.every(Boolean)) return { kind: 'points', pairs, form: 'list' };
  return tableOf(value, 'lists') ?? { kind: 'other' };
}

/**
 * Puts the hooks at every site, and between `routines` and their callers. Gives the sites that were passed.
 * @type {(modules: Modules, routines: Record<string, string[]>, hooks: Hooks) => Set<string>}
 */
function hook(modules, routines, { first, call }) {
  const passed = new Set();
  const wrappers = new WeakSet();
  modules.seen = (site, name, written, value) =>
    passed.has(site) ? value : passed.add(site) && first(site, name, written, value);
  /** @type {(routine: string, original: Function) => Function} */
  const wrap = (routine, original) => {
    const seen = (/** @type {unknown[]} */ given) =>
      given.map((value, at) => modules.seen(`${routine}#${at}`, routines[routine][at] ?? '', true, value));
    const wrapper = new Proxy(original, {
      apply: (target, owner, given) => {
        const values = seen(given);
        return call(routine, () => Reflect.apply(target, owner, values), owner);
      },
      construct: (target, given, made) => Reflect.construct(target, seen(given), made),
    });
    wrappers.add(wrapper);
    return wrapper;
  };
  const waiting = new Set(Object.keys(routines));
  modules.settle = ({ get, set }) => {
    for (const routine of waiting) {
      const name = routine.replace(/\.constructor$/, '');
      if (get(`typeof ${name.split('.')[0]}`) === 'undefined') continue;
      for (const path of [name, name.replace(/\.(?=[^.]*$)/, '.prototype.')]) {
        try {
          const original = get(path);
          if (typeof original !== 'function' || wrappers.has(original)) continue;
          set(path, wrap(routine, original));
          waiting.delete(routine);
        } catch {}
      }
    }
  };
  return passed;
}

/** @type {(modules: Modules, question: import('../../wire.js').Questions['watch'][0]) => import('../../wire.js').Watched} */
export function watchDemo(modules, { routines, searches, loop }) {
  /** @type {import('../../wire.js').Watched} */
  const watched = { bound: [], begun: [], failed: [], finished: true };
  /** @type {unknown[]} */
  const held = [];
  const begin = (/** @type {string} */ search) => {
    if (searches.includes(search) && !watched.begun.some((each) => each.search === search))
      watched.begun.push({ search, shapes: held.map(shapeOf), steps: watch.steps / 10 });
  };
  hook(modules, routines, {
    first(site, name, written, value) {
      held.push(value);
      watched.bound.push({ site, name, written, identity: held.indexOf(value), shape: shapeOf(value) });
      return value;
    },
    call(routine, proceed) {
      begin(routine);
      return proceed();
    },
  });
  modules.runs = (index) => {
    if (index === loop) begin(TOP_LOOP);
    return watched.finished;
  };
  modules.failed = (index, error) => {
    if (error === STOPPED) watched.finished = false;
    else watched.failed.push(index);
  };
  start(DEMO_STEPS, 1);
  modules.load('');
  return watched;
}

/**
 * Follows the `Replay` of wire.ts, and calls `begin` as the search begins. An error `isLate` if it came after the
 * search, where it may only mean that there is no path to show.
 * @param {Modules} modules
 * @param {import('./values.js').Builder} builder
 * @param {import('../../wire.js').Replay} plan
 * @param {() => void} begin
 */
export function replayDemo(modules, builder, { sites, search, loop, until, failed }, begin) {
  const recipes = new Map(sites);
  /** @type {[import('../../wire.js').Value, unknown][]} */
  const built = [];
  /** @type {{ value?: unknown, owner?: any, failure?: { error: unknown, isLate: boolean } }} */
  const result = {};
  let [hasBegun, hasReturned, hasEnded] = [false, false, false];
  const restore = () => {
    const known = [...builder.grids];
    for (const [recipe, made] of built)
      if (Array.isArray(made)) made.splice(0, Infinity, ...builder.build(recipe));
    builder.grids = known;
  };
  const startSearch = () => {
    restore();
    hasBegun = true;
    begin();
  };
  const end = () => {
    hasEnded = true;
    throw ENDED;
  };
  const parameters = [...recipes.keys()].filter((site) => site.includes('#'));
  const routines = [...parameters.map((site) => site.split('#')[0]), search, ...(until ?? [])].filter(
    Boolean,
  );
  const passed = hook(modules, Object.fromEntries(routines.map((routine) => [routine, []])), {
    first(site, _name, _written, value) {
      const recipe = recipes.get(site);
      if (recipe === null) restore();
      if (recipe === null || recipe === undefined) return value;
      built.push([recipe, builder.build(recipe)]);
      return built[built.length - 1][1];
    },
    call(routine, proceed, owner) {
      if (hasEnded || (hasReturned && until?.includes(routine))) end();
      if (hasBegun || routine !== search) return proceed();
      startSearch();
      try {
        Object.assign(result, { owner, value: proceed() });
      } catch (error) {
        // The demo's own handlers must not hide it.
        result.failure = { error, isLate: false };
      }
      hasReturned = true;
      return result.failure || !until ? end() : result.value;
    },
  });
  modules.runs = (index) => {
    if (index === loop) startSearch();
    return !hasEnded;
  };
  modules.failed = (index, error) => {
    if (hasBegun && error !== ENDED && !failed.includes(index))
      result.failure ??= { error, isLate: index !== loop };
    hasEnded ||= error === STOPPED;
  };
  start(DEMO_STEPS, 1);
  if (search === undefined) startSearch();
  modules.load('');
  return hasBegun && sites.every(([site]) => passed.has(site)) ? result : undefined;
}
