import type { SpaceKind } from '../../model/options/schema.js';
import type { NodeId } from '../../model/space.js';
import type { Scores } from '../../model/types.js';
import { neighbourEvents } from '../../session/player.js';
import type { ListedNode, StepEvent, Trace } from '../../solver/trace/types.js';

/** In all rounds together. The tree stops growing at the last step that keeps it within this. */
export const MOST_TREE_NODES = 1000;

/** A whole step, or with `tried` the part of it up to so many neighbours. */
export type TreeMoment = { step: number; tried?: number };

/** One way to a node of the space. */
export type TreeNode = Scores & {
  node: NodeId;
  parent: TreeNode | undefined;
  children: TreeNode[];
  /** The step that made it, and which of that step's neighbours it was, from 1. */
  born: Required<TreeMoment>;
  /** It was looked at, and never joined the open list. */
  dropped: boolean;
  takenAt?: number;
  /** The way to the same node that took its place. */
  successor?: TreeNode;
};

/** A search that does not deepen has one, with an infinite bound. */
export type TreeRound = { bound: number; roots: TreeNode[] };

export const existsAt = ({ born }: TreeNode, { step, tried = Infinity }: TreeMoment): boolean =>
  born.step < step || (born.step === step && born.tried <= tried);

const OPENING: StepEvent['kind'][] = ['add', 'improve', 'reopen'];

const keyOf = ({ side, node, path = -1 }: Pick<ListedNode, 'side' | 'node'> & { path?: number }) =>
  path < 0 ? `${side} ${node}` : `path ${path}`;

/** What a trace's events say, kept as a tree. It holds every step read so far, so any of them can be shown. */
export class SearchTree {
  readonly rounds: TreeRound[] = [];
  /** The node taken at each step; the first is for step 1. */
  readonly taken: TreeNode[] = [];
  /** The next step would pass MOST_TREE_NODES. */
  full = false;
  #size = 0;
  /** The latest way to each node, or in a tree search each path. */
  readonly #ways = new Map<string, TreeNode>();

  /** The trace is the tree's own to move, and stands at step 0. */
  constructor(
    readonly trace: Trace,
    readonly kind: SpaceKind,
  ) {
    this.rounds.push({ bound: trace.bound, roots: [] });
    for (const root of trace.open(MOST_TREE_NODES)) this.#plant(root, 0);
  }

  get steps(): number {
    return this.taken.length;
  }

  /** Reads on to this step, unless the search ends or the tree is full before it. */
  growTo(step: number): void {
    while (this.steps < step && !this.full && !this.trace.done) {
      this.trace.seek(this.steps + 1);
      const [take] = this.trace.events();
      if (this.trace.step === this.steps) return;
      const neighbours = neighbourEvents(this.trace);
      const added = neighbours.filter((event) => this.#shows(event)).length;
      this.full = this.#size + added + (this.#wayTaken(take) ? 0 : 1) > MOST_TREE_NODES;
      if (!this.full) this.#read(take, neighbours);
    }
  }

  /**
   * Textbooks draw a graph's dropped neighbours too. A cell has so many, and deepening repeats them so often,
   * that there only those past the bound are kept: they explain the next one.
   */
  #shows({ kind }: StepEvent): boolean {
    if (OPENING.includes(kind) || kind === 'skip-bound') return true;
    return this.rounds[0].bound === Infinity && this.kind === 'graph';
  }

  /** Undefined where the step begins at a new root. */
  #wayTaken(take: StepEvent): TreeNode | undefined {
    const way = this.#ways.get(keyOf(this.steps === 0 ? { ...take, path: -1 } : take));
    return way?.takenAt === undefined ? way : undefined;
  }

  #read(take: StepEvent, neighbours: StepEvent[]): void {
    const step = this.steps + 1;
    let taken = this.#wayTaken(take);
    if (!taken) {
      this.#ways.clear();
      this.rounds.push({ bound: this.trace.bound, roots: [] });
      taken = this.#plant(take, step);
    }
    taken.takenAt = step;
    this.taken.push(taken);
    this.#ways.set(keyOf(take), taken);
    for (const [place, event] of neighbours.entries()) {
      if (!this.#shows(event)) continue;
      // A line of sight may lead from an earlier node than the one taken.
      const seenFrom =
        event.from === take.node ? undefined : this.#ways.get(keyOf({ ...event, node: event.from }));
      const child = this.#make(event, seenFrom ?? taken, { step, tried: place + 1 });
      child.dropped = !OPENING.includes(event.kind);
      if (child.dropped) continue;
      const old = this.#ways.get(keyOf(event));
      if (old) old.successor = child;
      this.#ways.set(keyOf(event), child);
    }
  }

  #plant(listed: ListedNode, step: number): TreeNode {
    const root = this.#make(listed, undefined, { step, tried: 0 });
    this.rounds[this.rounds.length - 1].roots.push(root);
    this.#ways.set(keyOf(listed), root);
    return root;
  }

  #make({ node, g, h, f }: ListedNode, parent: TreeNode | undefined, born: TreeNode['born']): TreeNode {
    const made = { node, g, h, f, parent, children: [], born, dropped: false };
    parent?.children.push(made);
    this.#size++;
    return made;
  }
}
