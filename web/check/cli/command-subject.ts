// A command in any language, as a subject. docs/check-programs.md has the protocol.

import { rowsOf, spellCosts } from '../../formats/write/rows.js';
import { indexOf } from '../../model/maze.js';
import type { Maze } from '../../model/types.js';
import { examine } from '../program/examine.js';
import { Bench } from '../program/trials/bench.js';
import { FIRST_PROBES } from '../program/trials/mazes.js';
import type { CheckOptions, Report } from '../program/types.js';
import { type Effort, goalOf, type Job, type Subject, startOf, type Way } from '../program/ways.js';
import type { Outcome } from '../program/wire.js';
import { start, stop } from './processes.js';

/** A program that carries something over from one maze to the next is given each `alone`. */
type CommandWay = Way & { alone: boolean };
type Ending = { output: string; ms: number; failure: Pick<Outcome, 'thrown' | 'hung' | 'silent'> };

const END_OF_ANSWER = /^next\r?\n/m;
const MOST_OUTPUT = 1_000_000;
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

/** Runtimes name an exception before its stack, or after it. */
function thrownFrom(errors: string, ending: string): Outcome['thrown'] {
  const lines = errors
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const message = lines.find((line) => /\w(Error|Exception)\b|what\(\)/.test(line)) ?? lines.at(-1) ?? ending;
  const [, line] = /\.(?:java|cs):(?:line )?(\d+)/.exec(errors.replace(/.*\bjava\.base\/.*/g, '')) ?? [];
  return { message: message.slice(0, 300), line: Number(line) || undefined };
}

function execute(command: string, input: string, limit: number): Promise<Ending> {
  const began = performance.now();
  const child = start(command, [], { shell: true });
  const heard = { stdout: '', stderr: '' };
  return new Promise((resolve, reject) => {
    const end = (failure: Ending['failure']) => {
      clearTimeout(timer);
      stop(child);
      resolve({ output: heard.stdout, ms: performance.now() - began, failure });
    };
    const timer = setTimeout(() => end({ hung: true, silent: true }), limit);
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        if (heard[name].length < MOST_OUTPUT) heard[name] += text;
        else if (name === 'stdout') end({ hung: true });
      });
    }
    child.on('error', reject).on('close', (status, signal) => {
      if (status === 0) return end({});
      // A quiet failure is how many commands say that they found nothing.
      const deliberate = status !== null && status < 126 && !/Error|Exception|panic/.test(heard.stderr);
      end({
        thrown: { message: '', ...thrownFrom(heard.stderr, signal ?? `Exit status ${status}`), deliberate },
      });
    });
    child.stdin.end(input);
  });
}

const outcomeOf = ({ output, failure }: Ending): Outcome => ({
  printed: output.split(END_OF_ANSWER)[0],
  steps: 0,
  ...failure,
});

export async function checkCommand(command: string, options: CheckOptions): Promise<Report> {
  const began = performance.now();
  const first = await execute(command, textOf(FIRST_PROBES[0]), FIRST_RUN_MS);
  if (first.failure.hung) return { verdict: 'uncallable', reason: 'hangs', call: command };
  const takesMany = END_OF_ANSWER.test(first.output);
  // The quickest run is all start-up, or nearly.
  let [startUp, runs] = [first.ms, 1];
  const known = new Map<string, Outcome>();

  async function run(input: string, effort: Effort): Promise<Ending> {
    const ending = await execute(command, input, LIMITS_MS[effort] + 3 * startUp);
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
