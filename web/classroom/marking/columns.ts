// Which columns of a class's spreadsheet hold the name, the sheet and the steps. Headings propose, and values decide.
import { subjectOf } from '../../check/answer/read/headings.js';
import { ClassroomError } from '../errors.js';

/** Places in a row. A name may be a given name and a family name, and steps may have a numbered column each. */
export type Columns = { name: number[]; sheet: number[]; steps: number[]; kept: number[] };

/** A place in the row, or as a teacher types it: a heading, a letter or a number from 1. */
export type ColumnName = number | string;
/** What the teacher has said. The rest is found. */
export type ChosenColumns = Partial<Record<keyof Columns, ColumnName[]>>;

/** `holdsSteps` tells a field with a list of cells, or of nodes. */
type Table = { headings: string[]; rows: string[][]; holdsSteps(field?: string): boolean };

const STUDENT_ID =
  /(student|matric\w*|candidate|roll|user|net) ?(id|no|number)|e ?mail|user ?name|[学學座工考][号號]|[邮郵][箱件]|[帐帳账][号號]/;

/** For each column, its headings from the surest to the least sure. Forms ask whole questions. */
const HEADINGS = {
  sheet: [
    /^(work ?)?sheet ?(no|number|id)?$|^(练习纸|練習[紙卷]|[学學][习習][单單]|工作表|[题題][号號])$/,
    /sheet|练习纸|練習[紙卷]|[学學][习習][单單]|[题題卷纸紙][号號]|([题題]目|[试試]卷|作[业業]|迷[宫宮])的?[编編]?[号號]/,
    /^(maze|problem|question|variant|version)( no| number)?$|^([编編][号號]|[题題]目|[试試]卷|迷[宫宮])$/,
  ],
  steps: [
    /^(steps|步[骤驟])$/,
    /\bsteps?\b|步[骤驟]|第 ?步|[顺順]序|取出|\bcells taken\b/,
    /\b(answers?|cells|order|trace)\b|答案|作答|解答/,
  ],
  name: [
    /^(name|姓名)$/,
    /(your|full|student|student s) name|(你的|您的|[学學]生)(姓名|名字)/,
    /\b(sur)?name\b|姓名|名字|^[姓名]$|^名[称稱]$/,
    /student|pupil|[学學][生号號员員]/,
    STUDENT_ID,
  ],
};
const NAME_PARTS = [/(first|given) name|forename|^名$/, /(last|family) name|surname|^姓$/];
/** What tells one student from another, where a form's own ID tells one reply from another. */
const IDENTITY = new RegExp(`${STUDENT_ID.source}|name|姓|名|class|section|group|班|[组組]`);
/** What forms and sheets hold that says nothing of who answered. */
const IMPERSONAL =
  /time|date|duration|score|points|feedback|comment|remark|\bnotes?\b|cost|length|steps|\bip\b|[时時][间間长長]|日期|[总總得]分|分[数數]|[点點][数數]|反[馈饋應]|回饋|[备備][注註]|代[价價]|成本|[长長]度|步[数數]|[来來][源自]/;

/** In lower case, without numbers or punctuation. */
const plain = (heading: string) =>
  heading
    .slice(0, 500)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')
    .trim();

export const holdsCells = (field = ''): boolean =>
  /[([{（【] ?\d{1,9}[ ,，、]{1,4}\d{1,9} ?[)\]}）】]|\d[,，]\d{1,9}[ ;→>-]{1,4}\d{1,9}[,，]\d/.test(field);

export const isOneCell = (field = ''): boolean =>
  /^\s*[([{（【] ?\d{1,9}[ ,，、]{1,4}\d{1,9} ?[)\]}）】]\s*$/.test(field);

/** Scores may follow a cell, so only cells in brackets, or with tight commas, are counted. */
const holdsSeveralCells = (field: string) =>
  (field.match(/[([{（【] ?\d|\d[,，]\d+(?![)\]}）】\d])/g)?.length ?? 0) > 1;

export const isSheetNumber = (field = ''): boolean =>
  /^[^\d([（]{0,12}\d{1,6}(?:[.,]0+)?[^\d)\]）]{0,6}$/.test(field.trim());

