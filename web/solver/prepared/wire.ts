// The calls of wasm/prepared/exports.cpp. The module is apart from the library's, and loads on first use.
import { ENUMS, OPTION_VALUES } from '#core-tables';
import * as built from '#prepared-core';
import { MazeError } from '../../model/errors.js';
import type { CostModel, Diagonal, Maze, Point, Result } from '../../model/types.js';
import { instantiate } from '../wasm/instantiate.js';
import { withPath } from '../wasm/result.js';

/** An address in the module's memory. */
export type JobAddress = number;

const OUTCOMES = ['out-of-memory', 'working', 'ready'] as const;
/** The words of an `Answer` that follow its cost. */
const [STATUS, EXPANDED, STEPS, WAYPOINT_COUNT, WAYPOINTS] = [2, 3, 4, 5, 6];

let loading: Promise<void> | undefined;
let module: built.MainModule;
let memory: WebAssembly.Memory;
/** Their lengths drop to 0 when the memory grows. */
let words = new Int32Array();
let doubles = new Float64Array();

function keepMemory({ exports }: WebAssembly.Instance): void {
  memory = exports.memory as WebAssembly.Memory;
}

/** The other functions need this first. Calling it again is free. */
export function load(): Promise<void> {
  loading ??= instantiate(built, keepMemory).then(
    (loaded) => {
      module = loaded;
    },
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

export function createJob(maze: Maze, diagonal: Diagonal, costModel: CostModel, bytes = -1): JobAddress {
  const job = module._createJob(
    maze.width,
    maze.height,
    OPTION_VALUES.diagonal.indexOf(diagonal),
    OPTION_VALUES.costModel.indexOf(costModel),
    bytes,
  );
  if (job === 0) throw new MazeError('out-of-memory');
  // Addresses above 2 GB arrive as negative numbers.
  new Uint8Array(memory.buffer).set(maze.costs, module._cellsOfJob(job) >>> 0);
  return job;
}

/** True once the job can solve. */
export function advanceJob(job: JobAddress, work: number): boolean {
  const outcome = OUTCOMES[module._advanceJob(job, work)];
  if (outcome === 'out-of-memory') throw new MazeError(outcome);
  return outcome === 'ready';
}

export const progressOf = (job: JobAddress): number => module._progressOfJob(job);
export const destroyJob = (job: JobAddress): void => module._destroyJob(job);

export function solveJob(job: JobAddress, start: Point, goal: Point): Result {
  const at = module._solveJob(job, start.x, start.y, goal.x, goal.y) >>> 2;
  if (at === 0) throw new MazeError('out-of-memory');
  if (words.length === 0) [words, doubles] = [new Int32Array(memory.buffer), new Float64Array(memory.buffer)];
  const summary = {
    status: ENUMS.status[words[at + STATUS]],
    cost: doubles[at >>> 1],
    expanded: words[at + EXPANDED],
    guaranteed: true,
  };
  const corners = new Array<number>(2 * words[at + WAYPOINT_COUNT]);
  const first = words[at + WAYPOINTS] >>> 2;
  for (let index = 0; index < corners.length; index++) corners[index] = words[first + index];
  return withPath(summary, corners, words[at + STEPS]);
}
