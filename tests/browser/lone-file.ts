import { copyFile, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { DIST } from './harness.js';

export const LONE_FILE = join(DIST, 'starmaze.html');
/** In the path of every copy, so that a leak of the path can be searched for. */
export const PRIVATE = 'someones-disk';

/** The address of a copy that is alone in its folder, until the test ends. */
export async function copyLoneFile(): Promise<string> {
  const scratch = await mkdtemp(join(tmpdir(), PRIVATE));
  onTestFinished(() => rm(scratch, { recursive: true }));
  const copy = join(scratch, '人工智能 第 3 章', 'starmaze (1).html');
  await mkdir(join(copy, '..'));
  await copyFile(LONE_FILE, copy);
  return pathToFileURL(copy).href;
}
