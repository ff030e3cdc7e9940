/// <reference lib="esnext.disposable" preserve="true" />

import type { CostModel, Point, Result } from '../../model/types.js';

export type PrepareOptions = {
  diagonal?: 'never' | 'no-corners';
  costModel?: CostModel;
  /** Called every few milliseconds with a share that never falls, and last with 1. */
  onProgress?: (share: number) => void;
  /** An AbortSignal, whose type not every project has. Cancelling rejects with its reason. */
  signal?: { throwIfAborted(): void };
};

/** A maze as it was when it was prepared. */
export interface Routes {
  /** A shortest path. The ends default to the maze's start and the nearest of its goals. */
  solve(ends?: { start?: Point; goal?: Point }): Result;
  /** Frees the memory now, rather than when the garbage collector gets to it. */
  dispose(): void;
  [Symbol.dispose](): void;
}
