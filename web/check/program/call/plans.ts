// The calls that could be a routine's own: what goes in each place, and what must run first.
import { has, hasMaze, isResultName, type Role, rolesOf } from '../outline/roles.js';
import {
  constructorOf,
  isLinker,
  methodsOf,
  namesReaching,
  reachOf,
  scriptOf,
  statementsFor,
} from '../outline/routines.js';
import type { Routine } from '../wire.js';
import { fillings, globalSlots, type Making, memberSlots, rolesIn, type Slot, type Survey } from './slots.js';

export type Plan = {
  routine: Routine;
  given: Slot[];
  owner?: Making;
  setup?: { name: string; given: Slot[] };
  globals: Slot[];
  statements: number[];
  body?: number[];
  kept: string[];
  /** The members that it names, of any object. */
  members: string[];
  /** Every role that has a slot. */
  roles: Role[];
};

const MOST_PLANS = 12;

export function plansFor(survey: Survey, routine: Routine): Plan[] {
  const { owner } = routine;
  const methods = owner ? methodsOf(survey, owner) : [];
  const isMade = owner !== undefined && !routine.static;
  const setups = methods.filter((each) => {
    const roles = each.parameters.flatMap(({ name }) => rolesOf(name));
    return /^(set|init|load)/i.test(each.name) && hasMaze(roles);
  });
  const reach = [routine, ...setups].flatMap((each) => reachOf(survey, each));
  // The checker calls these itself, where the grid is one of objects.
  const linkers = survey.routines.filter(isLinker);
  const used = [...new Set([...reach, ...linkers].flatMap(({ globals }) => globals))];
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

  const areLinked = reach.some(({ members }) => members.some((name) => /^neighbou?rs$/.test(name)));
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
          return {
            doubt,
            routine,
            given,
            owner: making,
            setup,
            globals,
            kept,
            roles,
            members: reach.flatMap((each) => each.members),
          };
        }),
      ),
    );
  return plans
    .filter(({ roles }) => hasMaze(roles) || (areLinked && roles.includes('start')))
    .sort((a, b) => a.doubt - b.doubt)
    .slice(0, MOST_PLANS)
    .map((plan) => {
      const extras = [...plan.given, ...(plan.owner?.given ?? [])].flatMap((slot) =>
        'value' in slot && slot.value instanceof Object && 'name' in slot.value ? slot.value.name : [],
      );
      const ofClasses = survey.routines.filter((each) => each.owner).flatMap(({ globals }) => globals);
      const needed = [...used, ...ofClasses, ...extras, owner?.split('.')[0] ?? routine.name];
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

/** For a program that searches at the top of its file, in no function. */
export function scriptPlans(survey: Survey): Plan[] {
  const script = scriptOf(survey);
  if (!script) return [];
  const bound = (indices: number[]) => [
    ...new Set(indices.flatMap((index) => survey.statements[index].binds)),
  ];
  const globals = globalSlots(
    survey,
    bound(script.before).filter((name) => name in survey.values),
    [],
  );
  const isReplaced = (name: string) => globals.some((slot) => slot.name === name);
  const statements = script.before.filter(
    (index) => bound([index]).length === 0 || !bound([index]).every(isReplaced),
  );
  const routine: Routine = { name: '', parameters: [], globals: [], members: [], loops: true };
  const kept = bound([...script.before, ...script.body])
    .filter(isResultName)
    .reverse();
  const roles = rolesIn(globals);
  return hasMaze(roles)
    ? [{ routine, given: [], globals, statements, body: script.body, kept, roles, members: [] }]
    : [];
}
