// The protocol that the adapters speak: rows of `#` and `.`, with `S` and `E`. See docs/check-programs.md.
import type { Maze } from '../../../model/types.js';
import { solves } from '../judge/solves.js';
import { readersOf } from '../read/readers.js';
import { FIRST_PROBES } from '../trials/mazes.js';
import { type Subject, type Way, withBorder } from '../ways.js';
import type { Outcome } from '../wire.js';
import { DOCUMENTED_LAYOUT, inputFor } from './layout.js';
import type { Ending, Runs } from './runs.js';

/** A program that carries something over from one maze to the next is given each `alone`. */
type DocumentedWay = Way & { alone: boolean };

const END_OF_ANSWER = /^next\r?\n/m;
const FEWEST_AT_ONCE = 15;

const textOf = (maze: Maze, way?: Way) => inputFor(maze, DOCUMENTED_LAYOUT, way);
export const FIRST_INPUT = textOf(withBorder(FIRST_PROBES[0]));

const outcomeOf = ({ output, failure }: Ending): Outcome => ({
  printed: output.split(END_OF_ANSWER)[0],
  steps: 0,
  ...failure,
});

async function answersProbes(runs: Runs, way: Way): Promise<boolean> {
  const trials = [];
  for (const maze of FIRST_PROBES.map(withBorder))
    trials.push({ maze, outcome: outcomeOf(await runs.give(textOf(maze), 'brief')) });
  // A program that reads no maze may print a path that happens to fit one.
  if (trials[0].outcome.printed === trials[1].outcome.printed) return false;
  return trials.some((trial) =>
    (['xy', 'row-col'] as const)
      .flatMap((coordinates) => readersOf(trial.outcome, trial.maze, { ...way, coordinates }))
      .some((reader) => solves(trial, reader)),
  );
}

/** Nothing, if the program does not speak this protocol. `first` is its answer to `FIRST_INPUT`. */
export async function documentedSubject(
  runs: Runs,
  call: string,
  first: Ending,
): Promise<Subject<DocumentedWay> | undefined> {
  const takesMany = END_OF_ANSWER.test(first.output);
  const way: DocumentedWay = {
    call,
    name: '',
    wall: DOCUMENTED_LAYOUT.wall,
    floor: DOCUMENTED_LAYOUT.floor,
    coordinates: 'xy',
    ends: takesMany ? 'given' : 'marked',
    frame: { walled: true, square: false },
    alone: !takesMany,
  };
  if (first.failure.hung || !(takesMany || (await answersProbes(runs, way)))) return undefined;
  return {
    code: '',
    source: '',
    calls: [call],
    shrinksAhead: takesMany ? 2 * FEWEST_AT_ONCE : 0,
    searches: () => [[way]],
    rivals: (each) => (each.alone ? [] : [{ ...each, alone: true }]),
    async run(jobs, effort) {
      const alone = async (at: number) =>
        outcomeOf(await runs.give(textOf(jobs[at].maze, jobs[at].way), effort));
      // The few probes go alone too, so that nothing carried over can spoil them.
      if (jobs[0].way.alone || jobs.length < FEWEST_AT_ONCE) return [await alone(0)];
      const { output } = await runs.give(jobs.map((job) => textOf(job.maze, job.way)).join('\n'), effort);
      const answers = output.split(END_OF_ANSWER).slice(0, -1).slice(0, jobs.length);
      const outcomes = answers.map((printed): Outcome => ({ printed, steps: 0 }));
      return answers.length < jobs.length ? [...outcomes, await alone(answers.length)] : outcomes;
    },
  };
}
