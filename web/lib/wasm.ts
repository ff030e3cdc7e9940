import * as bundled from '#core';
import { MazeError } from './errors.js';
import { instantiate } from './instantiate.js';
import { guarded, nameFailedAllocation } from './out-of-memory.js';

/** @internal */
export type Core = bundled.MainModule;

let loading: Promise<void> | undefined;
let loaded: Core | undefined;
let starter: Core | undefined;
let upgrade: Promise<void> | undefined;
let settled = false;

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
  guardMembers(module as unknown as Record<string, unknown>);
  return module;
}

const load = (built: typeof bundled): Promise<Core> => instantiate(built).then(guardBindings);

/** Loads the solver. Calling it again is free. */
export function init(): Promise<void> {
  loading ??= load(bundled).then(
    (module) => {
      loaded = module;
      starter = bundled.fetchFullCore && module;
    },
    (error) => {
      loading = undefined;
      throw nameFailedAllocation(error);
    },
  );
  return loading;
}

/** The page's first core, which is small and slow and has only the basic algorithms. @internal */
export const isStarter = (module: Core): boolean => module === starter;

/**
 * Replaces a starter by the full core, for the finders made from then on. If that cannot be fetched, the starter stays.
 * @internal
 */
export function loadFullCore(): Promise<void> {
  const settle = (module = loaded) => {
    loaded = module;
    settled = true;
  };
  upgrade ??= Promise.resolve(bundled.fetchFullCore?.().then(load)).then(settle, () => settle());
  return upgrade;
}

/** Asks for the full core, and is true until `loadFullCore` has settled. @internal */
export function awaitsFullCore(): boolean {
  if (!bundled.fetchFullCore) return false;
  void loadFullCore();
  return !settled;
}

/** @internal */
export function core(): Core {
  if (!loaded) throw new MazeError('not-ready');
  return loaded;
}
