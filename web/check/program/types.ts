// What the page and the command see of the checker of programs. All of it but `Runner` is plain data.

import type { Coordinates } from '../../model/scene/view.js';
import type { Diagonal, Maze, Point } from '../../model/types.js';
import type { CompiledLanguage, Toolchain } from './compiled/types.js';
import type { LayoutWords } from './piped/layout.js';
import type { Exchange } from './piped/runs.js';
import type { Thrown } from './thrown.js';
import type { Uncallable } from './uncallable/report.js';
import type { Way } from './ways.js';

export type { Thrown };

export type ScriptLanguage = 'python' | 'javascript';
export type ProgramLanguage = ScriptLanguage | CompiledLanguage;

/** An interpreter that has evaluated the harness, and is used for one program. */
export interface Interpreter {
  /** Gives a line of JSON to the harness's `handle`, and resolves with its reply. Rejects if the interpreter dies. */
  ask(request: string): Promise<string>;
  /** Stops it, even in an endless loop. An unanswered `ask` need never settle. */
  kill(): void;
}

/**
 * Starts an interpreter: once for a check, and again after a `kill`. Starting does not count towards the time limit.
 * `harness` is source text. In Python, running it defines `handle(str) -> str`; in JavaScript it is an
 * expression whose value is that function. The harness catches the program's output and stops its loops.
 * For C and C++ it is JavaScript's, with a `toolchain`.
 */
export type Runner = ((harness: string) => Promise<Interpreter>) & { toolchain?: Toolchain };

/** How a program is called and what it promises. Each value is text, so that a form or a flag can hold it. */
export type Conventions = {
  /** The call, as in `astar(grid, start, goal)` or `Solver(grid).solve(start, goal)`. */
  call: string;
  /** What marks a wall, and a free cell: `1`, `true` or `"#"`. */
  wall: string;
  floor: string;
  coordinates: Coordinates;
  /** Which cells are neighbours: as usual, as on a map of hexagons, or across the edges too. */
  board: 'square' | 'hex' | 'wrapping';
  diagonal: Diagonal;
  /** The length of a diagonal move: √2, 1.4, 1, 1.5, 2, or whatever its paths show. */
  costModel: 'exact' | 'textbook' | 'moves' | 'one-and-a-half' | 'double' | 'other';
  /** What else a move pays for. With `other`, lengths are not checked. */
  surcharge: 'nothing' | 'turns' | 'direction' | 'other';
  result: 'cells' | 'waypoints' | 'indices' | 'parents' | 'moves' | 'drawn' | 'printed' | 'cost';
  /** The grids that it takes: of any size, square, only of its own demo's size, or of at most 13 a side. */
  sizes: 'any' | 'square' | 'fixed' | 'small';
  /** Whether it relies on a wall all around. */
  border: 'open' | 'walled';
  promise: 'shortest' | 'any-path';
  /** How long the check may take. */
  time: 'usual' | 'tenfold';
  /** That a layout of standard input is the program's, although some probes failed under it. */
  layout?: 'confirmed';
} & Partial<LayoutWords>;

/** A change of heading, each eighth of a full turn, or a move up or down. */
export type Surcharge = 'turn' | 'angle' | 'vertical';

/** Costs that fit a program's answers, where a straight move costs 1. Others near them may fit as well. */
export type Tariff = { diagonal: number; surcharge?: { on: Surcharge; amount: number } };

/** Whose price a move pays, times its length: the cell's that it enters or leaves, or their mean. Or the price above 1 is `added` to the length. */
export type Charge = 'entering' | 'leaving' | 'mean' | 'added';

export type ConventionName = keyof Conventions;

/** A row of the form. `describeConvention` gives its words. A question's last value is `none`: none of these. */
export type Choice = { name: ConventionName; value: string; values: string[] };

export type Cause =
  | 'overestimate'
  | 'squared'
  | 'no-reparent'
  | 'stop-on-sight'
  | 'g-is-distance'
  | 'ignores-g'
  | 'ignores-prices'
  | 'not-cheapest-first'
  | 'tie'
  | 'edge'
  | 'non-square'
  | 'no-path'
  | 'start-is-goal'
  | 'through-wall'
  | 'corner'
  | 'broken-path'
  | 'gives-up'
  | 'revisits'
  | 'exception';

/** Of the mazes on which the program or the core with a mistake goes wrong, on how many their paths cost the same. */
export type Likeness = { same: number; of: number };

