// A search that takes whichever cell it is told to. The core's cannot: it breaks each tie in its own way.
import { traitsOf } from '../../lib/algorithms.js';
import { indexOf } from '../../lib/maze.js';
import type { OpenCell, Point } from '../../lib/types.js';
import { sameF, type Turn } from '../../session/next-cell.js';
import type { Question } from './question.js';
import { among, neighboursOf } from './rules.js';

/** A search in step with an answer. */
export interface Stepper {
  /** Undefined once the search is over. */
  turn(): Turn | undefined;
  /** Takes a cell that the turn allows. */
  take(cell: Point): void;
  /** The best first. */
  open(): OpenCell[];
}

/** `key` orders the open list. A cell that is offered a better way gets a new entry. */
type Entry = OpenCell & { key: number; isClosed: boolean };

export class Follower implements Stepper {
  readonly #question: Question;
  readonly #ranking: Turn['ranking'];
  readonly #isGoal: (cell: Point) => boolean;
  readonly #entries = new Map<number, Entry>();
  /** The highest key first, stale entries included. */
  readonly #queue: Entry[] = [];
  #taken = 0;
  #arrived = false;

  constructor(question: Question) {
    this.#question = question;
    this.#ranking = traitsOf(question.trace.options.algorithm).ranking;
    this.#isGoal = among(question.maze, question.goals);
    this.#offer(question.start, 0);
  }

  turn(): Turn | undefined {
    const queue = this.#queue;
    while (queue.length > 0 && !this.#isLive(queue[queue.length - 1])) queue.pop();
    const next = queue.at(-1);
    if (!next || this.#arrived) return undefined;
    return {
      ranking: this.#ranking,
      next,
      stateOf: (cell) => {
        const entry = this.#entryAt(cell);
        return entry ? (entry.isClosed ? 'closed' : 'open') : 'unseen';
      },
      ties: (cell) => sameF(this.#question.trace, this.#entryAt(cell)?.key ?? Number.NaN, next.key),
    };
  }

  take(cell: Point): void {
    const { moves, start, trace } = this.#question;
    const makes = (mistake: (typeof trace.options.mistakes)[number]) =>
      trace.options.mistakes.includes(mistake);
    const from = this.#entryAt(cell) as Entry;
    from.isClosed = true;
    this.#taken++;
    this.#arrived = this.#isGoal(cell);
    if (this.#arrived) return;
    const reparents = this.#ranking !== 'queue' && !makes('no-reparent');
    for (const to of neighboursOf(cell)) {
      if (moves.fault(cell, to)) continue;
      const known = this.#entryAt(to);
      const g = makes('g-is-distance')
        ? moves.straight * (Math.abs(to.x - start.x) + Math.abs(to.y - start.y))
        : from.g + moves.cost(cell, to);
      const isBetter = !known || this.#ranking === 'stack' || (reparents && g < known.g);
      if (known?.isClosed || !isBetter) continue;
      this.#offer(to, g, from);
      if (makes('stop-on-sight') && this.#isGoal(to)) this.#arrived = true;
    }
  }

  open(): OpenCell[] {
    return this.#queue
      .filter((entry) => this.#isLive(entry))
      .reverse()
      .map(({ x, y, g, h, f }) => ({ x, y, g, h, f }));
  }

  #entryAt(cell: Point): Entry | undefined {
    return this.#entries.get(indexOf(this.#question.maze, cell));
  }

  #isLive(entry: Entry): boolean {
    return !entry.isClosed && this.#entryAt(entry) === entry;
  }

  #offer({ x, y }: Point, g: number, parent?: Entry): void {
    const { maze, trace } = this.#question;
    const { h } = this.#entryAt({ x, y }) ?? trace.cell(x, y);
    const f = (this.#ranking === 'h' ? 0 : g) + trace.options.weight * h;
    // In a queue, cells as many moves from the start tie; on a stack, the neighbours of one cell.
    const key = { f, g: f, h: f, queue: (parent?.key ?? 0) + 1, stack: -this.#taken }[this.#ranking];
    const entry = { x, y, g, h, f, key, isClosed: false };
    this.#entries.set(indexOf(maze, entry), entry);
    let [low, high] = [0, this.#queue.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#queue[middle].key >= key) low = middle + 1;
      else high = middle;
    }
    this.#queue.splice(low, 0, entry);
  }
}
