// The one folder that a checked program may write in.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { lstat, readdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';

/** What even an empty file takes of a disk. */
const BLOCK_BYTES = 4096;

export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return !isAbsolute(route) && route.split(sep)[0] !== '..';
}

export function removeScratch(scratch: string): void {
  try {
    rmSync(scratch, { recursive: true, force: true });
  } catch {
    // It lies among the temporary files, which the system clears.
  }
}

export function makeScratch(copies: Record<string, Uint8Array>): string {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'starmaze-check-')));
  try {
    for (const [name, bytes] of Object.entries(copies)) {
      const path = join(scratch, name);
      if (!isWithin(scratch, path)) throw new RangeError(`${name} lies outside the program's folder`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, bytes);
    }
    return scratch;
  } catch (error) {
    removeScratch(scratch);
    throw error;
  }
}

/** Of a file, or of all that a folder holds. What vanishes meanwhile counts for nothing. */
export async function bytesOnDisk(path: string): Promise<number> {
  const facts = await lstat(path).catch(() => undefined);
  const names = facts?.isDirectory() ? await readdir(path).catch(() => []) : [];
  const sizes = await Promise.all(names.map((name) => bytesOnDisk(join(path, name))));
  return sizes.reduce((sum, size) => sum + size, Math.max(facts?.size ?? 0, BLOCK_BYTES));
}
