// Verdicts in words. The sentences are plain text, with no markup.

import { type Language, type Translate, translator } from '../../language/catalogue.js';
import { formatScore } from '../../model/numbers.js';
import type { Diagonal } from '../../model/types.js';
import { placeName } from './places.js';
import { en } from './texts/en.js';
import { zhHans } from './texts/zh-Hans.js';
import { zhHant } from './texts/zh-Hant.js';
import type { AnswerPlace, AnswerReading, JudgedPath, JudgedSteps, Slip } from './types.js';

export const answerText = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

const MOST_NAMED = 6;

/** The verdict with its reason, what else there is to say, and what was assumed in reading the answer. */
export type AnswerDescription = { headline: string; details: string[]; assumed: string[] };

type Reading = AnswerReading<AnswerPlace>;

/** On a graph, a text that speaks of cells gives way to its `graph.` twin in the catalogue. */
export const withTwins =
  <Key extends string>(kind: 'graph' | undefined, catalogue: object, t: Translate<Key>): Translate<Key> =>
  (key, values) =>
    t(`${kind}.${key}` in catalogue ? (`${kind}.${key}` as Key) : key, values);

export const answerTextsFor = ({ kind }: Pick<Reading, 'kind'>, language: Language) =>
  withTwins(kind, en, answerText(language));

const describeReading = (reading: Reading, language: Language): string[] =>
  reading.assumed.map((note) => answerTextsFor(reading, language)(`assumed.${note}`));

/** Two different scores, with as many decimals as it takes to tell them apart. */
function apart(a: number, b: number): [string, string] {
  const format =
    formatScore(a) === formatScore(b) ? (score: number) => String(+score.toFixed(7)) : formatScore;
  return [format(a), format(b)];
}

/** `namesOption` adds a movement rule's name in the library, for programmers. */
export function describePath(
  judged: JudgedPath<AnswerPlace>,
  language: Language,
  namesOption = false,
): AnswerDescription {
  const t = answerTextsFor(judged, language);
  const { verdict, cells, shortest, cost, best, fault, coordinates } = judged;
  const say = (headline: string, ...details: string[]) => ({
    headline,
    details,
    assumed: describeReading(judged, language),
  });
  if (verdict === 'missed') return say(t('path.missed', { best: formatScore(best) }));
  if (verdict === 'shortest')
    return say(cells.length > 0 ? t('path.shortest', { cost: formatScore(cost) }) : t('path.none'));

  const move = judged.index ?? 0;
  const name = (cell?: AnswerPlace) => placeName(cell, coordinates);
  const place = { move, cell: name(cells[move]), from: name(cells[move - 1]), better: name(shortest[move]) };
  const option = (rule: Diagonal) => (namesOption ? ` (diagonal: ${rule})` : '');
  if (fault) {
    const headline = t(`fault.${fault}`, place);
    const [rule] = judged.legalUnder;
    if (!rule || rule === 'never') return best < Infinity ? say(headline) : say(headline, t('path.no-way'));
    return say(headline, t('path.legal-under', { rule: t(`rule.${rule}`) + option(rule) }));
  }
  const [mine, least] = apart(cost, best);
  return say(
    t('path.longer', { cost: mine, best: least, excess: apart(cost - best, 0)[0] }),
    ...judged.shortestUnder
      .slice(0, 1)
      .flatMap((rule) =>
        rule === 'always' ? [] : t(`path.shortest-under.${rule}`, { option: option(rule) }),
      ),
    t(place.better ? 'path.leaves' : 'path.overshoots', place),
  );
}

export function describeSteps(judged: JudgedSteps<AnswerPlace>, language: Language): AnswerDescription {
  const t = answerTextsFor(judged, language);
  const { slip, cells, open, coordinates } = judged;
  const assumed = describeReading(judged, language);
  if (!slip) return { headline: t('steps.right'), details: [], assumed };

  const index = judged.index ?? 0;
  const step = index + 1;
  const names = judged.allowed.slice(0, MOST_NAMED).map((cell) => placeName(cell, coordinates));
  if (judged.allowed.length > MOST_NAMED) names.push('…');
  const allowed = names.length > 0 && names.reduce((first, second) => t('or', { first, second }));
  const details = allowed ? [t('steps.allowed', { step, allowed })] : [];
  if (slip === 'unfinished')
    return { headline: t(cells.length > 0 ? 'steps.unfinished' : 'steps.empty'), details, assumed };

  const cell = placeName(cells[index], coordinates);
  const listed = open.find((each) => placeName(each, coordinates) === cell);
  const [f, lowest] = apart(listed?.f ?? Infinity, open[0]?.f ?? 0);
  const why = t(`why.${slip}`, { cell, f, lowest, bound: formatScore(judged.bound ?? 0) });
  if (judged.rightUnder) details.push(t(`steps.right-under.${judged.rightUnder}`));
  return { headline: t('steps.wrong', { step, why }), details, assumed };
}

/** A kind of slip, as a heading to count a class's under. */
export const describeSlip = (slip: Slip, language: Language, kind?: 'graph'): string =>
  answerTextsFor({ kind }, language)(`slip.${slip}`);

/** A description on one line, with ordinary spaces. */
export const plainMessage = ({ headline, details, assumed }: AnswerDescription): string =>
  [headline, ...details, ...assumed].join(' ').replaceAll('\u00a0', ' ');
