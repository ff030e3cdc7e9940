// Reports and conventions in words.

import type { Language } from '../../language/catalogue.js';
import type { Coordinates } from '../../model/scene/view.js';
import type { Point } from '../../model/types.js';
import { NONE_OF_THESE } from './choices.js';
import { describeGraphRefusal, describeGraphReport } from './graph/describe.js';
import type { GraphReport } from './graph/types.js';
import { DIAGONAL_LENGTHS, type NamedCost } from './judge/costs.js';
import { layoutWordsFor } from './piped/describe.js';
import { en } from './texts/en.js';
import { programText } from './texts/index.js';
import { describeThrown } from './thrown.js';
import { USUAL_SIDE } from './trials/mazes.js';
import { LEAST_MAZES } from './trials/rounds.js';
import type { ConventionName, Fault, Informedness, Pass, Report, Unclear } from './types.js';
import { describeUncallable } from './uncallable/report.js';

/** Plain text, which may quote the program. `cause` is given for a fault, if only to say that none is known, and goes with the report's `lesson`. `looks` compares its search with A* and Dijkstra's. */
export type Description = { headline: string; details: string[]; cause?: string; looks?: string[] };

type Key = keyof typeof en;

const rounded = (cost = 0) => Number(cost.toFixed(2));

/** The label of a convention, and the words for one of its values. */
export function describeConvention(
  name: ConventionName,
  value: string,
  language: Language,
): { name: string; value: string } {
  const wordsFor = (key: string) =>
    key in en ? programText(language)(key as Key) : layoutWordsFor(key, language);
  const key = value === NONE_OF_THESE ? 'none-of-these' : `${name}.${value}`;
  return { name: wordsFor(name) ?? name, value: wordsFor(key) ?? value };
}

/** The rules that its answers were judged by, where those are not the usual ones. */
function describeRules(
  { conventions, tariff, terrain }: Pass | Fault | Unclear,
  language: Language,
): string[] {
  const text = programText(language);
  const { board, diagonal, costModel } = conventions;
  const length = tariff?.diagonal ?? DIAGONAL_LENGTHS[costModel as NamedCost];
  const isOdd = diagonal !== 'never' && ['one-and-a-half', 'double', 'other'].includes(costModel);
  const { on, amount } = tariff?.surcharge ?? {};
  return [
    board === 'hex' || board === 'wrapping' ? text(`rule.${board}`) : [],
    isOdd ? text('rule.diagonal', { cost: rounded(length) }) : [],
    on && amount
      ? text(`rule.${on}`, { amount: Number(amount.toPrecision(3)), cost: rounded(1 + amount) })
      : [],
    terrain ? text(`rule.${terrain}`) : [],
  ].flat();
}

function describeCause({ cause, likeness, conventions }: Fault, language: Language): string {
  const text = programText(language);
  if (!cause) return text('no-cause');
  const hasDiagonals = cause === 'overestimate' && conventions.diagonal !== 'never';
  const sentences = [
    text(`cause.${cause}`),
    hasDiagonals ? text('overestimate-diagonally') : [],
    likeness ? text('likeness', likeness) : [],
  ];
  return sentences.flat().join(language === 'en' ? ' ' : '');
}

/** The `informed` of any report. */
export const informedIn = (report: Report | GraphReport): boolean | null =>
  'informed' in report ? report.informed : null;

function describeLooks({ informed, looks }: Informedness, language: Language): string[] | undefined {
  const text = programText(language);
  return (
    looks && [
      text(informed === null ? 'informed.between' : informed ? 'informed.yes' : 'informed.no'),
      text(looks.cells.program ? 'looks.seen' : 'looks.estimated', looks.counts),
    ]
  );
}

function describeFault(fault: Fault, language: Language, coordinates: Coordinates): Description {
  const { verdict, path, shortest, at, cost, best, thrown } = fault;
  const text = programText(language);
  const cell = ({ x, y }: Point) => (coordinates === 'xy' ? `(${x}, ${y})` : `(${y}, ${x})`);
  const details = thrown ? describeThrown(thrown, language) : [];
  if (cost !== undefined && best !== undefined)
    details.push(text('costs', { cost: rounded(cost), best: rounded(best) }));
  if (verdict === 'illegal' && at !== undefined) {
    const to = cell(path[at]);
    details.push(at === 0 ? text('bad-start', { to }) : text('bad-move', { from: cell(path[at - 1]), to }));
  }
  if (verdict === 'missed' && at !== undefined) details.push(text('stops-short', { to: cell(path[at]) }));
  if (verdict === 'missed') details.push(text('shortest', { best: rounded(best) }));
  if (shortest.length === 0) details.push(text('sealed'));
  if (fault.conventions.sizes === 'fixed') details.push(text('padded'));
  return {
    headline: text(`verdict.${verdict}`),
    details: [...details, ...describeRules(fault, language)],
    cause: describeCause(fault, language),
    looks: describeLooks(fault, language),
  };
}

/** Cells are written in the program's own order, unless `coordinates` gives another. */
export function describeReport(
  report: Report | GraphReport,
  language: Language,
  coordinates?: Coordinates,
): Description {
  if ('space' in report) return describeGraphReport(report, language);
  const text = programText(language);
  switch (report.verdict) {
    case 'passes': {
      const details = [
        text(`passes.${report.conventions.promise}`),
        ...describeRules(report, language),
        ...(report.isSlow ? [text('slow')] : []),
        text(report.terrain ? 'not-proved.terrain' : 'not-proved', { side: report.largest }),
      ];
      const key = report.informed === false ? 'verdict.uninformed' : 'verdict.passes';
      const headline = text(key, { count: report.tried.toLocaleString(language) });
      return { headline, details, looks: describeLooks(report, language) };
    }
    case 'unclear': {
      const { question, tried } = report;
      const isUnfitted = question.name === 'surcharge' && !report.tariff?.surcharge;
      const asked = text(
        report.terrain && question.name === 'surcharge'
          ? 'ask.prices'
          : isUnfitted
            ? 'ask.detours'
            : (`ask.${question.name}` as Key),
        {
          count: tried,
          least: LEAST_MAZES,
          side: report.side ?? USUAL_SIDE,
        },
      );
      return { headline: text('verdict.unclear'), details: [asked, ...describeRules(report, language)] };
    }
    case 'uncallable':
      return report.reason === 'named-graph'
        ? describeGraphRefusal(report, language)
        : describeUncallable(report, language);
    default:
      return describeFault(report, language, coordinates ?? report.conventions.coordinates);
  }
}
