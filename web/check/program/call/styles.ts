// The types in which a program may want its points and its grid.

import { hasMaze } from '../outline/roles.js';
import { constructorOf } from '../outline/routines.js';
import type { ScriptLanguage } from '../types.js';
import { FIELDS, type Named, type Parameter, type Value } from '../wire.js';
import { type PointStyle, TUPLE } from './calls.js';
import type { Plan } from './plans.js';
import { fillings, type Making, memberSlots, rolesIn, type Survey, slotsNamed } from './slots.js';

export const classesOf = ({ routines }: Survey): string[] => [
  ...new Set(routines.flatMap(({ owner }) => owner ?? [])),
];

/** Those of a class's constructor, or of a function that makes an object. */
export const parametersOf = (survey: Survey, name: string): Parameter[] =>
  (constructorOf(survey, name) ?? survey.routines.find((each) => !each.owner && each.name === name))
    ?.parameters ?? [];

/** A class of the program's that is made from two coordinates, or from a pair of them. */
export function nodeStyle(survey: Survey, name: string): PointStyle[] {
  const parameters = parametersOf(survey, name);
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

export function pointStyles(survey: Survey, language: ScriptLanguage, code: string): PointStyle[] {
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
    (...items) => items,
    ...nodes,
    ...withFields('record', (field) => `['"]${field}['"]`),
    ...objects,
  ];
}

/** What may hold the grid: one of the program's classes, or an object with the members that the search names. */
export function holders(survey: Survey, plan: Plan): Making[] {
  const made = classesOf(survey).flatMap((name) => {
    const [given] =
      name === plan.owner?.name ? [] : fillings(survey, constructorOf(survey, name)?.parameters ?? []);
    return given ? { name, given, members: memberSlots(survey, name, rolesIn(given)) } : [];
  });
  const plain = { name: '', given: [], members: slotsNamed(plan.members, []) };
  return [...made, plain].filter(({ given, members }) => hasMaze(rolesIn([...given, ...members])));
}

/** The members that are read from a grid's cells, as in `tiles[r][c].kind`. */
export function cellFields(survey: Survey): string[] {
  const read = [...survey.code.matchAll(/\]\s*\[[^\]\n]*\]\]?\.(\w+)\b(?!\()/g)].map(([, field]) => field);
  const fields = [...new Set(read)].filter((field) => field !== 'length');
  return fields.length === 1 ? fields : [];
}
