// The only ways in which the command writes: each gives all of the data, or an error that loses nothing.
import { randomUUID } from 'node:crypto';
import { type BigIntStats, constants, fstatSync, writeFileSync } from 'node:fs';
import { access, chmod, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { aboutFile, identityOf, STANDARD_STREAM, wasRead } from './files.js';
import { UsageError } from './flags.js';

type Data = string | Uint8Array;

const STANDARD_OUTPUT = 1;
const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

// The callback of a write gets its error too.
process.stdout.on('error', () => {});

function writeStandardOutput(data: Data): Promise<void> {
  return aboutFile('standard output', async () => {
    // Node's stream does not notice when a file takes only part of a write.
    if (fstatSync(STANDARD_OUTPUT).isFile()) return writeFileSync(STANDARD_OUTPUT, data);
    const error = await new Promise((done) => process.stdout.write(data, done));
    // A reader such as `head` may close the pipe early.
    if (error && codeOf(error) !== 'EPIPE') throw error;
  });
}

export const print = (line: string): Promise<void> => writeStandardOutput(`${line}\n`);

/** Where symbolic links lead, even if nothing is there yet. */
async function destinationOf(file: string): Promise<string> {
  const link = await readlink(file).catch(() => undefined);
  return link === undefined ? file : destinationOf(resolve(await realpath(dirname(file)), link));
}

/** Fills a draft beside the file, which then takes its place at one stroke. */
async function replaceFile(file: string, data: Data, old?: BigIntStats): Promise<void> {
  if (old) await access(file, constants.W_OK);
  const draft = join(dirname(file), `.starmaze-${randomUUID()}`);
  try {
    await writeFile(draft, data, { flag: 'wx', flush: true });
    if (old) await chmod(draft, Number(old.mode));
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    // A file that is mounted alone, or is in a locked folder, can be written but not replaced.
    if (!old || !['EACCES', 'EPERM', 'EBUSY'].includes(codeOf(error) ?? '')) throw error;
    await writeFile(file, data);
  }
}

/** Writes a file, or standard output for `-`. Refuses any file that the command has read, by whatever name. */
export async function writeOutput(file: string, data: Data): Promise<void> {
  if (file === STANDARD_STREAM) return writeStandardOutput(data);
  await aboutFile(file, async () => {
    const old = await stat(file, { bigint: true }).catch((error) => {
      if (codeOf(error) !== 'ENOENT') throw error;
      return undefined;
    });
    if (old && wasRead(old))
      throw new UsageError(`Writing ${file} would overwrite the maze or another input. Choose another name.`);
    if (old && identityOf(old) === identityOf(fstatSync(STANDARD_OUTPUT, { bigint: true }))) {
      return writeStandardOutput(data);
    }
    if (old && !old.isFile()) return writeFile(file, data);
    return replaceFile(await destinationOf(file), data, old);
  });
}
