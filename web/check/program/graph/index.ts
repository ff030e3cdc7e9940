// Checks a search of a graph: see “Searches of graphs” in docs/check-programs.md.
import { formatGraph } from '../../../formats/graph/write.js';
import { NONE_OF_THESE } from '../choices.js';
import { withoutComments } from '../outline/marks.js';
import { searchesIn } from '../outline/routines.js';
import type { Request } from '../request.js';
import { hasAdapter } from '../uncallable/adapter.js';
import { answerInBrief, needing } from '../uncallable/failure.js';
import type { Uncallable } from '../uncallable/report.js';
import { graphAdapterFor, hasUnfinishedGraphAdapter } from './adapter.js';
import { adapterCaller, demoCallers, type GraphCaller, type LoadedProgram } from './callers.js';
import { GraphExam } from './examine.js';
import { fitGraphCall, type GraphFit } from './fitting.js';
import type { GraphTrial } from './judge.js';
import { RETURNED } from './readings.js';
import { readWritten } from './tables/stencil.js';
import type { GraphReport } from './types.js';

/** Without a `report`, the program may still be a search of a grid. */
type GraphAttempt = {
  report?: GraphReport | Uncallable;
  /** Whether the harness may now hold other files. */
  hasTried: boolean;
  refusal: Uncallable;
  /** Whether `refusal` is nearer the truth than that of the checker of grids. */
  isLikelier(other: Uncallable): boolean;
};

/** These only choose the words and the adapter for a program that gets no verdict. */
const GRAPH_WORDS = /graph(?!ic)|adj(ac|_)|edge|weight|\blinks?\b/i;
const GRID_WORDS = /grid|maze|wall|obstacle|board|迷[宫宮]|\bd[xyrc]\b/i;
const FOUND_NO_PATH: Uncallable['reason'][] = ['no-search', 'throws', 'hangs', 'unreadable'];

function refusalAfter(caller?: GraphCaller, failed?: GraphTrial): Uncallable {
  const refusal = { verdict: 'uncallable', reason: 'named-graph', call: caller?.name } as const;
  if (!failed || failed.outcome.unreached) return refusal;
  const { thrown, missing, hung } = failed.outcome;
  if (missing) return needing(missing, caller?.name);
  return {
    ...refusal,
    thrown: thrown && { message: hung ? '' : thrown.message, line: thrown.line },
    shown: { rows: formatGraph(failed.graph).trimEnd().split('\n'), answer: answerInBrief(failed.outcome) },
  };
}

/** `request.source` is the text of the program and of the files that it imports. */
export async function checkGraphSearch(
  program: LoadedProgram,
  texts: Record<string, string>,
  request: Request,
): Promise<GraphAttempt> {
  const { line, outline, language } = program;
  const { source, locale, conventions = {} } = request;
  const declared = adapterCaller(program);
  const imported = Object.fromEntries(['', ...outline.imports].map((path) => [path, texts[path]]));
  const written = readWritten(declared || hasAdapter(source, language) ? {} : imported, language);
  const adapter = declared ? undefined : graphAdapterFor(searchesIn(outline)[0], language, locale);
  const withWayOn = (refusal: Uncallable) => ({ ...refusal, isOfGraph: true, adapter });
  const hasTried = written.graphs.length > 0;
  const code = withoutComments(source, language);
  const seemsGraph = (hasTried || GRAPH_WORDS.test(code)) && !GRID_WORDS.test(code);

  async function examined(fit: GraphFit): Promise<GraphReport | Uncallable> {
    if (Object.values(conventions).includes(NONE_OF_THESE))
      return withWayOn({ verdict: 'uncallable', reason: 'none-of-these' });
    const report = await new GraphExam(line, fit, {
      ...request,
      code,
    }).report();
    return report.verdict === 'uncallable'
      ? withWayOn(report)
      : report.verdict === 'unclear'
        ? { ...report, adapter }
        : report;
  }

  let [report, refusal]: [GraphAttempt['report'], Uncallable | undefined] = [undefined, undefined];
  for await (const caller of declared
    ? [declared]
    : hasTried
      ? demoCallers(program, written, conventions.call)
      : []) {
    request.onProgress?.({ stage: 'inferring', tried: 0, share: 0 });
    const fit = await fitGraphCall(line, caller);
    if ('keys' in fit) report = await examined(fit);
    else if (declared && !hasUnfinishedGraphAdapter(source))
      report = await examined({ caller, family: caller.family, keys: { paths: [RETURNED], costs: [] } });
    else refusal ??= refusalAfter(caller, fit.failed);
    if (report) break;
  }
  refusal = withWayOn(refusal ?? refusalAfter());
  return {
    report: report ?? (declared && refusal),
    hasTried,
    refusal,
    isLikelier: ({ reason }) => reason === 'named-graph' || (seemsGraph && FOUND_NO_PATH.includes(reason)),
  };
}
