import { spreadsheetFile } from '../../export/spreadsheet-file.js';
import type { Language } from '../../language/catalogue.js';
import { AVERAGED } from '../rows.js';
import { experimentText } from '../texts/index.js';
import type { WordedExperiment } from './words.js';

const figure = (value: number | null) => (value === null ? '' : Number(value.toPrecision(8)));

/** A line for each row, so that several experiments can be pasted under one heading. */
export function experimentCsv({ caption, rows }: WordedExperiment, language: Language): string {
  const t = experimentText(language);
  const means = AVERAGED.flatMap((name) => [t(name), t('deviation', { measure: t(name) })]);
  return spreadsheetFile([
    [t('setting'), ...means, t('shortest'), t('solved'), t('mazes'), t('notes')],
    ...rows.map((row) => [
      row.name,
      ...AVERAGED.flatMap((name) => [row[name], row.spread[name]]).map(figure),
      figure(row.shortest),
      figure(row.solved),
      caption,
      row.notes.join(' '),
    ]),
  ]);
}
