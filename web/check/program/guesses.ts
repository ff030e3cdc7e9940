// Every way in which a search might take a maze, the likeliest first.
import { type CallWay, callText, type PointStyle, TUPLE } from './calls.js';
import { likelyEndMarks, likelyMarks, type Marks } from './marks.js';
import {
  constructorOf,
  fillings,
  fullName,
  has,
  type Making,
  memberSlots,
  type Plan,
  rolesIn,
  type Survey,
} from './plans.js';
import type { ProgramLanguage } from './types.js';
import type { Size } from './ways.js';
import { FIELDS, type Mark, type Named, type Value } from './wire.js';

export type Clues = {
  survey: Survey;
  language: ProgramLanguage;
  code: string;
  demo?: Mark[][];
  marks: Partial<Marks>;
  hasNumpy: boolean;
};

type Guess = Partial<CallWay>;
/** The guesses on each matter, the likeliest first. A way takes one of each. */
export type Matters = Guess[][];

const MOST_WAYS = 900;
const classesOf = ({ routines }: Survey) => [...new Set(routines.flatMap(({ owner }) => owner ?? []))];

/** A class of the program's that is made from two coordinates, or from a pair of them. */
function nodeStyle(survey: Survey, name: string): PointStyle[] {
  const parameters = constructorOf(survey, name)?.parameters ?? [];
  const names = parameters.map((each) => each.name);
  const pair = FIELDS.pairs.find((each) => each.every((field) => names.includes(field)));
  const place = FIELDS.places.find((field) => names.includes(field));
  if (!pair && !place) return [];
  const style: PointStyle = (first, second) => {
    const given = parameters.map(({ name: each, optional }): Named[number] => {
      if (pair?.includes(each)) return [each, each === pair[0] ? first : second];
      if (!pair && each === place) return [each, TUPLE(first, second)];
      return [each, optional ? { kind: 'omitted' } : FIELDS.parents.includes(each) ? null : 0];
    });
    return { kind: 'instance', name, given, members: [] };
  };
  return [style];
}

function pointStyles({ survey, language, code }: Clues): PointStyle[] {
  const withFields = (kind: 'record' | 'object', written: (field: string) => string) =>
    FIELDS.pairs
      .filter((pair) => pair.every((field) => new RegExp(written(field)).test(code)))
      .map(
        ([a, b]): PointStyle =>
          (first, second): Value => ({
            kind,
            members: [
              [a, first],
              [b, second],
            ],
          }),
      );
  const nodes = classesOf(survey).flatMap((name) => nodeStyle(survey, name));
  if (language === 'javascript')
    return [TUPLE, ...withFields('record', (field) => `[.{,]\\s*${field}\\b`), ...nodes];
  const objects = nodes.length > 0 ? [] : withFields('object', (field) => `\\.${field}\\b`);
  return [
    TUPLE,
    ...nodes,
    (...items) => items,
    ...withFields('record', (field) => `['"]${field}['"]`),
    ...objects,
  ];
}

/** The program's classes that may hold the grid. */
function holders(survey: Survey, plan: Plan): Making[] {
  return classesOf(survey).flatMap((name) => {
    const [given] =
      name === plan.owner?.name ? [] : fillings(survey, constructorOf(survey, name)?.parameters ?? []);
    if (!given) return [];
    const members = memberSlots(survey, name, rolesIn(given));
    const roles = rolesIn([...given, ...members]);
    return has(roles, 'grid') || has(roles, 'walls') ? { name, given, members } : [];
  });
}

/** The sizes that a program may have written into its code. */
export function likelySizes(code: string, demo?: Mark[][]): Size[] {
  if (demo) return [{ width: demo[0].length, height: demo.length }];
  const bounds = [...code.matchAll(/(?:[<>]=?|range\(|\w =)\s*(\d+)\b/g)].map(([, digits]) => Number(digits));
  const sides = new Set(bounds.filter((side) => side >= 4 && side <= 60).flatMap((side) => [side, side + 1]));
  return [...sides].slice(0, 4).map((side) => ({ width: side, height: side }));
}

export function mattersOf(clues: Clues, plan: Plan): Matters {
  const { survey, code, demo } = clues;
  const { roles } = plan;
  const forms = [
    'lists',
    ...(clues.hasNumpy ? (['numpy'] as const) : []),
    ...holders(survey, plan),
    'strings',
  ] as const;
  const marked = likelyEndMarks(code, demo).map((endMarks): Guess => ({ ends: 'marked', endMarks }));
  const given: Guess = { ends: 'given', endMarks: undefined };
  const isGiven = has(roles, 'start') && has(roles, 'goal');
  const square = roles.includes('size') || has(roles, 'width') !== has(roles, 'height');
  const frames = [undefined, ...likelySizes(code, demo)].flatMap((fixed) =>
    (fixed || !isGiven ? [true, false] : [true]).map((walled) => ({ frame: { walled, square, fixed } })),
  );
  const isEndless = !roles.some((role) => /grid|width|height|size|shape/.test(role));
  const takesPoints = roles.some((role) => /^(start|goals?|walls)$/.test(role));
  return [
    [{ plan, call: callText(plan), name: fullName(plan.routine), coordinates: 'row-col', isEndless }],
    (takesPoints ? pointStyles(clues) : [TUPLE]).map((point) => ({ point })),
    (has(roles, 'grid') ? forms : forms.slice(0, 1)).map((form) => ({ form })),
    likelyMarks(code, demo, clues.marks).slice(0, has(roles, 'grid') ? undefined : 1),
    isGiven ? [given, ...marked.slice(0, 2)] : [...marked, { ...given, ends: 'corners' }],
    frames,
    [{ swapped: false }],
  ];
}

export const isPossible = ({ form, wall, floor }: CallWay): boolean =>
  form !== 'strings' || [wall, floor].every((mark) => typeof mark === 'string');

/** Doubt grows with the logarithm of a guess's rank, so a long list of marks is tried before two unlikely guesses at once. */
export function waysOf(clues: Clues, plans: Plan[]): CallWay[] {
  const ways = plans.flatMap((plan, planRank) => {
    let found = [{ guesses: [] as Guess[], doubt: (planRank + 1) ** 2 }];
    for (const matter of mattersOf(clues, plan)) {
      found = found
        .flatMap(({ guesses, doubt }) =>
          matter.map((guess, rank) => ({ guesses: [...guesses, guess], doubt: doubt * (rank + 1) })),
        )
        .sort((a, b) => a.doubt - b.doubt)
        .slice(0, MOST_WAYS / (planRank + 1));
    }
    return found;
  });
  return ways
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ guesses }): CallWay => Object.assign({}, ...guesses))
    .filter(isPossible)
    .slice(0, MOST_WAYS);
}
