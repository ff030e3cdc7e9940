// Edits of a comparison. Its boards are stored as what differs from the first, and edited as whole settings.
import { isAnyAngle } from '../model/algorithms.js';
import { differingOptions, fillOptions } from '../model/options/options.js';
import type { SpaceKind } from '../model/options/schema.js';
import type { Options } from '../model/types.js';
import { lineUp } from '../solver/line-up.js';
import type { Setup } from './session.js';

/** At any angle, the rules for diagonals all come to the same. */
export const sameSearch = (one: Options, other: Options, kind?: SpaceKind): boolean =>
  differingOptions(one, other, kind).every((name) => name === 'diagonal' && isAnyAngle(one.algorithm));

/** The entry of `compare` from which `lineUp` makes `board` again. */
function entryFor(options: Options, board: Options, kind?: SpaceKind): Options {
  const filled = fillOptions(board, kind);
  const [, inherited] = lineUp({ options, compare: [{ algorithm: filled.algorithm }] }, kind);
  const names = [...differingOptions(options, board, kind), ...differingOptions(inherited, board, kind)];
  return Object.fromEntries(names.map((name) => [name, filled[name]]));
}

export const setupOfBoards = ([options, ...others]: Options[], kind?: SpaceKind): Setup => ({
  options,
  compare: others.map((board) => entryFor(options, board, kind)),
});

/**
 * `next`, with no two boards alike. One that would repeat another stays as it was, or else takes over what
 * the first board showed, so that choosing the rival's algorithm swaps the two. Failing both, it goes.
 */
export function withoutRepeats(next: Setup, old = next, kind?: SpaceKind): Setup {
  const [before, after] = [lineUp(old, kind), lineUp(next, kind)];
  const repeats = after.map(
    (board, place) => after.findIndex((other) => sameSearch(board, other, kind)) < place,
  );
  const taken = after.filter((_, place) => !repeats[place]);
  const compare = next.compare.flatMap((entry, index) => {
    if (!repeats[index + 1]) return [entry];
    const standIn = [before[index + 1], before[0]].find(
      (board) => !taken.some((other) => sameSearch(board, other, kind)),
    );
    if (!standIn) return [];
    taken.push(standIn);
    return [entryFor(next.options, standIn, kind)];
  });
  return { options: next.options, compare };
}

/** Gives the first board other options. The rest follow it, in all that they do not set themselves. */
export const withFirstBoard = (setup: Setup, options: Options, kind?: SpaceKind): Setup =>
  withoutRepeats({ ...setup, options }, setup, kind);
