import type { Language } from '../language/catalogue.js';
import { traitsOf } from '../model/algorithms.js';
import { formatPoint, formatScore } from '../model/numbers.js';
import { terms } from '../model/texts/terms/index.js';
import type { Point } from '../model/types.js';
import type { Trace } from '../solver/trace/types.js';
import { dijkstraVouchesFor } from './any-angle.js';
import type { Blame, EstimateFlaw, Suspect } from './blame.js';
import type { Wording } from './narration.js';
import type { Truth } from './runs.js';
import { narrationText } from './texts/index.js';

export type Verdict = {
  kind: 'shortest' | 'lucky' | 'unchecked' | 'longer' | 'shorter';
  headline: string;
  reasons: string[];
};

function namesOf({ options: { algorithm, weight }, heuristic }: Trace, language: Language) {
  const name = terms(language);
  return { weight, heuristic: name(`heuristic.${heuristic}`), algorithm: name(`algorithm.${algorithm}`) };
}

function tellDoubt(trace: Trace, suspect: Suspect, language: Language): string {
  const own = suspect === 'algorithm' ? trace.options.algorithm : suspect === 'heuristic' && trace.heuristic;
  const key = `doubt.${own}`;
  return narrationText(language)(narrationText.has(key) ? key : `doubt.${suspect}`, namesOf(trace, language));
}

/** Why a path is sure to be shortest, or else the settings that leave it in doubt. */
function tellGuarantee(trace: Trace, language: Language): string[] {
  const { options, doubts, heuristic } = trace;
  const t = narrationText(language);
  if (doubts.length > 0)
    return doubts
      .flatMap((doubt): readonly Suspect[] => (doubt === 'mistakes' ? options.mistakes : [doubt]))
      .map((suspect) => tellDoubt(trace, suspect, language));
  if (traitsOf(options.algorithm).ranking === 'queue') return [t('sure.bfs')];
  return [
    t(
      heuristic === 'zero' || options.weight === 0 ? 'sure.order' : 'sure.estimate',
      namesOf(trace, language),
    ),
  ];
}

function tellFlaw(flaw: EstimateFlaw, { language, coordinates }: Wording): string {
  const t = narrationText(language);
  const place = (cell: Point) => formatPoint(cell, coordinates);
  return flaw.kind === 'overestimate'
    ? t('flaw.overestimate', {
        cell: place(flaw.cell),
        estimate: formatScore(flaw.estimate),
        remaining: formatScore(flaw.remaining),
      })
    : t('flaw.inconsistent', {
        from: place(flaw.from),
        to: place(flaw.to),
        fall: formatScore(flaw.fall),
        cost: formatScore(flaw.cost),
      });
}

function tellBlame(trace: Trace, { culprits, flaw }: Blame, wording: Wording): string[] {
  const { language } = wording;
  const tell = (culprit: Suspect) =>
    (culprit === 'weight' || culprit === 'heuristic') && flaw?.kind !== 'overestimate'
      ? narrationText(language)(`blame.${culprit}`, namesOf(trace, language))
      : tellDoubt(trace, culprit, language);
  return [...culprits.map(tell), ...(flaw ? [tellFlaw(flaw, wording)] : [])];
}

/** What to say of a path that was found. */
export function verdictOf(trace: Trace, truth: Truth | undefined, wording: Wording): Verdict {
  const { language } = wording;
  const isChecked = truth && dijkstraVouchesFor(trace.options);
  const withoutExcess = trace.doubts.length === 0 ? 'shortest' : isChecked ? 'lucky' : 'unchecked';
  const kind = truth?.excess ? 'longer' : truth?.saving ? 'shorter' : withoutExcess;
  const values = truth && {
    excess: formatScore(truth.excess),
    saving: formatScore(truth.saving),
    best: formatScore(truth.best.cost),
    percent: Number(((100 * truth.excess) / truth.best.cost).toPrecision(3)),
  };
  return {
    kind,
    headline: narrationText(language)(`truth.${kind}`, values),
    reasons: truth?.excess
      ? tellBlame(trace, truth.blame ?? { culprits: [] }, wording)
      : tellGuarantee(trace, language),
  };
}
