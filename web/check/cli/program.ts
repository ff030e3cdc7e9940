// starmaze check PROGRAM, and starmaze check --run COMMAND.

import { checkEncoding } from '../../formats/encodings.js';
import { LANGUAGES, type Language } from '../../language/catalogue.js';
import { kebabCase } from '../../model/options/schema.js';
import { checkChoice } from '../../model/validate.js';
import { type Flags, UsageError } from '../../terminal/flags.js';
import { print } from '../../terminal/output.js';
import { SourceFileError } from '../files/decode.js';
import { CONVENTION_VALUES, NONE_OF_THESE } from '../program/choices.js';
import {
  type CheckOptions,
  type ConventionName,
  checkProgram,
  type GraphReport,
  type Report,
} from '../program/index.js';
import { LAYOUT_FORMS, LAYOUT_VALUES } from '../program/piped/layout.js';
import { checkCommand } from './command-subject.js';
import { stopAllOnSignal } from './processes.js';
import { replayWriter } from './replay-file.js';
import { reportAsJson, reportInWords } from './report.js';
import { readSubmission } from './submission.js';

const OF_SOURCE = ['call', 'result'];
const VALUES = { ...CONVENTION_VALUES, ...LAYOUT_VALUES, layout: ['confirmed', NONE_OF_THESE] };
const CONVENTIONS = [
  ...new Set([...OF_SOURCE, 'wall', 'floor', ...Object.keys({ ...VALUES, ...LAYOUT_FORMS })]),
] as ConventionName[];

export const CONVENTION_FLAG_NAMES = CONVENTIONS.map(kebabCase);
export const PROGRAM_FLAGS = [
  ...CONVENTION_FLAG_NAMES,
  'run',
  'terrain',
  'no-terrain',
  'json',
  'lang',
  'encoding',
  'output',
];

export function conventionsFrom(flags: Record<string, unknown>): CheckOptions['conventions'] {
  const given = CONVENTIONS.filter((name) => flags[kebabCase(name)] !== undefined).map((name) => {
    const [flag, values] = [kebabCase(name), Reflect.get(VALUES, name)];
    if (flags.run !== undefined && OF_SOURCE.includes(name))
      throw new UsageError(`--${flag} does not apply to --run.`);
    if (values) checkChoice(`--${flag}`, flags[flag], values);
    const form = Reflect.get(LAYOUT_FORMS, name);
    if (form && !form.pattern.test(flags[flag])) throw new UsageError(`--${flag} takes ${form.takes}.`);
    return [name, flags[flag]];
  });
  return Object.fromEntries(given);
}

async function reportOn(
  file: string | undefined,
  flags: Flags,
  language: Language,
  options: CheckOptions,
): Promise<Report | GraphReport> {
  if ((file === undefined) === (flags.run === undefined) || flags.run?.trim() === '') {
    throw new UsageError('starmaze check takes one FILE, or --run and a command.');
  }
  if (file === undefined) {
    if (flags.encoding !== undefined) throw new UsageError('--encoding does not apply to --run.');
    return checkCommand(flags.run as string, options);
  }
  const encoding = flags.encoding === undefined ? undefined : checkEncoding('--encoding', flags.encoding);
  const submission = await readSubmission(file, encoding).catch((error) => {
    throw error instanceof SourceFileError ? new UsageError(error.inWords(language)) : error;
  });
  return checkProgram({ ...options, ...submission, locale: language });
}

export async function runCheckProgram(file: string | undefined, flags: Flags): Promise<number> {
  const language = (flags.lang ?? 'en') as Language;
  checkChoice('--lang', language, LANGUAGES);
  if (flags.terrain && flags['no-terrain']) throw new UsageError('Give --terrain or --no-terrain, not both.');
  const showProgress = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  const writeReplay = flags.output === undefined ? undefined : replayWriter(flags.output, language);
  stopAllOnSignal();
  const report = await reportOn(file, flags, language, {
    conventions: conventionsFrom(flags),
    terrain: flags['no-terrain'] ? false : flags.terrain,
    onProgress: ({ share }) => showProgress(`${Math.round(100 * share)}%`),
  }).finally(() => showProgress(''));
  await print(flags.json ? JSON.stringify(reportAsJson(report, language)) : reportInWords(report, language));
  await writeReplay?.(report);
  return report.verdict === 'passes' ? 0 : 'lesson' in report ? 1 : 2;
}
