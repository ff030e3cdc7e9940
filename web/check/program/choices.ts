// The conventions as they are shown and corrected.
import { DIAGONALS } from '../../model/options/schema.js';
import type { Case } from './explain/witness.js';
import { NAMED_COSTS } from './judge/costs.js';
import type { Choice, ConventionName, Conventions, Unclear } from './types.js';

const MARKS = ['1', '0', '-1', 'true', 'false', '"#"', '"."', '" "', '"X"', '"*"', '"1"', '"0"'];

/** The answer “none of these”, which every question has. */
export const NONE_OF_THESE = 'none';

const VALUES = {
  coordinates: ['row-col', 'xy'],
  board: ['square', 'hex', 'wrapping'],
  diagonal: DIAGONALS,
  costModel: [...NAMED_COSTS, 'other'],
  surcharge: ['nothing', 'turns', 'direction', 'other'],
  result: ['cells', 'waypoints', 'indices', 'parents', 'moves', 'drawn', 'printed', 'cost'],
  sizes: ['any', 'square', 'fixed', 'small'],
  border: ['open', 'walled'],
  promise: ['shortest', 'any-path'],
  time: ['usual', 'tenfold'],
} as const satisfies { [Name in ConventionName]?: readonly Conventions[Name][] };

/** What may be given for each convention that has a fixed set of values. */
export const CONVENTION_VALUES: Record<string, string[]> = Object.fromEntries(
  Object.entries(VALUES).map(([name, values]) => [name, [...values, NONE_OF_THESE]]),
);

export function conventionsOf({ bench: { given }, way, reader, rules }: Case): Conventions {
  const { fixed, square, walled } = way.frame;
  const { diagonal, board, tariff } = rules;
  const on = tariff?.surcharge?.on;
  const isFitted = tariff && diagonal !== 'never' && !board?.touches;
  return {
    call: way.call,
    wall: JSON.stringify(way.wall),
    floor: JSON.stringify(way.floor),
    coordinates: way.coordinates,
    board: board?.kind ?? 'square',
    diagonal,
    costModel: isFitted ? (given.costModel ?? 'other') : rules.costModel,
    surcharge: on
      ? on === 'vertical'
        ? 'direction'
        : 'turns'
      : given.surcharge === 'other'
        ? 'other'
        : 'nothing',
    result: reader.result,
    sizes: given.sizes === 'small' ? 'small' : fixed ? 'fixed' : square ? 'square' : 'any',
    border: walled ? 'walled' : 'open',
    promise: rules.promise,
    time: given.time ?? 'usual',
  };
}

function allChoices(found: Case): Choice[] {
  const { calls, demo = [] } = found.bench.subject;
  const marks = [...demo.flat().map((mark) => JSON.stringify(mark)), ...MARKS];
  const offered: Record<string, readonly string[]> = { call: calls, wall: marks, floor: marks, ...VALUES };
  return (Object.entries(conventionsOf(found)) as [ConventionName, string][]).map(([name, value]) => ({
    name,
    value,
    values: [...new Set([...offered[name], value])],
  }));
}

/** Those that bear on the verdict. */
export function choicesOf(found: Case): Choice[] {
  const { diagonal, board } = found.rules;
  const isIdle: Partial<Record<ConventionName, boolean>> = {
    diagonal: !!board?.touches,
    costModel: diagonal === 'never' || !!board?.touches,
    time: !found.bench.given.time,
  };
  return allChoices(found).filter(({ name }) => !isIdle[name]);
}

/** What every report but `uncallable` says. */
export const summaryOf = (found: Case) => ({
  conventions: conventionsOf(found),
  choices: choicesOf(found),
  tried: found.bench.tried,
  tariff: found.rules.tariff,
  ...(found.rules.charge && { terrain: found.rules.charge }),
  informed: null,
});

export function askingAbout(found: Case, name: ConventionName): Unclear {
  const choice = allChoices(found).find((each) => each.name === name) as Choice;
  const question = { ...choice, values: [...choice.values, NONE_OF_THESE] };
  return { verdict: 'unclear', ...summaryOf(found), question };
}
