// The search options. Their types, checks, text forms, flags, help, captions and controls all come from here.
import { MAX_SIDE } from '../limits.js';

export type OptionEntry = (
  | { kind: 'choice'; values: readonly string[]; default: string }
  /** Any number from 0 up, or else a `whole` one in that range. */
  | { kind: 'number'; default: number; whole?: readonly [min: number, max: number] }
  | { kind: 'flag'; default: false }
  | { kind: 'list'; values: readonly string[]; default: readonly [] }
  /** A list whose order counts. */
  | { kind: 'sequence'; values: readonly string[]; default: readonly [] }
) & {
  /** For `starmaze --help`, which adds the values. */
  help?: string;
  /** Named even at its default: on the rules button, and where compared searches differ in it. */
  basic?: boolean;
  /** Its values' names are clear without the option's. */
  selfEvident?: boolean;
};

export const ALGORITHMS = [
  'astar',
  'dijkstra',
  'bfs',
  'dfs',
  'greedy',
  'jps',
  'bidirectional',
  'rsr',
  'hpa',
  'dstar-lite',
  'theta',
  'ids',
  'idastar',
] as const;
export const DIAGONALS = ['never', 'no-corners', 'one-corner', 'always'] as const;
export const COST_MODELS = ['exact', 'textbook', 'moves'] as const;
export const HEURISTICS = [
  'auto',
  'manhattan',
  'octile',
  'chebyshev',
  'euclidean',
  'zero',
  'squared',
  'landmarks',
] as const;
export const TIE_BREAKS = ['last', 'first', 'closest', 'straight', 'reading', 'name'] as const;
export const REVISITS = ['never', 'reopen', 'tree'] as const;
/** In the usual order of neighbours. North is up. */
export const DIRECTIONS = ['E', 'S', 'W', 'N', 'SE', 'SW', 'NW', 'NE'] as const;
export const MISTAKES = ['g-is-distance', 'no-reparent', 'stop-on-sight'] as const;

/** Links list the options in this order. */
export const OPTIONS = {
  algorithm: { kind: 'choice', values: ALGORITHMS, default: 'astar', basic: true, selfEvident: true },
  diagonal: { kind: 'choice', values: DIAGONALS, default: 'never', basic: true, selfEvident: true },
  costModel: { kind: 'choice', values: COST_MODELS, default: 'exact', basic: true },
  heuristic: { kind: 'choice', values: HEURISTICS, default: 'auto' },
  /** Multiplies h; any finite number from 0 up. */
  weight: { kind: 'number', default: 1, help: 'multiplies h' },
  tieBreak: { kind: 'choice', values: TIE_BREAKS, default: 'last' },
  /** The neighbours to try first. The others follow in the usual order. */
  order: { kind: 'sequence', values: DIRECTIONS, default: [], help: 'the neighbours to try first' },
  mistakes: { kind: 'list', values: MISTAKES, default: [], selfEvident: true },
  /** When no goal can be reached, go to the reachable cell nearest one. */
  nearest: { kind: 'flag', default: false, help: 'if no goal can be reached, go to the cell nearest one' },
  /** The unit is a square of this side, placed by its top-left cell. */
  size: { kind: 'number', default: 1, whole: [1, MAX_SIDE], help: "the side of the unit's square" },
  /** What happens when a closed node is met again. Its default, and that of `tieBreak`, is `usualOptions`'s. */
  revisit: {
    kind: 'choice',
    values: REVISITS,
    default: 'never',
    help: 'what happens to a closed node that is met again',
  },
} as const satisfies Record<string, OptionEntry>;

type Schema = typeof OPTIONS;
type Member<Entry> = Entry extends { values: readonly (infer Value)[] } ? Value : never;
type ValueOf<Entry extends OptionEntry> = {
  choice: Member<Entry>;
  number: number;
  flag: boolean;
  list: readonly Member<Entry>[];
  sequence: readonly Member<Entry>[];
}[Entry['kind']];

/** Some defaults depend on what is searched. */
export type SpaceKind = 'maze' | 'graph';

/** How to search. */
export type Options = { -readonly [Name in keyof Schema]?: ValueOf<Schema[Name]> };
export type OptionName = keyof Options;
export type OptionOfKind<Kind extends OptionEntry['kind']> = {
  [Name in OptionName]: Schema[Name]['kind'] extends Kind ? Name : never;
}[OptionName];

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

export const entryOf = (name: OptionName): OptionEntry => OPTIONS[name];

/** As attributes and flags spell it. */
export const kebabCase = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