export const isPathHeading = (heading = ''): boolean => subjectOf(heading) === 'path';
export const isIdentity = (heading = ''): boolean => IDENTITY.test(plain(heading));

/** A, B, … Z, AA, as spreadsheets name them. */
export const columnLetter = (place: number): string =>
  (place >= 26 ? columnLetter(Math.floor(place / 26) - 1) : '') + String.fromCharCode(65 + (place % 26));

const tierOf = (role: keyof typeof HEADINGS, heading: string) =>
  HEADINGS[role].findIndex((words) => words.test(plain(heading)));
const sameHeading = (heading: string, name: ColumnName) =>
  heading.trim().toLowerCase() === String(name).trim().toLowerCase();

/** 0 unless the row heads the sheet and the steps, or has a heading that the teacher named. */
export function headerScore(row: string[], chosen: ChosenColumns): number {
  // Some quizzes repeat their questions in each student's row, beside the answers.
  if (row.some((field) => holdsCells(field) && !/\p{L}/u.test(field))) return 0;
  const [sheet, steps, name] = (['sheet', 'steps', 'name'] as const).map((role) =>
    [...row.keys()].filter((place) => tierOf(role, row[place]) >= 0),
  );
  const typed = Object.values(chosen)
    .flat()
    .filter((each) => typeof each === 'string' && /\p{L}/u.test(each));
  const named = typed.filter((each) => row.some((heading) => sameHeading(heading, each))).length;
  const hasBoth = sheet.length > 0 && steps.length > 0 && new Set([...sheet, ...steps]).size > 1;
  return (hasBoth ? 2 + Number(name.some((place) => !steps.includes(place))) : 0) + named;
}

function placeOf(name: ColumnName, headings: string[]): number {
  if (typeof name === 'number') return name;
  const places = [...headings.keys()];
  const headed = places.filter((place) => headings[place] !== '' && sameHeading(headings[place], name));
  if (headed.length > 1) throw twoColumns(headed, headings);
  const place =
    headed[0] ?? places.find((each) => [columnLetter(each), String(each + 1)].includes(name.toUpperCase()));
  if (place !== undefined) return place;
  throw new ClassroomError('no-column', {
    name: name.slice(0, 60),
    columns: labelsOf(places, headings).slice(0, 600),
  });
}

export const columnLabel = (place: number, headings: string[]): string =>
  `${columnLetter(place)} ${headings[place].replace(/[\p{Cc}\s]+/gu, ' ').replace(/(?<=^.{40}).+/u, '…')}`.trim();

export const labelsOf = (places: number[], headings: string[]): string =>
  places.map((place) => columnLabel(place, headings)).join(', ');

const twoColumns = ([first, second]: number[], headings: string[]) =>
  new ClassroomError('two-columns', { first: headings[first], second: headings[second] });

/** A quiz adds columns about each question: "Points - Steps" or "Steps [Score]". */
function isAboutAnother(place: number, headings: string[]): boolean {
  const [, before] = /^(.+) \[[^[\]]{1,20}\]$/s.exec(headings[place]) ?? [];
  const [, after] = /^[^-–]{1,20} ?[-–] ?(.+)$/s.exec(headings[place]) ?? [];
  return [before, after].some((question) => question && headings.includes(question.trim()));
}

/** Those that pass each test in turn, unless none does. */
const narrowed = (places: number[], ...tests: ((place: number) => unknown)[]) =>
  tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), places);

function surest(role: keyof typeof HEADINGS, places: number[], headings: string[]): number[] {
  const tiers = places.map((place) => tierOf(role, headings[place]));
  return places.filter((_, index) => tiers[index] === Math.min(...tiers));
}

const candidates = (role: keyof typeof HEADINGS, headings: string[], taken: number[]) =>
  [...headings.keys()].filter(
    (place) =>
      !taken.includes(place) && tierOf(role, headings[place]) >= 0 && !isAboutAnother(place, headings),
  );

