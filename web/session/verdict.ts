import type { Language } from '../language/catalogue.js';
import { countsMoves, traitsOf } from '../model/algorithms.js';
import { terms } from '../model/texts/terms/index.js';
import type { Trace } from '../solver/trace/types.js';
import { dijkstraVouchesFor } from './any-angle.js';
import type { Blame, EstimateFlaw, Suspect } from './blame.js';
import type { Sentences, Wording } from './narration.js';
import type { Truth } from './runs.js';
import { narrationText } from './texts/index.js';
import { placeInSentence, scoreWriter, spaceKindOf, textsFor } from './wording.js';

export type Verdict = {
  kind: 'shortest' | 'lucky' | 'unchecked' | 'longer' | 'shorter';
  headline: string;
  reasons: Sentences;
};

const textOf = (trace: Trace, language: Language) => textsFor(narrationText, language, spaceKindOf(trace));

function namesOf({ options: { algorithm, weight }, heuristic }: Trace, language: Language) {
  const name = terms(language);
  return {
    weight,
    heuristic: name(`heuristic.${heuristic}`),
    algorithm: name(`algorithm.${algorithm}`),
    counter: narrationText(language)(`counter.${traitsOf(algorithm).bound === 'depth' ? 'rounds' : 'queue'}`),
  };
}

function tellDoubt(trace: Trace, suspect: Suspect, language: Language): string {
  const { algorithm } = trace.options;
  const own: Partial<Record<Suspect, string | false>> = {
    algorithm,
    heuristic: trace.heuristic,
    revisit: traitsOf(algorithm).bound === 'none' && 'inconsistent',
  };
  const key = `doubt.${own[suspect]}`;
  return textOf(trace, language)(narrationText.has(key) ? key : `doubt.${suspect}`, namesOf(trace, language));
}

/** Why a path is sure to be shortest, or else the settings that leave it in doubt. */
function tellGuarantee(trace: Trace, language: Language): string[] {
  const { options, doubts, heuristic } = trace;
  const t = textOf(trace, language);
  if (doubts.length > 0)
    return doubts
      .flatMap((doubt): readonly Suspect[] => (doubt === 'mistakes' ? options.mistakes : [doubt]))
      .map((suspect) => tellDoubt(trace, suspect, language));
  if (countsMoves(options.algorithm)) return [t('sure.bfs')];
  if (heuristic !== 'zero' && options.weight > 0) return [t('sure.estimate', namesOf(trace, language))];
  return [t(traitsOf(options.algorithm).bound === 'f' ? 'sure.rounds' : 'sure.order')];
}

function tellFlaw(trace: Trace, flaw: EstimateFlaw, { language, coordinates }: Wording): string {
  const [t, score] = [textOf(trace, language), scoreWriter(spaceKindOf(trace))];
  return flaw.kind === 'overestimate'
    ? t('flaw.overestimate', {
        cell: placeInSentence(flaw.cell, coordinates),
        estimate: score(flaw.estimate),
        remaining: score(flaw.remaining),
      })
    : t('flaw.inconsistent', {
        from: placeInSentence(flaw.from, coordinates),
        to: placeInSentence(flaw.to, coordinates),
        fall: score(flaw.fall),
        cost: score(flaw.cost),
      });
}

function tellBlame(trace: Trace, { culprits, flaw }: Blame, wording: Wording): string[] {
  const { language } = wording;
  const tell = (culprit: Suspect) =>
    (culprit === 'weight' || culprit === 'heuristic') && flaw?.kind !== 'overestimate'
      ? textOf(trace, language)(`blame.${culprit}`, namesOf(trace, language))
      : tellDoubt(trace, culprit, language);
  return [...culprits.map(tell), ...(flaw ? [tellFlaw(trace, flaw, wording)] : [])];
}

/** What to say of a path that was found. */
export function verdictOf(trace: Trace, truth: Truth | undefined, wording: Wording): Verdict {
  const { language } = wording;
  const isChecked = truth && dijkstraVouchesFor(trace.options);
  const withoutExcess = trace.doubts.length === 0 ? 'shortest' : isChecked ? 'lucky' : 'unchecked';
  const kind = truth?.excess ? 'longer' : truth?.saving ? 'shorter' : withoutExcess;
  const score = scoreWriter(spaceKindOf(trace));
  // No share can be taken of a path that is free.
  const key = kind === 'longer' && truth?.best.cost === 0 ? 'dearer' : kind;
  const values = truth && {
    excess: score(truth.excess),
    saving: score(truth.saving),
    best: score(truth.best.cost),
    percent: Number(((100 * truth.excess) / truth.best.cost).toPrecision(3)),
  };
  return {
    kind,
    headline: narrationText(language)(`truth.${key}`, values),
    reasons: truth?.excess
      ? tellBlame(trace, truth.blame ?? { culprits: [] }, wording)
      : tellGuarantee(trace, language),
  };
}
