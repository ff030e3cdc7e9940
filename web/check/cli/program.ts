// starmaze check PROGRAM, and starmaze check --run COMMAND.
import { type Flags, UsageError } from '../../cli/flags.js';
import { print } from '../../cli/output.js';
import { checkEncoding } from '../../lib/encodings.js';
import { indexOf } from '../../lib/maze.js';
import { kebabCase } from '../../lib/option-schema.js';
import type { Point } from '../../lib/types.js';
import { checkChoice } from '../../lib/validate.js';
import { formatMaze } from '../../lib/write/index.js';
import { rowsOf, spellCosts } from '../../lib/write/rows.js';
import { LANGUAGES, type Language } from '../../locales/catalogue.js';
import { SourceFileError } from '../files/decode.js';
import { CONVENTION_VALUES } from '../program/choices.js';
import {
  type CheckOptions,
  type ConventionName,
  checkProgram,
  describeConvention,
  describeReport,
  type Fault,
  type Report,
} from '../program/index.js';
import { isInside } from '../program/ways.js';
import { checkCommand } from './command-subject.js';
import { stopAllOnSignal } from './processes.js';
import { readSubmission } from './submission.js';

const OF_SOURCE = ['call', 'wall', 'floor', 'result'];
const CONVENTIONS = [...new Set([...OF_SOURCE, ...Object.keys(CONVENTION_VALUES)])] as ConventionName[];
const LEGEND = {
  en: ['Its path', 'A shortest path'],
  'zh-Hans': ['它的路径', '最短路径'],
  'zh-Hant': ['它的路徑', '最短路徑'],
};

export const PROGRAM_FLAGS = [...CONVENTIONS.map(kebabCase), 'run', 'json', 'lang', 'encoding'];

function conventionsFrom(flags: Record<string, unknown>): CheckOptions['conventions'] {
  const given = CONVENTIONS.filter((name) => flags[kebabCase(name)] !== undefined).map((name) => {
    const [flag, values] = [kebabCase(name), Reflect.get(CONVENTION_VALUES, name)];
    if (flags.run !== undefined && OF_SOURCE.includes(name))
      throw new UsageError(`--${flag} does not apply to --run.`);
    if (values) checkChoice(`--${flag}`, flags[flag], values);
    return [name, flags[flag]];
  });
  return Object.fromEntries(given);
}

function drawings({ maze, path, shortest }: Fault, language: Language): string[] {
  const draw = (cells: Point[]) => {
    const marked = [
      ...cells.map((cell) => [cell, '*'] as const),
      [maze.goals[0], 'E'],
      [maze.start as Point, 'S'],
    ] as const;
    const marks = new Map(
      marked.filter(([cell]) => isInside(maze, cell)).map(([cell, mark]) => [indexOf(maze, cell), mark]),
    );
    return rowsOf(maze, spellCosts('#', '.'), '', marks).map((row) => `  ${row}`);
  };
  const pictures = [path, shortest].flatMap((cells, at) =>
    cells.length > 1 ? [`${LEGEND[language][at]}:`, ...draw(cells)] : [],
  );
  return pictures.length > 0 ? pictures : draw([]);
}

function inWords(report: Report, language: Language): string[] {
  const { headline, details, cause } = describeReport(report, language);
  const lines = [headline, ...details];
  if (report.verdict === 'uncallable') return lines;
  if (report.verdict === 'unclear') {
    const { name, values } = report.question;
    lines.push(`--${kebabCase(name)} ${values.join(' | ')}`);
  }
  if ('cause' in report) lines.push('', ...drawings(report, language), '', cause as string);
  const conventions = report.choices.map(({ name, value }) => {
    const words = describeConvention(name, value, language);
    return `  ${`--${kebabCase(name)}`.padEnd(15)}${words.name}: ${words.value}`;
  });
  return [...lines, '', ...conventions];
}

function asJson(report: Report, language: Language): object {
  const { headline, details, cause } = describeReport(report, language);
  const message = [headline, ...details, cause ?? []].flat().join(' ');
  if (report.verdict === 'uncallable') return { ...report, message };
  const { verdict, conventions, tried } = report;
  if (verdict === 'passes') return { verdict, conventions, tried, message };
  if (verdict === 'unclear') return { verdict, conventions, tried, question: report.question, message };
  const { choices, reads, ...fault } = report;
  return { ...fault, maze: formatMaze(fault.maze, 'text'), message };
}

async function reportOn(
  file: string | undefined,
  flags: Flags,
  language: Language,
  options: CheckOptions,
): Promise<Report> {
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
  return checkProgram({ ...options, ...submission });
}

export async function runCheckProgram(file: string | undefined, flags: Flags): Promise<number> {
  const language = (flags.lang ?? 'en') as Language;
  checkChoice('--lang', language, LANGUAGES);
  const showProgress = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  stopAllOnSignal();
  const report = await reportOn(file, flags, language, {
    conventions: conventionsFrom(flags),
    onProgress: ({ share }) => showProgress(`${Math.round(100 * share)}%`),
  }).finally(() => showProgress(''));
  // The words may quote the program, whose control characters must not reach the terminal.
  const lines = inWords(report, language).map((line) => line.replace(/\p{Cc}/gu, ' '));
  await print(flags.json ? JSON.stringify(asJson(report, language)) : lines.join('\n'));
  return report.verdict === 'passes' ? 0 : 'cause' in report ? 1 : 2;
}
