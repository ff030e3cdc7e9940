// The runs of one program: their time limits, their clock, and what each input gave.
import type { Effort } from '../ways.js';
import type { Outcome } from '../wire.js';

export type Ending = { output: string; ms: number; failure: Pick<Outcome, 'thrown' | 'hung' | 'silent'> };
/** Runs the program once, afresh. It has `hung` once it is past the limit or `MOST_OUTPUT`. */
export type Execute = (input: string, limitMs: number) => Promise<Ending>;
/** What a program was sent, and what it printed, both cut to a size that can be shown. */
export type Exchange = { sent: string; received: string };

export const MOST_OUTPUT = 1_000_000;
const [SHOWN_LINES, SHOWN_WIDTH] = [40, 200];
/** What a run may take, beyond three times its start-up. A wrong layout often hangs, so it only gets a `glance`. */
const LIMITS_MS: Record<Effort | 'glance', number> = {
  glance: 150,
  brief: 1500,
  traced: 1500,
  patient: 5000,
};

export const withoutColours = (output: string): string => output.replace(/\p{Cc}\[[\d;?]*[a-z]|\r/giu, '');

function abridged(text: string): string {
  const lines = withoutColours(text).trimEnd().split('\n');
  const half = SHOWN_LINES / 2;
  return (lines.length > SHOWN_LINES ? [...lines.slice(0, half), '…', ...lines.slice(-half)] : lines)
    .map((line) => (line.length > SHOWN_WIDTH ? `${line.slice(0, SHOWN_WIDTH)}…` : line))
    .join('\n');
}

export const exchangeOf = (input: string, { output }: Ending): Exchange => ({
  sent: abridged(input),
  received: abridged(output),
});

export class Runs {
  count = 0;
  /** The quickest run that ended is all start-up, or nearly. */
  #startUp: number | undefined;
  readonly #began = performance.now();
  readonly #known = new Map<string, Ending>();

  constructor(private readonly execute: Execute) {}

  get elapsed(): number {
    return (performance.now() - this.#began) / 1000;
  }

  /** The seconds so far, without those spent on starting the program. */
  get worked(): number {
    return this.elapsed - (this.count * (this.#startUp ?? 0)) / 1000;
  }

  async within(input: string, limitMs: number): Promise<Ending> {
    const ending = await this.execute(input, limitMs);
    this.count++;
    if (ending.failure.hung) return ending;
    this.#startUp = Math.min(this.#startUp ?? Infinity, ending.ms);
    this.#known.set(input, ending);
    return ending;
  }

  /** A patient run is asked for to confirm what happened before, so it is always made anew. */
  async give(input: string, effort: keyof typeof LIMITS_MS): Promise<Ending> {
    const known = effort !== 'patient' && this.#known.get(input);
    return known || this.within(input, LIMITS_MS[effort] + 3 * (this.#startUp ?? 0));
  }
}
