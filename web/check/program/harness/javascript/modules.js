// Fresh copies of the program and of the learner's files that it imports, made from memory.
import { SKETCH_NAMES } from './sketch.js';
import { standIn, start, surroundings, watch } from './surroundings.js';

/** @typedef {{ get: (name: string) => any, set: (name: string, value: unknown) => void, module: { exports: any } }} Scope */

export const STATEMENT_STEPS = 1_000_000;

/** The texts, as script.ts has rewritten them, and what they were compiled to. */
export const sources = {
  /** @type {Record<string, string>} */
  files: {},
  /** @type {Map<string, Function>} */
  compiled: new Map(),
  /** @type {Set<string>} */
  absent: new Set(),
  /** @type {Modules | undefined} */
  current: undefined,
};

export class Modules {
  /** @type {Map<string, Scope>} */
  loaded = new Map();
  /** @type {string[] | undefined} */
  fillings;
  /** Elsewhere a bare `abs` is a mistake. */
  mayUseP5 = /\b(createCanvas|createVector|noLoop)\(/.test(sources.files['']);
  /** Says whether to run a statement of the program. */
  runs = (/** @type {number} */ _index) => true;
  failed = (/** @type {number} */ _index, /** @type {unknown} */ _error) => {};
  /** Called before each statement of any file, and after its last. */
  settle = (/** @type {Scope} */ _scope) => {};
  /** @type {(site: string, name: string, written: boolean, value: unknown) => unknown} */
  seen = (_site, _name, _written, value) => value;

  /** @param {string[]} extras Globals that may be set although no file declares them. */
  constructor(extras = []) {
    this.extras = extras;
    sources.current = this;
  }

  /** @param {string} name */
  find(name) {
    const scopes = [...this.loaded.values()];
    const holder = scopes.find(({ get }) => get(`typeof ${name.split('.')[0]}`) !== 'undefined');
    return (holder ?? scopes[0]).get(name);
  }

  /** @param {string} path */
  require(path) {
    if (!Object.hasOwn(sources.files, path)) return sources.absent.add(path) && standIn(path);
    if (!this.loaded.has(path)) {
      const outer = { ...watch };
      this.load(path);
      Object.assign(watch, outer);
    }
    return this.loaded.get(path)?.module.exports;
  }

  /** @param {string} path Blank for the program itself. */
  load(path) {
    /** @type {Scope} */
    const scope = { get: () => undefined, set: () => {}, module: { exports: {} } };
    this.loaded.set(path, scope);
    const names = {
      ...surroundings(() => sources.current === this),
      ...(this.mayUseP5 && SKETCH_NAMES),
      ...Object.fromEntries((path ? [] : this.extras).map((name) => [name, undefined])),
      module: scope.module,
      exports: scope.module.exports,
      require: Object.assign((/** @type {string} */ name) => this.require(name), {
        main: path ? undefined : scope.module,
      }),
      $default: (/** @type {any} */ exported) => exported.default ?? exported,
      $seen: this.seen,
      $fillings: this.fillings,
      $open: (/** @type {Scope['get']} */ get, /** @type {Scope['set']} */ set) =>
        Object.assign(scope, { get, set }),
      $runs: (/** @type {number} */ index) => {
        if (path) start(STATEMENT_STEPS);
        else if (!this.runs(index)) return false;
        this.settle(scope);
        return true;
      },
      $failed: (/** @type {number} */ index, /** @type {unknown} */ error) =>
        path || this.failed(index, error),
    };
    const key = `${Object.keys(names)}`;
    if (!sources.compiled.has(path + key)) {
      const open = '$open(($name) => eval($name), ($name, $value) => eval($name + "=$value"));';
      const text = `(function(${key}){${open}${sources.files[path]}\n})\n//# sourceURL=program<${encodeURI(path)}>`;
      // biome-ignore lint/security/noGlobalEval: running the learner's program is this file's purpose.
      sources.compiled.set(path + key, globalThis.eval(text));
    }
    sources.compiled.get(path + key)?.(...Object.values(names));
    this.settle(scope);
  }
}
