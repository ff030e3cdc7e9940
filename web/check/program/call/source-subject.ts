// A Python or JavaScript program, as a subject.
import type { HarnessLine } from '../harness/line.js';
import { demoIn, drawingIn, likelyMarks, markFrom, withoutComments } from '../outline/marks.js';
import { fullName, searchesIn, servesSearch, settingStatements, withoutOthers } from '../outline/routines.js';
import { writtenSize } from '../outline/sizes.js';
import type { Request } from '../request.js';
import type { ScriptLanguage } from '../types.js';
import { type AdapterDraft, hasUnfinishedAdapter } from '../uncallable/adapter.js';
import { filePlans, obstacleTo, replayPlans, scriptPlans } from '../watch/replays.js';
import { watchDemo } from '../watch/watching.js';
import type { Subject } from '../ways.js';
import { type Outline, type Routine, TOP_LOOP } from '../wire.js';
import { type CallWay, callOf, callText } from './calls.js';
import { declaredWay } from './declared.js';
import { type Clues, rivalsOf, waysOf } from './guesses.js';
import { type Plan, plansFor, sketchOf } from './plans.js';
import { keepsPricesApart, placeOfPrices } from './prices.js';

const LIMITS = {
  brief: { factor: 1, seconds: 0.25 },
  patient: { factor: 100, seconds: 1.2 },
  traced: { factor: 1, seconds: 0.25 },
};
const [EARLY_REPLAYS, MOST_REPLAYS] = [4, 120];
/** So many guesses go before the replays that need the demo's own size. */
const EARLY_GUESSES = 32;

function runOn(line: HarnessLine): Subject<CallWay>['run'] {
  let atOnce = Infinity;
  return async (jobs, effort) => {
    const { factor, seconds } = LIMITS[effort];
    // Enough for a search that looks through a list of all cells for each neighbour.
    const allowances = jobs.map(
      ({
        way: {
          frame: { fixed },
        },
        maze,
      }) => {
        const cells = maze.costs.length;
        return 5000 + 12 * cells ** 2 + (fixed ? 10 * fixed.width * fixed.height : 0);
      },
    );
    const calls = jobs.slice(0, atOnce).map(callOf);
    const steps = factor * Math.max(...allowances);
    const outcomes = await line.ask('run', { calls, steps, seconds, trace: effort === 'traced' });
    if (outcomes || calls.length === 1) return outcomes ?? [{ hung: true, silent: true, steps: 0 }];
    // Only one call at a time tells which of them silenced it.
    atOnce = 1;
    return [];
  };
}

/** What the demo does comes before what the names suggest, unless that would needlessly hold every maze to the demo's size. */
function inOrder(clues: Clues, plans: Plan[]): CallWay[] {
  const replays = waysOf(
    clues,
    plans.filter(({ demo }) => demo && !demo.file),
  );
  const readings = waysOf(
    clues,
    plans.filter(({ demo }) => demo?.file),
  );
  const guesses = waysOf(
    clues,
    plans.filter(({ demo }) => !demo),
  );
  const [anySize, oneSize] = [false, true].map((isFixed) =>
    replays.filter(({ frame }) => !!frame.fixed === isFixed).slice(0, MOST_REPLAYS),
  );
  // A program that tests for its demo's size would use up the time on mazes of other sizes.
  const first = writtenSize(clues.survey.code, clues.demo) ? oneSize.splice(0, EARLY_REPLAYS) : [];
  return [
    ...anySize.splice(0, EARLY_REPLAYS),
    ...first,
    ...anySize,
    ...guesses.slice(0, EARLY_GUESSES),
    ...oneSize,
    ...readings.slice(0, MOST_REPLAYS),
    ...guesses.slice(EARLY_GUESSES),
  ];
}

