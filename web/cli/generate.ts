// `starmaze generate`.

import { formatMaze, MAZE_FORMATS } from '../formats/write/index.js';
import { checkChoice } from '../model/validate.js';
import { generateMaze, MAZE_KINDS } from '../solver/generate.js';
import { solve } from '../solver/pathfinder.js';
import { STANDARD_STREAM } from '../terminal/files.js';
import { type Flags, toWholeNumber, UsageError } from '../terminal/flags.js';
import { writeOutput } from '../terminal/output.js';

export const GENERATE_FLAGS = ['kind', 'width', 'height', 'seed', 'density', 'terrain', 'format', 'output'];

function toDensity(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new UsageError(`--density must be a number from 0 to 1, such as 0.3, not "${text}".`);
}

export async function runGenerate(flags: Flags): Promise<number> {
  const { kind, width, height, seed = '1', output = STANDARD_STREAM } = flags;
  if (kind === undefined || width === undefined || height === undefined)
    throw new UsageError(`Give --kind, --width and --height. The kinds are ${MAZE_KINDS.join(', ')}.`);
  const format = checkChoice('--format', flags.format ?? 'text', MAZE_FORMATS);
  const maze = generateMaze({
    kind: checkChoice('--kind', kind, MAZE_KINDS),
    width: toWholeNumber('--width', width),
    height: toWholeNumber('--height', height),
    seed: toWholeNumber('--seed', seed),
    density: toDensity(flags.density),
    terrain: flags.terrain,
  });
  const warn = ({ message }: { message: string }) => console.error(`starmaze: ${message}`);
  await writeOutput(output, formatMaze(maze, format, { onLoss: warn }));
  if (kind === 'random' && solve(maze, { algorithm: 'jps' }).status !== 'found')
    warn({ message: 'This maze has no path in 4 directions. Try another --seed, or a lower --density.' });
  return 0;
}
