// Edits of a comparison. Its boards are stored as what differs from the first, and edited as whole settings.
import { isAnyAngle } from '../model/algorithms.js';
import { differingOptions, fillOptions } from '../model/options/options.js';
import type { Options } from '../model/types.js';
import { lineUp } from '../solver/line-up.js';
import type { Setup } from './session.js';

/** At any angle, the rules for diagonals all come to the same. */
export const sameSearch = (one: Options, other: Options): boolean =>
  differingOptions(one, other).every((name) => name === 'diagonal' && isAnyAngle(one.algorithm));

/** The entry of `compare` from which `lineUp` makes `board` again. */
function entryFor(options: Options, board: Options): Options {
  const filled = fillOptions(board);
  const [, inherited] = lineUp({ options, compare: [{ algorithm: filled.algorithm }] });
  const names = [...differingOptions(options, board), ...differingOptions(inherited, board)];
  return Object.fromEntries(names.map((name) => [name, filled[name]]));
}

export const setupOfBoards = ([options, ...others]: Options[]): Setup => ({
  options,
  compare: others.map((board) => entryFor(options, board)),
});

/**
 * `next`, with no two boards alike. One that would repeat another stays as it was, or else takes over what
 * the first board showed, so that choosing the rival's algorithm swaps the two. Failing both, it goes.
 */
export function withoutRepeats(next: Setup, old = next): Setup {
  const [before, after] = [lineUp(old), lineUp(next)];
  const repeats = after.map((board, place) => after.findIndex((other) => sameSearch(board, other)) < place);
  const taken = after.filter((_, place) => !repeats[place]);
  const compare = next.compare.flatMap((entry, index) => {
    if (!repeats[index + 1]) return [entry];
    const standIn = [before[index + 1], before[0]].find(
      (board) => !taken.some((other) => sameSearch(board, other)),
    );
    if (!standIn) return [];
    taken.push(standIn);
    return [entryFor(next.options, standIn)];
  });
  return { options: next.options, compare };
}

/** Gives the first board other options. The rest follow it, in all that they do not set themselves. */
export const withFirstBoard = (setup: Setup, options: Options): Setup =>
  withoutRepeats({ ...setup, options }, setup);
