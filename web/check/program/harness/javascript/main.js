// Answers the `Questions` of wire.ts about a JavaScript program that script.ts has rewritten.
import { replayDemo, watchDemo } from './demo.js';
import { Modules, STATEMENT_STEPS, sources } from './modules.js';
import { fields, finish, plain } from './results.js';
import { stepThrough } from './sketch.js';
import { runTimers, STOPPED, start, watch } from './surroundings.js';
import { Builder } from './values.js';

/** @typedef {import('../../wire.js').Call} Call */
/** @typedef {import('../../wire.js').Outcome} Outcome */

const BATCH_MS = 250;
const LACKED = /([\w$.]+) is not (defined|a function)/;

/**
 * Runs the statements that will run. Each override is put back before every one, so that what is derived follows.
 * @type {(modules: Modules, builder: Builder, call: Pick<Call, 'statements' | 'globals'>) => void}
 */
function define(modules, builder, { statements, globals }) {
  modules.runs = (index) => statements.includes(index) && !!start(STATEMENT_STEPS);
  let isLoaded = false;
  modules.settle = (scope) => {
    start(STATEMENT_STEPS);
    for (const [name, recipe] of globals) {
      // Cells are made once, and may need any of the file's constants.
      if (!isLoaded && /** @type {any} */ (recipe)?.kind === 'cells') continue;
      try {
        // This fails in another file that has no such global.
        scope.get(name);
        scope.set(name, builder.build(recipe));
      } catch {}
    }
  };
  modules.load('');
  isLoaded = true;
  for (const scope of modules.loaded.values()) modules.settle(scope);
}

/** @type {(modules: Modules, owner: any, name: string, given: unknown[]) => unknown} */
function leftBehind(modules, owner, name, given) {
  if (!name) return given[0];
  try {
    const value = owner && name in owner ? owner[name] : modules.find(name);
    return typeof value === 'function' ? value.apply(owner, given) : value;
  } catch {
    return null;
  }
}

/** @type {(error: unknown, isLate?: boolean) => Partial<Outcome>} */
function failure(error, isLate = false) {
  const stack = String(/** @type {Error} */ (error)?.stack);
  const [, path, at] = (error !== STOPPED && /program<([^>]*)>:(\d+)/.exec(stack)) || [];
  const line = Number(at ?? watch.line) || undefined;
  const message = String(error).slice(0, 300);
  const thrown = path ? { message: `${decodeURI(path)}:${line}: ${message}` } : { message, line };
  return { hung: error === STOPPED, thrown: { ...thrown, deliberate: isLate || watch.raised } };
}

/** @type {(call: Call, modules: Modules, builder: Builder, begin: () => void) => ReturnType<typeof replayDemo>} */
function callSearch(call, modules, builder, begin) {
  define(modules, builder, call);
  begin();
  const owner = call.owner ? builder.build(call.owner) : undefined;
  if (call.setup) owner[call.setup.name](...builder.buildAll(call.setup.given));
  const search = owner ? owner[call.name] : modules.find(call.name);
  const given = builder.buildAll(call.given);
  const run = () => search.apply(owner, given);
  if (!call.stepped) return { owner, value: run() };
  const { open, ends } = call.stepped;
  const [first, last] = builder.build(ends);
  const value = stepThrough(run, () => owner?.[open] ?? modules.find(open), first, last);
  // A step may have set a timer for the next one.
  if (!(value instanceof Promise)) sources.current = undefined;
  return { owner, value };
}

/** @type {(call: Call, steps: number, seconds: number, trace: boolean) => Promise<Outcome>} */
async function runOne(call, steps, seconds, trace) {
  const modules = new Modules(call.globals.map(([name]) => name));
  modules.fillings = call.fillings;
  modules.mayUseP5 ||= !!call.cells?.isMadeUp;
  const builder = new Builder((name) => modules.find(name), call.cells, trace);
  const begin = () => {
    start(steps, seconds);
    builder.reads?.splice(0);
  };
  /** @type {Partial<Outcome>} */
  let outcome = {};
  try {
    const result = call.replay
      ? replayDemo(modules, builder, call.replay, begin)
      : callSearch(call, modules, builder, begin);
    if (!result) return { unreached: true, steps: 0 };
    if (result.failure) outcome = failure(result.failure.error, result.failure.isLate);
    const value = finish(await result.value);
    outcome.value = plain(value);
    const hasAnswered = value !== undefined || watch.printed || /** @type {any} */ (watch.traced)?.length;
    if (!hasAnswered && !call.replay && !call.stepped)
      await runTimers().catch((error) => Object.assign(outcome, failure(error, error !== STOPPED)));
    const asked = [...call.kept.map((name) => /** @type {const} */ ([name, []])), ...call.tracers];
    const left = asked.map(([name, given]) => [
      name,
      leftBehind(modules, result.owner, name, builder.build(/** @type {any} */ (given))),
    ]);
    if (call.shows) outcome.traced = plain(watch.traced);
    // A callback that is called more than once reports progress.
    const [told, ...more] = builder.told.filter((given) => given.some(Array.isArray));
    if (told && more.length === 0) outcome.traced = plain(told.findLast(Array.isArray));
    outcome.kept = plain(Object.fromEntries(left));
  } catch (error) {
    outcome = failure(error);
    // A file that uses a page, or does not make its own cells, is one of several: the others may have what it lacks.
    if (call.cells?.isMadeUp || (watch.lookedOutside && error instanceof ReferenceError))
      watch.missing ||= LACKED.exec(String(error))?.[1] ?? '';
  }
  const { printed, missing } = watch;
  return { ...outcome, steps: watch.steps, printed, missing, reads: builder.reads, grid: builder.written() };
}

/** @type {{ [Name in keyof import('../../wire.js').Questions]: (details: import('../../wire.js').Questions[Name][0]) => unknown }} */
const answers = {
  load(details) {
    sources.files = details.files;
    sources.compiled.clear();
    sources.absent.clear();
    Object.assign(fields, details.fields);
    return {};
  },
  inspect({ statements, names }) {
    const modules = new Modules();
    define(modules, new Builder((name) => modules.find(name), undefined), { statements, globals: [] });
    const values = names.flatMap((name) => {
      try {
        const value = modules.find(name);
        return value === undefined || typeof value === 'function' ? [] : [[name, plain(value)]];
      } catch {
        return [];
      }
    });
    return { values: Object.fromEntries(values), missing: [...sources.absent] };
  },
  watch: (question) => watchDemo(new Modules(), question),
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
  const answer = await Reflect.get(answers, question)(details);
  sources.current = undefined;
  return JSON.stringify(answer);
}
