// What the checker and a harness say to each other. A harness only builds values and calls; it decides nothing.
import type { Thrown } from './thrown.js';

/** `keyed` parameters are the fields of one destructured object. */
export type Parameter = { name: string; optional: boolean; keyed?: boolean };

/** A function, or a method of `owner`. Constructors are named `constructor`. */
export type Routine = {
  name: string;
  owner?: string;
  /** Called on the owner itself, not on an instance. */
  static?: boolean;
  parameters: Parameter[];
  /** The names that it takes from outside, and the members that it names. */
  globals: string[];
  members: string[];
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

export type Outline = { routines: Routine[]; statements: Statement[]; bases: Record<string, string[]> };

export type Mark = string | number | boolean;
/** The mark that a harness turns into that number, which JSON lacks. */
export const INFINITY = '∞';
export type Named = [name: string, value: Value][];
export type Instance = {
  kind: 'instance';
  name: string;
  given: Named;
  members: Named /** A method to call on it. */;
  mark?: string;
};

export const GRAPH_FORMS = ['neighbours', 'pairs', 'costs'] as const;
export type GraphForm = (typeof GRAPH_FORMS)[number];

/** A recipe for an argument. An array is a list. */
export type Value =
  | Mark
  | null
  | Value[]
  | Instance
  | { kind: 'grid'; rows: Mark[][]; form: 'lists' | 'strings' | 'numpy' }
  | { kind: 'tuple' | 'set'; items: Value[] }
  | { kind: 'record' | 'object'; members: Named }
  /** The call's grid of objects, or one of them. */
  | { kind: 'cells'; at?: [row: number, column: number] }
  /** Python only: each cell's neighbours, as a list, as pairs with a cost, or as a table of costs. */
  | { kind: 'graph'; edges: [Value, Value[]][]; form: GraphForm }
  | { kind: 'global'; name: string }
  | { kind: 'omitted' | 'stand-in' };

/** Runs `statements` afresh, so that no call sees what another left behind, and then the search. */
export type Call = {
  statements: number[];
  /** The statements that are the search, where it is in no function. */
  body?: number[];
  globals: Named;
  cells?: { rows: Value[][]; link?: string };
  owner?: Value;
  /** A method that is given the maze before the search. */
  setup?: { name: string; given: Named };
  name: string;
  given: Named;
  /** Members and globals in which a path may be left. */
  kept: string[];
};

/** A result as JSON. An object with coordinates becomes a pair, and one with parents a list of pairs. */
export type Plain = Mark | null | Plain[] | { entries: [Plain, Plain][] };

export type Outcome = {
  value?: Plain;
  kept?: Plain;
  printed?: string;
  /** The grid, if the program wrote in it; of a grid of objects, their colours. */
  grid?: Plain;
  /** `deliberate` if the program's own `raise` or `throw` made it. */
  thrown?: Thrown & { deliberate?: boolean };
  hung?: boolean;
  /** It hung where the harness could not stop it, which costs seconds each time. */
  silent?: boolean;
  /** Turns of loops and calls of functions. */
  steps: number;
  /** An absent module that the program reached for. */
  missing?: string;
  reads?: [row: number, column: number][];
};

/** Where nodes keep their place and their parent. */
export const FIELDS = {
  pairs: ['row col', 'row column', 'x y', 'r c', 'i j', 'X Y', '_x _y'].map((pair) => pair.split(' ')),
  colours: 'color colour state status type'.split(' '),
  places: 'position pos point coords coord coordinates location loc state cell node tile at xy'.split(' '),
  parents:
    'parent father previous prev came_from cameFrom pre before predecessor parent_node parentNode previousNode padre pai'.split(
      ' ',
    ),
};

export type Questions = {
  load: [{ source: string; fields: typeof FIELDS }, { outline?: Outline; thrown?: Thrown }];
  /** The values of globals, once `statements` have run. */
  inspect: [{ statements: number[]; names: string[] }, { values: Record<string, Plain>; missing: string[] }];
  /** The reply stops early after a call that hangs, or when it has taken a while. */
  run: [{ calls: Call[]; steps: number; seconds: number; trace: boolean }, Outcome[]];
};
