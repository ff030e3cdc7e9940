// What a program's outline says: which routines could be its search, and which statements they need.

import type { Outline, Routine } from '../wire.js';
import {
  has,
  hasMaze,
  isAStar,
  isOpenListName,
  isSearchName,
  promisesAnyPath,
  promisesShortest,
  rolesOf,
} from './roles.js';

export function methodsOf(survey: Outline, owner: string, depth = 0): Routine[] {
  const inherited =
    depth > 5 ? [] : (survey.bases[owner] ?? []).flatMap((base) => methodsOf(survey, base, depth + 1));
  return [...survey.routines.filter((each) => each.owner === owner), ...inherited];
}

export const constructorOf = (survey: Outline, owner: string): Routine | undefined =>
  methodsOf(survey, owner).find(({ name }) => name === 'constructor');

/** A cell's method that lists its neighbours, before any search. */
export const isLinker = ({ owner, name }: Routine): boolean =>
  !!owner &&
  /^(?!is|has|draw|clear|reset)\w+(neig?h?bou?rs|neighbou?r_?list|adjacents?|vecinos|vizinhos|voisins)$/i.test(
    name,
  );

/** The routine, and every one that it may call. */
export function reachOf(survey: Outline, routine: Routine): Routine[] {
  const reached = new Set([routine]);
  for (const { globals, members, owner } of reached) {
    for (const each of survey.routines) {
      const isMade =
        each.name === 'constructor' && (each.owner === owner || globals.includes(each.owner as string));
      // A function of another file may be named as a member of its module.
      const names = each.owner ? members : each.file ? [...globals, ...members] : globals;
      if (isMade || names.includes(each.name)) reached.add(each);
    }
  }
  return [...reached];
}

/** The definitions, and the statements that set what is `needed`. The demo is left out. */
export function statementsFor(
  survey: Outline,
  needed: string[],
  replaced: string[],
  demos: string[],
): number[] {
  const names = new Set(needed);
  const chosen = new Set<number>();
  for (const name of names) {
    for (const [index, { binds, uses, calls, defines, loops }] of survey.statements.entries()) {
      if (!binds.includes(name) || replaced.includes(name) || calls.some((each) => demos.includes(each)))
        continue;
      // A game's main loop sets what it likes.
      if (loops) continue;
      chosen.add(index);
      for (const each of uses) if (!defines || !demos.includes(each)) names.add(each);
    }
  }
  return survey.statements.flatMap(({ defines }, index) => (defines || chosen.has(index) ? index : []));
}

export const namesReaching = (survey: Outline, routines: Routine[]): string[] =>
  survey.routines
    .filter((each) => reachOf(survey, each).some((reached) => routines.includes(reached)))
    .map(({ name, owner }) => (name === 'constructor' ? (owner as string) : name));

/** The statements that set globals without running a search. */
export function settingStatements(outline: Outline): number[] {
  const demos = namesReaching(
    outline,
    searchesIn(outline).filter(({ loops }) => loops),
  );
  const names = outline.routines.flatMap(({ globals, parameters }) => [
    ...globals,
    ...parameters.map(({ name }) => name),
  ]);
  return statementsFor(outline, names, [], demos);
}

export const fullName = ({ owner, name }: Routine): string => (owner ? `${owner}.${name}` : name);

/** The routine and all that it calls. Unlike its reach, this leaves out constructors, which may name every method. */
function calledBy(outline: Outline, routine: Routine): Routine[] {
  const routines = outline.routines.filter(({ name }) => name !== 'constructor');
  return reachOf({ ...outline, routines }, routine);
}

/** The methods of a heap or a queue are the open list, and don't search with it. */
const usesOpenList = ({ name, owner = '', globals, members, locals = [] }: Routine): boolean =>
  name !== 'constructor' &&
  !isOpenListName(owner) &&
  (locals.includes('open') || [...globals, ...members, ...locals].some(isOpenListName));

const loopsOverOpenList = (outline: Outline, routine: Routine): boolean => {
  const called = calledBy(outline, routine);
  return called.some(usesOpenList) && called.some(({ loops }) => loops);
};

/** Whether it only does one job for a search, such as taking from the open list or tracing the path. */
export function servesSearch(outline: Outline, routine: Routine): boolean {
  const { name, owner = '', parameters } = routine;
  const roles = parameters.flatMap((each) => rolesOf(each.name).slice(0, 1));
  if (promisesShortest(name) || promisesAnyPath(name) || (has(roles, 'start') && has(roles, 'goal')))
    return false;
  if (isOpenListName(owner)) return true;
  if (/search|solve|find|algo/i.test(name) || loopsOverOpenList(outline, routine)) return false;
  // A game's main loop calls whole searches too, but those have loops of their own.
  const isStep =
    !calledBy(outline, routine).some(({ loops }) => loops) &&
    outline.statements.some(({ loops, calls }) => loops && calls.includes(name));
  return (
    isStep ||
    outline.routines.some(
      (each) => each !== routine && usesOpenList(each) && calledBy(outline, each).includes(routine),
    )
  );
}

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
      /neighbo|heur(?!.*search)|valid|draw|print|show|plot|generat|creat|construct|trace|test|main|^setup$|^read|load/i.test(
        name,
      );
    const points = [
      [isAStar(name), 6],
      [isAStar(owner), 3],
      [isNamed || isSearchName(name), 2],
      [promisesShortest(name), 1],
      [routine.loops, 2],
      [reach.some(({ loops }) => loops), 2],
      [has(roles, 'start') && has(roles, 'goal'), 2],
      [hasMaze(roles), 1],
      // A sketch searches in its `draw`.
      [isHelper && !(name === 'draw' && usesOpenList(routine) && routine.members.includes('push')), -6],
    ] as const;
    return points.reduce((sum, [holds, worth]) => sum + (holds ? worth : 0), 0);
  };
  // A routine that is defined twice is the later one.
  const last = new Map(outline.routines.map((routine) => [fullName(routine), routine]));
  const ranked = [...last.values()].map((routine) => ({ routine, merit: merit(routine) }));
  return ranked
    .filter((each) => each.merit > 2)
    .map(({ routine, merit }) => ({
      routine,
      merit: servesSearch(outline, routine) ? 0 : merit + (loopsOverOpenList(outline, routine) ? 2 : 0),
    }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ routine }) => routine)
    .slice(0, 8);
}

/**
 * A file often holds an A* and other searches to compare it with, which must not pass in its place. What calls the A*
 * may, and so may what it hands its work to. The searches of other files count only where the program has none of its own.
 */
export function withoutOthers(outline: Outline, searches: Routine[]): Routine[] {
  const loops = (routine: Routine) => reachOf(outline, routine).some((each) => each.loops);
  const own = searches.filter((each) => !each.file && each.loops);
  const near = own.length > 0 ? searches.filter(({ file }) => !file) : searches;
  const named = near.filter((each) => isAStar(each.name) && loops(each));
  const stars = named.length > 0 ? named : near.filter((each) => isAStar(fullName(each)) && !isOther(each));
  if (stars.length === 0) return near;
  const isLinked = (routine: Routine) =>
    stars.some(
      (star) =>
        reachOf(outline, routine).includes(star) || (!star.loops && reachOf(outline, star).includes(routine)),
    );
  return near.filter((each) => stars.includes(each) || (!isOther(each) && isLinked(each)));
}

const isOther = ({ name }: Routine) => !isAStar(name) && (promisesShortest(name) || promisesAnyPath(name));
