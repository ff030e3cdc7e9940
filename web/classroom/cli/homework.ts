// The settings of a set of sheets, from the flags of `starmaze worksheet`.

import { packMaze } from '../../formats/link/packed-maze.js';
import type { Algorithm } from '../../model/types.js';
import { checkChoice } from '../../model/validate.js';
import {
  checkFlags,
  type Flags,
  MAZE_FLAGS,
  SEARCH_FLAGS,
  searchOptions,
  toWholeNumber,
  UsageError,
  viewOptions,
} from '../../terminal/flags.js';
import { loadScene, requireEnds } from '../../terminal/input.js';
import { LEVEL_NAMES } from '../sheets/levels.js';
import { fitsOnPaper, tooLargeForPaper } from '../sheets/own-maze.js';
import { freshSeed, type Homework } from '../sheets/sheets.js';

const OF_ANY_SET = [...Object.keys(SEARCH_FLAGS), 'output', 'count', 'coordinates', 'lang'];
const OF_MADE_SET = ['kind', 'seed', 'level', 'terrain'];
const OF_OWN_MAZE = Object.keys(MAZE_FLAGS);
export const WORKSHEET_FLAGS = [...OF_ANY_SET, ...OF_MADE_SET, ...OF_OWN_MAZE];

async function onOwnMaze(file: string, flags: Flags): Promise<Homework> {
  checkFlags(flags, [...OF_ANY_SET, ...OF_OWN_MAZE], 'sheets on a maze of your own');
  const scene = await loadScene(file, flags);
  const { maze, options, view } = scene;
  if (!fitsOnPaper(maze)) throw tooLargeForPaper();
  requireEnds(scene);
  const coordinates = view?.coordinates ?? 'xy';
  const count = toWholeNumber('--count', flags.count ?? '1');
  return { count, seed: 0, level: 'medium', coordinates, options, maze: packMaze(maze) };
}

function fromSeed(flags: Flags): Homework {
  checkFlags(flags, [...OF_ANY_SET, ...OF_MADE_SET], 'sheets without the FILE of a maze');
  const { count = '', seed, terrain } = flags;
  const isOnGraphs = checkChoice('--kind', flags.kind ?? 'maze', ['maze', 'graph']) === 'graph';
  if (isOnGraphs && viewOptions(flags).coordinates)
    throw new UsageError('--coordinates does not apply to a graph.');
  return {
    ...(isOnGraphs && { kind: 'graph' }),
    count: toWholeNumber('--count', count),
    seed: seed === undefined ? freshSeed() : toWholeNumber('--seed', seed),
    level: checkChoice('--level', flags.level ?? 'medium', LEVEL_NAMES),
    coordinates: viewOptions(flags).coordinates ?? 'xy',
    options: searchOptions(flags),
    terrain,
  };
}

export async function homeworkOf(flags: Flags, file: string | undefined): Promise<Homework> {
  const { algorithm } = flags as { algorithm?: string };
  const [first, ...others] = (algorithm?.split(/[,，]/) ?? []).map((name) => ({ algorithm: name.trim() }));
  const ofFirst = { ...flags, ...first };
  const also = others.map((other) => searchOptions(other as Flags).algorithm as Algorithm);
  return { ...(file === undefined ? fromSeed(ofFirst) : await onOwnMaze(file, ofFirst)), also };
}
