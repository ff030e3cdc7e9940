import { type GenerateOptions, generateMaze } from '../../lib/generate.js';
import { Pathfinder } from '../../lib/pathfinder.js';
import { parseMaze } from '../../lib/read/index.js';
import type { Maze, Options, Point, Result, Scene, Search } from '../../lib/types.js';

/** One state of a lesson's figure. Without a step it plays. */
export type Figure = {
  maze: string | GenerateOptions;
  options?: Options;
  compare?: Options[];
  step?: number | 'end';
  /** The cell that the prose is about: highlighted, and the one whose g, h and f it may quote. */
  cell?: Point;
  /** Any more attributes of `<star-maze>`. */
  attributes?: Record<string, string>;
};

/** A lesson opens on its first figure. Its prose calls up the others by name. */
export type Lesson = { sidePanel?: 'open-list' | 'code'; figures: Record<string, Figure> };

export const mazeOf = ({ maze }: Figure): Maze =>
  typeof maze === 'string' ? parseMaze(maze) : generateMaze(maze);

export const sceneOf = (figure: Figure): Scene => ({
  maze: mazeOf(figure),
  options: figure.options ?? {},
  compare: figure.compare,
});

type Moment = { result: Result; search: Search; cell: Point };

const MEASURES: Record<string, (moment: Moment) => number> = {
  cost: ({ result }) => result.cost,
  expanded: ({ result }) => result.expanded,
  moves: ({ result }) => result.path.length - 1,
  open: ({ search }) => search.open(Number.MAX_SAFE_INTEGER).length,
  levels: (moment) => Math.ceil(Math.log2(MEASURES.open(moment) + 1)),
  x: ({ cell }) => cell.x,
  y: ({ cell }) => cell.y,
  g: ({ search, cell }) => search.cell(cell.x, cell.y).g,
  h: ({ search, cell }) => search.cell(cell.x, cell.y).h,
  f: ({ search, cell }) => search.cell(cell.x, cell.y).f,
};

/** Asks the solver for a number that the prose quotes as `{figure_measure}`, such as `{bfs_cost}`. */
export function measure(lesson: Lesson, placeholder: string): number {
  const [name, what] = placeholder.split('_');
  const figure = lesson.figures[name];
  const finder = new Pathfinder(mazeOf(figure));
  try {
    const result = finder.solve(figure.options);
    const search = finder.search(figure.options);
    search.seek(typeof figure.step === 'number' ? figure.step : result.expanded);
    return MEASURES[what]({ result, search, cell: figure.cell ?? result.path[0] });
  } finally {
    finder.dispose();
  }
}
