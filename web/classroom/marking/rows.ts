// Puts a spreadsheet's fields back in their columns, where missing or stray quotation marks moved them.
import { holdsCells, isIdentity, isPathHeading, isSheetNumber } from './columns.js';

/** `mended` are the places of fields that were cut inside a cell's brackets, and so had no quotation marks. */
export type MendedRow = { fields: string[]; mended: number[] };
export type RowShape = { headings: string[]; delimiter: string; sheet: number; steps: number[] };

const CUT_CELL = /[([{（] ?-?\d{1,9} ?$/;
const REST_OF_CELL = /^ ?-?\d{1,9} ?[)\]}）]/;
const BRACKETS = /[([{（]/g;
const STARTS_WITH_CELL = /^[\s"]{0,9}(?:[([{（]+ ?\d|[SEG★]\s*$)|^ ?\d{1,3},\d{1,3} ?$/;

/** "(1" and "0)" are one cell. */
export function mendCells(row: string[], delimiter: string): MendedRow {
  const [fields, mended]: [string[], number[]] = [[], []];
  row.forEach((field, place) => {
    if (place > 0 && REST_OF_CELL.test(field) && CUT_CELL.test(row[place - 1].slice(-20))) {
      fields[fields.length - 1] += (delimiter === '\t' ? ',' : delimiter) + field;
      if (mended.at(-1) !== fields.length - 1) mended.push(fields.length - 1);
    } else fields.push(field);
  });
  return { fields, mended };
}

/** Whether a line is a student's by itself: any two of a name, a sheet's number and a list of cells are in their places. */
function isWholeRow(line: string[], { delimiter, sheet, steps: [steps] }: RowShape): boolean {
  const { fields } = mendCells(line, delimiter);
  const isName = (field: string) => /\p{L}|\d{4}/u.test(field) && !/[:：=(（]|\bstep\b|步/i.test(field);
  const hasName = fields.some((field, place) => place !== sheet && place !== steps && isName(field));
  const hasSheet = (sheet > steps ? fields.slice(sheet) : [fields[sheet]]).some((field) =>
    isSheetNumber(field),
  );
  const hasList = (fields[steps]?.match(BRACKETS)?.length ?? 0) > 1 || (holdsCells(fields[steps]) && hasName);
  return (hasSheet && (hasName || hasList)) || (hasName && hasList && fields[sheet]?.trim() === '');
}

/** Two stray quotation marks make a sound field of all the students between them. */
export function withoutSwallowed(row: string[], shape: RowShape): string[][] {
  if (!row.some((field) => field.includes('\n') && field.includes(shape.delimiter))) return [row];
  const rows: string[][] = [[]];
  for (const field of row) {
    const open = rows[rows.length - 1];
    const [first, ...later] = field.split('\n').map((line) => line.split(shape.delimiter));
    const isSwallowing =
      later.some((line) => isWholeRow(line, shape)) &&
      isWholeRow([...open.slice(0, shape.headings.length), ...first], shape);
    if (!isSwallowing) open.push(field);
    else {
      rows[rows.length - 1] = open.concat(first);
      for (const line of later) rows.push(line);
    }
  }
  return rows;
}

/**
 * The row with its steps in one field, or undefined if it is not clear where they end. Fields are joined only where
 * the delimiter has evidently cut one list.
 */
export function alignRow(
  { fields, mended }: MendedRow,
  { headings, delimiter, sheet, steps }: RowShape,
): string[] | undefined {
  const last = steps[steps.length - 1];
  const width = headings.length;
  const surplus = Math.max(width, fields.findLastIndex((field) => field.trim() !== '') + 1) - width;
  if (surplus > 0 && mended.some((place) => place < steps[0])) return undefined;
  const field = fields[last] ?? '';
  const cells = field.match(BRACKETS)?.length ?? 0;
  const isBare = cells === 0 && /[,，;；]/.test(delimiter) && /\d/.test(field) && !field.includes(delimiter);
  const isCut = mended.includes(last) || (cells <= 1 && STARTS_WITH_CELL.test(field)) || isBare;
  if (!isCut) return fields;

  let end = last + 1;
  while (STARTS_WITH_CELL.test(fields[end] ?? '')) end++;
  const isLast = last === width - 1;
  if (isBare && !isLast) end = last + 1 + Math.max(0, fields.length - width);
  else if (isBare) while (/^ ?[\d★]/.test(fields[end] ?? '')) end++;
  const run = fields.slice(last, end);
  if (run.length <= 1) return fields;
  // Another list, such as the path, would begin at the start again.
  const firstCell = /^[^)\]}）]{0,40}./.exec(field.trim())?.[0] ?? '';
  const beginsAgain = !isBare && run.slice(1).some((part) => part.trim().startsWith(firstCell));
  if (beginsAgain && cells > 1 && surplus > 0) return undefined;
  if (!isLast && last + 1 !== sheet && !isIdentity(headings[last + 1])) {
    // The next column may hold cells of its own.
    const isPath = isPathHeading(headings[last + 1]);
    if (surplus === 0 && (isPath || cells > 1 || !mended.includes(last))) return fields;
    if (isPath || beginsAgain) return undefined;
  }
  if (isBare && headings.slice(last + 1).some(isPathHeading)) return undefined;
  return [...fields.slice(0, last), run.join(delimiter === '\t' ? ' ' : delimiter), ...fields.slice(end)];
}
