// From what happened on each maze to a row of means.
import type { Options } from '../model/types.js';

/** `cost` is missing without a valid path, and the others where they cannot be known. */
export type Attempt = { expanded?: number; cost?: number; isShortest?: boolean };

export const AVERAGED = ['expanded', 'cost', 'milliseconds'] as const;
type Figures = Record<(typeof AVERAGED)[number], number | null>;

/** A figure is null where nothing was measured. `options` is null for the learner's program. */
export type ExperimentRow = Figures & {
  options: Required<Options> | null;
  /** Shares of all the mazes. */
  shortest: number | null;
  solved: number;
  /** Sample standard deviations. */
  spread: Figures;
};

/** A value that stands for `weight` mazes. */
export type WeightedValue = { value: number; weight: number };

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function meanAndSpread(samples: WeightedValue[]): [mean: number | null, spread: number | null] {
  if (samples.length === 0) return [null, null];
  const total = sum(samples.map(({ weight }) => weight));
  const mean = sum(samples.map(({ value, weight }) => value * weight)) / total;
  if (samples.length === 1) return [mean, null];
  const squares = sum(samples.map(({ value, weight }) => weight * (value - mean) ** 2)) / total;
  return [mean, Math.sqrt((squares * samples.length) / (samples.length - 1))];
}

export function summedUp(
  options: ExperimentRow['options'],
  attempts: Attempt[],
  times: WeightedValue[],
): ExperimentRow {
  const known = (name: 'expanded' | 'cost') =>
    attempts.flatMap(({ [name]: value }) => (value === undefined ? [] : { value, weight: 1 }));
  const [expanded, cost, milliseconds] = [known('expanded'), known('cost'), times].map(meanAndSpread);
  const isJudged = attempts.every(({ isShortest }) => isShortest !== undefined);
  return {
    options,
    expanded: expanded[0],
    cost: cost[0],
    milliseconds: milliseconds[0],
    shortest: isJudged ? attempts.filter(({ isShortest }) => isShortest).length / attempts.length : null,
    solved: known('cost').length / attempts.length,
    spread: { expanded: expanded[1], cost: cost[1], milliseconds: milliseconds[1] },
  };
}
