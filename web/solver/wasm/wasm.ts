import * as bundled from '#core';
import { MazeError } from '../../model/errors.js';
import { guarded, nameFailedAllocation } from '../../model/out-of-memory.js';
import { instantiate } from './instantiate.js';

/** @internal */
export type Core = bundled.MainModule;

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
  // A plain export replaces itself at its first call, which would drop its guard.
  module._solveSent(0);
  module._connectsSent(0);
  guardMembers(module as unknown as Record<string, unknown>);
  return module;
}

/** Loads the solver. Calling it again is free. */
export function init(): Promise<void> {
  loading ??= instantiate(bundled)
    .then(guardBindings)
    .then(
      (module) => {
        loaded = module;
      },
      (error) => {
        loading = undefined;
        throw nameFailedAllocation(error);
      },
    );
  return loading;
}

/** @internal */
export function core(): Core {
  if (!loaded) throw new MazeError('not-ready');
  return loaded;
}
