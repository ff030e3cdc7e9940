// A workbook's answers as the text that pasting its cells would give, so that both are read alike.
import Papa from 'papaparse';
import { ClassroomError } from '../errors.js';
import { checkAnswersSize, headerIn, isBlankRow } from './spreadsheet.js';

/** A failure is a word, which crosses from a worker as it is. */
export type Workbook = { name: string; rows: string[][] }[] | 'workbook-too-large' | 'bad-workbook';

export const MAX_UNPACKED_BYTES = 32 * 2 ** 20;

export const isArchive = (bytes: Uint8Array): boolean => bytes.subarray(0, 4).join() === '80,75,3,4';

/** Classes on several worksheets are marked together if they have the same header. */
export function tableOfWorkbook(workbook: Workbook): string {
  if (typeof workbook === 'string')
    throw new ClassroomError(workbook, { most: MAX_UNPACKED_BYTES / 2 ** 20 });
  const filled = workbook
    .map(({ name, rows }) => ({ name, rows: rows.filter((row) => !isBlankRow(row)) }))
    .filter(({ rows }) => rows.length > 0);
  const headed = filled.flatMap(({ name, rows }) => {
    const { top } = headerIn(rows);
    return top < 0 ? [] : { name, rows: rows.slice(top) };
  });
  const tables = headed.length > 0 ? headed : filled;
  const headerOf = ({ rows }: (typeof tables)[number]) => rows[0].join('\t').trimEnd();
  const other = tables.find((table) => headerOf(table) !== headerOf(tables[0]));
  if (other) throw new ClassroomError('two-worksheets', { first: tables[0].name, second: other.name });
  const rows = tables.flatMap((table, place) => table.rows.slice(Math.min(place, 1)));
  checkAnswersSize(rows.flat().reduce((sum, field) => sum + field.length + 1, 0));
  return Papa.unparse(rows, { delimiter: '\t', newline: '\n' });
}
