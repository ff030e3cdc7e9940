// Checks a program that reads its maze from standard input, whatever runs it: see docs/check-programs.md.
import type { Language } from '../../../language/catalogue.js';
import { NONE_OF_THESE } from '../choices.js';
import { examine } from '../examine.js';
import { Bench } from '../trials/bench.js';
import type { CheckOptions, Report } from '../types.js';
import type { Uncallable } from '../uncallable/report.js';
import { bordered, fixedSizesFor, layoutsFor } from './candidates.js';
import { documentedSubject, FIRST_INPUT } from './documented.js';
import { adapterInC, codeOfC, DRIVER_LAYOUT, declaresSearch } from './driver.js';
import { findLayout, type LayoutTrial } from './find.js';
import { readsInput } from './hints.js';
import { checkLaidOut } from './laid-out.js';
import { type InputLayout, inputFor } from './layout.js';
import { type Execute, exchangeOf, Runs } from './runs.js';
import { layoutChoices } from './shown.js';

export { type Ending, type Execute, MOST_OUTPUT } from './runs.js';

export type PipedOptions = CheckOptions & {
  /** What the report calls the program: a command, or a file's name. */
  call: string;
  /** The learner's own text, where it was compiled here, after `withDriver`. */
  source?: string;
  locale?: Language;
};

/** The first run of a command may have to compile it. */
const FIRST_RUN_MS = { command: 20_000, compiled: 1000 };

function refusal(
  { layout, failed }: Required<Pick<LayoutTrial, 'layout' | 'failed'>>,
  call: string,
): Uncallable {
  const { hung, thrown } = failed.ending.failure;
  return {
    verdict: 'uncallable',
    reason: hung ? 'hangs' : thrown ? 'throws' : 'unreadable',
    call,
    thrown: hung ? undefined : thrown && { message: thrown.message, line: thrown.line },
    exchange: exchangeOf(inputFor(failed.maze, layout), failed.ending),
  };
}

/** With the layout among its conventions, in the place of those that say the same or nothing. */
function withLayout(report: Report, layout: InputLayout, code: string): Report {
  const shown = layoutChoices(layout, code);
  if (report.verdict === 'uncallable') return { ...report, choices: shown };
  const others = report.choices.filter(({ name }) => !['wall', 'floor', 'result'].includes(name));
  const words = Object.fromEntries(shown.map(({ name, value }) => [name, value]));
  return {
    ...report,
    conventions: { ...words, ...report.conventions },
    choices: [others[0], ...shown, ...others.slice(1)],
  };
}

/** An adapter may copy each maze into a table of the program's own size. */
const driverLayouts = (code: string, given: CheckOptions['conventions'] = {}) =>
  (given.inputFixed ? [given.inputFixed] : ['any', ...fixedSizesFor(code)]).flatMap((inputFixed) =>
    bordered({ ...DRIVER_LAYOUT, inputFixed }, given),
  );

async function reportOn(runs: Runs, options: PipedOptions): Promise<Report> {
  const { call, source = '', conventions: given = {} } = options;
  if (Object.values(given).includes(NONE_OF_THESE)) return { verdict: 'uncallable', reason: 'none-of-these' };
  const code = codeOfC(source);
  const isDeclared = declaresSearch(source);
  if (source && !isDeclared && !readsInput(code))
    return { verdict: 'uncallable', reason: 'reads-nothing', call };
  options.onProgress?.({ stage: 'inferring', tried: 0, share: 0 });
  const first = isDeclared
    ? undefined
    : await runs.within(FIRST_INPUT, FIRST_RUN_MS[source ? 'compiled' : 'command']);
  const isCorrected = Object.keys(given).some((name) => /^(input|wall|floor|layout)/.test(name));
  const documented = first && !isCorrected ? await documentedSubject(runs, call, first) : undefined;
  const asDocumented = documented && (await examine(new Bench(documented, options, () => runs.worked)));
  if (asDocumented && asDocumented.verdict !== 'uncallable') return asDocumented;

  const found = await findLayout(
    runs,
    isDeclared ? driverLayouts(code, given) : layoutsFor(code, given),
    options,
  );
  if (!found) return { verdict: 'uncallable', reason: 'no-layout' };
  const { layout, excerpt, isProbable, failed } = found;
  const shown = (report: Report) => (isDeclared ? report : withLayout(report, layout, code));
  if (excerpt && (!failed || (isProbable && given.layout === 'confirmed')))
    return shown(await checkLaidOut({ runs, call, code, source, layout, excerpt }, options));
  if (asDocumented && !isProbable) return asDocumented;
  const refused = refusal({ layout, failed: failed as NonNullable<typeof failed> }, call);
  if (!isProbable) return shown(refused);
  const question = { name: 'layout' as const, value: '', values: ['confirmed', NONE_OF_THESE] };
  return shown({ ...refused, reason: 'unproven-layout', choices: [], question });
}

export async function checkPiped(execute: Execute, options: PipedOptions): Promise<Report> {
  const { source, locale = 'en' } = options;
  const report = await reportOn(new Runs(execute), options);
  const needsAdapter = report.verdict === 'uncallable' && source && !declaresSearch(source);
  return needsAdapter ? { ...report, adapter: adapterInC(source, locale) } : report;
}
