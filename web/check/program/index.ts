// Checks a learner's own search: see docs/check-programs.md.

import { sourceSubject } from './call/source-subject.js';
import { checkCompiled } from './compiled/index.js';
import { isCompiled } from './compiled/types.js';
import { examine } from './examine.js';
import { checkGraphSearch } from './graph/index.js';
import type { GraphReport } from './graph/types.js';
import { HARNESSES } from './harness/index.js';
import { HarnessLine } from './harness/line.js';
import { inItsCell, withoutMagics } from './ipython.js';
import { markFrom } from './outline/marks.js';
import { readScripts } from './outline/scripts.js';
import type { Request } from './request.js';
import type { Thrown } from './thrown.js';
import { Bench } from './trials/bench.js';
import type { Conventions, Report } from './types.js';
import { type AdapterDraft, adapterFor, hasAdapter } from './uncallable/adapter.js';
import type { Uncallable } from './uncallable/report.js';

export { type Description, describeConvention, describeReport, informedIn } from './describe.js';
export type { GraphFault, GraphReport } from './graph/types.js';
export type * from './types.js';
export type { Request, Uncallable };

export const MAX_PROGRAM_LENGTH = 200_000;

const tidy = (text: string) => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

/** A report, and the best guess at the call that it is about. */
async function reportOn(request: Request): Promise<{ report: Report | GraphReport; draft?: AdapterDraft }> {
  const { language, runner, signal } = request;
  const refusal = (reason: Uncallable['reason'], thrown?: Thrown) => ({
    report: { verdict: 'uncallable', reason, thrown } as const,
  });
  if (request.source.length > MAX_PROGRAM_LENGTH) return refusal('too-large');
  const texts = Object.fromEntries(
    Object.entries({ ...request.files, '': request.source }).map(([path, text]) => [
      path,
      path === '' && language === 'python' ? withoutMagics(tidy(text)) : tidy(text),
    ]),
  );
  if (isCompiled(language)) return { report: await checkCompiled(texts, language, request) };
  const scripts = language === 'javascript' ? readScripts(texts) : undefined;
  if (scripts && 'thrown' in scripts) return refusal('syntax', scripts.thrown);
  request.onProgress?.({ stage: 'starting', tried: 0, share: 0 });
  const line = new HarnessLine(runner, HARNESSES[language], scripts?.files ?? texts, signal);
  const began = performance.now();
  try {
    // To load runs none of the program, so silence is the machine's.
    const loaded = (await line.open()) ?? (await line.open());
    const outline = scripts?.outline ?? loaded?.outline;
    if (!outline) return refusal(loaded ? 'syntax' : 'hangs', loaded?.thrown);
    const source = ['', ...outline.imports].map((path) => texts[path]).join('\n');
    const ofGraph = await checkGraphSearch({ line, outline, language }, texts, { ...request, source });
    if (ofGraph.report) return { report: ofGraph.report };
    if (ofGraph.hasTried) await line.load(scripts?.files ?? texts);
    const subject = await sourceSubject(line, outline, { ...request, language, source });
    const report = await examine(
      new Bench(subject, request, () => (performance.now() - began - line.starting) / 1000),
    );
    if (report.verdict === 'uncallable' && ofGraph.isLikelier(report)) return { report: ofGraph.refusal };
    return {
      report,
      draft: subject.draft?.(report.conventions?.call),
    };
  } finally {
    line.close();
  }
}

export async function checkProgram(request: Request): Promise<Report | GraphReport> {
  const { source, language, locale } = request;
  const { report, draft } = await reportOn(request);
  if (isCompiled(language)) return report;
  if ('thrown' in report && report.thrown) report.thrown = inItsCell(report.thrown, tidy(source));
  if ('space' in report || (report.verdict === 'uncallable' && report.isOfGraph)) return report;
  if ((report.verdict !== 'uncallable' && report.verdict !== 'unclear') || hasAdapter(source, language))
    return report;
  const { coordinates, wall, floor }: Partial<Conventions> = report.conventions ?? {};
  const marks = wall && floor ? { wall: markFrom(wall), floor: markFrom(floor) } : draft?.marks;
  return {
    ...report,
    adapter: adapterFor(
      { ...draft, marks, isXy: coordinates === 'xy', isPriced: request.terrain || 'terrain' in report },
      language,
      locale,
    ),
  };
}
