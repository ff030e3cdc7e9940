// The call that a program declares for itself: nothing about it is guessed.
import { namesReaching, reachOf, searchesIn } from '../outline/routines.js';
import type { ProgramLanguage, ScriptLanguage } from '../types.js';
import type { Outline } from '../wire.js';
import { type CallWay, callText, TUPLE } from './calls.js';
import type { Plan } from './plans.js';

export const ADAPTER_NAMES: Record<ProgramLanguage, string> = {
  c: 'starmaze_search',
  cpp: 'starmaze_search',
  python: 'starmaze_search',
  javascript: 'starmazeSearch',
};

/** Everything runs first but the demo: the loops at the top of the file, and whatever calls a search. */
export function declaredWay(
  outline: Outline,
  language: ScriptLanguage,
  name = ADAPTER_NAMES[language],
): CallWay | undefined {
  const found = outline.routines.findLast(
    (each) => !each.file && each.name === name && (!each.owner || each.static),
  );
  if (!found && !outline.statements.some(({ binds }) => binds.includes(name))) return undefined;
  const routine = found ?? { name, parameters: [], globals: [], members: [], loops: false };
  const reach = reachOf(outline, routine);
  const searches = searchesIn(outline).filter((each) => each !== routine && each.loops);
  const [search] = searches.filter((each) => reach.includes(each));
  const demos = namesReaching(outline, [routine, search ?? routine]);
  const roles = ['grid', 'start', 'goal'] as const;
  const plan: Plan = {
    routine,
    owner: routine.owner ? { name: routine.owner, given: [], members: [] } : undefined,
    given: roles.map((role) => ({ name: role, role })),
    globals: [],
    statements: outline.statements.flatMap(({ defines, loops, calls }, index) =>
      defines || !(loops || calls.some((each) => demos.includes(each))) ? index : [],
    ),
    kept: [],
    tracers: [],
    members: [],
    roles: [...roles],
  };
  return {
    plan,
    call: callText(plan),
    // What the search promises is still its own name's to say.
    name: search?.name ?? 'astar',
    wall: 0,
    floor: 1,
    coordinates: 'row-col',
    ends: 'given',
    frame: { walled: false, square: false },
    point: TUPLE,
    form: 'lists',
    swapped: false,
  };
}