/** `source` is the text of the program and of the files that it imports. */
export async function sourceSubject(
  line: HarnessLine,
  outline: Outline,
  request: Request & { language: ScriptLanguage },
): Promise<Subject<CallWay> & { draft?: (call?: string) => AdapterDraft }> {
  const { source, language, conventions: { call, wall, floor } = {} } = request;
  const code = withoutComments(source, language);
  const common = { source, code, shrinksAhead: 10, run: runOn(line) };
  const declared = declaredWay(outline, language);
  if (declared) {
    const isUnfinished = hasUnfinishedAdapter(source);
    return {
      ...common,
      declared,
      demo: demoIn(code),
      isUnfinished,
      calls: [declared.call],
      searches: () => [],
      rivals: () => [],
    };
  }

  const routines = searchesIn(outline);
  const watched = await watchDemo(line, outline, routines);
  const ofOtherFiles = outline.imports.length > 0 ? outline.routines.flatMap(({ globals }) => globals) : [];
  const names = [...new Set([...outline.statements.flatMap(({ binds }) => binds), ...ofOtherFiles])].filter(
    (name) => /^[\p{L}_$][\p{L}\d_$]*$/u.test(name),
  );
  const { values = {}, missing = [] } =
    (await line.ask('inspect', { statements: settingStatements(outline), names })) ?? {};
  const survey = { ...outline, code, values };
  const orFromFile = (replays: Plan[], routine?: Routine) =>
    replays.length > 0 || language !== 'python' ? replays : filePlans(outline, code, routine);
  const plansOf = new Map(
    routines.map((routine) => [
      routine,
      [...orFromFile(replayPlans(outline, watched, routine), routine), ...plansFor(survey, routine)],
    ]),
  );
  const likeliest = withoutOthers(outline, routines);
  // The whole program's output may be another search's, or come from one that could not be called alone.
  const isOneSearch = watched.begun.every(
    ({ search }) => search === TOP_LOOP || likeliest.some((each) => fullName(each) === search),
  );
  // A program whose demo did not run may hold other searches, whose output is not that of its A*.
  const script =
    likeliest.length > 0 ? scriptPlans(outline, watched) : orFromFile(scriptPlans(outline, watched));
  const searches = [...plansOf.values(), script];
  const isCalled = (plan: Plan) =>
    [callText(plan), plan.routine.name, fullName(plan.routine)].some(
      (text) => text.replace(/ /g, '') === call?.replace(/ /g, ''),
    );
  // A search's helper is called only on request, unless it has a loop and the demo calls it.
  const helpers = routines.filter((routine) => servesSearch(outline, routine));
  const isWorthTrying = ({ routine, demo }: Plan) => (!!demo && routine.loops) || !helpers.includes(routine);
  const chosen = call
    ? searches.map((plans) => plans.filter(isCalled))
    : [
        ...likeliest.map((routine) => plansOf.get(routine)?.filter(isWorthTrying) ?? []),
        isOneSearch ? script : [],
      ];
  const clues: Clues = {
    survey,
    language,
    demo: chosen.flat().find(({ demo }) => demo?.table)?.demo?.table ?? demoIn(code) ?? drawingIn(source),
    marks: {
      ...(wall !== undefined && { wall: markFrom(wall) }),
      ...(floor !== undefined && { floor: markFrom(floor) }),
    },
    hasNumpy:
      language === 'python' && /numpy|\.shape\b|\w\[\w+, ?\w+\]/.test(code) && !missing.includes('numpy'),
  };
  return {
    ...common,
    demo: clues.demo,
    lacksNumpy: missing.includes('numpy'),
    missing: missing.find((name) => !name.startsWith('numpy')),
    obstacle: obstacleTo(outline, watched, likeliest[0]),
    calls: [...new Set(searches.flatMap((plans) => plans.slice(0, 4).map(callText)))],
    draft(text) {
      const guessed = [...chosen.flat(), ...searches.flat().filter(isWorthTrying)].filter(
        ({ demo }) => !demo,
      );
      const search = [...likeliest, ...routines].find((routine) => !helpers.includes(routine));
      const plan =
        guessed.find((each) => callText(each) === text) ?? guessed.find(({ routine }) => routine === search);
      const [marks] = likelyMarks(code, clues.demo, {});
      return { plan: plan ?? sketchOf(survey, search), marks };
    },
    *searches() {
      for (const plans of chosen) yield inOrder(clues, plans);
    },
    placeOfPrices,
    keepsPricesApart: (way) => keepsPricesApart(survey, way),
    rivals: (way) => rivalsOf(clues, way, chosen.find((plans) => plans.includes(way.plan)) ?? []),
  };
}
