// Finds the path in what a program returned, left behind or printed.
import { movesApart } from '../../../model/cells.js';
import type { Maze, Point } from '../../../model/types.js';
import { pairsIn } from '../../paths/cells.js';
import type { Conventions } from '../types.js';
import { goalOf, same, startOf, type Way } from '../ways.js';
import type { Outcome, Plain } from '../wire.js';
import { type Decoder, decodersOf } from './decoders.js';

/** Neither field means that it found no path. `empty` tells a path of no cells from no answer. */
export type ReadResult = { path?: Point[]; cost?: number; empty?: boolean };

export type Reader = {
  result: Conventions['result'];
  /** Whether it is read from the returned value, and lists both ends. Only then is an answer of nothing sure to mean "no path". */
  isPlain: boolean;
  isReturned?: boolean;
  /** It is read from a variable inside the search, which may only hold the way to the last cell seen. */
  isTraced?: boolean;
  read(outcome: Outcome, maze: Maze): ReadResult;
};

type Site = {
  isReturned: boolean;
  isPrinted?: boolean;
  isTraced?: boolean;
  get(outcome: Outcome): Plain | undefined;
};

const partsOf = (value: Plain | undefined): [Plain, Plain][] => {
  if (Array.isArray(value)) return value.length <= 6 ? [...value.entries()] : [];
  return value && typeof value === 'object'
    ? value.entries.filter(([key]) => typeof key === 'string' && !/\d/.test(key))
    : [];
};

function within(site: Site, outcome: Outcome, depth: number): Site[] {
  const inner = (depth === 0 ? [] : partsOf(site.get(outcome))).map(
    ([key]): Site => ({
      isReturned: site.isReturned,
      get: (each) => partsOf(site.get(each)).find(([name]) => name === key)?.[1],
    }),
  );
  return [site, ...inner.flatMap((each) => within(each, outcome, depth - 1))];
}

