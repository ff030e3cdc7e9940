// What an experiment is to run, and its limits.
import { describeProblem } from '../element/problem.js';
import { formatCount } from '../model/numbers.js';
import { comparedNames } from '../model/options/words.js';
import type { Options } from '../model/types.js';
import type { GenerateOptions } from '../solver/generate.js';
import { refusal } from '../solver/refusal.js';
import { ExperimentError } from './errors.js';

export type ExperimentPlan = {
  recipe: GenerateOptions & { seed: number };
  count: number;
  settings: Options[];
};

export const EXPERIMENT_LIMITS = {
  mazes: 10_000,
  shortestSide: 3,
  longestSide: 1024,
  /** Of all its mazes together. */
  cells: 100_000_000,
  settings: 8,
};

const isWithin = (value: number, least: number, most: number) =>
  Number.isInteger(value) && value >= least && value <= most;

/** The rest of the recipe is checked as its first maze is made. */
export function checkExperiment({ recipe, count, settings }: ExperimentPlan): void {
  const { width, height, terrain } = recipe;
  const { mazes, shortestSide, longestSide, cells } = EXPERIMENT_LIMITS;
  if (!isWithin(count, 1, mazes)) throw new ExperimentError('count', { most: formatCount(mazes) });
  if (![width, height].every((side) => isWithin(side, shortestSide, longestSide)))
    throw new ExperimentError('side', { least: shortestSide, most: longestSide });
  const most = Math.floor(cells / (width * height));
  if (count > most) throw new ExperimentError('cells', { most: formatCount(most), width, height });
  if (settings.length > EXPERIMENT_LIMITS.settings)
    throw new ExperimentError('settings', { most: EXPERIMENT_LIMITS.settings });
  for (const [place, options] of settings.entries()) {
    const refused = refusal(options, !terrain);
    if (!refused) continue;
    throw new ExperimentError('refused', (language) => ({
      name: comparedNames(settings, language)[place],
      reason: describeProblem(refused, language),
    }));
  }
}
