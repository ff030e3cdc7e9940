import type { StepEvent, Trace } from '../solver/trace/types.js';
import type { Pilot, Speed } from './activity.js';
import { Runs } from './runs.js';

const AUTO_SECONDS = 4;
/** A graph's search may have only five steps, each with names to read. */
const SLOWEST_AUTO_RATE = { maze: 4, graph: 1 };
const AUTO_NEIGHBOUR_RATE = 2;
/** Faster than this, single neighbours cannot be followed and play moves by whole steps. */
const FASTEST_NEIGHBOUR_RATE = 30;

/** The events that `Trace.seek` counts as neighbours. */
export function neighbourEvents(trace: Trace | undefined): StepEvent[] {
  return trace?.events().filter(({ kind }) => !['take', 'scan', 'meet'].includes(kind)) ?? [];
}

/** Where the figure stands in the search, and how it moves on. */
export class Player implements Pilot {
  runs = new Runs();
  /** The step asked for. Infinity stays at the end as the maze changes. */
  wanted = 0;
  /** How many of the step's neighbours have been tried; undefined for all. */
  neighbours: number | undefined;
  playing = false;
  byNeighbour = false;
  /** Where the last step lies is not known yet. If the player turns out to stand on it, it goes back to the start, and plays or waits. */
  rewindsAtEnd: 'plays' | 'waits' | false = false;
  /** `forward` has asked for one more neighbour, which the step may not have. */
  #pressedOn = false;
  /** The fraction of a step that time has paid for. */
  #credit = 0;

  get step(): number {
    return Math.min(this.wanted, this.runs.steps);
  }

  get steps(): number {
    return this.runs.steps;
  }

  get atStart(): boolean {
    return this.step === 0;
  }

  get waiting(): boolean {
    return !this.runs.measured;
  }

  get result(): Pilot['result'] {
    return this.runs.main?.result;
  }

  get atEnd(): boolean {
    const { runs } = this;
    const known = runs.main !== undefined && runs.measured;
    return this.wanted === Infinity || (known && this.step === runs.steps && this.neighbours === undefined);
  }

  goTo(step: number, neighbours?: number): void {
    this.playing = false;
    this.wanted = step;
    this.neighbours = this.byNeighbour ? neighbours : undefined;
    this.rewindsAtEnd = this.#pressedOn = false;
  }

  play(): void {
    if (this.atEnd) this.goTo(0);
    this.playing = true;
    this.#credit = 0;
  }

  forward(): void {
    if (this.atEnd) return;
    this.#pressedOn = true;
    if (this.byNeighbour && this.neighbours !== undefined) this.neighbours++;
    else this.#advanceTo(this.step + 1, this.byNeighbour ? 0 : undefined);
  }

  back(): void {
    const tried = this.byNeighbour ? (this.neighbours ?? neighbourEvents(this.runs.main?.trace).length) : 0;
    if (tried > 0) this.goTo(this.step, tried - 1);
    else this.goTo(Math.max(0, this.step - 1));
  }

  /** Only the trace knows how many steps there are, and how many neighbours each has. True if that moves the player. */
  carry(): boolean {
    if (this.#carryNeighbours()) return true;
    const rewinds = this.atEnd && this.rewindsAtEnd;
    this.rewindsAtEnd = false;
    if (rewinds) this.goTo(0);
    if (rewinds === 'plays') this.play();
    return rewinds !== false;
  }

  #carryNeighbours(): boolean {
    const trace = this.runs.main?.trace;
    if (this.neighbours === undefined) return false;
    const overshot = this.neighbours > neighbourEvents(trace).length;
    const last = this.step === this.runs.steps;
    if (last && ((overshot && this.#pressedOn) || trace?.done)) this.#advanceTo(Infinity);
    else if (overshot && this.#pressedOn) this.#advanceTo(this.step + 1, 0);
    else if (overshot) this.neighbours = undefined;
    else return false;
    return true;
  }

  tick(seconds: number, speed: Speed): boolean {
    const rate = this.#rate(speed);
    this.#credit += rate === Infinity ? rate : seconds * rate;
    const due = Math.floor(this.#credit);
    if (due === 0) return false;
    this.#credit = this.#credit % 1 || 0;
    if (this.byNeighbour && rate <= FASTEST_NEIGHBOUR_RATE) this.forward();
    else this.#advanceTo(this.step + due);
    return true;
  }

  #rate(speed: Speed): number {
    if (speed === 'instant') return Infinity;
    if (speed !== 'auto') return speed;
    if (this.byNeighbour) return AUTO_NEIGHBOUR_RATE;
    return Math.max(
      SLOWEST_AUTO_RATE[this.runs.main?.drawing.kind ?? 'maze'],
      this.runs.steps / AUTO_SECONDS,
    );
  }

  #advanceTo(step: number, neighbours?: number): void {
    this.neighbours = neighbours;
    this.wanted = step >= this.runs.steps && neighbours === undefined ? Infinity : step;
  }
}
