// A class's answers, from a spreadsheet that was saved as text or pasted.

import { ClassroomError } from '../errors.js';
import {
  answerColumns,
  type ChosenColumns,
  type Columns,
  holdsCells,
  isOneCell,
  isSheetNumber,
  studentColumns,
} from './columns.js';
import { NameFields } from './name-fields.js';
import { alignRow, mendCells, withoutSwallowed } from './rows.js';
import { checkAnswersCount, isBlankRow, readSpreadsheet } from './spreadsheet.js';

/** One row, as it was written. */
export type HandedIn = {
  name: string;
  sheet: string;
  steps: string;
  /** Whatever else tells who it is: a student's number, class or email. */
  kept?: { heading: string; value: string }[];
  /** Without quotation marks, its steps run into another column of cells. */
  isTangled?: boolean;
};

/** `doubt` says why there are no answers, and the teacher can settle it by choosing the columns. */
export type ClassAnswers = {
  headings: string[];
  columns: Columns;
  answers: HandedIn[];
  doubt?: ClassroomError;
};

const HEADLESS = { name: [0], sheet: [1], steps: [2] };
const MOST_HEADLESS = 26;

const unquoted = (field = '') =>
  field
    .trim()
    .replace(/^["“](.*)["”]$/s, '$1')
    .trim();

/** Steps may run down a column, a cell to a row, beside a name and a sheet that are given once. */
function joinRunsDown(answers: HandedIn[], rows: string[][]): HandedIn[] {
  const joined: HandedIn[] = [];
  let runsDown = false;
  answers.forEach((answer, place) => {
    const [only, another] = rows[place].filter((field) => field.trim() !== '');
    if (runsDown && !another && isOneCell(only)) joined[joined.length - 1].steps += `\n${only.trim()}`;
    else {
      runsDown = isOneCell(answer.steps);
      joined.push(answer);
    }
  });
  return joined;
}

/** `nodeNames` are those of the sheets' graphs, if they have any. */
export function readClassAnswers(
  text: string,
  given: ChosenColumns = {},
  nodeNames?: readonly string[],
): ClassAnswers {
  const names = nodeNames && new NameFields(nodeNames);
  const holdsSteps = (field?: string) => holdsCells(field) || Boolean(names?.holdsList(field));
  const { headings: header, rows: read, delimiter } = readSpreadsheet(text, given, holdsSteps);
  const fieldsOf = (row: string[]) => mendCells(row, delimiter).fields;
  const first = fieldsOf(read[0] ?? []);
  const isUsual =
    header.length === 0 &&
    isSheetNumber(first[1]) &&
    read.some((row) => holdsCells(fieldsOf(row)[2]) || names?.holdsList(row.slice(2).join()));
  const chosen = isUsual ? { ...HEADLESS, ...given } : given;
  // Beyond the first list of cells, fields without a heading may be the rest of that list.
  const width = delimiter === '\t' || !isUsual ? Math.min(Math.max(first.length, 3), MOST_HEADLESS) : 3;
  const headings = header.length > 0 ? header : Array<string>(width).fill('');

  const { sheet, steps, doubt } = answerColumns({ headings, rows: read.map(fieldsOf), holdsSteps }, chosen);
  if (sheet.length === 0 || steps.length === 0) {
    const columns = {
      sheet,
      steps,
      ...studentColumns({ headings, rows: read, holdsSteps }, [...sheet, ...steps], chosen),
    };
    const line = (header.length > 0 ? header : first).join(delimiter).slice(0, 60);
    return { headings, columns, answers: [], doubt: doubt ?? new ClassroomError('no-header', { line }) };
  }

  const shape = { headings, delimiter, sheet: sheet[0], steps };
  const whole = read.flatMap((row) => withoutSwallowed(row, shape)).filter((row) => !isBlankRow(row));
  checkAnswersCount(whole.length);
  if (whole.length === 0) throw new ClassroomError('no-answers');
  const aligned = whole.map((row) => {
    const mended = mendCells(row, delimiter);
    const isOnGraph =
      names && (!holdsCells(mended.fields[steps[0]]) || /^\W*\p{L}/u.test(mended.fields[steps[0]]));
    return isOnGraph ? names.align(mended.fields, shape) : alignRow(mended, shape);
  });
  const rows = aligned.map(
    (row, place) => row ?? fieldsOf(whole[place]).filter((field) => !holdsCells(field)),
  );
  const { name, kept } = studentColumns({ headings, rows, holdsSteps }, [...sheet, ...steps], chosen);
  const answers = rows.map((row, place): HandedIn => {
    const joined = (places: number[]) =>
      places
        .map((at) => unquoted(row[at]))
        .filter(Boolean)
        .join(' ');
    return {
      name: name.length > 0 ? joined(name) : `#${place + 1}`,
      sheet: joined(sheet),
      steps: aligned[place] ? joined(steps) : whole[place].join(delimiter),
      kept: kept.map((at) => ({ heading: headings[at], value: unquoted(row[at]) })),
      isTangled: !aligned[place],
    };
  });
  return { headings, columns: { name, sheet, steps, kept }, answers: joinRunsDown(answers, rows) };
}
