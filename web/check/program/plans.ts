// From a program's outline, the calls that could be its search: which routine, and what goes in each place.
import {
  isAStar,
  isHeuristicName,
  isResultName,
  isSearchName,
  promisesAnyPath,
  promisesShortest,
  type Role,
  rolesOf,
} from './roles.js';
import type { Outline, Parameter, Plain, Routine, Value } from './wire.js';

export type Slot = { name: string; keyed?: boolean } & ({ role: Role } | { value: Value });

/** An instance of one of the program's classes. */
export type Making = { name: string; given: Slot[]; members: Slot[] };

export type Plan = {
  routine: Routine;
  given: Slot[];
  owner?: Making;
  setup?: { name: string; given: Slot[] };
  globals: Slot[];
  statements: number[];
  kept: string[];
  /** Every role that has a slot. */
  roles: Role[];
};

/** A program's outline, and the values that its globals have once its definitions have run. */
export type Survey = Outline & { values: Record<string, Plain> };

const MOST_PLANS = 12;
const FOUR_WAYS: Value = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
].map((items) => ({ kind: 'tuple', items }));
const UNNAMED: Role[] = ['grid', 'start', 'goal', 'start0', 'start1', 'goal0', 'goal1', 'height', 'width'];

export const rolesIn = (slots: Slot[]): Role[] => slots.flatMap((slot) => ('role' in slot ? slot.role : []));
export const has = (roles: Role[], part: string): boolean => roles.some((role) => role.startsWith(part));
const hasMaze = (roles: Role[]) => has(roles, 'grid') || has(roles, 'walls');
const isTable = (value: Plain) =>
  Array.isArray(value) &&
  value.length > 1 &&
  value.every((row) => (Array.isArray(row) || typeof row === 'string') && row.length > 2);
const isPair = (value: Plain) => Array.isArray(value) && value.length <= 2 && value.flat().length === 2;

export function methodsOf(survey: Outline, owner: string, depth = 0): Routine[] {
  const inherited =
    depth > 5 ? [] : (survey.bases[owner] ?? []).flatMap((base) => methodsOf(survey, base, depth + 1));
  return [...survey.routines.filter((each) => each.owner === owner), ...inherited];
}

export const constructorOf = (survey: Outline, owner: string): Routine | undefined =>
  methodsOf(survey, owner).find(({ name }) => name === 'constructor');

/** The routine, and every one that it may call. */
function reachOf(survey: Outline, routine: Routine): Routine[] {
  const reached = new Set([routine]);
  for (const { globals, members, owner } of reached) {
    for (const each of survey.routines) {
      const isMade =
        each.name === 'constructor' && (each.owner === owner || globals.includes(each.owner as string));
      if (isMade || (each.owner ? members : globals).includes(each.name)) reached.add(each);
    }
  }
  return [...reached];
}

/** What to give a parameter that is no part of the maze. */
function extrasFor(survey: Survey, name: string): Value[] {
  const global = (each: string): Value => ({ kind: 'global', name: each });
  const own = name in survey.values ? [global(name)] : [];
  if (/diag|allow|eight|verbose|debug|show|visual|print|animat/i.test(name))
    return [false, { kind: 'stand-in' }];
  if (/^(dir|move|delta|action|motion|offset)/i.test(name)) return [...own, FOUR_WAYS];
  if (/cost|weight|step/i.test(name)) return [1];
  if (/^(visited|seen|closed|explored)/i.test(name)) return [{ kind: 'set', items: [] }, []];
  if (/path/i.test(name)) return [[]];
  if (!isHeuristicName(name) && !/neighbo|succ/i.test(name)) return [...own, { kind: 'stand-in' }, 1];
  const fits = (each: string) => (isHeuristicName(name) ? isHeuristicName(each) : /neighbo|succ/i.test(each));
  const functions = survey.routines.filter((each) => !each.owner && fits(each.name));
  return [...functions.map((each) => global(each.name)), ...own, 'manhattan'];
}

