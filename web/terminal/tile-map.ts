// Reads a Tiled or LDtk map with the files that it names.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { MazeReading } from '../formats/read.js';
import { baseName } from '../formats/scenarios.js';
import { openTileMaps, parseTileFile, tileMapToMaze } from '../formats/tile-maps.js';
import type { Unknown } from '../formats/unknown.js';
import { readText } from './files.js';
import type { Flags } from './flags.js';

/** A file that another one names. Its folders may be those of someone else's machine. */
export function findBeside(file: string, name: string): string {
  const named = resolve(dirname(file), name);
  const beside = join(dirname(file), baseName(name));
  return existsSync(named) ? named : beside;
}

const isFile = (path: string) => existsSync(path) && statSync(path).isFile();

/** A Tiled project holds the classes. No map names it, but it lies with the maps or just above them. */
function findProject(file: string): string | undefined {
  for (const folder of [dirname(file), join(dirname(file), '..')]) {
    try {
      const name = readdirSync(folder).find((one) => one.endsWith('.tiled-project'));
      if (name) return join(folder, name);
    } catch {
      // A folder that may not be listed holds no project of this user's.
    }
  }
  return undefined;
}

export async function readTileMapFile(
  file: string,
  text: string,
  flags: Flags,
  unknown?: Unknown,
): Promise<MazeReading> {
  const parsed = parseTileFile(text);
  const project = parsed.isLdtk ? undefined : findProject(file);
  const texts = new Map(project ? [[project, await readText(project, flags)]] : []);
  // A template names a tileset in its turn.
  for (;;) {
    const opened = openTileMaps(parsed, Object.fromEntries(texts));
    const found = opened.missing.filter((name) => isFile(findBeside(file, name)));
    if (found.length === 0)
      return tileMapToMaze(opened, { wall: flags.wall, layer: flags['map-layer'], unknown });
    for (const name of found) texts.set(name, await readText(findBeside(file, name), flags));
  }
}
