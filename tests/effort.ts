import { createHash } from 'node:crypto';

/** In CI and under `npm run test:all`, which also run the tests that are tagged `slow`. */
export const THOROUGH = process.env.STARMAZE_THOROUGH === '1';

const SHARE = 4;

/** How many random cases to try, of `all` that a thorough run tries. */
export const runs = (all: number) => (THOROUGH ? all : Math.ceil(all / SHARE));

const hashOf = (place: number) => createHash('sha256').update(`starmaze ${place}`).digest().readUInt32BE();

/**
 * A quarter of the cases, in their order, or all in a thorough run. They are chosen by a hash: every fourth
 * would meet only one value of an option that has four.
 */
export function sample<Case>(all: readonly Case[]): Case[] {
  const places = [...all.keys()].sort((a, b) => hashOf(a) - hashOf(b));
  const chosen = new Set(places.slice(0, runs(all.length)));
  return all.filter((_, place) => chosen.has(place));
}