/** Each way to fill parameters, the likeliest first. No role is given twice in one list. */
export function fillings(survey: Survey, parameters: Parameter[]): Slot[][] {
  let found: { slots: Slot[]; doubt: number }[] = [{ slots: [], doubt: 0 }];
  for (const { name, optional, keyed } of parameters) {
    const named = rolesOf(name);
    const extras = optional ? [{ kind: 'omitted' } as const] : extrasFor(survey, name);
    const options = [
      ...named.map((role, rank) => ({ slot: { name, keyed, role }, doubt: rank })),
      ...extras.map((value, rank) => ({
        slot: { name, keyed, value },
        doubt: rank + (named.length > 0 ? 4 : 1),
      })),
      ...(optional ? [] : UNNAMED)
        .filter((role) => !named.includes(role))
        .map((role) => ({ slot: { name, keyed, role }, doubt: named.length > 0 ? 5 : 1.5 })),
    ];
    const clashes = (slots: Slot[], role: Role) =>
      rolesIn(slots).some(
        (taken) => taken === role || taken === role.slice(0, -1) || taken.slice(0, -1) === role,
      );
    found = found
      .flatMap(({ slots, doubt }) =>
        options
          .filter(({ slot }) => !('role' in slot && clashes(slots, slot.role)))
          .map((option) => ({ slots: [...slots, option.slot], doubt: doubt + option.doubt })),
      )
      .sort((a, b) => a.doubt - b.doubt)
      .slice(0, 400);
  }
  const isWhole = (roles: Role[]) =>
    ['start', 'goal'].every((end) => has(roles, `${end}0`) === has(roles, `${end}1`));
  return found.map(({ slots }) => slots).filter((slots) => isWhole(rolesIn(slots)));
}

/** Members that hold a part of the maze which no parameter gives. */
export function memberSlots(survey: Outline, owner: string, given: Role[]): Slot[] {
  const methods = methodsOf(survey, owner);
  const names = new Set(methods.flatMap(({ members }) => members));
  return [...names].flatMap((name) => {
    const [role] = name.length > 1 && !/^(row|col)$/.test(name) ? rolesOf(name) : [];
    if (!role || methods.some((each) => each.name === name)) return [];
    if (/^(start|goal)/.test(role)) return has(given, role.replace(/[01s]$/, '')) ? [] : { name, role };
    return hasMaze(given) || given.includes(role) ? [] : { name, role };
  });
}

/** Globals that hold a part of the maze, known by their names or else by their values. */
function globalSlots(survey: Survey, names: string[], given: Role[]): Slot[] {
  const isData = (name: string) => !survey.routines.some((each) => (each.owner ?? each.name) === name);
  const isBound = (name: string) =>
    survey.statements.some(({ binds, defines }) => !defines && binds.includes(name));
  const slots: Slot[] = names.filter(isData).flatMap((name) => {
    const value = survey.values[name];
    const role = rolesOf(name).find((each) => {
      // Unless it is set, `map` is Python's own.
      if (value === undefined) return isBound(name) || !/^(map|exit|array|self)$/i.test(name);
      if (each === 'grid')
        return isTable(value) || value === null || (Array.isArray(value) && value.length === 0);
      if (each === 'walls' || each === 'goals') return typeof value === 'object' && !isTable(value);
      if (/^(start|goal|shape)$/.test(each)) return isPair(value) || value === null;
      return typeof value === 'number' && !/^[xyrcij]$/.test(name);
    });
    return role ? { name, role } : [];
  });
  const spare = names.filter((name) => name in survey.values && !slots.some((slot) => slot.name === name));
  for (const role of ['grid', 'start', 'goal'] as const) {
    const roles = [...given, ...rolesIn(slots)];
    const at = spare.findIndex((name) => (role === 'grid' ? isTable : isPair)(survey.values[name]));
    if (at >= 0 && !(role === 'grid' ? hasMaze(roles) : has(roles, role)))
      slots.push({ name: spare.splice(at, 1)[0], role });
  }
  return slots;
}

/** The definitions, and the statements that set what is `needed`. The demo is left out. */
function statementsFor(survey: Outline, needed: string[], replaced: string[], demos: string[]): number[] {
  const names = new Set(needed);
  const chosen = new Set<number>();
  for (const name of names) {
    for (const [index, { binds, uses, calls, defines }] of survey.statements.entries()) {
      if (!binds.includes(name) || replaced.includes(name) || calls.some((each) => demos.includes(each)))
        continue;
      chosen.add(index);
      for (const each of uses) if (!defines || !demos.includes(each)) names.add(each);
    }
  }
  return survey.statements.flatMap(({ defines }, index) => (defines || chosen.has(index) ? index : []));
}

const namesReaching = (survey: Outline, routines: Routine[]) =>
  survey.routines
    .filter((each) => reachOf(survey, each).some((reached) => routines.includes(reached)))
    .map(({ name, owner }) => (name === 'constructor' ? (owner as string) : name));

/** The statements that set globals without running a search. */
export function settingStatements(outline: Outline): number[] {
  const demos = namesReaching(
    outline,
    searchesIn(outline).filter(({ loops }) => loops),
  );
  return statementsFor(
    outline,
    outline.routines.flatMap(({ globals }) => globals),
    [],
    demos,
  );
}

