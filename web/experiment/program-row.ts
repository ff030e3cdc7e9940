// The learner's own program as one more row.
import { checkProgram, describeReport, type Request, type SettledProgram } from '../check/program/index.js';
import { generateMaze } from '../solver/generate.js';
import { ExperimentError } from './errors.js';
import type { ExperimentPlan } from './plan.js';
import { type Attempt, type ExperimentRow, summedUp, type WeightedValue } from './rows.js';

type Recipe = ExperimentPlan['recipe'];
type Progress = (share: number) => void;

/** Enough for the checker to settle the program's rules. */
const MAZES_TO_SETTLE = 300;
/** Each costs seconds. */
const MOST_HANGS = 5;
const PRICES = [2, 3, 4, 5, 6, 7, 8, 9];

async function measured(program: SettledProgram, recipe: Recipe, seeds: number[], onProgress: Progress) {
  // It would be handed even ground, and seem to find far cheaper paths than the other rows.
  if (recipe.terrain && PRICES.some((price) => program.way.prices?.[price] === undefined))
    throw new ExperimentError('prices');
  const attempts: Attempt[] = [];
  const times: WeightedValue[] = [];
  const measure = (seed: number) => program.measure(generateMaze({ ...recipe, seed }));
  let hangs = 0;
  // To warm it up.
  await measure(seeds[0]);
  for (const seed of seeds) {
    const { verdict, cost, isShortest, looked, milliseconds } = await measure(seed);
    if (verdict === 'untried')
      throw new ExperimentError('unfit', { width: recipe.width, height: recipe.height });
    if (verdict === 'hangs' && ++hangs === MOST_HANGS) throw new ExperimentError('slow', { count: hangs });
    attempts.push({ expanded: looked, cost, isShortest });
    if (milliseconds !== undefined) times.push({ value: milliseconds, weight: 1 });
    onProgress(attempts.length / seeds.length);
  }
  return summedUp(null, attempts, times);
}

export async function programRow(
  request: Request,
  recipe: Recipe,
  seeds: number[],
  onProgress: Progress,
): Promise<ExperimentRow> {
  let row: ExperimentRow | undefined;
  const report = await checkProgram({
    ...request,
    terrain: recipe.terrain || undefined,
    mazes: MAZES_TO_SETTLE,
    async onSettled(program) {
      row = await measured(program, recipe, seeds, onProgress);
    },
  });
  if (row) return row;
  if ('space' in report) throw new ExperimentError('graph');
  throw new ExperimentError('unsettled', (language) => {
    const { headline, details } = describeReport(report, language);
    return { reason: [headline, ...details].join(' ') };
  });
}
