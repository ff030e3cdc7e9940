// `starmaze grade`.
import { openAsBlob } from 'node:fs';
import { mkdir, readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { stopAllOnSignal } from '../../check/cli/processes.js';
import { CONVENTION_FLAG_NAMES, conventionsFrom } from '../../check/cli/program.js';
import { machineRunner } from '../../check/cli/runner.js';
import { isWithin } from '../../check/cli/sandbox/scratch.js';
import { checkEncoding, type TextEncoding } from '../../formats/encodings.js';
import { MAX_SEED } from '../../solver/generate.js';
import { aboutFile, STANDARD_STREAM } from '../../terminal/files.js';
import { type Flags, toWholeNumber, UsageError } from '../../terminal/flags.js';
import { askedLanguage } from '../../terminal/language.js';
import { print, writeOutput } from '../../terminal/output.js';
import { GradingError } from '../grading/errors.js';
import { type Grade, gradeOf } from '../grading/grade.js';
import { Grader, type GradingRules, USUAL_GRADING } from '../grading/grader.js';
import { checkHandedCount, type HandedFile, isClutter } from '../grading/handed-files.js';
import { feedbackNames, GRADES_FILE, gradesFile } from '../grading/results.js';
import { type Handing, rosterOf, rosterOfZip } from '../grading/roster.js';
import { submissionOf } from '../grading/submission.js';
import { gradingText } from '../grading/texts/index.js';

export const GRADE_FLAGS = [...CONVENTION_FLAG_NAMES, 'output', 'terrain', 'seed', 'lang', 'encoding'];

/** A link could lead to another student's work, so it counts as a file that can't be read. So does a folder that can't. */
async function filesInFolder(root: string): Promise<HandedFile[]> {
  const files: HandedFile[] = [];
  const unreadable = (path: string[]) => ({ path, size: 0, open: () => Promise.reject() });
  let count = 0;
  const visit = async (folder: string[]) => {
    for (const entry of await readdir(join(root, ...folder), { withFileTypes: true })) {
      if (isClutter(entry.name)) continue;
      checkHandedCount(root, ++count);
      const [path, before] = [[...folder, entry.name], files.length];
      const place = join(root, ...path);
      try {
        if (entry.isDirectory()) await visit(path);
        if (entry.isFile())
          files.push({ path, size: (await stat(place)).size, open: async () => openAsBlob(place) });
      } catch (error) {
        if (error instanceof GradingError) throw error;
      }
      // A student whose folder is empty still gets a row.
      if (files.length === before) files.push(unreadable(entry.isDirectory() ? [...path, ''] : path));
    }
  };
  await visit([]);
  return files;
}

async function readRoster(input: string, encoding: TextEncoding): Promise<Handing[]> {
  const facts = await stat(input);
  if (facts.isDirectory()) return rosterOf(input, await filesInFolder(input));
  if (!facts.isFile()) throw new GradingError('not-zip', { file: input });
  return rosterOfZip(input, await openAsBlob(input), encoding);
}

/** Where a path leads, through any links, even if nothing is there yet. */
const truePlace = (path: string): Promise<string> =>
  realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await truePlace(dirname(path)), basename(path)),
  );

function rulesFrom(flags: Flags): GradingRules {
  return {
    seed: flags.seed === undefined ? USUAL_GRADING.seed : toWholeNumber('--seed', flags.seed, MAX_SEED),
    terrain: !!flags.terrain,
    conventions: conventionsFrom(flags) ?? {},
    encoding: checkEncoding('--encoding', flags.encoding ?? USUAL_GRADING.encoding),
  };
}

export async function runGrade(flags: Flags, [input]: string[]): Promise<number> {
  const { output: folder } = flags;
  if (!folder || folder === STANDARD_STREAM)
    throw new UsageError('Name a folder for the grades and the feedback, as in -o grades.');
  const language = await askedLanguage(flags);
  const rules = rulesFrom(flags);
  const handedIn = await aboutFile(input, () => realpath(input));
  const roster = await readRoster(input, rules.encoding).catch((error) => {
    if (error instanceof GradingError) throw new UsageError(error.inWords(language));
    return aboutFile(input, () => Promise.reject(error));
  });
  const names = [...feedbackNames(roster.map(({ student }) => student)), GRADES_FILE];
  const places = names.map((name) => join(folder, name));
  for (const place of places)
    if (isWithin(handedIn, await truePlace(resolve(place))))
      throw new UsageError(`Writing ${place} would change ${input}. Choose a folder outside it.`);
  await aboutFile(folder, () => mkdir(folder, { recursive: true }));

  stopAllOnSignal();
  const grader = new Grader(rules, { runnerFor: machineRunner, locale: language });
  const grades: Grade[] = [];
  for (const [at, handing] of roster.entries()) {
    const grade = await gradeOf(grader, await submissionOf(handing, rules.encoding));
    const { student, verdict, passed, of, words, isProvisional } = grade;
    grades.push(grade);
    await writeOutput(places[at], words[language].page);
    const outcome = isProvisional ? words[language].why : gradingText(language)(`verdict.${verdict}`);
    const line = `[${at + 1}/${roster.length}] ${student}: ${outcome} ${passed}/${of}`;
    console.error(line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' '));
  }
  await writeOutput(places[roster.length], gradesFile(grades, language));
  await print(places[roster.length]);
  return grades.some(({ isProvisional }) => isProvisional) ? 2 : 0;
}
