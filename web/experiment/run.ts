// A whole experiment: see docs/experiment.md.
import type { Request } from '../check/program/index.js';
import { formatCount } from '../model/numbers.js';
import { ExperimentError } from './errors.js';
import type { Measurements, MeasuringJob } from './measure.js';
import { checkExperiment, type ExperimentPlan } from './plan.js';
import type { ExperimentRow } from './rows.js';

/** A row for each setting, and then the program's. */
export type Experiment = ExperimentPlan & { rows: ExperimentRow[] };

type Progress = (share: number) => void;
type Means = {
  /** `measureSettings`, here or in a worker. */
  measure(job: MeasuringJob, onProgress: Progress): Measurements | Promise<Measurements>;
  program?: Request;
  onProgress: Progress;
};

/** Of the progress, beside a program, which is far slower. */
const SETTINGS_SHARE = 0.1;

export async function conductExperiment(
  plan: ExperimentPlan,
  { measure, program, onProgress }: Means,
): Promise<Experiment> {
  checkExperiment(plan);
  const share = program ? SETTINGS_SHARE : 1;
  // Whatever a program's rules turn out to be, they allow the four straight moves.
  const job: MeasuringJob = { ...plan, alsoSolvable: program && { diagonal: 'never' } };
  const { seeds, tried, rows } = await measure(job, (done) => onProgress(done * share));
  if (seeds.length < plan.count)
    throw new ExperimentError('unsolvable', { found: formatCount(seeds.length), tried: formatCount(tried) });
  if (program) {
    const { programRow } = await import('./program-row.js');
    rows.push(
      await programRow(program, plan.recipe, seeds, (done) => onProgress(share + done * (1 - share))),
    );
  }
  return { ...plan, rows };
}
