// What goes in a program's parameters, members and globals.
import { has, hasMaze, isHeuristicName, isPriceName, type ParameterRole, rolesOf } from '../outline/roles.js';
import { methodsOf } from '../outline/routines.js';
import type { GridForm, Outline, Parameter, Plain, Value } from '../wire.js';

/** `form` is that of the value which the demo had there. */
export type ArgumentSlot = { name: string; keyed?: boolean } & (
  | { role: ParameterRole; form?: GridForm | 'tuple' | 'list' | 'set' | 'object' }
  | { value: Value }
  | { made: Making }
);

/** What one of the program's classes or functions makes; with a blank name, a plain object. */
export type Making = { name: string; given: ArgumentSlot[]; members: ArgumentSlot[] };

/** A program's outline, its text without comments, and the values of its globals once its definitions have run. */
export type Survey = Outline & { code: string; values: Record<string, Plain> };

const FOUR_WAYS: Value = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
].map((items) => ({ kind: 'tuple', items }));
const UNNAMED: ParameterRole[] = [
  'grid',
  'start',
  'goal',
  'start0',
  'start1',
  'goal0',
  'goal1',
  'height',
  'width',
];

export const rolesIn = (slots: ArgumentSlot[]): ParameterRole[] =>
  slots.flatMap((slot) => ('role' in slot ? slot.role : []));
const isTable = (value: Plain) =>
  Array.isArray(value) &&
  value.length > 1 &&
  value.every((row) => (Array.isArray(row) || typeof row === 'string') && row.length > 2);
const isPair = (value: Plain) => Array.isArray(value) && value.length <= 2 && value.flat().length === 2;

/** A table by row and column that is named for prices and only read, where a table of g is written too. */
export function isPriceTable(code: string, name: string): boolean {
  const cell = String.raw`\b${name.replaceAll('$', '\\$')}\[(?!\d)[^\n=]*?(\]\[|,)[^\n=]*?\]`;
  return (
    isPriceName(name) &&
    new RegExp(cell).test(code) &&
    !new RegExp(`^\\W*(\\w+\\.)?${cell} *=(?!=)`, 'm').test(code)
  );
}

/** What to give a parameter that is no part of the maze, if its name tells. */
function extrasFor(survey: Survey, name: string): Value[] | undefined {
  const global = (each: string): Value => ({ kind: 'global', name: each });
  const own = name in survey.values ? [global(name)] : [];
  const compared = String.raw`\b${name.replace(/\$/g, '\\$')}(?:\.\w+\(\))?\s*===?\s*(['"])(.+?)\1`;
  const words = [...new Set([...survey.code.matchAll(new RegExp(compared, 'g'))].map(([, , word]) => word))];
  if (words.length > 0) return words;
  if (/^(reso|resolution)$/i.test(name)) return [1];
  if (/^rr$|radius|clearance/i.test(name)) return [0];
  if (/diag|allow|eight|verbose|debug|show|visual|print|animat/i.test(name))
    return [false, { kind: 'stand-in' }];
  if (/^_*(dir|move|delta|action|motion|offset|steps$)/i.test(name)) return [...own, FOUR_WAYS, 1];
  if (/cost|weight|step/i.test(name)) return [1];
  if (/^(visited|seen|closed|explored)/i.test(name))
    return survey.code.includes(`${name}.append(`) ? [[]] : [{ kind: 'set', items: [] }, []];
  if (/path/i.test(name)) return [[]];
  if (/draw|screen|win|callback|canvas|surface|^(root|master|ax|ctx)$/i.test(name))
    return [{ kind: 'stand-in' }];
  if (!isHeuristicName(name) && !/neighbo|succ/i.test(name)) return undefined;
  const fits = (each: string) => (isHeuristicName(name) ? isHeuristicName(each) : /neighbo|succ/i.test(each));
  const functions = survey.routines.filter((each) => !each.owner && fits(each.name));
  return [
    ...functions.map((each) => global(each.name)),
    ...own.filter(() => !isTable(survey.values[name])),
    'manhattan',
  ];
}

/** The estimates are the program's own where one of its functions makes them, as they may be what is wrong. */
function estimatesFor(survey: Survey): { made: Making } | { role: ParameterRole } {
  for (const { name, owner, parameters } of survey.routines) {
    const given = parameters.flatMap((each) =>
      rolesOf(each.name)
        .slice(0, 1)
        .map((role) => ({ ...each, role })),
    );
    const roles = rolesIn(given);
    const isTold = given.length === parameters.length && has(roles, 'goal') && !has(roles, 'start');
    if (
      !owner &&
      isHeuristicName(name) &&
      isTold &&
      roles.some((role) => /grid|height|size|shape/.test(role))
    )
      return { made: { name, given, members: [] } };
  }
  return { role: 'estimates' };
}

