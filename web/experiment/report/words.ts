// An experiment in words and rounded figures, alike in the table, the chart and the spreadsheet.
import type { Language } from '../../language/catalogue.js';
import { formatCount } from '../../model/numbers.js';
import { differingOptions, unusualOptions } from '../../model/options/options.js';
import { comparedNames, optionWords } from '../../model/options/words.js';
import { rulesOf } from '../../session/runs.js';
import { AVERAGED, type ExperimentRow } from '../rows.js';
import type { Experiment } from '../run.js';
import { experimentText } from '../texts/index.js';

export const MEASURES = [...AVERAGED, 'shortest'] as const;
export type MeasureName = (typeof MEASURES)[number];

export type WordedRow = ExperimentRow & { name: string; shown: Record<MeasureName, string>; notes: string[] };
/** `caption` says which mazes they were. `notes` includes those of the rows. */
export type WordedExperiment = { caption: string; rows: WordedRow[]; notes: string[] };

const UNKNOWN = '–';

function shownMean(mean: number | null, spread: number | null): string {
  if (mean === null) return UNKNOWN;
  // Three significant digits, and the spread to as many places.
  const places = mean > 0 ? Math.max(0, 2 - Math.floor(Math.log10(mean))) : 0;
  const rounded = (value: number) =>
    value.toLocaleString('en', { minimumFractionDigits: places, maximumFractionDigits: places });
  return spread === null ? rounded(mean) : `${rounded(mean)} ± ${rounded(spread)}`;
}

/** Only all is 100%, and only none 0%. */
function shownShare(share: number | null): string {
  if (share === null) return UNKNOWN;
  const percent = Number.isInteger(share) ? 100 * share : Math.min(Math.max(100 * share, 0.1), 99.9);
  return `${Number(percent.toFixed(1))}%`;
}

/** Also names the settings that every row has, which the rows' own names leave out. */
function captionOf({ recipe, count, settings }: Experiment, language: Language): string {
  const t = experimentText(language);
  const { kind, width, height, density, terrain, seed } = recipe;
  const apart = settings.flatMap((options) => differingOptions(options, settings[0]));
  const shared = unusualOptions(settings[0]).filter(
    (name) => !['algorithm', 'mistakes', ...apart].includes(name),
  );
  return [
    t(count === 1 ? 'fact.maze' : 'fact.mazes', { count: formatCount(count) }),
    t(`kind.${kind}`),
    `${width}×${height}`,
    density === undefined ? [] : t('fact.density', { percent: Number((100 * density).toFixed(4)) }),
    terrain ? t('fact.terrain') : [],
    t('fact.seed', { seed }),
    shared.flatMap((name) => optionWords(name, { [name]: settings[0][name] }, language, true)),
  ]
    .flat()
    .join(' · ');
}

export function experimentInWords(experiment: Experiment, language: Language): WordedExperiment {
  const t = experimentText(language);
  const { recipe, count, settings } = experiment;
  const names = [...comparedNames(settings, language), t('program')];
  const rows = experiment.rows.map((row, place): WordedRow => {
    const [expanded, cost, milliseconds] = AVERAGED.map((name) => shownMean(row[name], row.spread[name]));
    const notes = [
      row.options ? [] : t('note.program'),
      row.solved < 1 ? t('note.unsolved', { count: formatCount(Math.round(count * (1 - row.solved))) }) : [],
      row.shortest === null ? t('note.unjudged') : [],
    ].flat();
    const shown = { expanded, cost, milliseconds, shortest: shownShare(row.shortest) };
    return { ...row, name: names[place], shown, notes };
  });
  const hasOwnRules = ({ options }: ExperimentRow) =>
    !options || differingOptions(rulesOf(options), rulesOf(settings[0])).length > 0;
  const notes = [
    t('note.spread'),
    rows.some(hasOwnRules) ? t('note.rules') : [],
    recipe.kind === 'warehouse' && !recipe.terrain && count > 1 ? t('note.same') : [],
    rows.flatMap(({ name, notes }) => notes.map((note) => t('note', { name, note }))),
  ].flat();
  return { caption: captionOf(experiment, language), rows, notes };
}
