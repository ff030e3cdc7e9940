import type { SpaceKind } from '../model/options/schema.js';
import type { Options, Scene } from '../model/types.js';
import { withAlgorithm } from './refusal.js';

/** The options of each board. What a compared algorithm cannot take, it does not inherit. */
export function lineUp(
  { options, compare = [] }: Pick<Scene, 'options' | 'compare'>,
  kind?: SpaceKind,
): Options[] {
  const inherited = (changes: Options) =>
    changes.algorithm ? withAlgorithm(options, changes.algorithm, kind) : options;
  return [options, ...compare.map((changes) => ({ ...inherited(changes), ...changes }))];
}
