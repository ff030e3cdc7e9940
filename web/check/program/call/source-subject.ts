// A Python or JavaScript file, as a subject.

import type { Line } from '../harness/line.js';
import { demoIn, drawingIn, markFrom, withoutComments } from '../outline/marks.js';
import { isAStar, promisesAnyPath, promisesShortest } from '../outline/roles.js';
import { fullName, searchesIn, settingStatements } from '../outline/routines.js';
import type { Request } from '../request.js';
import type { Subject } from '../ways.js';
import type { Outline } from '../wire.js';
import { type CallWay, callOf, callText } from './calls.js';
import { type Clues, rivalsOf, waysOf } from './guesses.js';
import { type Plan, plansFor, scriptPlans } from './plans.js';

const LIMITS = {
  brief: { factor: 1, seconds: 0.25 },
  patient: { factor: 100, seconds: 1.2 },
  traced: { factor: 1, seconds: 0.25 },
};

/** Several searches in a file are often an A* and others to compare it with, which must not pass in its place. */
function withoutOthers(searches: Plan[][]): Plan[][] {
  const names = searches.map(([{ routine }]) => fullName(routine));
  if (!names.some(isAStar)) return searches;
  return searches.filter(
    ([{ routine }]) =>
      isAStar(routine.name) || !(promisesShortest(routine.name) || promisesAnyPath(routine.name)),
  );
}

export async function sourceSubject(
  line: Line,
  outline: Outline,
  request: Request,
): Promise<Subject<CallWay>> {
  const { source, language, conventions: { call, wall, floor } = {} } = request;
  const code = withoutComments(source, language);
  const names = [...new Set(outline.statements.flatMap(({ binds }) => binds))].filter((name) =>
    /^[\p{L}_$][\p{L}\d_$]*$/u.test(name),
  );
  const { values = {}, missing = [] } =
    (await line.ask('inspect', { statements: settingStatements(outline), names })) ?? {};
  const clues: Clues = {
    survey: { ...outline, values },
    language,
    code,
    demo: demoIn(code) ?? drawingIn(source),
    marks: {
      ...(wall !== undefined && { wall: markFrom(wall) }),
      ...(floor !== undefined && { floor: markFrom(floor) }),
    },
    hasNumpy:
      language === 'python' && /numpy|\.shape\b|\w\[\w+, ?\w+\]/.test(code) && !missing.includes('numpy'),
  };
  const searches = searchesIn(outline)
    .map((routine) => plansFor(clues.survey, routine))
    .concat([scriptPlans(clues.survey)])
    .filter((plans) => plans.length > 0);
  const isCalled = (plan: Plan) =>
    [callText(plan), plan.routine.name, fullName(plan.routine)].some(
      (text) => text.replace(/ /g, '') === call?.replace(/ /g, ''),
    );
  const chosen = call
    ? searches.map((plans) => plans.filter(isCalled)).filter((plans) => plans.length > 0)
    : withoutOthers(searches);
  let atOnce = Infinity;

  return {
    source,
    code,
    demo: clues.demo,
    lacksNumpy: missing.includes('numpy'),
    shrinksAhead: 10,
    missing: missing.find((name) => !name.startsWith('numpy')),
    calls: [...new Set(searches.flatMap((plans) => plans.slice(0, 3).map(callText)))],
    *searches() {
      for (const plans of chosen) yield waysOf(clues, plans);
    },
    rivals: (way) => rivalsOf(clues, way, chosen.find((plans) => plans.includes(way.plan)) ?? []),
    async run(jobs, effort) {
      const { factor, seconds } = LIMITS[effort];
      // Enough for a search that looks through a list of all cells for each neighbour.
      const steps = factor * Math.max(...jobs.map(({ maze }) => 5000 + 12 * maze.costs.length ** 2));
      const calls = jobs.slice(0, atOnce).map(callOf);
      const outcomes = await line.ask('run', { calls, steps, seconds, trace: effort === 'traced' });
      if (outcomes || calls.length === 1) return outcomes ?? [{ hung: true, silent: true, steps: 0 }];
      // Only one call at a time tells which of them silenced it.
      atOnce = 1;
      return [];
    },
  };
}
