// Checks a program in the layout that was found, and asks where a fault could be the layout's or a limit of the program's.
import type { Maze } from '../../../model/types.js';
import { NONE_OF_THESE } from '../choices.js';
import { examine } from '../examine.js';
import { Bench } from '../trials/bench.js';
import { USUAL_SIDE } from '../trials/mazes.js';
import type { CheckOptions, Choice, Conventions, Fault, Report, Unclear } from '../types.js';
import { padded, type Subject } from '../ways.js';
import { outcomeUnder, wayOf } from './find.js';
import { searchNameIn, tablesIn, testsBounds } from './hints.js';
import { COMMONEST_LAYOUT, type InputLayout, inputFor } from './layout.js';
import type { Excerpt } from './numbers.js';
import { type Exchange, exchangeOf, type Runs } from './runs.js';

export type LaidOut = Pick<Subject, 'code' | 'source'> & {
  runs: Runs;
  call: string;
  layout: InputLayout;
  excerpt: Excerpt;
};

/** A table of ten by ten holds such a maze, and a wall that the program puts around it. */
const SAFE_SIDE = 8;
/** A search that tries every path is done in time with such a maze. */
const QUICK_SIDE = 5;

const sideOf = ({ width, height }: Maze) => Math.max(width, height);

/** The longest side that the tables in its code surely hold. */
const roomIn = (code: string) =>
  Math.max(SAFE_SIDE, Math.min(...tablesIn(code).flatMap(({ width, height }) => [width - 2, height - 2])));

async function examineUpTo(program: LaidOut, options: CheckOptions, longestSide: number): Promise<Report> {
  const { runs, call, code, source, layout, excerpt } = program;
  // A digit that marks an end can't be a price.
  const endMarks =
    layout.inputEnds === 'marked' ? [...layout.inputMarks].flatMap((mark) => [mark, Number(mark)]) : [];
  const way = { ...wayOf(layout, excerpt), call, name: searchNameIn(code), longestSide, endMarks };
  const { fixed, square } = way.frame;
  const exchanges = new Map<string, () => Exchange>();
  const keyOf = (maze: Maze) => inputFor(maze, COMMONEST_LAYOUT);
  const subject: Subject = {
    code,
    source,
    calls: [call],
    shrinksAhead: 0,
    searches: () => [[way]],
    rivals: () => [],
    async run([{ maze, way }], effort) {
      const input = inputFor(maze, layout, way);
      const ending = await runs.give(input, effort);
      exchanges.set(keyOf(maze), () => exchangeOf(input, ending));
      return [outcomeUnder(excerpt, { maze, ending })];
    },
  };
  const conventions: Partial<Conventions> = {
    border: fixed || way.ends === 'corners' ? layout.border : 'open',
    ...options.conventions,
    sizes: fixed ? 'fixed' : square || options.conventions?.sizes === 'square' ? 'square' : 'any',
    coordinates: way.coordinates,
    result: excerpt.result,
  };
  const report = await examine(new Bench(subject, { ...options, conventions }, () => runs.worked));
  if (!('lesson' in report)) return report;
  return { ...report, exchange: exchanges.get(keyOf(fixed ? padded(report.maze, fixed) : report.maze))?.() };
}

function asking({ conventions, choices, tried, exchange }: Fault, name: 'border' | 'sizes'): Unclear {
  const choice = choices.find((each) => each.name === name) as Choice;
  const values = [...(name === 'sizes' ? ['any', 'small'] : choice.values), NONE_OF_THESE];
  return {
    verdict: 'unclear',
    conventions,
    choices,
    tried,
    exchange,
    informed: null,
    question: { ...choice, values },
  };
}

/** A side up to which the fault may not show, if it may only come of the maze's size. */
function harmlessSide({ maze, verdict, cause, likeness, conventions }: Fault): number | undefined {
  const quick = QUICK_SIDE + (conventions.border === 'walled' ? 2 : 0);
  if (verdict === 'hangs' && !cause && sideOf(maze) > quick) return quick;
  // Writing past the end of a table can look like any fault, but hardly like a known mistake.
  return !likeness && sideOf(maze) > SAFE_SIDE ? SAFE_SIDE : undefined;
}

/** A program that counts on a wall all around either never tests for the edge, or keeps off the outermost cells. */
const mayNeedBorder = ({ cause, verdict, conventions }: Fault, code: string) =>
  conventions.border === 'open' &&
  (cause === 'edge'
    ? verdict === 'missed' || !testsBounds(code)
    : verdict !== 'longer' && !testsBounds(code));

export async function checkLaidOut(program: LaidOut, options: CheckOptions): Promise<Report> {
  const { code, layout } = program;
  const given = options.conventions ?? {};
  const room =
    given.sizes === 'any'
      ? Infinity
      : Math.min(roomIn(code), given.sizes === 'small' ? USUAL_SIDE : Infinity);
  const fault = await examineUpTo(program, options, room);
  if (!('lesson' in fault)) return fault;
  // A path over the edge may also mean that the size in its code is larger than was guessed.
  if (layout.inputFixed !== 'any')
    return fault.cause === 'edge' && !given.border ? asking(fault, 'border') : fault;
  const side = given.sizes === 'any' ? undefined : harmlessSide(fault);
  const isOpen = !given.border && layout.inputEnds !== 'corners' && mayNeedBorder(fault, code);
  if (!side && !isOpen) return fault;
  const conventions = { ...given, ...(isOpen && { border: 'walled' as const }) };
  const narrow = await examineUpTo(
    program,
    { ...options, conventions, onSettled: undefined },
    side ?? SAFE_SIDE,
  );
  if (narrow.verdict !== 'passes') return narrow;
  if (!side) return asking(fault, 'border');
  if (given.sizes === 'small') return narrow;
  return { ...asking(fault, 'sizes'), side: sideOf(fault.maze) > USUAL_SIDE ? USUAL_SIDE : side };
}
