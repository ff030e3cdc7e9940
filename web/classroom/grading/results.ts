// The files that grading gives: the spreadsheet, and a page for each student.

import { spreadsheetFile } from '../../export/spreadsheet-file.js';
import type { Language } from '../../language/catalogue.js';
import type { Grade } from './grade.js';

export const GRADES_FILE = 'grades.csv';

const COLUMNS = ['student', 'verdict', 'passed', 'of', 'informed'] as const;
/** Most systems allow 255. */
const LONGEST_NAME_BYTES = 200;
const UNSAFE = /[\\/:*?"<>|\p{Cc}\p{Cs}\p{Bidi_Control}]|^[. ]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i;

/** The headings and the verdicts are the same in every language, for formulas and scripts. */
export function gradesFile(grades: readonly Grade[], language: Language): string {
  const oneLine = (field: unknown) => String(field ?? '').replace(/\p{Cc}+/gu, ' ');
  const rows = grades.map((grade) => [...COLUMNS.map((name) => grade[name]), grade.words[language].why]);
  return spreadsheetFile([[...COLUMNS, 'why'], ...rows.map((row) => row.map(oneLine))]);
}

function safeName(student: string): string {
  const safe = student.replace(UNSAFE, '_').replace(WINDOWS_DEVICE, '_$&');
  const { read } = new TextEncoder().encodeInto(safe, new Uint8Array(LONGEST_NAME_BYTES));
  return safe.slice(0, read) || '_';
}

/** A name for each student's page that any system can hold, and that none takes for another's. */
export function feedbackNames(students: readonly string[]): string[] {
  const folded = (name: string) => name.normalize().toLowerCase();
  const [names, taken] = [students.map(safeName), new Set<string>()];
  const wanted = new Set(names.map(folded));
  return names.map((name) => {
    let free = name;
    for (let copy = 2; taken.has(folded(free)) || (free !== name && wanted.has(folded(free))); copy++)
      free = `${name} (${copy})`;
    taken.add(folded(free));
    return `${free}.html`;
  });
}
