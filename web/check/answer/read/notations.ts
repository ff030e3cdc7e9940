// Rewrites the many ways to write a cell as one: (a, b). Every line keeps its number.
import type { Written } from './written.js';

type Naming = Pick<Written, 'order' | 'mayBeSwapped'>;
export type Rewritten = Naming & { text: string; isBare?: boolean };

/** A whole number, also as NumPy prints a float: 3, 3. or 3.0. */
const WHOLE = String.raw`(-?\d{1,9})(?:\.0{0,20})?(?![\d.])`;
const GAP = String.raw`[ \t]{0,40}`;
const ARROW = '(?:[-=]{0,3}>|[→⇒➔➜⟶])';

export const CELL = new RegExp(
  String.raw`[([{<]\s{0,80}${WHOLE}(?:\s{0,80}[,;]\s{0,80}|\s{1,80})${WHOLE}\s{0,80}[)\]}>]`,
  'g',
);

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
function fromNamed(text: string, [first, second]: [string, string]): string {
  const field = (name: string) =>
    String.raw`(?:(?<![a-z_])["']?(?:${name})["']?${GAP}[:=]?${GAP}["']?${WHOLE}["']?|第${GAP}(\d{1,9})${GAP}(?:${name}))`;
  const both = (a: string, b: string) => String.raw`${field(a)}[\s,;]{0,80}${field(b)}`;
  const pattern = new RegExp(`${both(first, second)}|${both(second, first)}`, 'gi');
  return text.replace(pattern, (all: string, ...groups: (string | undefined)[]) => {
    const [one, other] = groups.slice(0, 8).filter((group) => group !== undefined);
    return ((groups[0] ?? groups[1]) ? `(${one},${other})` : `(${other},${one})`) + breaksOf(all);
  });
}

/** A table whose header names the two columns, among any others. */
function fromTable(text: string, names: [string, string]): string {
  const lines = text.split('\n');
  const patterns = names.map((name) => new RegExp(`^(?:${name})$`, 'i'));
  const split = (line: string) =>
    (/[,;|\t]/.test(line) ? line.split(/[,;|\t]/) : line.trim().split(/ +/)).map((field) =>
      field.replaceAll('"', '').trim(),
    );
  const columnsOf = (line: string) =>
    patterns.map((name) => split(line).findIndex((field) => name.test(field)));
  const top = lines.slice(0, 20).findIndex((line) => line.length < 1000 && !columnsOf(line).includes(-1));
  if (top < 0) return text;
  const columns = columnsOf(lines[top]);
  const width = split(lines[top]).length;
  const toCell = (line: string) => {
    const fields = split(line);
    // Pandas prints an index that its header does not name.
    const indexed = Number(fields.length === width + 1 && !/[,;|\t]/.test(line));
    const pair = columns.map((column) => fields[column + indexed] ?? '');
    return pair.some((field) => /\d/.test(field)) ? `(${pair})` : '';
  };
  const rows = lines.map((line, index) => (index > top ? toCell(line) : ''));
  const last = rows.findLastIndex((row) => row.search(CELL) === 0);
  // Words below the last cell are a total or a note; among the cells, they are a fault.
  const kept = rows.map((row, index) => (index > last && /^\P{L}?\p{L}/u.test(lines[index]) ? '' : row));
  return last < 0 ? text : kept.join('\n');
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

const EDGE = `${ARROW}|[;|]`;
/** Pairs without brackets: a line each, between arrows or semicolons, or told apart by their tight commas. */
const BARE = [
  new RegExp(`^${GAP}"?${WHOLE}"?(?:${GAP}[,;]${GAP}|[ \\t]{1,40})"?${WHOLE}"?[ \\t,;]{0,40}$`, 'gm'),
  new RegExp(
    `(?<=^|:|${EDGE})${GAP}${WHOLE}(?:${GAP},${GAP}|[ \\t]{1,40})${WHOLE}(?=${GAP}(?:$|${EDGE}))`,
    'gm',
  ),
  new RegExp(String.raw`(?<![\w.(+]|\d,|\d-)${WHOLE},${WHOLE}(?!,\d|\))`, 'g'),
];

export function toUsualNotation(given: string): Rewritten {
  const text = given
    .replace(/\b(?:(?:np|numpy)\.)?(?:u?int|float)(?:\d\d?|p|c)?\((-?[\d.]{1,30})\)/g, '$1')
    .replace(/\b\d(?:\.\d{1,20})?e[-+]\d\d?\b/gi, (number) => String(Number(number)))
    // The cost that many functions return beside the path.
    .replace(/\(\d[\d.]{0,30}, (?=\[)|(?<=\])(?:, \d[\d.]{0,30}){1,3}\)/g, '')
    .replace(/\b(?:dtype=[\w.']{1,20}|shape=\(\d+, \d+\))/g, '')
    .replace(/(?<=[([] ?)["'](-?\d{1,9})["'], ?["'](-?\d{1,9})["']/g, '$1,$2');
  for (const { names, ...naming } of NAMINGS) {
    for (const rewrite of [fromNamed, fromTable]) {
      const rewritten = rewrite(text, names);
      // Cells that name their numbers count for nothing beside more that do not.
      const count = (source: string) => source.match(CELL)?.length ?? 0;
      if (rewritten !== text && count(rewritten) > 2 * count(text)) return { ...naming, text: rewritten };
    }
  }
  const declared = declaredIn(text);
  if (text.search(CELL) >= 0) return { ...declared, text };
  const bare = BARE.reduce((sofar, pattern) => sofar.replace(pattern, '($1,$2)'), text);
  return { ...declared, text: bare, isBare: true };
}
