// What the checker and a harness say to each other. A harness only builds values and calls; it decides nothing.
import type { Thrown } from './thrown.js';

/** `keyed` parameters are the fields of one destructured object. */
export type Parameter = { name: string; optional: boolean; keyed?: boolean };

/** A function, or a method of `owner`. Constructors are named `constructor`. */
export type Routine = {
  name: string;
  owner?: string;
  /** The learner's other file that it is in. */
  file?: string;
  /** Called on the owner itself, not on an instance. */
  static?: boolean;
  parameters: Parameter[];
  /** The names that it takes from outside, and the members that it names. */
  globals: string[];
  members: string[];
  /** Its own variables and parameters. */
  locals?: string[];
  loops: boolean;
};

/** A statement at the top of the file, or under its test for being the main one. */
export type Statement = {
  binds: string[];
  uses: string[];
  calls: string[];
  defines: boolean;
  loops?: boolean;
};

/** The statements are the program's own. The rest includes the learner's other files that it `imports`. */
export type Outline = {
  routines: Routine[];
  statements: Statement[];
  bases: Record<string, string[]>;
  imports: string[];
};

export type GridMark = string | number | boolean;
/** The mark that a harness turns into that number, which JSON lacks. */
export const INFINITY = '∞';
/** The mark that it turns into `None` or `null`. */
export const NULL_MARK = '∅';
export type Named = [name: string, value: Value][];
/** What one of the program's classes or functions makes. */
export type Instance = {
  kind: 'instance';
  name: string;
  given: Named;
  members: Named /** A method to call on it. */;
  mark?: string;
  /** Where it is in a grid of objects, whatever its members say. */
  place?: [number, number];
};

export const GRAPH_FORMS = ['neighbours', 'pairs', 'costs'] as const;
export type GraphForm = (typeof GRAPH_FORMS)[number];

export type GridForm = 'lists' | 'strings' | 'numpy' | 'text';

/** A recipe for an argument. An array is a list. */
export type Value =
  | GridMark
  | null
  | Value[]
  | Instance
  /** `padding` fills it out with one mark, on the right and below. */
  | {
      kind: 'grid';
      rows: GridMark[][];
      form: GridForm;
      padding?: { width: number; height: number; mark: GridMark };
    }
  /** A function of a cell, or of its two numbers, that says `among` for these cells and the opposite for others. */
  | { kind: 'test'; cells: [number, number][]; among: boolean }
  | { kind: 'tuple' | 'set'; items: Value[] }
  | { kind: 'record' | 'object'; members: Named }
  /** The call's grid of objects, or one of them. */
  | { kind: 'cells'; at?: [row: number, column: number] }
  /** Python only: each cell's neighbours, as a list, as pairs with a cost, or as a table of costs. */
  | { kind: 'graph'; edges: [Value, Value[]][]; form: GraphForm }
  | { kind: 'global'; name: string }
  | { kind: 'omitted' | 'stand-in' };

/** What a value of the demo's is like. A `point` of the form `object` has coordinates among its members. */
export type Shape =
  | { kind: 'table'; rows: GridMark[][]; form: GridForm }
  | { kind: 'point'; pair: [number, number]; form: 'tuple' | 'list' | 'object' }
  | { kind: 'points'; pairs: [number, number][]; form: 'list' | 'set' }
  | { kind: 'mark'; value: GridMark }
  /** `absent` is the module that should have made it. */
  | { kind: 'other'; absent?: string | null };

/**
 * The first value at a site: an assignment outside every loop, or a parameter, whose site is `Class.method#0`.
 * Sites with one `identity` held the same object. A `written` one is spelled out or typed in, not computed.
 */
export type Seen = { site: string; name: string; identity: number; written: boolean; shape: Shape };

/** The name under which a loop at the top of the file counts as a search. */
export const TOP_LOOP = '';

/** The sites of the maze that Python's `pyamaze` makes, and of the one in any text file that is opened. */
export const [PASSAGES_SITE, FILE_SITE] = ['<passages>', '<file>'];