/** What the program did on one maze. */
export type Showing = {
  maze: Maze;
  /** Its path from the start, as far as it could be read; empty without one. */
  path: Point[];
  /** A shortest path; empty where there is none. */
  shortest: Point[];
  /** The cells that it read, in order and each once; empty where that can't be seen. */
  reads: Point[];
};

/** `terrain` is given if mazes with prices were tried. */
type Tried = {
  conventions: Conventions;
  choices: Choice[];
  tried: number;
  tariff?: Tariff;
  terrain?: Charge;
  exchange?: Exchange;
};

/** The cells that three searches look at in one maze. Where the program's can't be seen, their number is estimated from its work. */
export type LookedCells = {
  maze: Maze;
  counts: Record<'program' | 'astar' | 'dijkstra', number>;
  cells: { program?: Point[]; astar: Point[]; dijkstra: Point[] };
};

/** Whether it looks at about as few cells as A*, or as many as Dijkstra's search; null if that can't be seen. */
export type Informedness = { informed: boolean | null; looks?: LookedCells };

export type Pass = Tried &
  Informedness &
  Showing & {
    verdict: 'passes';
    /** The longest side of a maze that it answered. */
    largest: number;
    /** Whether larger mazes were left out, as it took too long on them. */
    isSlow: boolean;
  };

export type Fault = Tried &
  Informedness &
  Showing & {
    verdict: 'illegal' | 'longer' | 'missed' | 'throws' | 'hangs';
    /** Only one that an experiment bore out. */
    cause: Cause | undefined;
    likeness?: Likeness;
    /** The id of the lesson about the cause. */
    lesson: string;
    /** Of its path and of a shortest one, where they exist. */
    cost?: number;
    best?: number;
    /** The index in `path` of the first cell at fault. */
    at?: number;
    thrown?: Thrown;
  };

/** The verdict depends on a convention that trying can't settle. Check again with `question.name` given. */
export type Unclear = Tried & {
  informed: null;
  verdict: 'unclear';
  question: Choice;
  /** For a question about sizes: the longest side that showed no fault, if not the usual one. */
  side?: number;
  /** For an answer of “none of these”: see `Uncallable`. */
  adapter?: string;
};

/** The likeliest layout of a program's input, to be corrected, or confirmed if there is a `question`. */
export type Unread = Uncallable & { choices: Choice[]; question?: Choice };

/** `describeReport` puts it in words. */
export type Report = Pass | Fault | Unclear | Uncallable | Unread;

export type Progress = {
  stage: 'starting' | 'inferring' | 'testing' | 'shrinking';
  space?: 'graph';
  tried: number;
  share: number;
};

/** What a program did on one maze. It is `untried` on one that it is not meant for, or once it has hung beyond stopping too often. */
export type MazeAnswer = {
  verdict: 'passes' | 'untried' | Fault['verdict'];
  /** Of a legal path to the goal, under the program's own rules. */
  cost?: number;
};

/** A program whose call and rules are known, while its interpreter still runs. */
export type SettledProgram = {
  way: Way;
  /** For many small mazes. */
  answer(mazes: Maze[]): Promise<MazeAnswer[]>;
  /**
   * For one of any size. `looked` counts the cells that it read, where that can be seen. The time includes handing the maze over.
   * `isShortest` is judged whatever the program promises, unless its costs are unknown.
   */
  measure(maze: Maze): Promise<MazeAnswer & { looked?: number; milliseconds?: number; isShortest?: boolean }>;
};

export type CheckOptions = {
  /** The learner's corrections and answers; the rest is inferred. */
  conventions?: Partial<Conventions>;
  /** Whether the mazes have prices from 1 to 9. Left out, they do if the program's own demo has prices. */
  terrain?: boolean;
  /** The most mazes to try, 3,000 by default, and the seconds that a usual check may take, 10 by default. */
  mazes?: number;
  seconds?: number;
  /** Mazes to try in place of the checker's own. Each must fit the way. */
  mazesFor?: (way: Way) => Maze[];
  /** Is awaited before a pass or a fault on mazes is reported. */
  onSettled?: (program: SettledProgram) => Promise<void>;
  onProgress?: (progress: Progress) => void;
  /** Kills the interpreter, and rejects the check with the signal's reason. */
  signal?: AbortSignal;
};
