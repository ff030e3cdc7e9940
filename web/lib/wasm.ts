import { inflateSync } from 'fflate';
import createCore from '#core';
import { deflatedWasmBase64 } from '#core-binary';
import { fromBase64 } from './base64.js';
import { MazeError } from './errors.js';
import { oldBrowser } from './old-browser.js';

/** @internal */
type Core = Awaited<ReturnType<typeof createCore>>;

let loading: Promise<void> | undefined;
let loaded: Core | undefined;
let emptyStack = 0;

async function load(): Promise<void> {
  let compiled: WebAssembly.Module;
  try {
    compiled = await WebAssembly.compile(inflateSync(fromBase64(deflatedWasmBase64)));
  } catch (cause) {
    throw Object.assign(oldBrowser(), { cause });
  }
  loaded = await new Promise<Core>((resolve, reject) => {
    createCore({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
  emptyStack = loaded._emscripten_stack_get_current();
}

/** Loads the solver. Calling it again is free. */
export function init(): Promise<void> {
  loading ??= load();
  return loading;
}

/** @internal */
export function core(): Core {
  if (!loaded) throw new MazeError('not-ready');
  return loaded;
}

/** Runs a call into the core, whose only exception is a failed allocation. @internal */
export function guarded<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (Object.prototype.toString.call(error) !== '[object WebAssembly.Exception]') throw error;
    core().__emscripten_stack_restore(emptyStack);
    throw new MazeError('out-of-memory');
  }
}
