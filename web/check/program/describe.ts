// Reports and conventions in words.
import type { Point } from '../../lib/types.js';
import type { Coordinates } from '../../lib/view.js';
import { type Language, translator } from '../../locales/catalogue.js';
import { en } from './texts/en.js';
import { zhHans } from './texts/zh-Hans.js';
import { zhHant } from './texts/zh-Hant.js';
import { describeThrown } from './thrown.js';
import type { ConventionName, Fault, Report } from './types.js';
import { describeUncallable } from './uncallable/report.js';

/** Plain text, which may quote the program. `cause` is given for a fault, and goes with the report's `lesson`. */
export type Description = { headline: string; details: string[]; cause?: string };

type Key = keyof typeof en;

const texts = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });
const rounded = (cost = 0) => Number(cost.toFixed(2));

/** The label of a convention, and the words for one of its values. */
export function describeConvention(
  name: ConventionName,
  value: string,
  language: Language,
): { name: string; value: string } {
  const key = `${name}.${value}`;
  return { name: texts(language)(name), value: key in en ? texts(language)(key as Key) : value };
}

function describeFault(fault: Fault, language: Language, coordinates: Coordinates): Description {
  const { verdict, path, shortest, at, cost, best, cause, thrown } = fault;
  const text = texts(language);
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
  return { headline: text(`verdict.${verdict}`), details, cause: text(`cause.${cause}`) };
}

/** Cells are written in the program's own order, unless `coordinates` gives another. */
export function describeReport(report: Report, language: Language, coordinates?: Coordinates): Description {
  const text = texts(language);
  switch (report.verdict) {
    case 'passes': {
      const details = [text(`passes.${report.conventions.promise}`), text('not-proved')];
      return { headline: text('verdict.passes', { count: report.tried.toLocaleString(language) }), details };
    }
    case 'unclear':
      return { headline: text('verdict.unclear'), details: [text(`ask.${report.question.name}` as Key)] };
    case 'uncallable':
      return describeUncallable(report, language);
    default:
      return describeFault(report, language, coordinates ?? report.conventions.coordinates);
  }
}
