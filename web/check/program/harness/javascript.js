// Answers the `Questions` of wire.ts about a JavaScript program that script.ts has rewritten.
import { fields, finish, MOST_ITEMS, plain } from './results.js';

/** @typedef {import('../wire.js').Value} Value */
/** @typedef {import('../wire.js').Call} Call */
/** @typedef {import('../wire.js').Named} Named */
/** @typedef {import('../wire.js').Outcome} Outcome */
/** @typedef {Record<string, any>} Anything */
/** @typedef {{ get: (name: string) => any, grids: [any[][], any[][]][], reads?: [number, number][], recipes?: Call['cells'], cells?: Anything[][] }} Module */

const MOST_PRINTED = 20_000;
const STATEMENT_STEPS = 1_000_000;
const BATCH_MS = 250;
const STOPPED = new Error('Stopped');
const OUTSIDE =
  'document window self alert prompt fetch process localStorage setInterval clearInterval'.split(' ');

let source = '';
/** @type {Map<string, Function>} */
const compiled = new Map();
/** @type {Set<string>} */
const absent = new Set();
const watch = { steps: 0, limit: 0, deadline: 0, line: 0, printed: '', missing: '', raised: false };

/** @param {number} limit */
const start = (limit, seconds = 0.5) =>
  Object.assign(watch, {
    steps: 0,
    limit,
    deadline: Date.now() + 1000 * seconds,
    printed: '',
    missing: '',
    raised: false,
  });

/** @param {number} line */
function step(line) {
  if (++watch.steps % 512 === 0 && watch.steps > 2000 && Date.now() > watch.deadline) watch.limit = 0;
  if (watch.steps > watch.limit) throw STOPPED;
  watch.line = line || watch.line;
}

/**
 * Takes any call and does nothing. One for an absent module notes that it was needed.
 * @returns {any}
 */
function standIn(module = '') {
  const use = () => {
    watch.missing ||= module;
    return proxy;
  };
  /** @type {Anything} */
  const special = { [Symbol.toPrimitive]: () => 0, [Symbol.iterator]: () => [].values() };
  /** @type {any} */
  const proxy = new Proxy(Object, {
    get: (target, key) =>
      key === 'prototype'
        ? target.prototype
        : typeof key === 'symbol' || key === 'then'
          ? Reflect.get(special, key)
          : use(),
    set: () => true,
    apply: use,
    construct: use,
  });
  return proxy;
}

/** @param {unknown[]} parts */
function print(...parts) {
  const words = parts.map((part) => (typeof part === 'string' ? part : JSON.stringify(plain(part, 2))));
  watch.printed = `${watch.printed}${words.join(' ')}\n`.slice(-MOST_PRINTED);
}

function surroundings() {
  const module = { exports: {} };
  /** @param {() => void} then */
  const soon = (then) => void Promise.resolve().then(then).catch(standIn());
  return {
    ...Object.fromEntries(OUTSIDE.map((name) => [name, standIn()])),
    console: new Proxy({}, { get: (_, key) => (key === 'log' || key === 'info' ? print : standIn()) }),
    require: (/** @type {string} */ name) => absent.add(name) && standIn(name),
    module,
    exports: module.exports,
    setTimeout: soon,
    requestAnimationFrame: soon,
    $step: step,
    $raise: (/** @type {unknown} */ error) => Object.assign(watch, { raised: true }) && error,
  };
}

/**
 * Runs the statements that will run. Each override is put back after every one, so that what is derived follows.
 * @param {Pick<Call, 'statements' | 'globals' | 'cells'>} call
 */
function freshModule({ statements, globals: overrides, cells }, trace = false) {
  /** @type {Module} */
  const module = { get: () => undefined, grids: [], reads: trace ? [] : undefined, recipes: cells };
  /** @type {(name: string, value: unknown) => void} */
  let set;
  const override = () => {
    for (const [name, recipe] of overrides) {
      try {
        set(name, build(module, recipe));
      } catch {}
    }
  };
  const scope = {
    ...surroundings(),
    ...Object.fromEntries(overrides.map(([name]) => [name, undefined])),
    $open: (/** @type {Module['get']} */ get, /** @type {typeof set} */ put) => {
      [module.get, set] = [get, put];
    },
    $runs: (/** @type {number} */ index) => {
      if (!statements.includes(index)) return false;
      start(STATEMENT_STEPS);
      override();
      return true;
    },
  };
  const names = Object.keys(scope).join();
  if (!compiled.has(names)) {
    const open = '$open(($name) => eval($name), ($name, $value) => eval($name + "=$value"));';
    compiled.set(
      names,
      // biome-ignore lint/security/noGlobalEval: running the learner's program is this file's purpose.
      globalThis.eval(`(function(${names}){${open}${source}\n})\n//# sourceURL=program.js`),
    );
  }
  compiled.get(names)?.(...Object.values(scope));
  start(STATEMENT_STEPS);
  override();
  return module;
}

/** @type {(module: Module, given: Named) => any[]} */
const buildAll = (module, given) => given.map(([, value]) => build(module, value));

