// A program on disk, with the modules beside it that it imports or is linked with. No other file reaches it.
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { TextEncoding } from '../../formats/encodings.js';
import { aboutFile } from '../../terminal/files.js';
import { UsageError } from '../../terminal/flags.js';
import { checkSourceSize, decodeSource, SourceFileError } from '../files/decode.js';
import { languageOfName } from '../files/language.js';
import { gatherModules, MOST_MODULES } from '../files/modules.js';
import { isCompiled } from '../program/compiled/types.js';
import type { Request } from '../program/index.js';
import { machineRunner } from './runner.js';

/** A link could lead to any file of the user's. The true name also settles its case, as Python's import does. */
function isPlainFile(path: string): boolean {
  try {
    return realpathSync.native(path) === path && statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A program that lies in `src/maze` may import its neighbour `grid` as `maze.grid` or `src.maze.grid`. */
function placesOf(folder: string, path: string): string[] {
  const steps = path.split('/');
  return steps.flatMap((_, skipped) =>
    folder.endsWith(['', ...steps.slice(0, skipped)].join(sep)) ? join(folder, ...steps.slice(skipped)) : [],
  );
}

/** All that `checkProgram` needs to check the file in a sandbox. */
export function readSubmission(file: string, encoding?: TextEncoding): Promise<Request> {
  const language = languageOfName(file);
  if (!language) {
    throw new UsageError(
      `${file} is not a .py, .ipynb, .js, .c or .cpp file. For another language use --run; for a maze, --path or --steps.`,
    );
  }
  const copies: Record<string, Uint8Array> = {};
  const read = (name: string, place: string) => {
    if (Object.keys(copies).length > MOST_MODULES) throw new SourceFileError(name, 'too-many', MOST_MODULES);
    const facts = statSync(place);
    // A device or a pipe has no size, and may have no end.
    if (!facts.isFile()) throw new SourceFileError(name, 'unreadable');
    checkSourceSize(name, facts.size);
    copies[name] = readFileSync(place);
    return decodeSource(name, copies[name], encoding);
  };
  return aboutFile(file, () => {
    const source = read(basename(file), file);
    const folder = realpathSync.native(dirname(file));
    const readModule = (path: string) => {
      const place = placesOf(folder, path).find(isPlainFile);
      return place && read(path, place);
    };
    const files = gatherModules(
      source,
      language,
      readModule,
      isCompiled(language) ? readdirSync(folder) : [],
    );
    return { source, language, files, runner: machineRunner(language, copies) };
  });
}
