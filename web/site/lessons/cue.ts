import type { Maze, Options, Point, Result, Scene, Search } from '../../model/types.js';
import { sketchedMaze } from '../../page/presets.js';
import { type GenerateOptions, generateMaze } from '../../solver/generate.js';
import { Pathfinder } from '../../solver/pathfinder.js';

/** The whole state of a lesson's figure, as a phrase calls it up. Without a step it plays. */
export type Cue = {
  maze: string | GenerateOptions;
  options?: Options;
  compare?: Options[];
  step?: number | 'end';
  /** The cell that the prose is about: highlighted, and the one whose g, h and f it may quote. */
  cell?: Point;
  /** Any more attributes of `<star-maze>`. */
  attributes?: Record<string, string>;
};

/** A lesson opens on its first cue. Its prose calls up the others by name. */
export type Lesson = {
  sidePanel?: 'open-list' | 'code';
  tools?: boolean;
  /** For a lesson that names cells. */
  rulers?: boolean;
  /** It ends with the way to Check, not with its maze. */
  opensCheck?: boolean;
  cues: Record<string, Cue>;
};

export const mazeOf = ({ maze }: Cue): Maze =>
  typeof maze === 'string' ? sketchedMaze(maze) : generateMaze(maze);

export const sizeOf = ({ maze }: Cue): { width: number; height: number } =>
  typeof maze === 'string' ? sketchedMaze(maze) : maze;

export const sceneOf = (cue: Cue): Scene => ({
  maze: mazeOf(cue),
  options: cue.options ?? {},
  compare: cue.compare,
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

/** Asks the solver for a number that the prose quotes as `{cue_measure}`, such as `{bfs_cost}`. */
export function quotedNumber(lesson: Lesson, placeholder: string): number {
  const [name, what] = placeholder.split('_');
  const cue = lesson.cues[name];
  const finder = new Pathfinder(mazeOf(cue));
  try {
    const result = finder.solve(cue.options);
    const search = finder.search(cue.options);
    search.seek(typeof cue.step === 'number' ? cue.step : result.expanded);
    return MEASURES[what]({ result, search, cell: cue.cell ?? result.path[0] });
  } finally {
    finder.dispose();
  }
}