/** @type {(module: Module, recipe: Value) => any} */
function build(module, recipe) {
  if (Array.isArray(recipe)) return recipe.map((item) => build(module, item));
  if (typeof recipe !== 'object' || recipe === null) return recipe;
  if (recipe.kind === 'grid') return buildGrid(module, recipe.rows, recipe.form === 'strings');
  if (recipe.kind === 'cells') {
    module.cells ??= linkedCells(module);
    return recipe.at ? module.cells[recipe.at[0]][recipe.at[1]] : module.cells;
  }
  if (recipe.kind === 'global') return module.get(recipe.name);
  if ('items' in recipe) return recipe.kind === 'set' ? new Set(recipe.items) : build(module, recipe.items);
  if (!('members' in recipe)) return recipe.kind === 'stand-in' ? standIn() : undefined;
  const made =
    recipe.kind === 'instance' ? new (module.get(recipe.name))(...buildAll(module, recipe.given)) : {};
  for (const [name, value] of recipe.members) made[name] = build(module, value);
  if ('mark' in recipe) made[String(recipe.mark)]();
  return made;
}

/** @type {(module: Module) => Anything[][]} */
function linkedCells(module) {
  const { rows = [], link } = module.recipes ?? {};
  const cells = build(module, rows);
  if (link) for (const cell of cells.flat()) cell[link](cells);
  return cells;
}

/** @type {(module: Module, rows: any[][], asStrings: boolean) => unknown[]} */
function buildGrid({ grids, reads }, marks, asStrings) {
  const rows = marks.map((row) => row.map((mark) => (mark === '∞' ? Infinity : mark)));
  if (asStrings) return rows.map((row) => row.join(''));
  const grid = rows.map((row) => [...row]);
  grids.push([grid, rows]);
  if (!reads) return grid;
  /** @type {(y: number) => ProxyHandler<any[]>} */
  const noting = (y) => ({
    get(row, key) {
      if (typeof key === 'string' && /^\d+$/.test(key) && reads.length < 100 * MOST_ITEMS)
        reads.push([y, Number(key)]);
      return Reflect.get(row, key);
    },
  });
  return grid.map((row, y) => new Proxy(row, noting(y)));
}

/** @type {(module: Module, owner: Anything | undefined, name: string) => unknown} */
function leftBehind(module, owner, name) {
  try {
    const value = owner && name in owner ? owner[name] : module.get(name);
    return typeof value === 'function' ? value.call(owner) : value;
  } catch {
    return null;
  }
}

/** @type {(call: Call, steps: number, seconds: number, trace: boolean) => Promise<Outcome>} */
async function runOne(call, steps, seconds, trace) {
  const module = freshModule(call, trace);
  /** @type {Partial<Outcome>} */
  const outcome = {};
  start(steps, seconds).line = 0;
  try {
    const owner = call.owner ? build(module, call.owner) : undefined;
    if (call.setup) owner[call.setup.name](...buildAll(module, call.setup.given));
    const search = owner ? owner[call.name] : module.get(call.name);
    outcome.value = plain(finish(await search.apply(owner, buildAll(module, call.given))));
    outcome.kept = plain(
      Object.fromEntries(call.kept.map((name) => [name, leftBehind(module, owner, name)])),
    );
  } catch (error) {
    outcome.hung = error === STOPPED;
    const [, line] = /program\.js:(\d+)/.exec(String(/** @type {Error} */ (error)?.stack)) ?? [];
    outcome.thrown = {
      message: String(error).slice(0, 300),
      line: Number(line ?? watch.line) || undefined,
      deliberate: watch.raised,
    };
  }
  const written = module.grids.find(([grid, rows]) =>
    rows.some((row, y) => row.some((mark, x) => grid[y]?.[x] !== mark)),
  );
  const colours = module.cells?.map((row) =>
    row.map((cell) => fields.colours.map((name) => cell[name]).join()),
  );
  const { printed, missing } = watch;
  return {
    ...outcome,
    steps: watch.steps,
    printed,
    missing,
    reads: module.reads,
    grid: colours ?? plain(written?.[0]),
  };
}

/** @type {{ [Name in keyof import('../wire.js').Questions]: (details: import('../wire.js').Questions[Name][0]) => unknown }} */
const answers = {
  load(details) {
    source = details.source;
    Object.assign(fields, details.fields);
    compiled.clear();
    return {};
  },
  inspect({ statements, names }) {
    const module = freshModule({ statements, globals: [] });
    const read = (/** @type {string} */ name) =>
      module.get(`typeof ${name} === 'undefined' ? undefined : ${name}`);
    const known = names.filter((name) => !['undefined', 'function'].includes(typeof read(name)));
    return {
      values: Object.fromEntries(known.map((name) => [name, plain(read(name))])),
      missing: [...absent],
    };
  },
  async run({ calls, steps, seconds, trace }) {
    const outcomes = [];
    const deadline = Date.now() + BATCH_MS;
    for (const call of calls) {
      // A step costs a tenth of what it does in Python.
      outcomes.push(await runOne(call, 10 * steps, seconds, trace));
      if (outcomes.at(-1)?.hung || Date.now() > deadline) break;
    }
    return outcomes;
  },
};

export async function handle(/** @type {string} */ request) {
  const [question, details] = JSON.parse(request);
  return JSON.stringify(await Reflect.get(answers, question)(details));
}
