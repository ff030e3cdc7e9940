// A class's answers, from a spreadsheet that was saved as text or pasted.
import Papa from 'papaparse';
import { refuseForeign } from '../lib/read/foreign.js';
import { withoutFence } from '../lib/read/source.js';
import { type Columns, columnsOf } from './columns.js';
import { ClassroomError } from './errors.js';

/** One row, as it was written. */
export type HandedIn = { name: string; sheet: string; steps: string };

export const MAX_ANSWERS = 5000;
export const MAX_ANSWER_BYTES = 4 * 2 ** 20;
/** Chinese Excel and WPS save "CSV" in the second or third, and nothing in the file says which. */
export const ENCODINGS = ['utf-8', 'gbk', 'big5', 'utf-16le'] as const;
export type Encoding = (typeof ENCODINGS)[number];

const DELIMITERS = ['\t', ',', ';', '，', '；'];
/** The header is looked for in this many lines, since a title may stand above it. */
const HEAD_LINES = 20;
const HEADLESS: Columns = { name: [0], sheet: 1, steps: 2, lastStep: 2, width: 3 };
/** What follows a comma in a list of cells: "2)" or "(3". */
const PART_OF_STEPS = /^\s*(?:\d+\s*[)\]}）]|[([{（]\s*\d)/;
const MARKED: Record<string, string | undefined> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

export function checkAnswersSize(bytes: number): void {
  if (bytes > MAX_ANSWER_BYTES) throw new ClassroomError('too-large', { most: MAX_ANSWER_BYTES / 2 ** 20 });
}

/** A byte order mark, as in Excel's "Unicode Text", names the file's encoding. */
export function decodeAnswers(bytes: Uint8Array, encoding: Encoding = 'utf-8'): string {
  checkAnswersSize(bytes.length);
  const label = MARKED[bytes.subarray(0, 2).join()] ?? encoding;
  refuseForeign(new TextDecoder().decode(bytes));
  try {
    const text = new TextDecoder(label, { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // Refused below.
  }
  throw new ClassroomError('encoding', { encoding: label.toUpperCase() });
}

/** A quotation mark that is never closed would swallow the rows below, so its line is split alone. */
function* rowsOf(text: string, delimiter: string): Generator<string[]> {
  for (let rest = text; rest !== ''; ) {
    const rows: string[][] = [];
    let read = 0;
    Papa.parse<string[]>(rest, {
      delimiter,
      newline: '\n',
      step({ data, errors, meta }, parser) {
        if (errors.length > 0) return parser.abort();
        rows.push(data);
        read = meta.cursor;
      },
    });
    yield* rows;
    const [line] = rest.slice(read).split('\n', 1);
    yield line.replaceAll('"', '').split(delimiter);
    rest = rest.slice(read + line.length + 1);
  }
}

const isBlank = (row: string[]) => row.every((field) => field.trim() === '');
const unquoted = (field = '') =>
  field
    .trim()
    .replace(/^["“](.*)["”]$/s, '$1')
    .trim();

/** How many more fields the steps take up than their heading does: their commas may have had no quotes. */
function overflowOf(row: string[], { steps, lastStep, width }: Columns): number {
  if (lastStep === width - 1) return Math.max(0, row.length - width);
  if (!/[([{（]/.test(row[steps] ?? '')) return row[steps]?.trim() ? Math.max(0, row.length - width) : 0;
  // Rows may be padded or cut short, so brackets are a better guide than the row's length.
  let end = steps + 1;
  while (PART_OF_STEPS.test(row[end] ?? '')) end++;
  return Math.max(0, end - 1 - lastStep);
}

function answerOf(row: string[], columns: Columns, delimiter: string): HandedIn {
  const { name, sheet, steps, lastStep } = columns;
  const overflow = overflowOf(row, columns);
  const field = (place: number) => unquoted(row[place > lastStep ? place + overflow : place]);
  const parts = row.slice(steps, lastStep + overflow + 1).filter((part) => part.trim() !== '');
  return {
    name: name.map(field).filter(Boolean).join(' '),
    sheet: field(sheet),
    steps: unquoted(parts.join(delimiter === '\t' ? ' ' : delimiter)),
  };
}

type Layout = { delimiter: string; columns: Columns; first: number };

/** The delimiter is the one that makes a header. Counting would mistake the commas in the steps for it. */
function layoutOf(text: string): Layout {
  const head = text.split('\n', HEAD_LINES).join('\n');
  const readings = DELIMITERS.map((delimiter) => ({ delimiter, rows: [...rowsOf(head, delimiter)] }));
  for (const { delimiter, rows } of readings) {
    for (const [index, row] of rows.entries()) {
      const columns = columnsOf(row);
      if (columns) return { delimiter, columns, first: index + 1 };
    }
  }
  for (const { delimiter, rows } of readings) {
    const [name = '', sheet = '', steps = ''] = rows.find((row) => !isBlank(row)) ?? [];
    if (/\p{L}/u.test(name) && /^\s*\d+\s*$/.test(sheet) && /^\s*"?[([（]/.test(steps))
      return { delimiter, columns: HEADLESS, first: 0 };
  }
  throw new ClassroomError('no-header', { line: head.trim().split('\n', 1)[0].slice(0, 60) });
}

export function readAnswers(given: string): HandedIn[] {
  checkAnswersSize(given.length);
  const text = withoutFence(given.replaceAll('\ufeff', '').replace(/\r\n?/g, '\n'));
  if (text.trim() === '') throw new ClassroomError('no-answers');
  const { delimiter, columns, first } = layoutOf(text);
  const answers: HandedIn[] = [];
  let [index, header] = [0, ''];
  for (const row of rowsOf(text, delimiter)) {
    if (++index === first) header = row.join();
    // Two classes' files, joined, have the header twice.
    if (index <= first || isBlank(row) || row.join() === header) continue;
    if (answers.push(answerOf(row, columns, delimiter)) > MAX_ANSWERS)
      throw new ClassroomError('too-many', { most: MAX_ANSWERS });
  }
  if (answers.length === 0) throw new ClassroomError('no-answers');
  return answers;
}
