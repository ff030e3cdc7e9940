// The calls that could be a routine's own: what goes in each place, and what must run first.
import type { EndMarks } from '../outline/marks.js';
import { has, hasMaze, isOpenListName, isResultName, type ParameterRole, rolesOf } from '../outline/roles.js';
import {
  constructorOf,
  isLinker,
  methodsOf,
  namesReaching,
  reachOf,
  statementsFor,
} from '../outline/routines.js';
import type { Way } from '../ways.js';
import type { GridMark, Parameter, Replay, Routine } from '../wire.js';
import {
  type ArgumentSlot,
  fillings,
  globalSlots,
  type Making,
  memberSlots,
  rolesIn,
  type Survey,
} from './slots.js';

export type Plan = {
  routine: Routine;
  given: ArgumentSlot[];
  owner?: Making;
  setup?: { name: string; given: ArgumentSlot[] };
  globals: ArgumentSlot[];
  statements: number[];
  /**
   * The demo makes the call, with the maze put in at `sites`. `table` and `endMarks` are those that it had.
   * A plain call passes nothing but the maze.
   */
  demo?: Omit<Replay, 'sites'> & {
    sites: ArgumentSlot[];
    table?: GridMark[][];
    endMarks?: EndMarks;
    isPlain: boolean;
    /** What needs no guess. With `isEndless`, every maze is walled. */
    settled?: Partial<Omit<Way, 'cells'>>;
  };
  /** The open list of a routine that makes only one step of the search. */
  open?: string;
  kept: string[];
  /** Functions that trace the path back from the goal's cell, once the search has run. */
  tracers: string[];
  /** The members that it names, of any object. */
  members: string[];
  /** Every role that has a slot. */
  roles: ParameterRole[];
};

const MOST_PLANS = 12;

/** A JavaScript routine that asks once whether an open list is empty, and does not loop on it, is called for each step. */
function steppedList({ code }: Survey, { globals, members, parameters }: Routine): string | undefined {
  const isTestedBy = (word: string, name: string) =>
    new RegExp(String.raw`\b${word}\s*\([^{;]*\b${name}\.length`).test(code);
  return [...globals, ...members]
    .filter((name) => parameters.length === 0 && (name === 'open' || isOpenListName(name)))
    .find((name) => isTestedBy('if', name) && !isTestedBy('while', name));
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
  // The checker calls these itself, where the grid is one of objects.
  const linkers = survey.routines.filter(isLinker);
  const named = [...reach, ...linkers].flatMap(({ globals }) => globals);
  // An end may reach the search only through another global, as in `open_set.append(start)`.
  const passedOn = survey.statements
    .filter(
      ({ binds, defines, loops }) =>
        !defines && !loops && binds.some((name) => named.includes(name) && isOpenListName(name)),
    )
    .flatMap(({ uses }) => uses.filter((name) => name.length > 2 && /^(start|goal)$/.test(rolesOf(name)[0])));
  const used = [...new Set([...named, ...passedOn])];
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

  const tracers = survey.routines
    .filter((each) => !each.owner && each.parameters.length === 1 && each.loops && isResultName(each.name))
    .filter((each) => !reach.includes(each) && !demos.includes(each.name))
    .map(({ name }) => name);
  const areLinked = reach.some(({ members }) => members.some((name) => /neig?h?bou?r|adjacent/i.test(name)));
  const open = steppedList(survey, routine);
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
          if (open && !has(roles, 'start')) roles.push('start');
          const doubt = rank + madeRank + (has(roles, 'start') ? 0 : 8) + (has(roles, 'goal') ? 0 : 8);
          const making = owner === undefined ? undefined : { name: owner, given: made, members };
          return {
            doubt,
            routine,
            given,
            owner: making,
            setup,
            globals,
            open,
            kept,
            tracers,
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
        'made' in slot
          ? slot.made.name
          : 'value' in slot && slot.value instanceof Object && 'name' in slot.value
            ? slot.value.name
            : [],
      );
      const ofClasses = survey.routines.filter((each) => each.owner).flatMap(({ globals }) => globals);
      const needed = [...used, ...ofClasses, ...extras, ...tracers, owner?.split('.')[0] ?? routine.name];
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

/** The likeliest arguments for a search that has no plan, as none of them seems to take a maze. */
export function sketchOf(
  survey: Survey,
  routine?: Routine,
): Pick<Plan, 'routine' | 'given' | 'owner' | 'globals'> | undefined {
  if (!routine) return undefined;
  const slotsFor = (parameters: Parameter[] = []) =>
    parameters.map(({ name, optional }): ArgumentSlot => {
      const [role] = rolesOf(name);
      return role ? { name, role } : { name, value: { kind: optional ? 'omitted' : 'stand-in' } };
    });
  const name = routine.owner;
  const owner = name
    ? { name, given: slotsFor(constructorOf(survey, name)?.parameters), members: [] }
    : undefined;
  return { routine, given: slotsFor(routine.parameters), owner, globals: [] };
}
