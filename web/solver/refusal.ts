import { MazeError } from '../model/errors.js';
import { fillOptions } from '../model/options/options.js';
import type { Algorithm, Options } from '../model/types.js';
import { refusalOf } from './wasm/wire.js';

/** Why the algorithm cannot honour these options, if it cannot. */
export function refusal(options: Options, evenTerrain: boolean): MazeError | undefined {
  const filled = fillOptions(options);
  const refused = refusalOf(filled, evenTerrain);
  return refused && new MazeError(refused.code, { algorithm: filled.algorithm });
}

/** The options without any cost model, heuristic, weight, tie-break, order or mistakes that the algorithm cannot take. */
export function adaptOptions(options: Options): Options {
  const culprit = refusalOf(fillOptions(options), true)?.blamed;
  if (!culprit) return options;
  const { [culprit]: _dropped, ...rest } = options;
  return adaptOptions(rest);
}

export const withAlgorithm = (options: Options, algorithm: Algorithm): Options =>
  adaptOptions({ ...options, algorithm });
