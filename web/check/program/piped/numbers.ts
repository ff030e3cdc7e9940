// Finds a path or a length among the numbers that a program prints, by where they stood when the answer was known.
import { movesApart } from '../../../model/cells.js';
import type { Coordinates } from '../../../model/scene/view.js';
import type { Maze, Point } from '../../../model/types.js';
import { joinsEnds } from '../read/readers.js';
import { goalOf, isFree, same, startOf } from '../ways.js';

export type Printout = { maze: Maze; output: string };
/** Cuts the answer out of what was printed, and writes it plainly. Nothing, if that can't be told. */
export type Excerpt = {
  result: 'printed' | 'cost';
  coordinates?: Coordinates;
  cut(printout: Printout): string | undefined;
};

/** `gap` is the text since the number before, and `next` the sign that follows. */
type Numeral = { value: number; gap: string; next: string };

/** How cells are listed. `stride` is how many numbers each takes, as it may come with its step, its direction or its f. */
type Listing = { coordinates: Coordinates; from: number; stride: number; isBackwards: boolean };
type List = { lead: string; within: string; betweens: string[]; cells: Point[] };

const NUMBER = /(?:(?<![\d)\]-])-)?\d+(?:\.\d+)?(?:e\+\d+)?/g;
const LISTINGS = [2, 3, 4, 5, 6].flatMap((stride) =>
  [0, 1].flatMap((from) =>
    (['row-col', 'xy'] as const).flatMap((coordinates) =>
      [false, true].map((isBackwards): Listing => ({ coordinates, from, stride, isBackwards })),
    ),
  ),
);
const LONGEST_LEAD = 12;
/** Only the end of a long printout is read. */
const MOST_READ = 200_000;

function numeralsIn(output: string): Numeral[] {
  const text = output.slice(-MOST_READ);
  const gaps = text.split(NUMBER).map((gap) => gap.replace(/[^\S\n]+/g, '').replace(/\n+/g, '\n'));
  return (text.match(NUMBER) ?? []).map((digits, at) => ({
    value: Number(digits),
    gap: at === 0 ? `\n${gaps[0]}` : gaps[at],
    next: gaps[at + 1][0] ?? (at + 2 === gaps.length ? '\n' : ''),
  }));
}

function commonEnd(texts: string[]): string {
  let end = texts[0].slice(-LONGEST_LEAD);
  while (!texts.every((text) => text.endsWith(end))) end = end.slice(1);
  return end;
}

/** The cells from one numeral on, while they go a step at a time or are parted as usual, up to the `last`. */
function listAt(
  numerals: Numeral[],
  first: number,
  listing: Listing,
  last: Point,
  usual?: Set<string>,
): List {
  const { coordinates, from, stride } = listing;
  const list: List = { lead: numerals[first].gap, within: numerals[first + 1]?.gap, betweens: [], cells: [] };
  for (let at = first; at + 1 < numerals.length && numerals[at + 1].gap === list.within; at += stride) {
    const [one, other] = [numerals[at].value - from, numerals[at + 1].value - from];
    const cell = coordinates === 'xy' ? { x: one, y: other } : { x: other, y: one };
    const before = list.cells.at(-1);
    if (before && movesApart(before, cell) > 1 && !usual?.has(numerals[at].gap)) break;
    if (before) list.betweens.push(numerals[at].gap);
    list.cells.push(cell);
    if (same(cell, last)) break;
  }
  return list;
}

const endsOf = (maze: Maze, { isBackwards }: Listing) =>
  isBackwards ? [goalOf(maze), startOf(maze)] : [startOf(maze), goalOf(maze)];

/** From the start, with the ends that the program leaves out. */
function pathOf({ cells }: List, maze: Maze, listing: Listing, lacks: boolean[]): Point[] {
  const [first, last] = endsOf(maze, listing);
  const whole = [...(lacks[0] ? [first] : []), ...cells, ...(lacks[1] ? [last] : [])];
  const path = whole.filter((cell, at) => at === 0 || !same(cell, whole[at - 1]));
  return listing.isBackwards ? path.reverse() : path;
}

const isWalk = (path: Point[], maze: Maze) =>
  joinsEnds(path, maze) && path.every((cell) => isFree(maze, cell));
const lengthOf = (path: Point[], maze: Maze) =>
  path.reduce((sum, { x, y }, at) => {
    const before = path[at - 1] ?? { x, y };
    return sum + Math.hypot(x - before.x, y - before.y) * maze.costs[y * maze.width + x];
  }, 0);

