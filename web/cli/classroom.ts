// `starmaze worksheet` and `starmaze mark`.

import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeAnswers, ENCODINGS, readAnswers } from '../classroom/answers.js';
import { ClassroomError } from '../classroom/errors.js';
import { filesOf, readSheet, sheetNumberOf } from '../classroom/files.js';
import { Marker, marksCsv, marksFile, summarise } from '../classroom/mark.js';
import { freshSeed, type Homework, LEVEL_NAMES, MAX_SHEETS, makeSheets } from '../classroom/sheets.js';
import { classText } from '../classroom/texts/index.js';
import { decodeText } from '../lib/decode-text.js';
import type { Scene } from '../lib/types.js';
import { checkChoice } from '../lib/validate.js';
import { aboutFile, readBytes, STANDARD_STREAM } from './files.js';
import { type Flags, SEARCH_FLAGS, searchOptions, toWholeNumber, UsageError, viewOptions } from './flags.js';
import { askedLanguage } from './language.js';
import { print, writeOutput } from './output.js';

export const WORKSHEET_FLAGS = [
  ...Object.keys(SEARCH_FLAGS),
  'output',
  'count',
  'seed',
  'level',
  'coordinates',
  'lang',
];
export const MARK_FLAGS = ['output', 'lang', 'encoding'];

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

export async function runWorksheet(flags: Flags): Promise<number> {
  const { output: folder, count, seed } = flags;
  if (!folder || folder === STANDARD_STREAM || count === undefined)
    throw new UsageError(`Name a folder and up to ${MAX_SHEETS} sheets, as in -o homework --count 30.`);
  const homework: Homework = {
    count: toWholeNumber('--count', count),
    seed: seed === undefined ? freshSeed() : toWholeNumber('--seed', seed),
    level: checkChoice('--level', flags.level ?? 'medium', LEVEL_NAMES),
    coordinates: viewOptions(flags).coordinates ?? 'xy',
    options: searchOptions(flags),
  };
  const language = await askedLanguage(flags);
  const files = filesOf({ ...homework, language, sheets: [...makeSheets(homework)] });
  await aboutFile(folder, () => mkdir(folder, { recursive: true }));
  await refuseOtherSet(folder, files);
  for (const [name, text] of files) await writeOutput(join(folder, name), text);
  await print(
    `Hand out ${join(folder, 'sheets.html')}, and keep ${join(folder, 'key.html')}. To mark: starmaze mark ${folder} ANSWERS.csv`,
  );
  await print(`--seed ${homework.seed} makes these sheets again, and their key: keep it from the class.`);
  return 0;
}

async function readSheets(folder: string): Promise<Map<number, Scene>> {
  const sheets = new Map<number, Scene>();
  for (const name of await sheetFilesIn(folder)) {
    const file = join(folder, name);
    const text = decodeText(await readBytes(file));
    sheets.set(sheetNumberOf(name) as number, await aboutFile(file, () => readSheet(text)));
  }
  if (sheets.size > 0) return sheets;
  throw new UsageError(`${folder} holds no sheets (1.json, 2.json, …). starmaze worksheet writes them.`);
}

async function readAnswerFile(file: string, flags: Flags) {
  const encoding = checkChoice('--encoding', flags.encoding?.toLowerCase() ?? 'utf-8', ENCODINGS);
  const bytes = await readBytes(file);
  return aboutFile(file, () => {
    try {
      return readAnswers(decodeAnswers(bytes, encoding));
    } catch (error) {
      if (error instanceof ClassroomError && error.code === 'encoding')
        error.message += ` --encoding takes ${ENCODINGS.join(', ')}.`;
      throw error;
    }
  });
}

export async function runMark(flags: Flags, [folder, file]: string[]): Promise<number> {
  const language = await askedLanguage(flags);
  const marker = new Marker(await readSheets(folder), language);
  const marks = (await readAnswerFile(file, flags)).map((answer) => marker.mark(answer));
  const { output = STANDARD_STREAM } = flags;
  await writeOutput(
    output,
    output === STANDARD_STREAM ? marksCsv(marks, language, '\n') : marksFile(marks, language),
  );
  const { tally, slips, warning } = summarise(marks, language);
  const listed = slips.map(([slip, count]) => `${String(count).padStart(5)}  ${slip}`);
  const heading = slips.length > 0 && classText(language)('commonest');
  console.error([tally, heading, ...listed, warning].filter(Boolean).join('\n'));
  return 0;
}
