// Makes a set of sheets. Teachers mark by making a set again, so a seed must keep its sheets in every version.

import type { AnswerPlace } from '../../check/answer/types.js';
import { unpackMaze } from '../../formats/link/packed-maze.js';
import type { AnyScene } from '../../model/graph.js';
import { cellOf } from '../../model/grid-space.js';
import { seededRandom } from '../../model/random.js';
import { type Coordinates, VIEW_FIELDS } from '../../model/scene/view.js';
import type { NodeId } from '../../model/space.js';
import type { Maze, Scene } from '../../model/types.js';
import { checkChoice, checkInteger } from '../../model/validate.js';
import { MAX_SEED } from '../../solver/generate.js';
import { Pathfinder, traceSearch } from '../../solver/pathfinder.js';
import type { GridTrace, Trace } from '../../solver/trace/types.js';
import { ClassroomError } from '../errors.js';
import { tryGraph, withGraphTrace } from './graphs.js';
import { LEVEL_NAMES, type Level } from './levels.js';
import { tryMaze } from './mazes.js';
import { checkOwnMaze } from './own-maze.js';
import { algorithmsOf, hasRoots, type SetRules, searchesOf } from './rules.js';

export const MAX_SHEETS = 1000;

/** All that a set of sheets is made from. A greater `count` only adds sheets at the end. */
export type Homework = SetRules & {
  /** Of mazes or graphs. Each has a sheet for each algorithm. */
  count: number;
  seed: number;
  level: Level;
  coordinates: Coordinates;
  /** The teacher's own, packed as in a link. `count` is then of its copies, and `seed` and `level` do not matter. */
  maze?: string;
};

export const sheetCountOf = (homework: Homework): number => homework.count * algorithmsOf(homework).length;

/** Whoever knows a set's seed can print its key, so it is any of the four billion. */
export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** A graph is drawn anew at each try, where a maze is changed until it fits. */
const TRIES_PER_SHEET = { maze: 2000, graph: 20_000 };

export function withTrace<T>({ maze, options }: Scene, read: (trace: GridTrace) => T): T {
  const finder = new Pathfinder(maze);
  try {
    return read(traceSearch(finder, options));
  } finally {
    finder.dispose();
  }
}

function allTaken(trace: Trace): NodeId[] {
  trace.seek(Infinity);
  return trace.history();
}

/** The cells or the nodes that the search takes, in order. */
export const stepsOf = (sheet: AnyScene): AnswerPlace[] =>
  'graph' in sheet
    ? withGraphTrace(sheet.graph, sheet.options, (trace) =>
        allTaken(trace).map((node) => sheet.graph.nodes[node].name),
      )
    : withTrace(sheet, (trace) => allTaken(trace).map(cellOf));

/** Equal for equal lists. */
export const spell = (places: readonly AnswerPlace[]): string =>
  places
    .map((place) => (typeof place === 'string' ? JSON.stringify(place) : `${place.x},${place.y}`))
    .join(' ');

export function checkHomework(homework: Homework): void {
  const { kind, count, seed, level, coordinates, terrain, maze } = homework;
  checkInteger('count', count, 1, Math.floor(MAX_SHEETS / algorithmsOf(homework).length));
  if (!maze) checkInteger('seed', seed, 0, MAX_SEED);
  checkChoice('level', level, LEVEL_NAMES);
  checkChoice('coordinates', coordinates, VIEW_FIELDS.coordinates);
  if (kind !== undefined) checkChoice('kind', kind, ['graph']);
  const [first] = searchesOf(homework);
  const own = maze ? unpackMaze(maze) : undefined;
  if (own) checkOwnMaze(own, first);
  // A price would magnify the error of rounding √2.
  if (hasRoots(first) && (terrain || own?.costs.some((cost) => cost > 1)))
    throw new ClassroomError('priced-roots');
}

/** Sheet after sheet. Of those from a seed, no two of one algorithm have the same answer. Needs the library's `init()`. */
export function* makeSheets(homework: Homework): Generator<AnyScene> {
  checkHomework(homework);
  const { count, seed, kind = 'maze', level, coordinates, terrain } = homework;
  const searches = searchesOf(homework);
  const sheetsOn = (maze: Maze): Scene[] =>
    searches.map((options) => ({ maze, options, view: { coordinates, rulers: true } }));
  // Copies have their own numbers, so that no two students hand in one sheet.
  if (homework.maze)
    return yield* Array(count)
      .fill(sheetsOn(unpackMaze(homework.maze)))
      .flat();

  // Seeds next to each other would otherwise begin with the same numbers.
  const random = seededRandom(Math.imul(seed, 0x9e3779b1));
  const trySheets = (): AnyScene[] | undefined => {
    if (kind === 'graph') {
      const graph = tryGraph(random, level, searches[0]);
      return graph && [{ graph, options: searches[0] }];
    }
    const maze = tryMaze(random, level, searches, terrain);
    return maze && sheetsOn(maze);
  };
  const given = searches.map(() => new Set<string>());
  for (let tries = 0; given[0].size < count; tries++) {
    if (tries === TRIES_PER_SHEET[kind]) throw new ClassroomError('too-few', { made: given[0].size });
    const sheets = trySheets() ?? [];
    const answers = sheets.map((sheet) => spell(stepsOf(sheet)));
    if (sheets.length === 0 || answers.some((answer, place) => given[place].has(answer))) continue;
    for (const [place, answer] of answers.entries()) given[place].add(answer);
    tries = 0;
    yield* sheets;
  }
}