export type Watched = {
  /** Each value as it was when it was bound, in that order. */
  bound: Seen[];
  /** The searches that began, each with the values so far as they were then, and the steps that led to it. */
  begun: { search: string; shapes: Shape[]; steps: number }[];
  /** The statements that raised an error. */
  failed: number[];
  finished: boolean;
};

/** The demo again, with other values at `sites`. At a site of `null`, and as the search begins, changes to them are undone. */
export type Replay = {
  sites: Named;
  /** Without one, the whole program is the search. */
  search?: string;
  /** The statement that is the search, if that is `TOP_LOOP`. */
  loop?: number;
  /** It goes on after the search, until one of these begins: the demo may trace the path itself. */
  until?: string[];
  /** What parts the cells at `FILE_SITE`, and whether the command line names the file. */
  file?: { separator: string; isFileNamed: boolean };
  /** The statements whose errors are no news. */
  failed: number[];
};

/** Runs `statements` afresh, so that no call sees what another left behind, and then the search. */
export type Call = {
  statements: number[];
  replay?: Replay;
  /** The code that the program evaluates where its demo's graph was cut out. */
  fillings?: string[];
  globals: Named;
  /** Each cell's method `link` is called with `linking`. */
  cells?: { rows: Value[][]; link?: string; linking?: Named; isMadeUp?: boolean };
  /** JavaScript only: each call makes one step, with this member or global as its open list. */
  stepped?: { open: string; ends: [start: Value, goal: Value] };
  owner?: Value;
  /** A method that is given the maze before the search. */
  setup?: { name: string; given: Named };
  name: string;
  given: Named;
  /** Members and globals in which a path may be left. */
  kept: string[];
  /** Functions that may trace the path afterwards, with their arguments. */
  tracers: Named;
  /** The program may do no more than show its path, so what it `traced` is wanted. */
  shows?: boolean;
};

/** A result as JSON. An object with coordinates becomes a pair, and one with parents a list of pairs. */
export type Plain = GridMark | null | Plain[] | { entries: [Plain, Plain][] };

/** Files, processes and the network, which a program does not have here. */
export const THE_SYSTEM = '<system>';

export type Outcome = {
  value?: Plain;
  kept?: Plain;
  printed?: string;
  /** The last value of a variable that is named like a path. */
  traced?: Plain;
  /** The grid, if the program wrote in it; of a grid of objects, their colours. */
  grid?: Plain;
  /** `deliberate` if the program's own `raise` or `throw` made it. */
  thrown?: Thrown & { deliberate?: boolean };
  hung?: boolean;
  /** It hung where the harness could not stop it, which costs seconds each time. */
  silent?: boolean;
  /** The demo went wrong before its search began, so this says nothing about the search. */
  unreached?: boolean;
  /** Turns of loops and calls of functions. */
  steps: number;
  /** An absent module that the program reached for, or `THE_SYSTEM`. */
  missing?: string;
  reads?: [row: number, column: number][];
};

/** Where nodes keep their place and their parent, and programs their path. */
export const FIELDS = {
  pairs: ['row col', 'row column', 'x y', 'r c', 'i j', 'X Y', '_x _y'].map((pair) => pair.split(' ')),
  paths: 'path route final_path finalPath shortest_path shortestPath camino caminho chemin'.split(' '),
  colours: 'color colour state status type'.split(' '),
  places: 'position pos point coords coord coordinates location loc state cell node tile at xy'.split(' '),
  parents:
    'parent father previous prev came_from cameFrom pre before predecessor parent_node parentNode previousNode padre pai'.split(
      ' ',
    ),
};

export type Questions = {
  /** The program is the file with a blank path. */
  load: [{ files: Record<string, string>; fields: typeof FIELDS }, { outline?: Outline; thrown?: Thrown }];
  /** Runs the whole program as it is. `routines` have the names of their parameters. */
  watch: [
    { statements: number[]; routines: Record<string, string[]>; searches: string[]; loop?: number },
    Watched,
  ];
  /** The values of globals, once `statements` have run. */
  inspect: [{ statements: number[]; names: string[] }, { values: Record<string, Plain>; missing: string[] }];
  /** The reply stops early after a call that hangs, or when it has taken a while. */
  run: [{ calls: Call[]; steps: number; seconds: number; trace: boolean }, Outcome[]];
};