/** The cells that are printed under each heading, or after it on its line. A later heading replaces its like. */
function headedCells({ printed = '' }: Outcome): Map<string, number[][]> {
  const blocks = new Map<string, number[][]>();
  let cells: number[][] = [];
  for (const line of printed.split('\n')) {
    const heading = line.replace(/[([].*|\P{L}/gu, '');
    const isItem = pairsIn(line).length === 1 && blocks.get(heading) === cells;
    if (heading && !isItem) {
      cells = [];
      blocks.set(heading, cells);
    }
    cells.push(...pairsIn(line));
  }
  return blocks;
}

function sitesOf(outcome: Outcome): Site[] {
  const lines = ({ printed = '' }: Outcome) => printed.split('\n').filter((line) => line.trim());
  const headings = [...headedCells(outcome)].filter(([, cells]) => cells.length > 1).slice(-6);
  const printed = [
    ...headings.map(
      ([heading]) =>
        (each: Outcome) =>
          headedCells(each).get(heading),
    ),
    (each: Outcome) => pairsIn(each.printed ?? ''),
    (each: Outcome) =>
      lines(each)
        .map(pairsIn)
        .findLast((pairs) => pairs.length > 1),
    (each: Outcome) =>
      lines(each)
        .map(pairsIn)
        .find((pairs) => pairs.length > 1),
    (each: Outcome) =>
      lines(each).flatMap((line) =>
        /^\W*\d+\W+\d+\W*$/.test(line) ? [line.match(/-?\d+/g)?.map(Number) ?? []] : [],
      ),
    (each: Outcome) =>
      lines(each)
        .at(-1)
        ?.replace(/.*[:：]/, ''),
    (each: Outcome) => lines(each).join(' '),
    // A drawn row may be all spaces.
    ({ printed = '' }: Outcome) => printed.split('\n'),
    (each: Outcome) => lines(each).map((line) => line.match(/[^\s,'"[\]]+/g) ?? []),
  ];
  return [
    ...within({ isReturned: true, get: ({ value }) => value }, outcome, 2),
    ...within({ isReturned: false, get: ({ kept }) => kept }, outcome, 2),
    { isReturned: false, get: ({ grid }) => grid },
    ...(outcome.printed ? printed : []).map((get) => ({ isReturned: false, isPrinted: true, get })),
    { isReturned: false, isTraced: true, get: ({ traced }) => traced },
  ];
}

export const isStep = (a: Point, b: Point): boolean => movesApart(a, b) === 1;

/** Whether it leads from the start to the goal a cell at a time, walls or no walls. */
export const joinsEnds = (path: Point[] | undefined, maze: Maze): boolean =>
  !!path?.length &&
  same(path[0], startOf(maze)) &&
  same(path[path.length - 1], goalOf(maze)) &&
  path.every((cell, at) => at === 0 || isStep(path[at - 1], cell));

const saysNo = ({ value }: Outcome) => value === false || partsOf(value).some(([, part]) => part === false);

const wordingsOf = ({ printed = '' }: Outcome) =>
  printed.split('\n').map((line) => line.replace(/\P{L}/gu, ''));

/** Whether it prints words that it did not print when it found a path. */
function printsNews(outcome: Outcome, solved: Outcome): boolean {
  const usual = new Set(wordingsOf(solved));
  return wordingsOf(outcome).some((words) => words && !usual.has(words));
}

/** Takes from one answer whether a program's paths run backwards, and which ends they leave out. */
function pathReader(
  site: Site,
  { result, decode }: Decoder,
  sample: Outcome,
  sampleMaze: Maze,
): Reader | undefined {
  const cells = decode(site.get(sample), sampleMaze);
  if (!cells?.length) return undefined;
  const away = ({ x, y }: Point) => Math.hypot(x - startOf(sampleMaze).x, y - startOf(sampleMaze).y);
  const backwards = away(cells[0]) > away(cells[cells.length - 1]);
  const [lacksStart, lacksGoal] = [startOf, goalOf].map(
    (end) => !cells.some((cell) => same(cell, end(sampleMaze))),
  );
  const reader: Reader = {
    result: site.isPrinted ? 'printed' : result,
    isReturned: site.isReturned,
    isTraced: site.isTraced,
    isPlain: site.isReturned && result === 'cells' && !lacksStart && !lacksGoal,
    read(outcome, maze) {
      const listed = saysNo(outcome) && !saysNo(sample) ? undefined : decode(site.get(outcome), maze);
      // To trace back from a goal that has no parent gives that goal alone, and the search has claimed nothing.
      // To return it is a claim, unless the search also says that it failed.
      const isUntraced =
        !lacksStart &&
        listed?.length === 1 &&
        !same(listed[0], startOf(maze)) &&
        (!site.isReturned || printsNews(outcome, sample));
      if (!listed || isUntraced) return {};
      const inOrder = backwards ? [...listed].reverse() : listed;
      const whole = [
        ...(lacksStart ? [startOf(maze)] : []),
        ...inOrder,
        ...(lacksGoal ? [goalOf(maze)] : []),
      ];
      const path = whole.filter((cell, at) => at === 0 || !same(cell, whole[at - 1]));
      return listed.length > 0 || joinsEnds(path, maze) ? { path } : { empty: true };
    },
  };
  return joinsEnds(reader.read(sample, sampleMaze).path, sampleMaze) ? reader : undefined;
}

/** A length may count the cells in place of the moves, or give a move 10. */
function costReaders(site: Site, sample: Outcome): Reader[] {
  const numberAt = (outcome: Outcome) => {
    const value = site.get(outcome);
    return site.isPrinted && /^\s*-?[\d.]+\s*$/.test(String(value)) ? Number(value) : value;
  };
  if (typeof numberAt(sample) !== 'number' || !(site.isReturned || site.isPrinted)) return [];
  return [
    [1, 0],
    [1, 1],
    [10, 0],
  ].map(([unit, extra]) => ({
    result: 'cost',
    isPlain: false,
    read(outcome, maze) {
      const value = numberAt(outcome);
      const cost = typeof value === 'number' && !saysNo(outcome) ? value / unit - extra : 0;
      return cost > 0 && cost < 2 * maze.costs.reduce((sum, price) => sum + (price || 1), 0) ? { cost } : {};
    },
  }));
}

/** The readers that find a path between the ends in this outcome, and then those that find a number. */
export function readersOf(outcome: Outcome, maze: Maze, way: Way): Reader[] {
  const sites = sitesOf(outcome);
  const paths = sites.flatMap((site) =>
    decodersOf(site.get(outcome), maze, way).flatMap(
      (decoder) => pathReader(site, decoder, outcome, maze) ?? [],
    ),
  );
  return [...paths, ...sites.flatMap((site) => costReaders(site, outcome))];
}
