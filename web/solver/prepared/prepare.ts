import { MazeError } from '../../model/errors.js';
import { checkMaze, copyMaze } from '../../model/maze.js';
import { COST_MODELS, DIAGONALS, OPTIONS } from '../../model/options/schema.js';
import type { Maze } from '../../model/types.js';
import { checkChoice, checkFunction, checkKeys, quote } from '../../model/validate.js';
import { PreparedRoutes } from './routes.js';
import type { PrepareOptions, Routes } from './types.js';
import { advanceJob, createJob, destroyJob, type JobAddress, load, progressOf } from './wire.js';

const SLICE_MS = 5;
/** Done between two looks at the clock: a fraction of a millisecond. */
const WORK = 20_000;

/** Lets other work run. A message comes at once, where a timer takes 4 ms, or a second in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(0);
  });
}

function checkOptions(options: PrepareOptions) {
  checkKeys(options, ['diagonal', 'costModel', 'onProgress', 'signal']);
  const {
    diagonal = OPTIONS.diagonal.default,
    costModel = OPTIONS.costModel.default,
    onProgress,
    signal,
  } = options;
  checkChoice('diagonal', diagonal, DIAGONALS);
  if (diagonal !== 'never' && diagonal !== 'no-corners') {
    throw new MazeError('unsupported-diagonal', { algorithm: 'prepare' });
  }
  checkChoice('costModel', costModel, COST_MODELS);
  if (onProgress !== undefined) checkFunction('onProgress', onProgress);
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    throw new MazeError('bad-choice', { name: 'signal', value: quote(signal), allowed: 'AbortSignal' });
  }
  return { diagonal, costModel, onProgress, signal };
}

function workForASlice(job: JobAddress): boolean {
  const deadline = performance.now() + SLICE_MS;
  while (!advanceJob(job, WORK)) if (performance.now() >= deadline) return false;
  return true;
}

/** `bytes` is the size of index to aim for, in place of the usual one. */
export async function buildRoutes(maze: Maze, options: PrepareOptions, bytes?: number): Promise<Routes> {
  checkMaze(maze);
  const { diagonal, costModel, onProgress, signal } = checkOptions(options);
  signal?.throwIfAborted();
  // Before anything is awaited, so that the caller may go on to edit the maze.
  const snapshot = copyMaze(maze);
  await load();
  const job = createJob(snapshot, diagonal, costModel, bytes);
  try {
    for (let isReady = false; !isReady; ) {
      await nextTask();
      signal?.throwIfAborted();
      isReady = workForASlice(job);
      onProgress?.(progressOf(job));
    }
    signal?.throwIfAborted();
    return new PreparedRoutes(job, snapshot);
  } catch (error) {
    destroyJob(job);
    throw error;
  }
}
