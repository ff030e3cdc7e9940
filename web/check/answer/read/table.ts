// A table with a header becomes a cell to a line. Its other columns are labelled by that header, and left out.
import { answerError } from '../errors.js';
import { subjectOf } from './headings.js';
import { isSign } from './tokens.js';
import type { Wanted } from './written.js';

/** The header is looked for in this many lines, of at most this length. */
const [HEAD_LINES, LONGEST_HEADER] = [20, 1000];
export const NODE_HEADING =
  /node|cell|position|\bpos\b|point|coord|square|state|^n$|[节節结結][点點]|格|[坐座][标標]|位置/i;
const HOLDS_CELL = /\d ?, ?-?\d|[([]\d+ \d+[)\]]/;
const ONE_BARE_CELL = /^-?\d+ ?, ?-?\d+$/;

/** A field, by what parts it from the next. Brackets and quotes keep a field whole. */
const WHOLE = String.raw`\([^()]{0,200}\)|\[[^\[\]]{0,2000}\]|"[^"]{0,2000}"`;
export const PARTINGS = ['\t', '\\|', ';', ',', ' {2,}', ' +'].map((parting, place) => ({
  isIn: new RegExp(parting),
  pattern: new RegExp(place < 2 ? `(${parting})` : `${WHOLE}|(${parting})`, 'g'),
  /** Commas and spaces also part the cells of a plain list. */
  isCertain: place < 2,
  isSpaces: place > 3,
}));
type Parting = (typeof PARTINGS)[number];

export function splitFields(line: string, { pattern, isSpaces }: Parting): string[] {
  const text = isSpaces ? line.trim() : line;
  const fields: string[] = [];
  let from = 0;
  for (const { 1: parting, index } of text.matchAll(pattern)) {
    if (!parting) continue;
    fields.push(text.slice(from, index));
    from = index + parting.length;
  }
  return [...fields, text.slice(from)].map((field) => field.replaceAll('"', '').trim());
}

/** `rows[0]` is the line below the header. A ruler or a blank line has no fields. */
type AnswerTable = { top: number; header: string[]; rows: string[][]; parting: Parting };

function* tablesIn(lines: string[], isHeader: (fields: string[]) => boolean): Generator<AnswerTable> {
  for (const [top, line] of lines.slice(0, HEAD_LINES).entries()) {
    if (line.length > LONGEST_HEADER || /[([]\S{0,9}\d|\d[,)\]]/.test(line)) continue;
    const parting = PARTINGS.find(({ isIn }) => isIn.test(line.trim()));
    const header = parting && splitFields(line, parting);
    if (!header || !isHeader(header)) continue;
    const rows: string[][] = [];
    for (const below of lines.slice(top + 1)) {
      const fields = /^[\s|:+=,;-]*$/.test(below)
        ? []
        : splitFields(below, parting.isSpaces && !/ {2}/.test(below) ? PARTINGS[5] : parting);
      // Words below the rows are a total, a note or the next heading.
      const isProse =
        /^\p{L}/u.test(fields[0] ?? '') && !isSign(fields[0]) && !/^(?:nan|inf)/i.test(fields[0]);
      if (fields.length === 1 ? parting.isCertain || isProse : isProse && !parting.isCertain) break;
      rows.push(fields);
    }
    yield { top, header, rows, parting };
  }
}

const replaced = (lines: string[], { top }: AnswerTable, heading: string, rows: string[]) =>
  [...lines.slice(0, top), heading, ...rows, ...lines.slice(top + 1 + rows.length)].join('\n');

