import { MazeError } from '../model/errors.js';
import { fillOptions } from '../model/options/options.js';
import type { SpaceKind } from '../model/options/schema.js';
import type { Algorithm, Options } from '../model/types.js';
import { refusalOf } from './wasm/wire.js';

/** Why the algorithm cannot honour these options, if it cannot. */
export function refusal(
  options: Options,
  evenTerrain: boolean,
  kind: SpaceKind = 'maze',
): MazeError | undefined {
  const filled = fillOptions(options, kind);
  const refused = refusalOf(filled, evenTerrain, kind);
  return (
    refused &&
    new MazeError(refused.code, {
      algorithm: filled.algorithm,
      name: refused.blamed ?? '',
      value: refused.blamed ? String(filled[refused.blamed]) : '',
    })
  );
}

/** The options without those that the algorithm, or the space, cannot take. */
export function adaptOptions(options: Options, kind: SpaceKind = 'maze'): Options {
  const culprit = refusalOf(fillOptions(options, kind), true, kind)?.blamed;
  if (!culprit) return options;
  const { [culprit]: _dropped, ...rest } = options;
  return adaptOptions(rest, kind);
}

export const withAlgorithm = (options: Options, algorithm: Algorithm, kind?: SpaceKind): Options =>
  adaptOptions({ ...options, algorithm }, kind);
