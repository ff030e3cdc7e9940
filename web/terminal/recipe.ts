// The flags that say which maze to generate.
import { checkChoice } from '../model/validate.js';
import { type GenerateOptions, MAZE_KINDS } from '../solver/generate.js';
import { type Flags, toWholeNumber, UsageError } from './flags.js';

export const RECIPE_FLAGS = ['kind', 'width', 'height', 'seed', 'density', 'terrain'];

function toDensity(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new UsageError(`--density must be a number from 0 to 1, such as 0.3, not "${text}".`);
}

export function askedRecipe(flags: Flags): GenerateOptions & { seed: number } {
  const { kind, width, height, seed = '1' } = flags;
  if (kind === undefined || width === undefined || height === undefined)
    throw new UsageError(`Give --kind, --width and --height. The kinds are ${MAZE_KINDS.join(', ')}.`);
  return {
    kind: checkChoice('--kind', kind, MAZE_KINDS),
    width: toWholeNumber('--width', width),
    height: toWholeNumber('--height', height),
    seed: toWholeNumber('--seed', seed),
    density: toDensity(flags.density),
    terrain: flags.terrain,
  };
}
