// "May this node be taken next?", for the quiz and the checker alike.
import { searchesPaths, type Traits, traitsOf } from '../model/algorithms.js';
import { sameScore } from '../model/same-score.js';
import type { NodeId } from '../model/space.js';
import type { ListedNode, SeenNode, Trace } from '../solver/trace/types.js';

const BEHIND = { f: 'higher-f', g: 'higher-f', h: 'higher-h', queue: 'queue', stack: 'stack' } as const;

/** The space's owner tells a `wall` from other nodes that are unseen. */
export type Judgement =
  'right' | 'tied' | 'wall' | 'unseen' | 'closed' | 'other-side' | (typeof BEHIND)[Traits['ranking']];

export const isRight = (judgement: Judgement): boolean => judgement === 'right' || judgement === 'tied';

/** The core rounds a Euclidean estimate down, by up to this much, which must not part equal scores. */
const ROUNDING = 1e-7;

export const sameF = ({ heuristic, options }: Trace, a: number, b: number): boolean =>
  sameScore(a, b) || (heuristic === 'euclidean' && Math.abs(a - b) < ROUNDING * options.weight);

/** How far down a tree search's open list a node's best path is looked for. The list can hold millions. */
const MOST_WAYS = 4096;

/** Judges the next turn of a trace, wherever that stands. Its space must not change meanwhile. */
export class Turns {
  /** In a queue, the moves from the start: no choice among ties changes them. */
  readonly #depths = new Map<NodeId, number>();

  /** `inAnyOrder`: a node's neighbours may be tried in any order, so on a stack they tie. */
  constructor(
    private readonly trace: Trace,
    private readonly inAnyOrder = false,
  ) {}

  /** Undefined once the search is over, or has nothing left to take. */
  get next(): ListedNode | undefined {
    const { trace } = this;
    if (trace.done) return undefined;
    return this.beginsRound ? trace.node(trace.start) : trace.open(1)[0];
  }

  /** Iterative deepening has come to the end of a round, and takes the start again. */
  get beginsRound(): boolean {
    const { trace } = this;
    return !trace.done && trace.openCount === 0 && traitsOf(trace.options.algorithm).bound !== 'none';
  }

  /** What is known of a node. Where several paths to it are open, the one that would be taken first. */
  bestWayTo(node: NodeId): SeenNode {
    const ways = searchesPaths(this.trace.options) ? this.trace.openWays(MOST_WAYS) : [];
    return ways.find((way) => way.node === node) ?? this.trace.node(node);
  }

  /** Whether `node` may be taken in place of `next`, and if not, why not. */
  judge(node: NodeId, next: ListedNode): Judgement {
    if (node === next.node) return 'right';
    const { trace } = this;
    const seen = this.bestWayTo(node);
    if (seen.state !== 'open') return seen.state;
    if (seen.side !== next.side) return 'other-side';
    const { ranking } = traitsOf(trace.seekingNearest ? 'astar' : trace.options.algorithm);
    const ties =
      ranking === 'queue'
        ? this.#waitsAsLong(node, next.node)
        : ranking === 'stack'
          ? this.inAnyOrder && seen.parent === this.bestWayTo(next.node).parent
          : sameF(trace, seen.f, next.f);
    return ties ? 'tied' : BEHIND[ranking];
  }

  /** A path has no depth on record, so of paths only those that were added together tie. */
  #waitsAsLong(node: NodeId, next: NodeId): boolean {
    if (!searchesPaths(this.trace.options)) return this.#depthOf(node) === this.#depthOf(next);
    const ways = this.trace.openWays(MOST_WAYS);
    const stop = ways.find((way) => way.node === node || way.parent !== ways[0].parent);
    return stop?.node === node && stop.parent === ways[0].parent;
  }

  #depthOf(node: NodeId): number {
    const unknown: NodeId[] = [];
    let at: NodeId | undefined = node;
    for (; at !== undefined && !this.#depths.has(at); at = this.trace.node(at).parent) unknown.push(at);
    let depth = at === undefined ? -1 : (this.#depths.get(at) as number);
    for (const each of unknown.reverse()) this.#depths.set(each, ++depth);
    return depth;
  }
}
