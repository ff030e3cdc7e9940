// One program's run through the class's mazes. Others take the places of those that it is not meant for.
import { shapedFor } from '../../check/program/answering.js';
import type { MazeAnswer, SettledProgram } from '../../check/program/index.js';
import type { Way } from '../../check/program/ways.js';
import type { Maze } from '../../model/types.js';
import { type ClassMazes, countOfMazes, ordinaryMazes } from './class-mazes.js';

/** `unpriced` are the mazes with terrain that a fault on even ground kept it from. */
export type Tally = { passed: number; failed: Maze[]; replaced: number; unpriced: number; untried: number };

type Result = { maze: Maze; verdict: MazeAnswer['verdict'] };

/** Few mazes fit some programs. */
const SPARE = 1500;

const isFailure = ({ verdict }: Result) => verdict !== 'passes' && verdict !== 'untried';

/** The class's mazes of one kind, as one program takes them. */
class Share {
  readonly mazes: Maze[];
  readonly standIns = new Set<Maze>();
  #spare: Maze[] | undefined;

  constructor(
    all: Maze[],
    private readonly way: Way,
    private readonly seed: number,
  ) {
    const { prices } = way;
    // It may have marks for only some of the prices.
    const spelt = (cost: number) => (cost > 1 && prices?.[cost] === undefined ? 1 : cost);
    const fitting = all.flatMap((maze) => shapedFor({ ...maze, costs: maze.costs.map(spelt) }, way) ?? []);
    this.mazes = [...fitting, ...this.others(all.length - fitting.length)];
  }

  others(count: number): Maze[] {
    if (count === 0) return [];
    this.#spare ??= ordinaryMazes(this.way, SPARE, this.seed + 1);
    const taken = this.#spare.splice(0, count);
    for (const maze of taken) this.standIns.add(maze);
    return taken;
  }
}

export class Course {
  #even: Share | undefined;
  #priced: Share | undefined;

  constructor(
    private readonly all: ClassMazes,
    private readonly takesLarge: boolean,
  ) {}

  /** For the checker. It gets no large ones: to fail on those alone may be a limit that the code states. */
  mazesFor(way: Way): Maze[] {
    return (way.prices ? this.#pricedFor(way) : this.#evenFor(way)).mazes;
  }

  #evenFor(way: Way): Share {
    this.#even ??= new Share(this.all.even, { ...way, prices: undefined }, this.all.seed);
    return this.#even;
  }

  #pricedFor(way: Way): Share {
    this.#priced ??= new Share(this.all.priced, way, this.all.seed);
    return this.#priced;
  }

  async run({ way, answer }: SettledProgram): Promise<Tally> {
    const resultsOn = async (mazes: Maze[]): Promise<Result[]> =>
      (await answer(mazes)).map(({ verdict }, at) => ({ maze: mazes[at], verdict }));
    const tried = async (mazes: Maze[]) =>
      (await resultsOn(mazes)).filter(({ verdict }) => verdict !== 'untried');
    const filled = async (share: Share, results: Result[], count: number) => [
      ...results,
      ...(await tried(share.others(count - results.length))),
    ];
    const { all } = this;
    const even = this.#evenFor(way);
    const small = await tried(even.mazes);
    const telling = new Set(['passes', 'longer', ...small.map(({ verdict }) => verdict)]);
    const large = (await tried(this.takesLarge ? all.large : [])).filter(({ verdict }) =>
      telling.has(verdict),
    );
    const onEven = await filled(even, [...small, ...large], all.even.length + all.large.length);
    // The checker finds out how a program takes prices only once it is right without them.
    const priced = way.prices || !onEven.some(isFailure) ? this.#pricedFor(way) : undefined;
    const onPriced = priced ? await filled(priced, await tried(priced.mazes), all.priced.length) : [];

    const results = [...onEven, ...onPriced];
    const failed = results.filter(isFailure).map(({ maze }) => maze);
    const unpriced = priced ? 0 : all.priced.length;
    return {
      passed: results.length - failed.length,
      failed,
      replaced: results.filter(({ maze }) => even.standIns.has(maze) || priced?.standIns.has(maze)).length,
      unpriced,
      untried: countOfMazes(all) - results.length - unpriced,
    };
  }
}
