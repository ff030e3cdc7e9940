// What a JavaScript program finds around it: no page, no waiting, and a limit on its steps.
import { plain } from './results.js';

const MOST_PRINTED = 20_000;
export const STOPPED = new Error('Stopped');
const OUTSIDE = 'document window self alert prompt fetch process localStorage'.split(' ');

/** What one call has done so far. */
export const watch = {
  steps: 0,
  limit: 0,
  deadline: 0,
  line: 0,
  printed: '',
  missing: '',
  raised: false,
  /** It used something of a page, or of a module that is absent. */
  lookedOutside: false,
  /** It asked not to be called again. */
  isDone: false,
  /** Its timers that have yet to fire, and those that repeat. */
  timers: /** @type {Set<() => unknown>} */ (new Set()),
  timerErrors: /** @type {unknown[]} */ ([]),
  traced: /** @type {unknown} */ (null),
};

/** @param {number} limit */
export const start = (limit, seconds = 0.5) =>
  Object.assign(watch, {
    steps: 0,
    limit,
    deadline: Date.now() + 1000 * seconds,
    line: 0,
    printed: '',
    missing: '',
    raised: false,
    lookedOutside: false,
    isDone: false,
    timers: new Set(),
    timerErrors: [],
    traced: null,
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
export function standIn(module = '') {
  const use = () => {
    watch.missing ||= module;
    watch.lookedOutside = true;
    return proxy;
  };
  /** @type {Record<string, any>} */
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

/** Lets a search that goes on in timers come to its end. */
export async function runTimers() {
  while (watch.timers.size > 0 && watch.timerErrors.length === 0) {
    step(0);
    for (const then of [...watch.timers]) await then();
  }
  if (watch.timerErrors.length > 0) throw watch.timerErrors[0];
}

/** @param {() => boolean} isCurrent Whether the call that set a timer is still the one that runs. */
export function surroundings(isCurrent) {
  /** @type {(then: Function, delay?: number, ...given: unknown[]) => void} */
  const soon = (then, _delay, ...given) => {
    const { timers, timerErrors } = watch;
    const mark = () => {};
    timers.add(mark);
    Promise.resolve()
      .then(() => isCurrent() && then(...given))
      .catch((error) => timerErrors.push(error))
      .then(() => timers.delete(mark));
  };
  const done = (/** @type {any} */ timer) => {
    watch.timers.delete(timer);
    watch.isDone = true;
  };
  return {
    ...Object.fromEntries(OUTSIDE.map((name) => [name, standIn()])),
    console: new Proxy({}, { get: (_, key) => (key === 'log' || key === 'info' ? print : standIn()) }),
    setTimeout: soon,
    requestAnimationFrame: soon,
    setInterval: (/** @type {() => unknown} */ then) => watch.timers.add(then) && then,
    clearInterval: done,
    noLoop: done,
    $step: step,
    $trace: (/** @type {unknown} */ traced) => Object.assign(watch, { traced }).traced,
    $raise: (/** @type {unknown} */ error) => Object.assign(watch, { raised: true }) && error,
  };
}
