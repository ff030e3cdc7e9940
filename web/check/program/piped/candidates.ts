// The layouts that are tried, the commonest first.
import { markFrom } from '../outline/marks.js';
import type { Conventions } from '../types.js';
import type { GridMark } from '../wire.js';
import { charactersIn, tablesIn } from './hints.js';
import { COMMONEST_LAYOUT, type InputLayout, LAYOUT_FORMS, LAYOUT_VALUES } from './layout.js';

/** Some parts of a layout, and how rare they are. Rarities add up. */
type Option = [parts: Partial<InputLayout>, rarity: number];
type Given = Partial<Conventions>;

const DIGITS: [wall: GridMark, floor: GridMark, rarity: number][] = [
  [1, 0, 0],
  [0, 1, 1],
  [-1, 0, 5],
  [-1, 1, 5],
];
export const WALL_CHARACTERS = [...'#*Xx@W'];
export const FLOOR_CHARACTERS = [...'. 0*O'];
export const END_MARKS = 'SE SG ST 23 SD AB se sg st SF'.split(' ');
export const USUAL_FIXED_SIZES = ['5x5', '10x10', '8x8', '6x6', '4x4', '7x7', '9x9'];
/** Of a character that the code never names. */
const UNNAMED = 6;
const MOST_OWN = 6;

function markOptions(code: string): Option[] {
  const own = charactersIn(code);
  const rarityOf = (usual: string[], mark: string) =>
    (usual.includes(mark) ? usual.indexOf(mark) : usual.length) * (own.includes(mark) ? 0.3 : 2.5);
  const signs = own.filter((mark) => !/[1-9SE]/.test(mark)).slice(0, MOST_OWN);
  const characters = [...new Set([...WALL_CHARACTERS, ...signs])].flatMap((wall) =>
    [...new Set([...FLOOR_CHARACTERS, ...signs])].map((floor): (typeof DIGITS)[number] => {
      const named = !code ? 1.5 : own.includes(wall) || own.includes(floor) ? 0 : UNNAMED;
      return [wall, floor, named + rarityOf(WALL_CHARACTERS, wall) + rarityOf(FLOOR_CHARACTERS, floor)];
    }),
  );
  return [...DIGITS, ...characters].flatMap(([wall, floor, rarity]): Option[] => [
    [{ wall, floor, inputCells: 'spaced' }, rarity + (typeof wall === 'number' ? 0 : 5)],
    [{ wall, floor, inputCells: 'joined' }, rarity + (typeof wall === 'number' ? 2 : 0)],
  ]);
}

/** A table may have room for a border, or for counting from 1. */
export function fixedSizesFor(code: string): string[] {
  const written = [0, 2, 1].flatMap((spare) =>
    tablesIn(code).map(({ height, width }) => `${height - spare}x${width - spare}`),
  );
  const usable = written.filter((size) => LAYOUT_FORMS.inputFixed.pattern.test(size)).slice(0, MOST_OWN);
  return [...new Set([...usable, ...USUAL_FIXED_SIZES])];
}

const sizeOptions = (code: string): Option[] => [
  [{ inputSize: 'rows-cols' }, 0],
  [{ inputSize: 'cols-rows' }, 0.3],
  [{ inputSize: 'side' }, 2],
  [{ inputSize: 'unsent' }, 4],
  ...fixedSizesFor(code).map((inputFixed, at): Option => [{ inputSize: 'unsent', inputFixed }, 3 + at]),
];

