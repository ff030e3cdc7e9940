// The mazes that a whole class is graded on. They follow from the seed, and from nothing that a clock decides.
import { shapedFor } from '../../check/program/answering.js';
import { trapMazes, USUAL_SIDE } from '../../check/program/trials/mazes.js';
import { hasSameEnds, type Way } from '../../check/program/ways.js';
import type { Maze } from '../../model/types.js';

export const CLASS_MAZES = 500;
const [LARGE, SAME_ENDS] = [20, 3];

const ANY_MAZE: Pick<Way, 'ends' | 'frame'> = { ends: 'given', frame: { walled: false, square: false } };

const isLarge = ({ width, height }: Maze) => Math.max(width, height) > USUAL_SIDE;

/** The mazes for one program. `spare` ones take the places of any that it is not meant for. */
export type MazeShare = { usual: Maze[]; large: Maze[]; spare: () => Maze[] };

export class ClassMazes {
  readonly #seed: number;
  readonly #usual: Maze[];
  readonly #large: Maze[];

  constructor(seed: number) {
    const all = trapMazes(ANY_MAZE as Way, 2 * CLASS_MAZES, seed);
    const small = all.filter((maze) => !isLarge(maze));
    const sameEnds = small.filter(hasSameEnds).slice(0, SAME_ENDS);
    this.#seed = seed;
    this.#large = all.filter(isLarge).slice(0, LARGE);
    const others = CLASS_MAZES - this.#large.length - sameEnds.length;
    this.#usual = [...small.filter((maze) => !hasSameEnds(maze)).slice(0, others), ...sameEnds];
  }

  shareOf(way: Way): MazeShare {
    const fitting = (mazes: Maze[]) => mazes.flatMap((maze) => shapedFor(maze, way) ?? []);
    const spare = () =>
      trapMazes(way, 4 * CLASS_MAZES, this.#seed + 1).filter(
        (maze) => !hasSameEnds(maze) && (way.frame.fixed || !isLarge(maze)),
      );
    return { usual: fitting(this.#usual), large: fitting(this.#large), spare };
  }
}
