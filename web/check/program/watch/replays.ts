// Plans in which a program's own demo makes the call, with another maze in the place of its own.
import type { Plan } from '../call/plans.js';
import { type ArgumentSlot, rolesIn } from '../call/slots.js';
import { isResultName, isSearchName, promisesShortest, rolesOf } from '../outline/roles.js';
import { constructorOf, fullName, reachOf } from '../outline/routines.js';
import type { Subject, Way } from '../ways.js';
import {
  FILE_SITE,
  type Outline,
  PASSAGES_SITE,
  type Routine,
  type Shape,
  TOP_LOOP,
  type Watched,
} from '../wire.js';
import { type Held, mazesIn, type Placing, placingsOf } from './sites.js';
import { topLoopOf } from './watching.js';

const MOST_MAZES = 3;
/** A demo that takes longer to come to its search would leave time for too few mazes. */
const MOST_STEPS = 20_000;
const SEPARATORS = ['', ' ', ','];
const SCRIPT: Routine = { name: '', parameters: [], globals: [], members: [], loops: true };

/** The sites as `shapes` has them, or else as they were bound. */
function heldFor(outline: Outline, { bound }: Watched, routine: Routine, shapes?: Shape[]): Held[] {
  const reach = routine === SCRIPT ? outline.routines : reachOf(outline, routine);
  const ofScript =
    routine === SCRIPT ? outline.statements.slice(topLoopOf(outline)).flatMap(({ uses }) => uses) : [];
  const used = new Set([...ofScript, ...reach.flatMap(({ globals, members }) => [...globals, ...members])]);
  const takers = [fullName(routine), `${routine.owner}.constructor`];
  return bound.slice(0, shapes?.length).map((seen, at) => {
    const [taker, index] = seen.site.split('#');
    const isParameter = index !== undefined && takers.includes(taker);
    const isUsed = isParameter || (index === undefined && used.has(seen.name));
    // What is passed on once the search has begun follows from what came before, and not every maze gets that far.
    const isPassedOn = !shapes && index !== undefined && !isParameter && seen.identity < at;
    const shape: Shape = isPassedOn ? { kind: 'other' } : (shapes?.[at] ?? seen.shape);
    return { ...seen, first: seen.shape, shape, isParameter, isUsed };
  });
}

/** The arguments as the demo passed them, for the report. */
function argumentsOf(routine: Routine | undefined, held: Held[], { roles }: Placing): ArgumentSlot[] {
  const passed = held.filter(({ site }) => routine && site.startsWith(`${fullName(routine)}#`));
  return passed.map(({ site, name, shape }): ArgumentSlot => {
    const named = shape.kind === 'other' ? [] : rolesOf(name);
    const role = roles.get(site) ?? named.find((each) => /^(start|goal|width|height|size)/.test(each));
    if (role) return { name, role };
    return { name, value: shape.kind === 'mark' ? shape.value : { kind: 'global', name } };
  });
}

/** Every cell of a pyamaze maze can be reached, and its searches mostly have the corners written into them. */
function settledFor({ roles }: Placing, { bound }: Watched): Partial<Way> | undefined {
  if (!roles.has(PASSAGES_SITE)) return undefined;
  const start = bound.find(({ name, shape }) => shape.kind === 'point' && rolesOf(name)[0] === 'start');
  const isTurned = start?.shape.kind !== 'point' || `${start.shape.pair}` !== '1,1';
  return { wall: 1, floor: 0, ends: 'corners', isEndless: true, isJoined: true, isTurned, isSupposed: true };
}

const placingsIn = (held: Held[]) =>
  mazesIn(held)
    .slice(0, MOST_MAZES)
    .flatMap((maze) => placingsOf(held, maze));

