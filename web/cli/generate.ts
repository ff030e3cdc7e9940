// `starmaze generate`.

import { formatMaze, MAZE_FORMATS } from '../formats/write/index.js';
import { checkChoice } from '../model/validate.js';
import { generateMaze } from '../solver/generate.js';
import { solve } from '../solver/pathfinder.js';
import { STANDARD_STREAM } from '../terminal/files.js';
import type { Flags } from '../terminal/flags.js';
import { writeOutput } from '../terminal/output.js';
import { askedRecipe, RECIPE_FLAGS } from '../terminal/recipe.js';

export const GENERATE_FLAGS = [...RECIPE_FLAGS, 'format', 'output'];

export async function runGenerate(flags: Flags): Promise<number> {
  const { kind, output = STANDARD_STREAM } = flags;
  const recipe = askedRecipe(flags);
  const format = checkChoice('--format', flags.format ?? 'text', MAZE_FORMATS);
  const maze = generateMaze(recipe);
  const warn = ({ message }: { message: string }) => console.error(`starmaze: ${message}`);
  await writeOutput(output, formatMaze(maze, format, { onLoss: warn }));
  if (kind === 'random' && solve(maze, { algorithm: 'jps' }).status !== 'found')
    warn({ message: 'This maze has no path in 4 directions. Try another --seed, or a lower --density.' });
  return 0;
}
