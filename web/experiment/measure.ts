// Makes an experiment's mazes and runs its settings on them. On the page, a worker does this.
import { fillOptions } from '../model/options/options.js';
import type { Maze, Options, Result } from '../model/types.js';
import { dijkstraVouchesFor } from '../session/any-angle.js';
import { excessOver, rulesOf } from '../session/runs.js';
import { generateMaze } from '../solver/generate.js';
import { solve } from '../solver/pathfinder.js';
import type { ExperimentPlan } from './plan.js';
import { type Attempt, type ExperimentRow, summedUp, type WeightedValue } from './rows.js';
import { Stopwatch } from './stopwatch.js';

/** Each maze must also have a path under the rules of `alsoSolvable`. */
export type MeasuringJob = ExperimentPlan & { alsoSolvable?: Options };
/** There are fewer `seeds` than were asked for if too few mazes had a path. */
export type Measurements = { seeds: number[]; tried: number; rows: ExperimentRow[] };

/** Odd, so that no seed comes twice, and large, so that experiments with nearby seeds share no mazes. */
const SEED_STRIDE = 2_654_435_761;
/** The kind is given up once fewer than about one maze in this many has a path. */
const TRIES_FOR_EACH = 100;
const SPARE_TRIES = 500;
const FEWEST_BATCHES = 20;
/** Keeps a batch's memory small, and the progress moving. */
const MOST_BATCH_CELLS = 250_000;
const WARM_UP_MS = 60;

type Solvable = { seed: number; maze: Maze; best: Result[] };
type Tally = { options: Options; attempts: Attempt[]; times: WeightedValue[] };

/** The mazes that have a path under every one of some settings' rules, with the shortest under each. */
class SolvableMazes {
  tried = 0;
  #found = 0;
  readonly #rules: string[];

  constructor(
    private readonly recipe: ExperimentPlan['recipe'],
    settings: Options[],
  ) {
    this.#rules = settings.map((options) => JSON.stringify(rulesOf(options)));
  }

  /** Fewer, if they are too rare. */
  take(count: number): Solvable[] {
    const batch: Solvable[] = [];
    while (batch.length < count && this.tried < SPARE_TRIES + TRIES_FOR_EACH * this.#found) {
      // The first is left as it was given, for the generator to check.
      const seed =
        this.tried === 0 ? this.recipe.seed : (this.recipe.seed + Math.imul(this.tried, SEED_STRIDE)) >>> 0;
      this.tried++;
      const maze = generateMaze({ ...this.recipe, seed });
      const results = new Map(
        [...new Set(this.#rules)].map((rules) => [rules, solve(maze, JSON.parse(rules))]),
      );
      const best = this.#rules.map((rules) => results.get(rules) as Result);
      if (best.some(({ status }) => status !== 'found')) continue;
      this.#found++;
      batch.push({ seed, maze, best });
    }
    return batch;
  }
}

function attemptOf(options: Options, result: Result, best: Result): Attempt {
  const isFound = result.status === 'found';
  return {
    expanded: result.expanded,
    cost: isFound ? result.cost : undefined,
    isShortest: dijkstraVouchesFor(options) ? isFound && excessOver(best, result) === 0 : undefined,
  };
}

/** Code that has hardly run is several times slower, which would count against the first setting. */
function warmUp(options: Options, batch: Solvable[]): void {
  const end = performance.now() + WARM_UP_MS;
  for (let turn = 0; performance.now() < end; turn++) solve(batch[turn % batch.length].maze, options);
}

export function measureSettings(job: MeasuringJob, onProgress: (share: number) => void): Measurements {
  const { recipe, count, settings, alsoSolvable = [] } = job;
  const mazes = new SolvableMazes(recipe, settings.concat(alsoSolvable));
  const size = Math.ceil(Math.min(count / FEWEST_BATCHES, MOST_BATCH_CELLS / (recipe.width * recipe.height)));
  const tallies = settings.map((options): Tally => ({ options, attempts: [], times: [] }));
  const stopwatch = new Stopwatch();
  const seeds: number[] = [];

  for (let round = 0; seeds.length < count; round++) {
    const wanted = Math.min(size, count - seeds.length);
    const batch = mazes.take(wanted);
    if (round === 0 && batch.length > 0) for (const options of settings) warmUp(options, batch);
    seeds.push(...batch.map(({ seed }) => seed));
    if (batch.length < wanted) return { seeds, tried: mazes.tried, rows: [] };
    for (let turn = 0; turn < tallies.length; turn++) {
      // They take turns to go first, so that none always pays for the garbage of making the mazes.
      const place = (round + turn) % tallies.length;
      const { options, attempts, times } = tallies[place];
      let made: Attempt[] = [];
      // A fresh copy for each search, so that a table that an algorithm builds first is on its clock.
      const elapsed = stopwatch.time(() => {
        made = batch.map(({ maze, best }) => attemptOf(options, solve(maze, options), best[place]));
      });
      attempts.push(...made);
      times.push({ value: elapsed / wanted, weight: wanted });
      onProgress((seeds.length - wanted * (1 - (turn + 1) / tallies.length)) / count);
    }
  }
  const rows = tallies.map(({ options, attempts, times }) => summedUp(fillOptions(options), attempts, times));
  return { seeds, tried: mazes.tried, rows };
}