function endOptions(code: string): Option[] {
  const own = charactersIn(code).slice(0, 2 * MOST_OWN);
  const pairs = own
    .flatMap((start) => own.map((goal) => start + goal))
    .filter((pair) => /^[^\d#. ]+$/.test(pair));
  const marks = [...new Set([...END_MARKS, ...pairs.slice(0, 30)])].filter((pair) => pair[0] !== pair[1]);
  const isNamed = (pair: string) => [...pair].every((mark) => own.includes(mark));
  const places = [
    ['after', 0],
    ['before', 1.5],
    ['first', 5],
  ] as const;
  return [
    ...places.flatMap(([inputEnds, rarity]) =>
      LAYOUT_VALUES.inputFrom.flatMap((inputFrom, from) =>
        LAYOUT_VALUES.inputOrder.map(
          (inputOrder, order): Option => [
            { inputEnds, inputFrom, inputOrder },
            rarity + from / 2 + order / 5,
          ],
        ),
      ),
    ),
    [{ inputEnds: 'corners', border: 'open' }, 0.4],
    [{ inputEnds: 'corners', border: 'walled' }, 2.5],
    ...marks.map((inputMarks, at): Option => {
      const rarity = isNamed(inputMarks) ? Math.min(at, 10) / 5 : code ? UNNAMED + at : at;
      return [{ inputEnds: 'marked', inputMarks }, inputMarks === '23' ? 3 : rarity];
    }),
  ];
}

const CASES: Option[] = [
  [{ inputCases: 'one' }, 0],
  [{ inputCases: 'counted' }, 3],
  [{ inputCases: 'until-zero' }, 5],
];

function isSound(layout: InputLayout): boolean {
  const [wall, floor] = [String(layout.wall), String(layout.floor)];
  if (wall === floor || (layout.inputCases === 'until-zero' && layout.inputSize === 'unsent')) return false;
  if (layout.inputEnds === 'marked' && [...layout.inputMarks].some((mark) => mark === wall || mark === floor))
    return false;
  return layout.inputCells === 'joined' ? (wall + floor).length === 2 : floor !== ' ';
}

/** Letters seldom mark the ends among digits, and a maze of signs seldom comes with its ends as numbers. */
function mismatchIn(layout: InputLayout): number {
  const isDigits = typeof layout.wall === 'number';
  if (layout.inputEnds === 'marked') return isDigits === /\d/.test(layout.inputMarks) ? 0 : 3;
  return isDigits ? 0 : 1.5;
}

function partsOf(given: Given): Partial<InputLayout> {
  const words = Object.entries(given).filter(([name]) => name in LAYOUT_VALUES || name in LAYOUT_FORMS);
  const marks = (['wall', 'floor'] as const).flatMap((name) =>
    given[name] ? [[name, markFrom(given[name])]] : [],
  );
  return Object.fromEntries([...words, ...marks]);
}

const MOST_LAYOUTS = 4000;

/** All have the parts that are `given`. */
export function layoutsFor(code: string, given: Given): InputLayout[] {
  const parts = partsOf(given);
  const groups = [markOptions(code), sizeOptions(code), endOptions(code), CASES];
  const byRarity = (a: Option, b: Option) => a[1] - b[1];
  let options: Option[] = [[{ ...COMMONEST_LAYOUT, ...parts }, 0]];
  for (const group of groups) {
    const open = new Map<string, Option>();
    for (const [each, rarity] of [...group].sort(byRarity)) {
      const key = JSON.stringify({ ...COMMONEST_LAYOUT, ...each, ...parts });
      if (!open.has(key)) open.set(key, [{ ...each, ...parts }, rarity]);
    }
    options = options
      .flatMap(([sofar, sum]) =>
        Array.from(open.values(), ([each, rarity]) => ({ sofar, each, rarity: sum + rarity })),
      )
      .sort((a, b) => a.rarity - b.rarity)
      .slice(0, MOST_LAYOUTS)
      .map(({ sofar, each, rarity }) => [{ ...sofar, ...each }, rarity]);
  }
  return (options as [InputLayout, number][])
    .filter(([layout]) => isSound(layout))
    .map(([layout, rarity]): [InputLayout, number] => [layout, rarity + mismatchIn(layout)])
    .sort(byRarity)
    .flatMap(([layout]) => bordered(layout, given));
}

/** A wall all around keeps a fault at the edge from hiding the layout. But it would hide a wrong guess at a size. */
export function bordered(layout: InputLayout, { border }: Given): InputLayout[] {
  if (layout.inputEnds === 'corners') return (border ?? layout.border) === layout.border ? [layout] : [];
  if (layout.inputFixed === 'any') return [layout];
  return [{ ...layout, border: border ?? 'open' }];
}
