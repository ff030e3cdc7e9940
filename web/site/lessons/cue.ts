import type { AnyScene, Graph } from '../../model/graph.js';
import type { Maze, Options, Point, Scores } from '../../model/types.js';
import { sketchedMaze } from '../../page/presets.js';
import { type GenerateOptions, generateMaze } from '../../solver/generate.js';
import { GraphState } from '../../solver/graph/graph-state.js';
import { GraphTrace } from '../../solver/graph/graph-trace.js';
import { Pathfinder, traceSearch } from '../../solver/pathfinder.js';
import type { Trace } from '../../solver/trace/types.js';

type Staging = {
  options?: Options;
  compare?: Options[];
  step?: number | 'end';
  /** Any more attributes of `<star-maze>`. */
  attributes?: Record<string, string>;
};

/** `cell` and `node` are what the prose is about: highlighted, and the one whose g, h and f it may quote. */
export type MazeCue = Staging & { maze: string | GenerateOptions; cell?: Point };
export type GraphCue = Staging & { graph: Graph; node?: string };
/** The whole state of a lesson's figure, as a phrase calls it up. Without a step it plays. */
export type Cue = MazeCue | GraphCue;

/** A lesson opens on its first cue. Its prose calls up the others by name. */
export type Lesson = {
  sidePanel?: 'open-list' | 'code' | 'tree';
  /** Its figures are too large to share a phone with the side panel. */
  needsRoom?: boolean;
  tools?: boolean;
  /** For a lesson that names cells. */
  rulers?: boolean;
  /** It ends with the way to Check, not with its maze. */
  opensCheck?: boolean;
  cues: Record<string, Cue>;
};

/** A graph is drawn to fit, so one shape suits them all. */
const GRAPH_SHAPE = 0.8;

export const mazeOf = ({ maze }: MazeCue): Maze =>
  typeof maze === 'string' ? sketchedMaze(maze) : generateMaze(maze);

/** Its height over its width. */
export function shapeOf(cue: Cue): number {
  if ('graph' in cue) return GRAPH_SHAPE;
  const { width, height } = typeof cue.maze === 'string' ? sketchedMaze(cue.maze) : cue.maze;
  return height / width;
}

export const sceneOf = (cue: Cue): AnyScene => ({
  ...('graph' in cue ? { graph: cue.graph } : { maze: mazeOf(cue) }),
  options: cue.options ?? {},
  compare: cue.compare,
});

/** A cue's search. `about` reads the cell or node that the prose is about, which is the start unless it names one. */
type Subject = {
  result: { cost: number; expanded: number; path: unknown[] };
  trace: Trace;
  about(): Scores & Partial<Point>;
  dispose(): void;
};

function mazeSubject(cue: MazeCue): Subject {
  const finder = new Pathfinder(mazeOf(cue));
  const [result, trace] = [finder.solve(cue.options), traceSearch(finder, cue.options)];
  const cell = cue.cell ?? result.path[0];
  const about = () => ({ ...cell, ...trace.cell(cell.x, cell.y) });
  return { result, trace, about, dispose: () => finder.dispose() };
}

function graphSubject({ graph, options = {}, node = graph.start }: GraphCue): Subject {
  const state = new GraphState(graph);
  const query = state.check(options);
  const trace = new GraphTrace(state, query);
  const about = () => trace.node(state.nodeNamed(node));
  return { result: state.solve(query), trace, about, dispose: () => state.dispose() };
}

const MEASURES: Record<string, (subject: Subject) => number | undefined> = {
  cost: ({ result }) => result.cost,
  expanded: ({ result }) => result.expanded,
  moves: ({ result }) => result.path.length - 1,
  open: ({ trace }) => trace.openCount,
  levels: ({ trace }) => Math.ceil(Math.log2(trace.openCount + 1)),
  bound: ({ trace }) => trace.bound,
  x: ({ about }) => about().x,
  y: ({ about }) => about().y,
  g: ({ about }) => about().g,
  h: ({ about }) => about().h,
  f: ({ about }) => about().f,
};

/** Asks the solver for a number that the prose quotes as `{cue_measure}`, such as `{bfs_cost}`. */
export function quotedNumber(lesson: Lesson, placeholder: string): number {
  const [name, what] = placeholder.split('_');
  const cue = lesson.cues[name];
  const subject = 'graph' in cue ? graphSubject(cue) : mazeSubject(cue);
  try {
    subject.trace.seek(typeof cue.step === 'number' ? cue.step : subject.result.expanded);
    return MEASURES[what](subject) ?? Number.NaN;
  } finally {
    subject.dispose();
  }
}
