// A `starmaze_search` for the learner to finish, written with the program's own names.
import type { Language } from '../../../language/catalogue.js';
import { ADAPTER_NAMES } from '../call/declared.js';
import type { Plan } from '../call/plans.js';
import type { ArgumentSlot } from '../call/slots.js';
import { type Marks, withoutComments } from '../outline/marks.js';
import type { ParameterRole } from '../outline/roles.js';
import type { ProgramLanguage, ScriptLanguage } from '../types.js';
import { type GridMark, INFINITY, NULL_MARK } from '../wire.js';
import { uncallableTexts } from './texts/index.js';

/** The best guess at the call, if there is any. `isXy` if the program's cells are (x, y). */
export type AdapterDraft = {
  plan?: Pick<Plan, 'routine' | 'given' | 'owner' | 'globals' | 'setup'>;
  marks?: Marks;
  isXy?: boolean;
  /** The prices are to be passed on. */
  isPriced?: boolean;
};

type Dialect = {
  comment: string;
  blank: string;
  none: string;
  mark(mark: GridMark): string;
  argument(name: string, value: string): string;
  parts(start: string, goal: string, isXy: boolean): Partial<Record<ParameterRole, string>>;
};

const endsAndSize = (start: string, goal: string, height: string, width: string) => ({
  grid: 'own_grid',
  prices: 'grid',
  start,
  goal,
  goals: `[${goal}]`,
  start0: `${start}[0]`,
  start1: `${start}[1]`,
  goal0: `${goal}[0]`,
  goal1: `${goal}[1]`,
  height,
  width,
  size: height,
});

const DIALECTS: Record<ScriptLanguage, Dialect> = {
  python: {
    comment: '#',
    blank: '...',
    none: 'None',
    mark: (mark) =>
      mark === INFINITY
        ? 'float("inf")'
        : mark === NULL_MARK
          ? 'None'
          : typeof mark === 'boolean'
            ? mark
              ? 'True'
              : 'False'
            : JSON.stringify(mark),
    argument: (name, value) => `${name}=${value}`,
    parts: (start, goal, isXy) => ({
      ...endsAndSize(start, goal, 'len(grid)', 'len(grid[0])'),
      walls: `[${isXy ? '(c, r)' : '(r, c)'} for r, row in enumerate(grid) for c, price in enumerate(row) if not price]`,
    }),
  },
  javascript: {
    comment: '//',
    blank: 'undefined',
    none: 'null',
    mark: (mark) => (mark === INFINITY ? 'Infinity' : mark === NULL_MARK ? 'null' : JSON.stringify(mark)),
    argument: (name, value) => (name && name !== value ? `/* ${name} */ ${value}` : value),
    parts: (start, goal, isXy) => ({
      ...endsAndSize(start, goal, 'grid.length', 'grid[0].length'),
      grid: 'ownGrid',
      walls: `grid.flatMap((row, r) => row.flatMap((price, c) => (price ? [] : [${isXy ? '[c, r]' : '[r, c]'}])))`,
    }),
  },
};

export const hasAdapter = (source: string, language: ProgramLanguage): boolean =>
  withoutComments(source, language).includes(ADAPTER_NAMES[language]);

/** Until its TODO is gone, a failure on the simplest maze is more likely the adapter's than the search's. */
export const hasUnfinishedAdapter = (source: string): boolean =>
  /starmaze_?search\(grid, start, goal\).*\n\s*(#|\/\/) TODO/i.test(source);

/** At most ten lines. */
export function adapterFor(
  { plan, marks = { wall: 1, floor: 0 }, isXy = false, isPriced = false }: AdapterDraft,
  language: ScriptLanguage,
  locale: Language = 'en',
): string {
  const isPython = language === 'python';
  const { comment, blank, none, mark, argument, parts } = DIALECTS[language];
  const turned = (end: string) => (!isXy ? end : isPython ? `${end}[::-1]` : `[${end}[1], ${end}[0]]`);
  const words = parts(turned('start'), turned('goal'), isXy);
  const textOf = (slot: ArgumentSlot): string | undefined => {
    if ('role' in slot) return words[slot.role] ?? blank;
    if (!('value' in slot) || slot.value === null || Array.isArray(slot.value)) return blank;
    if (typeof slot.value !== 'object') return mark(slot.value);
    if (slot.value.kind === 'omitted') return isPython ? undefined : blank;
    return slot.value.kind === 'global' ? slot.value.name : blank;
  };
  const calling = (name: string, slots: ArgumentSlot[]) => {
    const given = slots.flatMap((slot) => {
      const value = textOf(slot);
      return value === undefined ? [] : slot.keyed ? `${slot.name}: ${value}` : argument(slot.name, value);
    });
    return `${name}(${slots.some(({ keyed }) => keyed) ? `{ ${given.join(', ')} }` : given.join(', ')})`;
  };
  const { routine, owner, setup, given = [], globals = [] } = plan ?? {};
  const isMade = owner && !routine?.static;
  const settings = (slots: ArgumentSlot[], prefix: string) =>
    slots.map((slot) => `${prefix}${slot.name} = ${textOf(slot)}`);
  // A global may have the name of one of the adapter's own parameters.
  const setGlobals = isPython
    ? globals.slice(0, 1).map(() => calling('globals().update', globals))
    : settings(
        globals.filter(({ name }) => !/^(grid|start|goal)$/.test(name)),
        '',
      );
  const search = owner ? `${isMade ? 'solver' : owner.name}.${routine?.name}` : routine?.name;
  // A wall that looks like a price is for the learner to choose anew.
  const isPrice = /^[1-9]$/.test(String(marks.wall));
  const [wall, floor] = [
    isPriced && isPrice ? blank : mark(marks.wall),
    isPriced ? 'price' : mark(marks.floor),
  ];
  const [declare, end] = isPython ? ['', ''] : ['const ', ';'];
  const steps = [
    isPython
      ? `own_grid = [[${floor} if price else ${wall} for price in row] for row in grid]`
      : `const ownGrid = grid.map((row) => row.map((price) => (price ? ${floor} : ${wall})))`,
    setGlobals.join('; '),
    isMade ? `${declare}solver = ${isPython ? '' : 'new '}${calling(owner.name, owner.given)}` : '',
    [
      ...settings(owner?.members ?? [], 'solver.'),
      ...(setup ? [calling(`solver.${setup.name}`, setup.given)] : []),
    ].join('; '),
    `${declare}path = ${search ? calling(search, given) : blank}`,
  ];
  const cells = isPython ? '[(y, x) for x, y in path or []]' : 'path?.map(([x, y]) => [y, x])';
  const text = uncallableTexts(locale);
  const body = [
    `${comment} TODO: ${text(isPriced ? 'adapter.priced' : 'adapter.given')}`,
    ...steps.filter(Boolean).map((step) => step + end),
    `return ${isXy ? cells : 'path'}${end}  ${comment} ${text('adapter.wanted', { none })}`,
  ].map((line) => `${isPython ? '    ' : '  '}${line}`);
  return isPython
    ? ['def starmaze_search(grid, start, goal):', ...body].join('\n')
    : ['function starmazeSearch(grid, start, goal) {', ...body, '}'].join('\n');
}