function plansAt(
  outline: Outline,
  watched: Watched,
  routine: Routine,
  held: Held[],
  search?: string,
  placings = placingsIn(held),
): Plan[] {
  const isScript = routine === SCRIPT;
  const reach = reachOf(outline, routine);
  const names = isScript ? [] : reach.flatMap(({ globals, members }) => [...globals, ...members]);
  const resultsAmong = (some: string[]) =>
    [...new Set(some)].filter(
      (name) => isResultName(name) && !outline.routines.some((each) => each.name === name),
    );
  const afterwards = outline.statements.flatMap(({ binds }) => binds).reverse();
  return placings.flatMap((placing) => {
    const { sites, table, endMarks } = placing;
    const given = argumentsOf(routine, held, placing);
    const made = routine.owner ? argumentsOf(constructorOf(outline, routine.owner), held, placing) : [];
    const isPlain = [...given, ...made].every((slot) => 'role' in slot);
    const loop = search === TOP_LOOP ? topLoopOf(outline) : undefined;
    const settled = settledFor(placing, watched);
    const demo = { sites, table, endMarks, isPlain, settled, search, loop, failed: watched.failed };
    const plan: Plan = {
      routine,
      given,
      owner: routine.owner ? { name: routine.owner, given: made, members: [] } : undefined,
      globals: [...new Set(held.filter(({ site }) => placing.roles.has(site)).map(({ name }) => name))].map(
        (name) => ({ name, value: null }),
      ),
      statements: [...outline.statements.keys()],
      demo,
      kept: resultsAmong(names),
      tracers: [],
      members: [],
      roles: rolesIn(sites),
    };
    const others = watched.begun.map((each) => each.search).filter((each) => each !== TOP_LOOP);
    const toTheEnd = {
      ...plan,
      kept: resultsAmong([...afterwards, ...names]),
      demo: { ...demo, until: others },
    };
    if (isScript) return watched.finished ? [toTheEnd] : [];
    return watched.finished ? [plan, toTheEnd] : [plan];
  });
}

export function replayPlans(outline: Outline, watched: Watched, routine: Routine): Plan[] {
  const begun = watched.begun.find(({ search }) => search === fullName(routine));
  if (!begun || begun.steps > MOST_STEPS) return [];
  const before = heldFor(outline, watched, routine, begun.shapes);
  // Otherwise the maze may be written inside the search.
  const held = mazesIn(before).length > 0 ? before : heldFor(outline, watched, routine);
  return plansAt(outline, watched, routine, held, begun.search);
}

/**
 * For a Python demo that reads its maze from a file, and so could not be watched. Without the file, nothing says that
 * its mazes have open edges, so they are walled.
 */
export function filePlans(outline: Outline, code: string, routine = SCRIPT): Plan[] {
  if (!/(?<![\w.])open\((?![^)\n]*,\s*['"][wa])/.test(code)) return [];
  const unwatched: Watched = { bound: [], begun: [], failed: [], finished: true };
  const placing: Placing = { sites: [{ name: FILE_SITE, role: 'grid', form: 'lists' }], roles: new Map() };
  const search = routine === SCRIPT ? undefined : fullName(routine);
  const byName = (taker?: Routine) =>
    (taker?.parameters ?? []).map(({ name }): ArgumentSlot => ({ name, value: { kind: 'global', name } }));
  const settled = { isEndless: true, isSupposed: true };
  const isFileNamed = /argv\[1\]/.test(code);
  return plansAt(outline, unwatched, routine, [], search, [placing]).flatMap((plan) =>
    SEPARATORS.map((separator) => ({
      ...plan,
      given: byName(routine),
      owner: plan.owner && { ...plan.owner, given: byName(constructorOf(outline, plan.owner.name)) },
      globals: [{ name: 'open(…)', value: null }],
      demo: plan.demo && { ...plan.demo, isPlain: false, settled, file: { separator, isFileNamed } },
    })),
  );
}

/** For a search at the top of the file, or inside the function that is its demo. */
export function scriptPlans(outline: Outline, watched: Watched): Plan[] {
  const begun = watched.begun.find(({ search }) => search === TOP_LOOP);
  // A loop that follows a search only traces or shows its path.
  const before = begun ? watched.begun.slice(0, watched.begun.indexOf(begun)) : [];
  const isSearch = (each: Routine) => each.loops && (promisesShortest(each.name) || isSearchName(each.name));
  if (
    outline.routines.some((each) => isSearch(each) && before.some(({ search }) => search === fullName(each)))
  )
    return [];
  return plansAt(outline, watched, SCRIPT, heldFor(outline, watched, SCRIPT, begun?.shapes), begun?.search);
}

/** What the demo shows to stand in the way, where it gives its search no maze: named places, or an absent module's. */
export function obstacleTo(outline: Outline, watched: Watched, routine?: Routine): Subject['obstacle'] {
  const begun = watched.begun.find(({ search }) => routine && search === fullName(routine));
  const held = routine && begun ? heldFor(outline, watched, routine, begun.shapes) : [];
  if (mazesIn(held).length > 0) return undefined;
  for (const { name, shape } of held.filter(({ isParameter }) => isParameter)) {
    const isName = shape.kind === 'mark' && /^\D/.test(`${shape.value}`);
    if (isName && rolesOf(name)[0] === 'start') return { isNamedGraph: true };
    if (shape.kind === 'other' && shape.absent) return { module: shape.absent };
  }
  return undefined;
}