/** A table whose header names the columns of a cell's two numbers. */
export function fromNumberColumns(
  text: string,
  names: [string, string],
): { text: string; isTurned?: boolean } {
  const patterns = names.map((name) => new RegExp(`^(?:${name})$`, 'i'));
  const columnsOf = (header: string[]) =>
    patterns.map((name) => header.findIndex((field) => name.test(field)));
  const lines = text.split('\n');
  const [table] = tablesIn(lines, (header) => !columnsOf(header).includes(-1));
  if (!table) return { text };
  const { header, rows, parting } = table;
  const columns = columnsOf(header);
  const cells = rows.map((fields) => {
    // Pandas prints an index that its header does not name.
    const indexed = Number(parting.isSpaces && fields.length === header.length + 1);
    const pair = columns.map((column) => fields[column + indexed] ?? '');
    return pair.some((field) => /\d/.test(field)) ? `(${pair})` : pair.join(' ');
  });
  // Without this, the step and the one number that is there would pass for a cell.
  const halved = cells.findIndex((cell) => /^\((?:-?\d+,|,-?\d+)\)$/.test(cell));
  if (halved >= 0 && header.length > 2)
    throw answerError('bad-answer-cell', { line: table.top + halved + 2, text: cells[halved] });
  // A row of words at the foot is a total.
  while (/^\(?\p{L}{2}|^ ?$/u.test(cells.at(-1) ?? '0') && !/^\((?:nan|inf)/i.test(cells.at(-1) ?? ''))
    cells.pop();
  const totals = rows.slice(cells.length).map(() => '');
  return { text: replaced(lines, table, '', [...cells, ...totals]), isTurned: columns[0] > columns[1] };
}

/** A table with whole cells in its columns: the one that is asked for, beside parents or open lists. */
export function fromCellColumn(text: string, wanted: Wanted): { text: string; isSkipping?: boolean } {
  const lines = text.split('\n');
  const isNamed = (heading: string) => NODE_HEADING.test(heading) || subjectOf(heading) !== undefined;
  for (const table of tablesIn(lines, (header) => header.some(isNamed))) {
    const { top, header, rows, parting } = table;
    const holdsCells = (column: number) => rows.some((fields) => HOLDS_CELL.test(fields[column] ?? ''));
    const columns = [...header.keys()].filter(holdsCells);
    const holdsLists = (column: number) =>
      rows.some((fields) => /\d[)\]].*[([]\d/.test(fields[column]?.slice(0, 200) ?? ''));
    const single = columns.filter((column) => !holdsLists(column));
    const tiers = [
      single.filter((column) => subjectOf(header[column]) === wanted),
      single.filter((column) => !subjectOf(header[column]) && NODE_HEADING.test(header[column])),
      single.filter((column) => subjectOf(header[column]) === (wanted === 'path' ? 'steps' : 'path')),
    ];
    const [column, rival] = tiers.find((tier) => tier.length > 0) ?? [];
    const isPlain = (other: number) => other === column || subjectOf(header[other]) === 'aside';
    const isTable =
      column !== undefined && rival === undefined && (parting.isCertain || columns.every(isPlain));
    if (!isTable) {
      if (parting.isCertain && columns.length > 1) throw answerError('answer-columns', { line: top + 1 });
      continue;
    }
    // Without tabs or bars, more fields than headings are an open list, or else this is no table.
    const overflows = rows.some((fields) =>
      fields.slice(header.length).some((field) => HOLDS_CELL.test(field)),
    );
    if (overflows && (columns.at(-1) === column || columns[0] !== column)) continue;
    const cells = rows.map((fields, place) => {
      const field = fields[column] ?? '';
      const isShifted = !parting.isCertain && fields.length !== header.length && columns[0] < column;
      const isMissing = !/[\p{L}\p{N}★☆*]/u.test(field);
      if ((isShifted || isMissing) && fields.some((each) => HOLDS_CELL.test(each))) {
        // An open list may run on in a row of its own, and step 0 has taken nothing yet.
        const isFirst = rows.slice(0, Math.min(place, 3)).every((above) => above.length === 0);
        if (isShifted || !(isFirst || fields.slice(0, column).every((each) => each === '')))
          throw answerError('answer-columns', { line: top + place + 2 });
      }
      return isMissing ? '' : ONE_BARE_CELL.test(field) ? `(${field})` : field;
    });
    const heading = `${subjectOf(header[column]) ?? ''}:`;
    return { text: replaced(lines, table, heading, cells), isSkipping: columns.length > 1 };
  }
  return { text };
}
