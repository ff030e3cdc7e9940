import type { Language } from '../../language/catalogue.js';
import { searchesPaths, traitsOf } from '../../model/algorithms.js';
import { type Graph, isGraph, placesByName } from '../../model/graph.js';
import { indexOf } from '../../model/maze.js';
import { triedDirections } from '../../model/options/options.js';
import type { Maze } from '../../model/types.js';
import type { GridTrace, Trace } from '../../solver/trace/types.js';
import { codeText } from './texts/index.js';

/** What a line does, so that the same moment can be lit in every language. */
export type LineRole =
  | ('init' | 'take' | 'goal' | 'next' | 'closed' | 'compare' | 'update' | 'add' | 'sight' | 'meet' | 'fail')
  | ('reopen' | 'bound' | 'deepen');

export type ListingLine = { text: string; role?: LineRole; faulty?: boolean };
export type ListedSearch = Pick<Trace, 'options' | 'heuristic'> &
  Partial<Pick<GridTrace, 'landmarks' | 'onEvenGround'>>;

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

export const indented = (lines: string, indent: string): string => lines.replace(/^/gm, indent);

/** Lines that hold people's names, in which nothing is read as a mark. */
export const verbatim = (lines: string[]): ListingLine[] => lines.map((text) => ({ text }));

const MAZE_DECIMALS = 6;
const MOST_DECIMALS = 12;

function decimalsOf(value: number): number {
  let decimals = 0;
  while (decimals < MOST_DECIMALS && Number(value.toFixed(decimals)) !== value) decimals++;
  return decimals;
}

/** How many decimals tell two scores apart. Sums of whole numbers are exact, and need no care over their last bits. */
function decimalsOfScores(
  { options: { weight, costModel, diagonal }, heuristic }: ListedSearch,
  graph?: Graph,
) {
  if (graph) {
    const given = [...graph.nodes.map(({ h = 0 }) => h), ...graph.edges.map(({ cost }) => cost)];
    const most = given.reduce((most, value) => Math.max(most, decimalsOf(value)), 0);
    return Math.min(most + decimalsOf(weight), MOST_DECIMALS);
  }
  const inexact =
    !Number.isInteger(weight) ||
    (costModel !== 'textbook' && heuristic === 'euclidean') ||
    (costModel === 'exact' && (diagonal !== 'never' || heuristic === 'octile'));
  return inexact ? MAZE_DECIMALS : 0;
}

export type ListingOutline = ReturnType<typeof listingOutline>;

/** The questions that every listing asks of the settings. */
export function listingOutline(subject: ListedSearch, space?: Maze | Graph) {
  const { options, heuristic, landmarks = [] } = subject;
  const { algorithm, mistakes, costModel, revisit } = options;
  const { ranking, direction, bound } = traitsOf(algorithm);
  const ranked = ranking !== 'queue' && ranking !== 'stack';
  const graph = isGraph(space) ? space : undefined;
  const byPaths = searchesPaths(options);
  return {
    ...options,
    heuristic,
    landmarks,
    /** A way then costs the same in reverse, so a landmark bounds it from both sides. */
    twoSided: landmarks.length > 0 && subject.onEvenGround,
    ranking,
    direction,
    ranked,
    bound,
    /** The open list holds whole paths, and there is no closed list. */
    byPaths,
    /** A queue and a stack count no way as cheaper than another. */
    reopens: revisit === 'reopen' && ranked,
    onGraph: graph !== undefined,
    /** What the listing calls the node that it has taken. */
    cell: graph ? 'node' : 'cell',
    estimates: ranking === 'f' || ranking === 'h' || bound === 'f',
    textbook: costModel === 'textbook',
    decimals: decimalsOfScores(subject, graph),
    moves: triedDirections(options).map((direction) => MOVES[direction]),
    /** Reading order leaves no two cells tied. Paths, and the other rules, end on the latest. */
    ticketed: ranked && (byPaths || options.tieBreak !== 'reading'),
    gIsDistance: mistakes.includes('g-is-distance'),
    noReparent: mistakes.includes('no-reparent'),
    stopOnSight: mistakes.includes('stop-on-sight'),
  };
}

/** The formulas that read the same in Python and C++. `g` is the new cell's g. */
export function formulasOf(outline: ListingOutline, g: string) {
  const weight = outline.weight === 1 ? '' : `${outline.weight} * `;
  const h = `${weight}h(nxt)`;
  const manhattan = 'STRAIGHT * (dx + dy)';
  const octile = 'STRAIGHT * abs(dx - dy) + DIAGONAL * min(dx, dy)';
  return {
    firstBound: outline.bound === 'f' ? `${weight}h(START)` : '0',
    f: outline.ranking === 'g' ? g : outline.ranking === 'h' ? h : `${g} + ${h}`,
    distance: {
      manhattan,
      octile,
      landmarks: outline.diagonal === 'never' ? manhattan : octile,
      chebyshev: 'STRAIGHT * max(dx, dy)',
      euclidean: outline.textbook ? 'floor(STRAIGHT * sqrt(dx * dx + dy * dy))' : 'sqrt(dx * dx + dy * dy)',
      zero: '0',
      auto: '',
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
    /** Costs that differ by less are the same. */
    margin: outline.decimals > 0 ? `1e-${Math.max(9, outline.decimals + 1)}` : '',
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

/** The graph as a listing needs it, with each name as a string that Python and C++ both read. */
export function graphFactsOf({ nodes, edges, start, goals }: Graph) {
  const literal = (name: string | undefined) => JSON.stringify(name);
  const arcs = new Map(nodes.map(({ name }) => [name, [] as string[]]));
  for (const { from, to, cost, bothWays } of edges) {
    arcs.get(from)?.push(`${literal(to)}, ${cost}`);
    if (bothWays && from !== to) arcs.get(to)?.push(`${literal(from)}, ${cost}`);
  }
  const alphabet: string[] = [];
  for (const [node, place] of placesByName([...arcs.keys()]).entries())
    alphabet[place] = literal(nodes[node].name);
  return {
    nodes: nodes.map(({ name, h = 0 }) => ({ name: literal(name), h, arcs: arcs.get(name) ?? [] })),
    alphabet,
    start: literal(start),
    goals: goals.map(literal),
  };
}