/** The column, or all of "Step 1", "Step 2" and so on if it is the first of those. Whole lists are answers of their own. */
function spreadFrom(first: number, { headings, rows, holdsSteps }: Table): number[] {
  const filled = rows.map((row) => row[first]?.trim()).filter(Boolean);
  const lists = filled.filter((field) => (holdsCells(field) ? holdsSeveralCells(field) : holdsSteps(field)));
  if (lists.length * 2 > filled.length) return [first];
  const numbersOf = (place: number) => headings[place].normalize('NFKC').match(/\d+/g)?.map(Number) ?? [];
  const alike = [...headings.keys()].filter(
    (place) => place >= first && plain(headings[place]) === plain(headings[first]),
  );
  const from = numbersOf(first).at(-1) ?? Number.NaN;
  return from <= 1 && alike.every((place, index) => numbersOf(place).at(-1) === from + index)
    ? alike
    : [first];
}

/** More than one, or none, is for the teacher to settle: `doubt` says why. */
export function answerColumns(table: Table, chosen: ChosenColumns) {
  const { headings, rows, holdsSteps } = table;
  const given = (role: keyof Columns) => chosen[role]?.map((name) => placeOf(name, headings));
  const mostly = (place: number, test: (field: string) => boolean) => {
    const filled = rows.map((row) => row[place]?.trim()).filter(Boolean);
    return filled.filter(test).length * 2 > filled.length;
  };
  const taken = [...(given('name') ?? []), ...(given('sheet') ?? [])];
  const likely = narrowed(
    candidates('steps', headings, taken),
    (place) =>
      !mostly(place, (field) => /^\d+$/.test(field) || (isSheetNumber(field) && /\p{L}/u.test(field))),
    (place) => !['path', 'aside'].includes(subjectOf(headings[place]) ?? ''),
    (place) => rows.some((row) => holdsSteps(row[place])) || spreadFrom(place, table).length > 1,
  );
  const rivals = given('steps') ?? surest('steps', likely, headings);
  const spread = rivals.length > 0 ? spreadFrom(rivals[0], table) : [];
  const steps = rivals.every((place) => spread.includes(place)) ? spread : [];
  const numbered = narrowed(candidates('sheet', headings, [...taken, ...rivals, ...spread]), (place) =>
    mostly(place, isSheetNumber),
  );
  const sheets = given('sheet') ?? surest('sheet', numbered, headings);
  const doubled = sheets.length > 1 ? sheets : steps.length === 0 && rivals.length > 1 && rivals;
  return {
    steps,
    sheet: sheets.length > 1 ? [] : sheets,
    doubt: doubled ? twoColumns(doubled, headings) : undefined,
  };
}

/** The name, and every other column that is not known to say nothing of who answered. */
export function studentColumns(
  { headings, rows, holdsSteps }: Table,
  taken: number[],
  chosen: ChosenColumns,
) {
  const given = (role: keyof Columns) => chosen[role]?.map((name) => placeOf(name, headings));
  // An anonymous form has a name column with nothing in it.
  const isFilled = (place: number) =>
    rows.some((row) => !/^(anonymous|匿名)?$/i.test(row[place]?.trim() ?? ''));
  const all = candidates('name', headings, taken);
  const named = surest('name', all.filter(isFilled), headings);
  const parts = NAME_PARTS.flatMap((words) => all.find((place) => words.test(plain(headings[place]))) ?? []);
  const isInParts = new Set(parts).size === 2 && parts.some((place) => named.includes(place));
  const name = given('name') ?? (isInParts ? parts.sort((a, b) => a - b) : named.slice(0, 1));
  const isKept = (place: number) => {
    const heading = plain(headings[place]);
    if (heading === '' || taken.includes(place) || isAboutAnother(place, headings) || !isFilled(place))
      return false;
    if (name.length === 1 && name[0] === place) return STUDENT_ID.test(heading);
    if (rows.some((row) => holdsCells(row[place]) || (holdsSteps(row[place]) && !IDENTITY.test(heading))))
      return false;
    return IDENTITY.test(heading) || !(IMPERSONAL.test(heading) || isPathHeading(heading));
  };
  return { name, kept: given('kept') ?? [...headings.keys()].filter(isKept) };
}