export const fullName = ({ owner, name }: Routine): string => (owner ? `${owner}.${name}` : name);

/** The routines that could be the search, the likeliest first. */
export function searchesIn(outline: Outline): Routine[] {
  const merit = (routine: Routine) => {
    const { name, owner = '', parameters } = routine;
    const reach = reachOf(outline, routine);
    const roles = parameters.flatMap((each) => rolesOf(each.name).slice(0, 1));
    const isNamed = promisesShortest(name) || promisesAnyPath(name);
    if (
      name === 'constructor' ||
      name.startsWith('__') ||
      (reach.length === 1 && !routine.loops && !isNamed && !routine.globals.includes(name))
    )
      return 0;
    const isHelper =
      /neighbo|heur|valid|draw|print|show|plot|generat|creat|construct|trace|test|main|read|load/i.test(name);
    const points = [
      [isAStar(name), 6],
      [isAStar(owner), 3],
      [isNamed || isSearchName(name), 2],
      [promisesShortest(name), 1],
      [routine.loops, 2],
      [reach.some(({ loops }) => loops), 2],
      [has(roles, 'start') && has(roles, 'goal'), 2],
      [hasMaze(roles), 1],
      [isHelper, -6],
    ] as const;
    return points.reduce((sum, [holds, worth]) => sum + (holds ? worth : 0), 0);
  };
  // A routine that is defined twice is the later one.
  const last = new Map(outline.routines.map((routine) => [fullName(routine), routine]));
  const ranked = [...last.values()].map((routine) => ({ routine, merit: merit(routine) }));
  return ranked
    .filter((each) => each.merit > 2)
    .sort((a, b) => b.merit - a.merit)
    .map(({ routine }) => routine)
    .slice(0, 8);
}

export function plansFor(survey: Survey, routine: Routine): Plan[] {
  const { owner } = routine;
  const methods = owner ? methodsOf(survey, owner) : [];
  const isMade = owner !== undefined && !routine.static;
  const setups = methods.filter((each) => {
    const roles = each.parameters.flatMap(({ name }) => rolesOf(name));
    return /^(set|init|load)/i.test(each.name) && hasMaze(roles);
  });
  const reach = [routine, ...setups].flatMap((each) => reachOf(survey, each));
  const used = [...new Set(reach.flatMap(({ globals }) => globals))];
  const demos = namesReaching(survey, [routine]).filter((name) => name !== owner);
  const getters = methods.filter((each) => each !== routine && each.parameters.length === 0);
  const kept = [
    ...new Set([...used, ...reach.flatMap(({ members }) => members), ...getters.map(({ name }) => name)]),
  ]
    .filter((name) => isResultName(name) && !demos.includes(name))
    .filter(
      (name) =>
        !survey.routines.some((each) => each.name === name) || getters.some((each) => each.name === name),
    );

  const makings = isMade
    ? fillings(survey, constructorOf(survey, owner)?.parameters ?? []).slice(0, 12)
    : [[]];
  const plans = fillings(survey, routine.parameters)
    .slice(0, 60)
    .flatMap((given, rank) =>
      makings.flatMap((made, madeRank) =>
        [...setups, undefined].map((method) => {
          const setup = method && { name: method.name, given: fillings(survey, method.parameters)[0] ?? [] };
          const passed = rolesIn([...given, ...made, ...(setup?.given ?? [])]);
          const members = isMade ? memberSlots(survey, owner, passed) : [];
          const globals = globalSlots(survey, used, [...passed, ...rolesIn(members)]);
          const roles = [...passed, ...rolesIn([...members, ...globals])];
          const doubt = rank + madeRank + (has(roles, 'start') ? 0 : 8) + (has(roles, 'goal') ? 0 : 8);
          const making = owner === undefined ? undefined : { name: owner, given: made, members };
          return { doubt, routine, given, owner: making, setup, globals, kept, roles };
        }),
      ),
    );
  return plans
    .filter(({ roles }) => hasMaze(roles))
    .sort((a, b) => a.doubt - b.doubt)
    .slice(0, MOST_PLANS)
    .map((plan) => {
      const extras = [...plan.given, ...(plan.owner?.given ?? [])].flatMap((slot) =>
        'value' in slot && slot.value instanceof Object && 'name' in slot.value ? slot.value.name : [],
      );
      const needed = [...used, ...extras, owner?.split('.')[0] ?? routine.name];
      return {
        ...plan,
        statements: statementsFor(
          survey,
          needed,
          plan.globals.map(({ name }) => name),
          demos,
        ),
      };
    });
}
