// A report on a search of a graph, in words.
import { spellName } from '../../../formats/graph/write.js';
import type { Language } from '../../../language/catalogue.js';
import { describeThrown } from '../thrown.js';
import { LEAST_MAZES } from '../trials/rounds.js';
import { describeUncallable, type Uncallable } from '../uncallable/report.js';
import { graphCheckText } from './texts/index.js';
import type { GraphFault, GraphReport } from './types.js';

const spelled = (path: string[]) => path.map(spellName).join(' → ');

function describeFault(fault: GraphFault, language: Language) {
  const { verdict, graph, path, shortest, at, cost, best = 0, claimed, thrown, cause, likeness } = fault;
  const text = graphCheckText(language);
  const details = thrown ? describeThrown(thrown, language) : [];
  if (path.length > 0)
    details.push(
      text(cost === undefined ? 'path' : 'path-and-cost', { path: spelled(path), cost: cost ?? 0 }),
    );
  const said = path.length > 0 ? claimed : cost;
  if (said !== undefined) details.push(text('claimed', { cost: said }));
  if (at !== undefined) {
    const [from, to] = [path[at - 1] ?? '', path[at]].map(spellName);
    details.push(
      text(verdict === 'missed' ? 'stops-short' : at === 0 ? 'bad-start' : 'no-edge', { from, to }),
    );
  }
  details.push(text('shortest', { path: spelled(shortest), cost: best }));
  if (verdict === 'longer' && graph.nodes.some(({ h }) => h > 0)) details.push(text('h-is-sound'));
  const sentences =
    cause && likeness ? [text(`cause.${cause}`), text('likeness', likeness)] : [text('no-cause')];
  return {
    headline: text(`verdict.${verdict}`),
    details,
    cause: sentences.join(language === 'en' ? ' ' : ''),
  };
}

export function describeGraphReport(report: GraphReport, language: Language) {
  const text = graphCheckText(language);
  if (report.verdict === 'unclear') {
    return {
      headline: text('verdict.unclear'),
      details: [text(`ask.${report.question.name}`, { count: report.tried, least: LEAST_MAZES })],
    };
  }
  if (report.verdict !== 'passes') return describeFault(report, language);
  const { conventions, reliesOn, edges, hasEstimates, largest, tried } = report;
  return {
    headline: text('verdict.passes', { count: tried.toLocaleString(language) }),
    details: [
      text(`passes.${conventions.promise}`),
      ...reliesOn.map((each) => text(`relies.${each}`)),
      text(`edges.${edges}`),
      ...(hasEstimates ? [text('own-h')] : []),
      text('not-proved', { count: largest }),
    ],
  };
}

export function describeGraphRefusal({ shown, ...refusal }: Uncallable, language: Language) {
  const text = graphCheckText(language);
  const { headline, details } = describeUncallable(refusal, language);
  if (shown) details.push(text('graph', { lines: shown.rows.join(' / ') }));
  if (shown && !refusal.thrown)
    details.push(shown.answer ? text('answer', { answer: shown.answer }) : text('no-answer'));
  return { headline, details: [...details, text('advice')] };
}
