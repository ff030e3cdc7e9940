import type { Trace as CoreTrace, Moment } from '#core';
import { MAX_COUNT } from '../../model/limits.js';
import type { NodeId } from '../../model/space.js';
import { checkInteger } from '../../model/validate.js';
import type { Slot } from '../wasm/keeper.js';
import { readEvents, readNodes } from '../wasm/wire.js';
import type { Ending, ListedNode, SeenNode, StepEvent } from './types.js';

/** Infinity and anything too large for the core mean "all". */
function checkCount(name: string, value: number): number {
  return value === Infinity ? MAX_COUNT : Math.min(checkInteger(name, value, 0, Infinity), MAX_COUNT);
}

const listed = ({ node, g, h, f, side }: ListedNode): ListedNode => ({ node, g, h, f, side });

/** What the traces of every space share. The core's object can be taken away, and is then made again. */
export abstract class TraceInCore<Kept extends CoreTrace, Result extends Ending> {
  protected readonly slot: Slot<Kept> = {};
  #moment: Moment | undefined;
  #neighbours = MAX_COUNT;
  /** The nodes that `take` was given, by the step before each. */
  readonly #choices = new Map<number, NodeId>();
  #result: Result | undefined;

  /** Calls with the core's object, which `isNew` if it had to be made. */
  protected abstract use<T>(call: (trace: Kept, isNew: boolean) => T): T;
  protected abstract readResult(trace: Kept): Result;
  abstract dispose(): void;

  get step(): number {
    return this.#now.step;
  }

  get done(): boolean {
    return this.#now.done;
  }

  get openCount(): number {
    return this.#now.openCount;
  }

  get bound(): number {
    return this.read((trace) => trace.bound());
  }

  get result(): Result | undefined {
    if (this.done) this.#result ??= this.read((trace) => this.readResult(trace));
    return this.#result;
  }

  seek(step: number, neighbours = Infinity): void {
    const target = checkCount('step', step);
    const cut = checkCount('neighbours', neighbours);
    if (this.#choices.size > 0 && target <= this.step) {
      this.#choices.clear();
      this.dispose();
    }
    this.use((trace, isNew) => this.#goTo(trace, isNew, target, cut));
  }

  take(node: NodeId): boolean {
    const moment = this.read((trace) => trace.take(node));
    if (moment.work === 0) return false;
    this.#choices.set(moment.step - 1, node);
    this.#arrive(moment, MAX_COUNT);
    return true;
  }

  moves(node: NodeId): { to: NodeId; cost: number }[] {
    const pairs = this.read((trace) => trace.moves(node));
    return Array.from({ length: pairs.length / 2 }, (_, at) => ({
      to: pairs[2 * at] as NodeId,
      cost: pairs[2 * at + 1],
    }));
  }

  walk(path: readonly NodeId[]): number[] {
    return [...this.read((trace) => trace.walk(Int32Array.from(path)))];
  }

  node(node: NodeId): SeenNode {
    return readNodes(this.read((trace) => trace.node(node)))[0];
  }

  open(limit = Infinity): ListedNode[] {
    return this.openWays(limit).map(listed);
  }

  openWays(limit: number): SeenNode[] {
    const count = checkCount('limit', limit);
    return readNodes(this.read((trace) => trace.open(count)));
  }

  closed(limit: number): ListedNode[] {
    const count = checkCount('limit', limit);
    return readEvents(this.read((trace) => trace.closed(count))).map(listed);
  }

  history(): NodeId[] {
    return [...this.read((trace) => trace.history())] as NodeId[];
  }

  events(): StepEvent[] {
    return readEvents(this.read((trace) => trace.events()));
  }

  /** At the step that it was at, even if it has to run again to get there. */
  protected read<T>(call: (trace: Kept) => T): T {
    return this.use((trace, isNew) => {
      if (isNew) this.#goTo(trace, isNew, this.#moment?.step ?? 0, this.#neighbours);
      return call(trace);
    });
  }

  get #now(): Moment {
    return (this.slot.kept ? this.#moment : this.read(() => this.#moment)) as Moment;
  }

  #goTo(trace: Kept, isNew: boolean, step: number, neighbours: number): void {
    for (const [before, node] of isNew ? this.#choices : []) {
      trace.seek(before, MAX_COUNT);
      trace.take(node);
    }
    const moment = trace.seek(step, neighbours);
    this.#arrive(moment, moment.step === step ? neighbours : MAX_COUNT);
  }

  #arrive(moment: Moment, neighbours: number): void {
    this.#moment = moment;
    this.#neighbours = neighbours;
    this.#result = undefined;
  }
}
