// "May this node be taken next?", for the quiz and the checker alike.
import { type Traits, traitsOf } from '../model/algorithms.js';
import { sameScore } from '../model/same-score.js';
import type { NodeId } from '../model/space.js';
import type { ListedNode, Trace } from '../solver/trace/types.js';

const BEHIND = { f: 'higher-f', g: 'higher-f', h: 'higher-h', queue: 'queue', stack: 'stack' } as const;

/** The space's owner tells a `wall` from other nodes that are unseen. */
export type Judgement =
  'right' | 'tied' | 'wall' | 'unseen' | 'closed' | 'other-side' | (typeof BEHIND)[Traits['ranking']];

export const isRight = (judgement: Judgement): boolean => judgement === 'right' || judgement === 'tied';

/** The core rounds a Euclidean estimate down, by up to this much, which must not part equal scores. */
const ROUNDING = 1e-7;

export const sameF = ({ heuristic, options }: Trace, a: number, b: number): boolean =>
  sameScore(a, b) || (heuristic === 'euclidean' && Math.abs(a - b) < ROUNDING * options.weight);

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
    return this.trace.done ? undefined : this.trace.open(1)[0];
  }

  /** Whether `node` may be taken in place of `next`, and if not, why not. */
  judge(node: NodeId, next: ListedNode): Judgement {
    if (node === next.node) return 'right';
    const { trace } = this;
    const seen = trace.node(node);
    if (seen.state !== 'open') return seen.state;
    if (seen.side !== next.side) return 'other-side';
    const { ranking } = traitsOf(trace.seekingNearest ? 'astar' : trace.options.algorithm);
    const ties =
      ranking === 'queue'
        ? this.#depthOf(node) === this.#depthOf(next.node)
        : ranking === 'stack'
          ? this.inAnyOrder && seen.parent === trace.node(next.node).parent
          : sameF(trace, seen.f, next.f);
    return ties ? 'tied' : BEHIND[ranking];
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
