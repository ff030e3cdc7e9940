// The conventions as they are shown and corrected.
import { DIAGONALS } from '../../lib/option-schema.js';
import type { Case } from './explain/witness.js';
import { COST_MODELS } from './judge/rules.js';
import type { Choice, ConventionName, Conventions } from './types.js';

const MARKS = ['1', '0', '-1', 'true', 'false', '"#"', '"."', '" "', '"X"', '"*"', '"1"', '"0"'];

/** The conventions that have a fixed set of values. */
export const CONVENTION_VALUES = {
  coordinates: ['row-col', 'xy'],
  diagonal: DIAGONALS,
  costModel: COST_MODELS,
  result: ['cells', 'waypoints', 'indices', 'parents', 'moves', 'drawn', 'printed', 'cost'],
  sizes: ['any', 'square', 'fixed'],
  border: ['open', 'walled'],
  promise: ['shortest', 'any-path'],
} as const satisfies { [Name in ConventionName]?: readonly Conventions[Name][] };

export function conventionsOf({ way, reader, rules }: Case): Conventions {
  const { fixed, square, walled } = way.frame;
  return {
    call: way.call,
    wall: JSON.stringify(way.wall),
    floor: JSON.stringify(way.floor),
    coordinates: way.coordinates,
    diagonal: rules.diagonal,
    costModel: rules.costModel,
    result: reader.result,
    sizes: fixed ? 'fixed' : square ? 'square' : 'any',
    border: walled ? 'walled' : 'open',
    promise: rules.promise,
  };
}

export function choicesOf(found: Case): Choice[] {
  const { calls, demo = [] } = found.bench.subject;
  const marks = [...demo.flat().map((mark) => JSON.stringify(mark)), ...MARKS];
  const offered = { call: calls, wall: marks, floor: marks, ...CONVENTION_VALUES };
  return (Object.entries(conventionsOf(found)) as [ConventionName, string][])
    .filter(([name]) => name !== 'costModel' || found.rules.diagonal !== 'never')
    .map(([name, value]) => ({ name, value, values: [...new Set([...offered[name], value])] }));
}
