// The mazes that a whole class is graded on. They follow from the seed, and from nothing that a clock decides.
import { DEAREST, trapMazes, USUAL_SIDE } from '../../check/program/trials/mazes.js';
import { hasSameEnds, type Way } from '../../check/program/ways.js';
import type { Maze } from '../../model/types.js';

/** `even` and `priced` are small, and `large` have no prices. */
export type ClassMazes = { seed: number; even: Maze[]; large: Maze[]; priced: Maze[] };

const [EVEN, SAME_ENDS, LARGE, PRICED] = [477, 3, 20, 250];

const ANY_MAZE = { ends: 'given', frame: { walled: false, square: false } } as Way;
const ANY_PRICES: Way = { ...ANY_MAZE, prices: Array.from({ length: DEAREST + 1 }, (_, price) => price) };

const isLarge = ({ width, height }: Maze) => Math.max(width, height) > USUAL_SIDE;

export const countOfMazes = ({ even, large, priced }: ClassMazes): number =>
  even.length + large.length + priced.length;

const ordinary = (mazes: Maze[], { frame }: Way) =>
  mazes.filter((maze) => !hasSameEnds(maze) && (frame.fixed || !isLarge(maze)));

/** Those that catch the classic mistakes come first. */
export const ordinaryMazes = (way: Way, count: number, seed: number): Maze[] =>
  ordinary(trapMazes(way, 2 * count, seed), way).slice(0, count);

export function classMazes(seed: number, terrain: boolean): ClassMazes {
  const all = trapMazes(ANY_MAZE, 2 * EVEN, seed);
  return {
    seed,
    even: [...ordinary(all, ANY_MAZE).slice(0, EVEN), ...all.filter(hasSameEnds).slice(0, SAME_ENDS)],
    large: all.filter(isLarge).slice(0, LARGE),
    priced: terrain ? ordinaryMazes(ANY_PRICES, PRICED, seed) : [],
  };
}
