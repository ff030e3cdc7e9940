// Rewrites the many ways to write a cell as one: (a, b). Every line keeps its number.
import { CELL, WHOLE } from '../../paths/cells.js';
import { fromCellColumn, fromNumberColumns } from './table.js';
import type { Wanted, Written } from './written.js';

type Naming = Pick<Written, 'order' | 'mayBeSwapped' | 'isTurned'>;
/** `isSkipping` says that cells were left out, which their label showed to be no part of the answer. */
export type Rewritten = Naming & { text: string; isSkipping?: boolean };

const GAP = String.raw`[ \t]{0,40}`;
const ARROW = '(?:[-=]{0,3}>|[→⇒➔➜⟶])';

/** The names of a cell's two numbers, in the order of `order`. */
const NAMINGS: (Naming & { names: [string, string] })[] = [
  { names: ['x', 'y'], order: 'xy', mayBeSwapped: true },
  { names: ['rows?|r', 'col(?:umn)?s?|c'], order: 'row-col' },
  { names: ['行', '列'], order: 'row-col', mayBeSwapped: true },
  { names: ['列', '欄'], order: 'row-col' },
  { names: ['i', 'j'] },
];

const breaksOf = (text: string) => text.replace(/[^\n]/g, '');

/** `{x: 1, y: 2}`, `Cell(col=1, row=2)`, `第2行第1列`. */
function fromNamed(given: string, [first, second]: [string, string]): Rewritten {
  const field = (name: string) =>
    String.raw`(?:(?<![a-z_])["']?(?:${name})["']?${GAP}(?:[:=]${GAP})?["']?${WHOLE}["']?|第${GAP}(\d{1,9})${GAP}(?:${name}))`;
  const both = (a: string, b: string) => String.raw`${field(a)}[\s,;]{0,80}${field(b)}`;
  const pattern = new RegExp(`${both(first, second)}|${both(second, first)}`, 'gi');
  let isTurned: boolean | undefined;
  const text = given.replace(pattern, (all: string, ...groups: (string | undefined)[]) => {
    const [one, other] = groups.slice(0, 8).filter((group) => group !== undefined);
    const isInOrder = (groups[0] ?? groups[1]) !== undefined;
    isTurned ??= !isInOrder;
    return (isInOrder ? `(${one},${other})` : `(${other},${one})`) + breaksOf(all);
  });
  return { text, isTurned };
}

/** The order that a heading such as "Path (row, col):" gives. */
function declaredIn(text: string): Naming {
  const declares = (a: string, b: string) =>
    new RegExp(String.raw`[([] ?(?:${a}), ?(?:${b}) ?[)\]]`, 'i').test(text);
  for (const { names, order, mayBeSwapped } of NAMINGS) {
    if (!order) continue;
    if (declares(names[0], names[1])) return { order, mayBeSwapped };
    if (declares(names[1], names[0])) return { order: order === 'xy' ? 'row-col' : 'xy', mayBeSwapped };
  }
  return {};
}

/** The ends may have brackets where the answer's own cells have none. */
const MOST_IN_HEADINGS = 2;
/** Without brackets, "3. " numbers a step. */
const BARE_WHOLE = String.raw`(?!\d{1,9}\.\s)${WHOLE}`;
const EDGE = `${ARROW}|[;|]| [-–—] `;
/** Pairs without brackets: a line each, between arrows, dashes or semicolons, or told apart by their tight commas. */
const BARE = [
  new RegExp(`^${GAP}"?${BARE_WHOLE}"?(?:${GAP}[,;]${GAP}|[ \\t]{1,40})"?${WHOLE}"?[ \\t,;]{0,40}$`, 'gm'),
  new RegExp(
    `(?<=^|:|${EDGE})${GAP}${BARE_WHOLE}(?:${GAP},${GAP}|[ \\t]{1,40})${WHOLE}(?=${GAP}(?:$|${EDGE}))`,
    'gm',
  ),
  new RegExp(String.raw`(?<![\w.(+]|\d,|(?<!,\d{1,9})-(?<=\d-))${WHOLE},${WHOLE}(?!,\d|\))`, 'g'),
];

/** A cell that is labelled as the parent of the one before it, and begins no list of parents. */
const PARENT = new RegExp(
  String.raw`(?:parent|prev(?:ious)?|came.?from|父[节節结結][点點])(?<=[)\]][^\n]{0,90})["']? ?[:=]? ?\w{0,20}[({]? ?${CELL.source}(?![ ,]{0,4}[([])`,
  'gi',
);

function withoutParents(rewritten: Rewritten): Rewritten {
  const text = rewritten.text.replace(PARENT, breaksOf);
  return text === rewritten.text ? rewritten : { ...rewritten, text, isSkipping: true };
}

export function toUsualNotation(given: string, wanted: Wanted): Rewritten {
  const text = given
    .replace(/\b(?:(?:np|numpy)\.)?(?:u?int|float)(?:\d\d?|p|c)?\((-?[\d.]{1,30})\)/g, '$1')
    .replace(/\b\d(?:\.\d{1,20})?e[-+]\d\d?\b/gi, (number) => String(Number(number)))
    // The cost that many functions return beside the path.
    .replace(/\(\d[\d.]{0,30}, (?=\[)|(?<=\])(?:, \d[\d.]{0,30}){1,3}\)/g, '')
    .replace(/\b(?:dtype=[\w.']{1,20}|shape=\(\d+, \d+\))/g, '')
    .replace(/(?<=[([] ?)["'](-?\d{1,9})["'], ?["'](-?\d{1,9})["']/g, '$1,$2')
    .replace(/(?<![\d第])(\d{1,9}) ?([行列]) ?(\d{1,9}) ?([列行欄])/g, '第$1$2第$3$4');
  const count = (source: string) => source.match(CELL)?.length ?? 0;
  for (const { names, ...naming } of NAMINGS) {
    for (const rewrite of [fromNamed, fromNumberColumns]) {
      const rewritten = rewrite(text, names);
      // Cells that name their numbers count for nothing beside more that do not.
      if (rewritten.text !== text && count(rewritten.text) > 2 * count(text))
        return withoutParents({ ...naming, ...rewritten });
    }
  }
  const declared = { ...declaredIn(text), ...fromCellColumn(text, wanted) };
  const bracketed = count(declared.text);
  if (bracketed > MOST_IN_HEADINGS) return withoutParents(declared);
  const bare = BARE.reduce((sofar, pattern) => sofar.replace(pattern, '($1,$2)'), declared.text);
  // One pair without brackets, among others that have them, may as well be two scores.
  return withoutParents(count(bare) >= 2 * bracketed ? { ...declared, text: bare } : declared);
}
