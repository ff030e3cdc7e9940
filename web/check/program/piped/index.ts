// Checks a program that reads its maze from standard input, whatever runs it. docs/check-programs.md has the protocol.

import { rowsOf, spellCosts } from '../../../formats/write/rows.js';
import type { Language } from '../../../language/catalogue.js';
import { indexOf } from '../../../model/maze.js';
import type { Maze } from '../../../model/types.js';
import { examine } from '../examine.js';
import { Bench } from '../trials/bench.js';
import { FIRST_PROBES } from '../trials/mazes.js';
import type { CheckOptions, Report } from '../types.js';
import { type Effort, goalOf, type Job, type Subject, startOf, type Way } from '../ways.js';
import type { Outcome } from '../wire.js';

/** A program that carries something over from one maze to the next is given each `alone`. */
type CommandWay = Way & { alone: boolean };
export type Ending = { output: string; ms: number; failure: Pick<Outcome, 'thrown' | 'hung' | 'silent'> };
/** Runs the program once, afresh. It has `hung` once it is past the limit or `MOST_OUTPUT`. */
export type Execute = (input: string, limitMs: number) => Promise<Ending>;
export type PipedOptions = CheckOptions & {
  /** What the report calls the program: a command, or a file's name. */
  call: string;
  /** The learner's own text, where it was compiled here. */
  program?: { source: string; language: 'c' | 'cpp' };
  locale?: Language;
};

const END_OF_ANSWER = /^next\r?\n/m;
export const MOST_OUTPUT = 1_000_000;
/** The first run may have to compile the program. */
const FIRST_RUN_MS = 20_000;
/** What a run may take, beyond three times its start-up. */
const LIMITS_MS: Record<Effort, number> = { brief: 1500, traced: 1500, patient: 5000 };
const FEWEST_AT_ONCE = 15;

function textOf(maze: Maze): string {
  const marks = new Map([
    [indexOf(maze, goalOf(maze)), 'E'],
    [indexOf(maze, startOf(maze)), 'S'],
  ]);
  return `${rowsOf(maze, spellCosts('#', '.'), '', marks).join('\n')}\n`;
}

const outcomeOf = ({ output, failure }: Ending): Outcome => ({
  printed: output.split(END_OF_ANSWER)[0],
  steps: 0,
  ...failure,
});

export async function checkPiped(execute: Execute, options: PipedOptions): Promise<Report> {
  const command = options.call;
  const began = performance.now();
  const first = await execute(textOf(FIRST_PROBES[0]), FIRST_RUN_MS);
  if (first.failure.hung) return { verdict: 'uncallable', reason: 'hangs', call: command };
  const takesMany = END_OF_ANSWER.test(first.output);
  // The quickest run is all start-up, or nearly.
  let [startUp, runs] = [first.ms, 1];
  const known = new Map<string, Outcome>();

  async function run(input: string, effort: Effort): Promise<Ending> {
    const ending = await execute(input, LIMITS_MS[effort] + 3 * startUp);
    [startUp, runs] = [Math.min(startUp, ending.ms), runs + 1];
    return ending;
  }

  async function runAlone({ maze }: Job, effort: Effort): Promise<Outcome> {
    const text = textOf(maze);
    // A patient run is asked for to confirm what happened before.
    const outcome = (effort !== 'patient' && known.get(text)) || outcomeOf(await run(text, effort));
    if (!outcome.hung) known.set(text, outcome);
    return outcome;
  }

  const way: CommandWay = {
    call: command,
    name: '',
    wall: '#',
    floor: '.',
    coordinates: 'xy',
    ends: takesMany ? 'given' : 'marked',
    frame: { walled: true, square: false },
    alone: !takesMany,
  };
  const subject: Subject<CommandWay> = {
    code: '',
    source: '',
    calls: [command],
    shrinksAhead: takesMany ? 2 * FEWEST_AT_ONCE : 0,
    searches: () => [[way]],
    rivals: (each) => (each.alone ? [] : [{ ...each, alone: true }]),
    async run(jobs, effort) {
      // The few probes go alone too, so that nothing carried over can spoil them.
      if (jobs[0].way.alone || jobs.length < FEWEST_AT_ONCE) return [await runAlone(jobs[0], effort)];
      const { output } = await run(jobs.map(({ maze }) => textOf(maze)).join('\n'), effort);
      const answers = output.split(END_OF_ANSWER).slice(0, -1).slice(0, jobs.length);
      const outcomes = answers.map((printed): Outcome => ({ printed, steps: 0 }));
      return answers.length < jobs.length
        ? [...outcomes, await runAlone(jobs[answers.length], effort)]
        : outcomes;
    },
  };
  return examine(new Bench(subject, options, () => (performance.now() - began - runs * startUp) / 1000));
}
