// A spreadsheet that was saved as text or pasted, as rows of fields under a header.
import Papa from 'papaparse';
import { withoutFence } from '../../formats/source.js';
import { ClassroomError } from '../errors.js';
import { type ChosenColumns, headerScore, holdsCells, isSheetNumber } from './columns.js';

/** Without a header, the headings are blank. */
export type Spreadsheet = { headings: string[]; rows: string[][]; delimiter: string };

export const MAX_ANSWERS = 5000;
export const MAX_ANSWER_BYTES = 4 * 2 ** 20;
const MAX_COLUMNS = 500;

const DELIMITERS = ['\t', ',', ';', '，', '；'];
/** The header is looked for in this many lines, since a title may stand above it. */
const HEAD_LINES = 40;

export function checkAnswersSize(bytes: number): void {
  if (bytes > MAX_ANSWER_BYTES) throw new ClassroomError('too-large', { most: MAX_ANSWER_BYTES / 2 ** 20 });
}

export function checkAnswersCount(count: number): void {
  if (count > MAX_ANSWERS) throw new ClassroomError('too-many', { most: MAX_ANSWERS });
}

export const isBlankRow = (row: string[]): boolean => row.every((field) => field.trim() === '');

/** A quotation mark that opens a field and does not close it would swallow the rows below, so it is dropped first. */
function rowsOf(text: string, delimiter: string): string[][] {
  const quoted = new RegExp(
    `(?<=^|[\n${delimiter}]) *(?:("[^"]*(?:""[^"]*)*") *(?=[\n${delimiter}]|$)|("[^\n${delimiter}]*))`,
    'g',
  );
  const sound = text.replace(quoted, (_, field?: string, stray = '') => field ?? stray.replaceAll('"', ''));
  return Papa.parse<string[]>(sound, { delimiter, newline: '\n', skipEmptyLines: 'greedy' }).data;
}

/** `top` is the header's place among the rows, or -1. */
type Layout = { delimiter: string; top: number };

/** The header with the most known headings, and the delimiter that makes it. Counting would mistake the steps' commas for that. */
export function headerIn(rows: string[][], chosen: ChosenColumns = {}): { top: number; score: number } {
  const scores = rows
    .slice(0, HEAD_LINES)
    .map((row) => (row.length > MAX_COLUMNS ? 0 : headerScore(row, chosen)));
  const score = Math.max(0, ...scores);
  return { top: score > 0 ? scores.indexOf(score) : -1, score };
}

function layoutOf(text: string, chosen: ChosenColumns, holdsSteps: typeof holdsCells): Layout {
  const head = text.trimStart().split('\n', HEAD_LINES).join('\n');
  const readings = DELIMITERS.map((delimiter) => ({ delimiter, rows: rowsOf(head, delimiter) }));
  const [headed] = readings
    .map(({ delimiter, rows }) => ({ delimiter, ...headerIn(rows, chosen) }))
    .sort((a, b) => b.score - a.score);
  if (headed.score > 0) return headed;
  // Unknown headings are still shown, for the teacher to choose from: they stand above the first cells.
  const [widest] = readings
    .map(({ delimiter, rows }) => {
      const first = rows.findIndex((row) => holdsSteps(row.join(delimiter)));
      // A row with a number is a student's, who may have left the steps blank.
      const isHeader = (row: string[]) => !row.some((field) => /^\s*\d+\s*$/.test(field));
      const top = first < 0 ? 0 : rows.slice(0, first).findLastIndex(isHeader);
      const row = rows[top < 0 ? first : top] ?? [];
      const beginsSteps = (field: string, place: number) =>
        /[([（]/.test(field) || (place === 2 && isSheetNumber(row[1]) && holdsSteps(row.slice(2).join()));
      const leading = top < 0 ? row.findIndex(beginsSteps) + 1 : row.length;
      return { delimiter, top, width: delimiter === '\t' && row.length > 1 ? Infinity : leading };
    })
    .sort((a, b) => b.width - a.width);
  return widest;
}

export function readSpreadsheet(given: string, chosen: ChosenColumns, holdsSteps = holdsCells): Spreadsheet {
  checkAnswersSize(given.length);
  const text = withoutFence(given.replaceAll('\ufeff', '').replace(/\r\n?/g, '\n'));
  const { delimiter, top } = layoutOf(text, chosen, holdsSteps);
  const all = rowsOf(text, delimiter);
  if (all.length === 0) throw new ClassroomError('no-answers');
  const header = all[top] ?? [];
  const headings = header
    .map((heading) => heading.trim())
    .slice(0, header.findLastIndex((each) => each.trim()) + 1);
  if (headings.length > MAX_COLUMNS) throw new ClassroomError('too-wide', { most: MAX_COLUMNS });
  // Two classes' files, joined, have the header twice.
  const joined = header.join();
  const rows = all.slice(top + 1).filter((row) => row.join() !== joined);
  checkAnswersCount(rows.length);
  return { headings, rows, delimiter };
}
