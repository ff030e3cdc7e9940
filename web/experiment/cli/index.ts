// `starmaze experiment`.
import { extname } from 'node:path';
import { stopAllOnSignal } from '../../check/cli/processes.js';
import { readSubmission } from '../../check/cli/submission.js';
import { SourceFileError } from '../../check/files/decode.js';
import { checkEncoding } from '../../formats/encodings.js';
import type { Language } from '../../language/catalogue.js';
import { comparedFromText } from '../../model/options/options.js';
import { checkChoice } from '../../model/validate.js';
import { lineUp } from '../../solver/line-up.js';
import { type Flags, SEARCH_FLAGS, searchOptions, toWholeNumber, UsageError } from '../../terminal/flags.js';
import { askedLanguage } from '../../terminal/language.js';
import { print, writeOutput } from '../../terminal/output.js';
import { askedRecipe, RECIPE_FLAGS } from '../../terminal/recipe.js';
import { ExperimentError } from '../errors.js';
import { measureSettings } from '../measure.js';
import { experimentCsv } from '../report/csv.js';
import { experimentInWords, MEASURES, type WordedExperiment } from '../report/words.js';
import { conductExperiment } from '../run.js';
import { experimentText } from '../texts/index.js';

export const EXPERIMENT_FLAGS = [
  ...RECIPE_FLAGS,
  ...Object.keys(SEARCH_FLAGS),
  ...['count', 'compare', 'program', 'encoding', 'json', 'output', 'format', 'lang'],
];

const FORMATS = ['csv', 'svg', 'png'] as const;

function formatOf({ output, format, json }: Flags) {
  if (output === undefined) {
    if (format !== undefined) throw new UsageError('--format applies to the file of -o.');
    return undefined;
  }
  if (json) throw new UsageError('Give --json or -o, not both.');
  if (format !== undefined) return checkChoice('--format', format, FORMATS);
  const named = FORMATS.find((each) => extname(output).toLowerCase() === `.${each}`);
  if (named) return named;
  throw new UsageError(
    `Cannot tell how to write ${output}: end its name with, or give --format, one of ${FORMATS.join(', ')}.`,
  );
}

async function programOf({ program, encoding }: Flags) {
  if (program === undefined) {
    if (encoding !== undefined) throw new UsageError('--encoding applies to the file of --program.');
    return undefined;
  }
  stopAllOnSignal();
  return readSubmission(program, encoding === undefined ? undefined : checkEncoding('--encoding', encoding));
}

/** In a terminal, a Chinese character takes two columns. */
const columnsOf = (text: string) => text.replaceAll('\uFE0E', '').replace(/[\u2e80-\uffef]/g, '..').length;

function asText({ caption, rows, notes }: WordedExperiment, language: Language): string {
  const t = experimentText(language);
  const table = [
    [t('setting'), ...MEASURES.map((name) => t(name))],
    ...rows.map(({ name, shown }) => [name, ...MEASURES.map((measure) => shown[measure])]),
  ];
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => columnsOf(row[column]))));
  const padded = (text: string, column: number) => {
    const padding = ' '.repeat(widths[column] - columnsOf(text));
    return column === 0 ? text + padding : padding + text;
  };
  return [caption, '', ...table.map((row) => row.map(padded).join('   ')), '', ...notes].join('\n');
}

async function fileOf(worded: WordedExperiment, format: (typeof FORMATS)[number], language: Language) {
  if (format === 'csv') return experimentCsv(worded, language);
  const chart = new (await import('../report/chart.js')).ExperimentChart(worded, { language });
  return format === 'svg' ? chart.svg() : (await import('./png.js')).chartAsPng(chart);
}

async function conduct(flags: Flags) {
  if (flags.count === undefined) throw new UsageError('Give --count, the number of mazes.');
  const plan = {
    recipe: askedRecipe(flags),
    count: toWholeNumber('--count', flags.count),
    settings: lineUp({ options: searchOptions(flags), compare: comparedFromText(flags.compare ?? '') }),
  };
  const program = await programOf(flags);
  const show = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  const onProgress = (share: number) => show(`${Math.floor(100 * share)}%`);
  return conductExperiment(plan, { measure: measureSettings, program, onProgress }).finally(() => show(''));
}

export async function runExperiment(flags: Flags): Promise<number> {
  const language = await askedLanguage(flags);
  const format = formatOf(flags);
  const experiment = await conduct(flags).catch((error) => {
    const isWorded = error instanceof ExperimentError || error instanceof SourceFileError;
    throw isWorded ? new UsageError(error.inWords(language)) : error;
  });
  const worded = experimentInWords(experiment, language);
  if (format) await writeOutput(flags.output as string, await fileOf(worded, format, language));
  else if (flags.json) await print(JSON.stringify({ mazes: experiment.count, rows: experiment.rows }));
  else await print(asText(worded, language));
  return 0;
}