/** Each way to fill parameters, the likeliest first. No role is given twice in one list. */
export function fillings(survey: Survey, parameters: Parameter[]): ArgumentSlot[][] {
  let found: { slots: ArgumentSlot[]; doubt: number }[] = [{ slots: [], doubt: 0 }];
  for (const { name, optional, keyed } of parameters) {
    const named: ParameterRole[] = rolesOf(name).filter((role) => role !== 'estimates');
    const table = rolesOf(name).includes('estimates') && !optional;
    // The size of a cell in pixels must be 1, for cells to be counted.
    const unit = /(cell|tile|block|grid|step)_?size/i.test(name) ? [1] : [];
    const fitting: Value[] | undefined = optional ? [{ kind: 'omitted' }] : extrasFor(survey, name);
    const own: Value[] = name in survey.values ? [{ kind: 'global', name }] : [];
    // A parameter that is plainly an end is nothing else, or a search could be made to run backwards.
    const isEnd = name.length > 2 && /^(start|goal)/.test(named[0] ?? '');
    const extras: Value[] = [
      ...(fitting ?? (isEnd ? [] : [...own, { kind: 'stand-in' } as const, 1])),
      ...unit,
    ];
    const unnamed = (role: ParameterRole) =>
      (named.length > 0 || fitting ? 4 : 0.5) + (UNNAMED.indexOf(role) > 2 ? 1 : 0);
    const options = [
      ...named.map((role, rank) => ({ slot: { name, keyed, role }, doubt: rank })),
      ...(isPriceTable(survey.code, name)
        ? [{ slot: { name, keyed, role: 'prices' as const }, doubt: 0.4 }]
        : []),
      ...extras.map((value, rank) => ({
        slot: { name, keyed, value },
        doubt: rank + (named.length > 0 ? 4 : 1),
      })),
      ...(table ? [{ slot: { name, keyed, ...estimatesFor(survey) }, doubt: fitting ? 1.2 : 0 }] : []),
      ...(optional || isEnd ? [] : UNNAMED)
        .filter((role) => !named.includes(role))
        .map((role) => ({ slot: { name, keyed, role }, doubt: unnamed(role) })),
    ];
    const clashes = (slots: ArgumentSlot[], role: ParameterRole) =>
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
  const isWhole = (roles: ParameterRole[]) =>
    ['start', 'goal', 'walls'].every((end) => has(roles, `${end}0`) === has(roles, `${end}1`));
  return found.map(({ slots }) => slots).filter((slots) => isWhole(rolesIn(slots)));
}

/** Members that hold a part of the maze which no parameter gives. */
export function memberSlots(survey: Outline, owner: string, given: ParameterRole[]): ArgumentSlot[] {
  const methods = methodsOf(survey, owner);
  const names = methods.flatMap(({ members }) => members);
  return slotsNamed(
    names.filter((name) => !methods.some((each) => each.name === name)),
    given,
  );
}

export function slotsNamed(members: string[], given: ParameterRole[]): ArgumentSlot[] {
  return [...new Set(members)].flatMap((name) => {
    const [role] = name.length > 1 && !/^(row|col)$/.test(name) ? rolesOf(name) : [];
    if (!role || /estimates|test|walls\d/.test(role)) return [];
    if (/^(start|goal)/.test(role)) return has(given, role.replace(/[01s]$/, '')) ? [] : { name, role };
    return hasMaze(given) || given.includes(role) ? [] : { name, role };
  });
}

/** Globals that hold a part of the maze, known by their names or else by their values. */
export function globalSlots(survey: Survey, names: string[], given: ParameterRole[]): ArgumentSlot[] {
  const isData = (name: string) => !survey.routines.some((each) => (each.owner ?? each.name) === name);
  const isBound = (name: string) =>
    survey.statements.some(({ binds, defines }) => !defines && binds.includes(name));
  const slots: ArgumentSlot[] = names.filter(isData).flatMap((name) => {
    const value = survey.values[name];
    const role = rolesOf(name).find((each) => {
      if (/test|walls\d/.test(each)) return false;
      // Unless it is set, `WeakMap` is JavaScript's own.
      if (value === undefined) return isBound(name) || !/^([A-Z][a-z].*|self|heuristics?)$/.test(name);
      // A grid that is typed in has one row, as `input` answers 1.
      const isBlank = Array.isArray(value) && (value.length === 1 || value.every((row) => row === null));
      if (each === 'grid') return isTable(value) || value === null || isBlank;
      if (each === 'estimates') return isTable(value);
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
  const prices = spare.find((name) => isTable(survey.values[name]) && isPriceTable(survey.code, name));
  if (prices) slots.push({ name: prices, role: 'prices' });
  return slots;
}
