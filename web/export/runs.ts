import { lineUp } from '../lib/line-up.js';
import { Pathfinder, traceSearch } from '../lib/pathfinder.js';
import type { Trace } from '../lib/trace-types.js';
import type { Result } from '../lib/types.js';
import type { ExportRequest } from './request.js';

/** One of a scene's searches, already run once to learn how it ends. */
export type Run = {
  trace: Trace;
  result: Result;
  /** The shortest path, where this search found a longer one. */
  best?: Result;
};

/** Goes to a step, or the end if that comes first, in slices that can be cancelled. */
export async function seek(request: ExportRequest, trace: Trace, step: number): Promise<void> {
  if (step < trace.step) trace.seek(0);
  await request.finish((amount) => {
    trace.seek(Math.min(trace.step + amount, step));
    return trace.done || trace.step >= step;
  });
}

async function finish(request: ExportRequest, trace: Trace): Promise<Result> {
  await seek(request, trace, Number.POSITIVE_INFINITY);
  return trace.result as Result;
}

/** Lends `use` the scene's searches, and frees them however it ends. */
export async function withRuns<T>(request: ExportRequest, use: (runs: Run[]) => Promise<T>): Promise<T> {
  const finders: Pathfinder[] = [];
  try {
    const runs: Run[] = [];
    for (const options of lineUp(request.scene)) {
      const finder = new Pathfinder(request.scene.maze);
      finders.push(finder);
      const trace = traceSearch(finder, options);
      const run: Run = { trace, result: await finish(request, trace) };
      if (run.result.status === 'found' && !run.result.guaranteed) {
        const { diagonal, costModel } = trace.options;
        const best = await finish(request, traceSearch(finder, { diagonal, costModel }));
        if (best.cost < run.result.cost * (1 - 1e-9)) run.best = best;
      }
      run.trace = traceSearch(finder, options);
      runs.push(run);
    }
    return await use(runs);
  } finally {
    for (const finder of finders) finder.dispose();
  }
}
