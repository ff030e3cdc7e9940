import { inflateSync } from 'fflate';
import createCore from '#core';
import { deflatedWasmBase64 } from '#core-binary';
import { fromBase64 } from './base64.js';
import { MazeError } from './errors.js';
import { oldBrowser } from './old-browser.js';
import { guarded, nameFailedAllocation } from './out-of-memory.js';

/** @internal */
type Core = Awaited<ReturnType<typeof createCore>>;

let loading: Promise<void> | undefined;
let loaded: Core | undefined;

/**
 * Wraps every function, constructor and method of the core, so that no call can skip the recovery from its
 * one exception, a failed allocation.
 */
function guardBindings(module: Core): Core {
  const { discardException, __emscripten_stack_restore: restoreStack } = module;
  const emptyStack = module._emscripten_stack_get_current();
  const recover = (error: unknown) => {
    restoreStack(emptyStack);
    if (Object.prototype.toString.call(error) !== '[object WebAssembly.Exception]') {
      return nameFailedAllocation(error);
    }
    discardException(() => {
      throw error;
    });
    return new MazeError('out-of-memory');
  };
  const guardMembers = (owner: Record<string, unknown>) => {
    for (const [name, member] of Object.entries(owner)) {
      if (typeof member !== 'function' || name === 'constructor') continue;
      guardMembers(member.prototype ?? {});
      owner[name] = guarded(member as () => unknown, recover);
    }
  };
  guardMembers(module as unknown as Record<string, unknown>);
  return module;
}

async function load(): Promise<void> {
  let compiled: WebAssembly.Module;
  try {
    compiled = await WebAssembly.compile(inflateSync(fromBase64(deflatedWasmBase64)));
  } catch (cause) {
    throw nameFailedAllocation(cause) !== cause ? cause : Object.assign(oldBrowser(), { cause });
  }
  const module = await new Promise<Core>((resolve, reject) => {
    createCore({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
  loaded = guardBindings(module);
}

/** Loads the solver. Calling it again is free. */
export function init(): Promise<void> {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw nameFailedAllocation(error);
  });
  return loading;
}

/** @internal */
export function core(): Core {
  if (!loaded) throw new MazeError('not-ready');
  return loaded;
}