/** The lists that lead from one end to the other, or to a cell beside each. */
function walksIn(numerals: Numeral[], maze: Maze, listing: Listing, lacks: boolean[]): List[] {
  const [first, last] = endsOf(maze, listing);
  const lead = listing.coordinates === 'xy' ? first.x : first.y;
  return numerals
    .flatMap(({ value }, at) =>
      Math.abs(value - listing.from - lead) <= 1 ? listAt(numerals, at, listing, last) : [],
    )
    .filter((list) => list.cells.length > 0 && isWalk(pathOf(list, maze, listing, lacks), maze));
}

function listExcerpt(
  samples: (Printout & { numerals: Numeral[] })[],
  listing: Listing,
): (Excerpt & { lacking: number })[] {
  const found = samples.flatMap(({ numerals, maze }) => {
    const walks = walksIn(numerals, maze, listing, [true, true]);
    const [first, last] = endsOf(maze, listing);
    const lacksIn = ({ cells }: List) => [!same(cells[0], first), !same(cells[cells.length - 1], last)];
    const lacking = (list: List) => lacksIn(list).filter(Boolean).length;
    const [list] = walks.sort((a, b) => lacking(a) - lacking(b));
    return list ? { ...list, lacks: lacksIn(list) } : [];
  });
  if (found.length === 0) return [];
  const [{ within, lacks }] = found;
  // A list that is read out of step, or whose ends are a cell off, can pass for a path that lacks an end.
  if (/[)\n]|->/.test(within) || found.some((list) => `${list.lacks}` !== `${lacks}`)) return [];
  const lead = commonEnd(found.map((list) => list.lead));
  const usual = new Set(found.flatMap((list) => list.betweens));

  /** Those that stand where the path did. */
  function listsIn(numerals: Numeral[], maze: Maze): List[] {
    const lists: List[] = [];
    for (let at = 0; at + 1 < numerals.length; at++) {
      if (!numerals[at].gap.endsWith(lead) || numerals[at + 1].gap !== within) continue;
      const list = listAt(numerals, at, listing, endsOf(maze, listing)[1], usual);
      lists.push(list);
      at += (list.cells.length - 1) * listing.stride + 1;
    }
    return lists;
  }
  // If other numbers can stand there too, such as a copy of the maze, a list that is no path may be no answer.
  const isAlone = samples.every(({ numerals, maze }) => listsIn(numerals, maze).length <= 1);

  function cut({ maze, output }: Printout): string | undefined {
    const numerals = numeralsIn(output);
    const paths = (lists: List[]) => lists.map((list) => pathOf(list, maze, listing, lacks));
    const placed = paths(listsIn(numerals, maze));
    const walks = placed.filter((path) => isWalk(path, maze));
    const elsewhere = () =>
      paths(walksIn(numerals, maze, listing, lacks).filter((list) => list.within === within));
    // A program may print every path, or a better one each time that it finds one.
    const [best] = (walks.length > 0 ? walks : elsewhere()).sort(
      (a, b) => lengthOf(a, maze) - lengthOf(b, maze),
    );
    const path = best ?? (isAlone ? placed.at(-1) : placed.find((each) => joinsEnds(each, maze)));
    if (!path) return lacks[0] && lacks[1] && movesApart(startOf(maze), goalOf(maze)) <= 1 ? undefined : '';
    return path.map(({ x, y }) => (listing.coordinates === 'xy' ? `${x},${y}` : `${y},${x}`)).join('\n');
  }
  return [
    { result: 'printed', coordinates: listing.coordinates, cut, lacking: lacks.filter(Boolean).length },
  ];
}

/** A length is the one number that has certain words before it and a certain sign after it. */
function lengthExcerpts(samples: Numeral[][]): Excerpt[] {
  const placeOf = ({ gap, next }: Numeral) => `${gap.replace(/^.*\n/s, '\n').slice(-LONGEST_LEAD)} ${next}`;
  const at = (numerals: Numeral[], place: string) => numerals.filter((numeral) => placeOf(numeral) === place);
  return [...new Set(samples[0].map(placeOf))]
    .slice(-LONGEST_LEAD)
    .filter((place) => samples.every((numerals) => at(numerals, place).length <= 1))
    .map((place) => ({
      result: 'cost',
      cut: ({ output }) => String(at(numeralsIn(output), place).at(-1)?.value ?? ''),
    }));
}

/** The places where these printouts, of mazes that have a path, may hold their answers. */
export function numberExcerpts(printouts: Printout[]): { lists: Excerpt[]; lengths: Excerpt[] } {
  const samples = printouts.map((printout) => ({ ...printout, numerals: numeralsIn(printout.output) }));
  return {
    lists: LISTINGS.flatMap((listing) => listExcerpt(samples, listing)).sort((a, b) => a.lacking - b.lacking),
    lengths: lengthExcerpts(samples.map(({ numerals }) => numerals)),
  };
}
