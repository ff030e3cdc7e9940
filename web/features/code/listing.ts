import { type Language, translator } from '../../language/catalogue.js';
import { traitsOf } from '../../model/algorithms.js';
import { indexOf } from '../../model/maze.js';
import { triedDirections } from '../../model/options/options.js';
import type { Maze } from '../../model/types.js';
import type { GridTrace } from '../../solver/trace/types.js';
import { en } from './texts/en.js';
import { zhHans } from './texts/zh-Hans.js';
import { zhHant } from './texts/zh-Hant.js';

/** What a line does, so that the same moment can be lit in every language. */
export type LineRole =
  'init' | 'take' | 'goal' | 'next' | 'closed' | 'compare' | 'update' | 'add' | 'sight' | 'meet' | 'fail';

export type ListingLine = { text: string; role?: LineRole; faulty?: boolean };
export type ListedSearch = Pick<GridTrace, 'options' | 'heuristic'>;

export const codeText = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

const MOVES = {
  E: '1, 0',
  S: '0, 1',
  W: '-1, 0',
  N: '0, -1',
  SE: '1, 1',
  SW: '-1, 1',
  NW: '-1, -1',
  NE: '1, -1',
};

/**
 * Splits a listing into lines. One that ends in `@role` has that role, `@!` marks a mistake, and a
 * line that is only `~` is left out, which lets a template drop lines.
 */
export function parseListing(source: string, comment: string, language: Language): ListingLine[] {
  const mistake = `  ${comment} ${codeText(language)('note.mistake')}`;
  return source
    .split('\n')
    .filter((line) => !/^\s*~( @\w+)?$/.test(line))
    .map((line) => {
      const faulty = line.includes(' @!');
      const [text, role] = line.replace(' @!', '').split(' @');
      return { text: faulty ? text + mistake : text, role: role as LineRole | undefined, faulty };
    });
}

export const when = (condition: unknown, lines: string): string => (condition ? lines : '~');

/** The questions that every listing asks of the settings. */
export function listingOutline({ options, heuristic }: ListedSearch) {
  const { algorithm, mistakes, diagonal, costModel } = options;
  const { ranking, direction } = traitsOf(algorithm);
  const ranked = ranking !== 'queue' && ranking !== 'stack';
  return {
    ...options,
    heuristic,
    ranking,
    direction,
    ranked,
    estimates: ranking === 'f' || ranking === 'h',
    textbook: costModel === 'textbook',
    /** Sums of whole numbers are exact, and need no care over their last bits. */
    inexact:
      !Number.isInteger(options.weight) ||
      (costModel !== 'textbook' && heuristic === 'euclidean') ||
      (costModel === 'exact' && (diagonal !== 'never' || heuristic === 'octile')),
    moves: triedDirections(options).map((direction) => MOVES[direction]),
    /** Reading order leaves no two cells tied. The other rules end on the latest cell. */
    ticketed: ranked && options.tieBreak !== 'reading',
    gIsDistance: mistakes.includes('g-is-distance'),
    noReparent: mistakes.includes('no-reparent'),
    stopOnSight: mistakes.includes('stop-on-sight'),
  };
}

/** The formulas that read the same in Python and C++. `g` is the new cell's g. */
export function formulasOf(outline: ReturnType<typeof listingOutline>, g: string) {
  const h = `${outline.weight === 1 ? '' : `${outline.weight} * `}h(nxt)`;
  return {
    f: outline.ranking === 'g' ? g : outline.ranking === 'h' ? h : `${g} + ${h}`,
    distance: {
      manhattan: 'STRAIGHT * (dx + dy)',
      octile: 'STRAIGHT * abs(dx - dy) + DIAGONAL * min(dx, dy)',
      chebyshev: 'STRAIGHT * max(dx, dy)',
      euclidean: outline.textbook ? 'floor(STRAIGHT * sqrt(dx * dx + dy * dy))' : 'sqrt(dx * dx + dy * dy)',
      zero: '0',
      squared: 'STRAIGHT * (dx * dx + dy * dy)',
    }[outline.heuristic],
    /** Joined to the test that the cell moved to is free. */
    corners: {
      never: '',
      'no-corners': ' and free_at(x + dx, y) and free_at(x, y + dy)',
      'one-corner': ' and (free_at(x + dx, y) or free_at(x, y + dy))',
      always: '',
    }[outline.diagonal],
    lengths: { exact: ['1', 'sqrt(2)'], textbook: ['10', '14'], moves: ['1', '1'] }[outline.costModel],
    margin: outline.inexact ? ' - 1e-9' : '',
  };
}

/** The maze as a listing needs it. `whole` is false for a panel, which would choke on a large one. */
export function mazeFactsOf(maze: Maze, whole: boolean) {
  const { width, height, costs, start = { x: 0, y: 0 } } = maze;
  const reachable = maze.goals.filter((goal) => costs[indexOf(maze, goal)] > 0);
  const goals = reachable.length > 0 ? reachable : maze.goals;
  const rows = Array.from({ length: whole ? height : 0 }, (_, y) =>
    costs.subarray(y * width, (y + 1) * width).join(', '),
  );
  const away = ({ x, y }: typeof start) => Math.hypot(x - start.x, y - start.y);
  const nearest = goals.reduce((best, goal) => (away(goal) < away(best) ? goal : best));
  return {
    rows,
    start,
    goals,
    startBlocked: costs[indexOf(maze, start)] === 0,
    line: { x: nearest.x - start.x, y: nearest.y - start.y },
  };
}
