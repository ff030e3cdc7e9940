import { MazeError } from './errors.js';

/** Engines have no type for it, and each words it in its own way. Firefox may throw a bare string. */
const FAILED_ALLOCATION =
  /^(?:(?:Range|Internal)Error: .*(?:alloc|memory|invalid (?:string|(?:typed )?array) length)|out of memory)/i;

/** The `out-of-memory` error for a JavaScript allocation that failed. Anything else comes back as it is. */
export function nameFailedAllocation(error: unknown): unknown {
  const failed =
    (error instanceof Error || typeof error === 'string') && FAILED_ALLOCATION.test(String(error));
  return failed ? Object.assign(new MazeError('out-of-memory'), { cause: error }) : error;
}

/** For a `catch` that blames the input: a failed allocation is no fault of that. */
export function rethrowFailedAllocation(error: unknown): void {
  const named = nameFailedAllocation(error);
  if (named !== error) throw named;
}

/** The same function, method or constructor, except that what it throws goes through `translate`. */
export function guarded<Call extends (...given: never[]) => unknown>(
  call: Call,
  translate = nameFailedAllocation,
): Call {
  function guard(this: unknown, ...given: never[]): unknown {
    try {
      return call.apply(this, given);
    } catch (error) {
      throw translate(error);
    }
  }
  guard.prototype = call.prototype;
  return guard as Call;
}
