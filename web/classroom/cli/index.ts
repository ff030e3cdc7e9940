// `starmaze worksheet` and `starmaze mark`.

import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText } from '../../formats/decode-text.js';
import type { Language } from '../../language/catalogue.js';
import { describeError } from '../../model/describe-error.js';
import type { AnyScene } from '../../model/graph.js';
import { aboutFile, decodeFile, nameOf, readBytes, STANDARD_STREAM } from '../../terminal/files.js';
import { type Flags, UsageError } from '../../terminal/flags.js';
import { askedLanguage } from '../../terminal/language.js';
import { print, writeOutput } from '../../terminal/output.js';
import { ClassroomError } from '../errors.js';
import { type ClassAnswers, readClassAnswers } from '../marking/answers.js';
import { type ChosenColumns, labelsOf } from '../marking/columns.js';
import { Marker, marksCsv, marksFile, summarise } from '../marking/mark.js';
import { nodeNamesOf } from '../marking/name-fields.js';
import { checkAnswersSize } from '../marking/spreadsheet.js';
import { isArchive, tableOfWorkbook } from '../marking/workbook-table.js';
import { filesOf, readSheet, sheetNumberOf } from '../sheets/files.js';
import { hasIdleTerrain } from '../sheets/rules.js';
import { MAX_SHEETS, makeSheets } from '../sheets/sheets.js';
import { classText } from '../texts/index.js';
import { homeworkOf } from './homework.js';

export { WORKSHEET_FLAGS } from './homework.js';

export const MARK_FLAGS = [
  'output',
  'lang',
  'encoding',
  'name-column',
  'sheet-column',
  'steps-column',
  'keep-column',
];

const sheetFilesIn = async (folder: string) =>
  (await aboutFile(folder, () => readdir(folder))).filter((name) => sheetNumberOf(name));

/** A class may be working on the old sheets, and any that were left over would be marked as part of the new. */
async function refuseOtherSet(folder: string, files: Map<string, string>): Promise<void> {
  for (const name of await sheetFilesIn(folder)) {
    const file = join(folder, name);
    if ((await aboutFile(file, () => readFile(file, 'utf8'))) !== files.get(name))
      throw new UsageError(
        `${file} belongs to another set of sheets. Choose another folder, or add to that set with the flags at the foot of its key.`,
      );
  }
}

export async function runWorksheet(flags: Flags, [file]: string[]): Promise<number> {
  const { output: folder } = flags;
  if (!folder || folder === STANDARD_STREAM || (flags.count ?? file) === undefined)
    throw new UsageError(
      `Name a folder and up to ${MAX_SHEETS} sheets, as in -o homework --count 30, or a folder and the FILE of a maze.`,
    );
  const homework = await homeworkOf(flags, file);
  const language = await askedLanguage(flags);
  const files = filesOf({ ...homework, language, sheets: [...makeSheets(homework)] });
  await aboutFile(folder, () => mkdir(folder, { recursive: true }));
  await refuseOtherSet(folder, files);
  for (const [name, text] of files) await writeOutput(join(folder, name), text);
  await print(
    `Hand out ${join(folder, 'sheets.html')}, and keep ${join(folder, 'key.html')}. To mark: starmaze mark ${folder} ANSWERS.csv`,
  );
  if (hasIdleTerrain(homework)) console.error(`starmaze: ${classText(language)('keepsParents')}`);
  if (!homework.maze)
    await print(`--seed ${homework.seed} makes these sheets again, and their key: keep it from the class.`);
  return 0;
}

async function readSheets(folder: string): Promise<Map<number, AnyScene>> {
  const sheets = new Map<number, AnyScene>();
  for (const name of await sheetFilesIn(folder)) {
    const file = join(folder, name);
    const text = decodeText(await readBytes(file));
    sheets.set(sheetNumberOf(name) as number, await aboutFile(file, () => readSheet(text)));
  }
  if (sheets.size > 0) return sheets;
  throw new UsageError(`${folder} holds no sheets (1.json, 2.json, …). starmaze worksheet writes them.`);
}

async function readTable(file: string, flags: Flags): Promise<string> {
  const bytes = await readBytes(file);
  checkAnswersSize(bytes.length);
  if (!isArchive(bytes)) return decodeFile(file, bytes, flags);
  const { readWorkbook } = await import('../marking/workbook.js');
  return tableOfWorkbook(await readWorkbook(bytes));
}

function chosenColumns(flags: Flags): ChosenColumns {
  const roles = (['name', 'sheet', 'steps'] as const).map((role) => [role, flags[`${role}-column`]]);
  const given = [...roles, ['kept', flags['keep-column']]].filter(([, names]) => names !== undefined);
  return Object.fromEntries(given.map(([role, names]) => [role, [names].flat()]));
}

async function readAnswerFile(
  file: string,
  flags: Flags,
  language: Language,
  nodeNames?: string[],
): Promise<ClassAnswers> {
  const refusal = (error: ClassroomError, advice = '') =>
    new UsageError(`${nameOf(file)}: ${describeError(error, language)}${advice}`);
  try {
    const read = readClassAnswers(await readTable(file, flags), chosenColumns(flags), nodeNames);
    if (!read.doubt) return read;
    const columns = labelsOf([...read.headings.keys()], read.headings);
    throw refusal(read.doubt, ` (--name-column, --sheet-column, --steps-column: ${columns})`);
  } catch (error) {
    throw error instanceof ClassroomError ? refusal(error) : error;
  }
}

export async function runMark(flags: Flags, [folder, file]: string[]): Promise<number> {
  const language = await askedLanguage(flags);
  const t = classText(language);
  const sheets = await readSheets(folder);
  const marker = new Marker(sheets, language);
  const { answers, headings, columns } = await readAnswerFile(file, flags, language, nodeNamesOf(sheets));
  const marks = marker.flagShared(answers.map((answer) => marker.mark(answer)));
  const { output = STANDARD_STREAM } = flags;
  await writeOutput(
    output,
    output === STANDARD_STREAM ? marksCsv(marks, language, '\n') : marksFile(marks, language),
  );
  const { tally, slips, shared, warning } = summarise(marks, language);
  const listed = slips.map(([slip, count]) => `${String(count).padStart(5)}  ${slip}`);
  const heading = slips.length > 0 && t('commonest');
  const taken = Object.entries(columns).map(([role, places]) => [role, labelsOf(places, headings) || '–']);
  console.error(
    [t('columns', Object.fromEntries(taken)), tally, heading, ...listed, ...shared, warning]
      .filter(Boolean)
      .join('\n'),
  );
  return 0;
}
