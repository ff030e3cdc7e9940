// Once a program's call and rules are settled, runs it on mazes of the caller's own.
import { isInside } from '../../model/cells.js';
import type { Maze } from '../../model/types.js';
import type { Case } from './explain/witness.js';
import { costOf } from './judge/costs.js';
import { judge } from './judge/judge.js';
import type { BareTrial } from './trials/bench.js';
import { MOST_HUNG } from './trials/rounds.js';
import type { MazeAnswer, SettledProgram } from './types.js';
import { type Effort, fitted, goalOf, type Job, padded, same, type Way } from './ways.js';
import type { Outcome } from './wire.js';

const AT_ONCE = 50;

/** The maze, made square with walls if the program needs that. Nothing, if it is not meant for such a one. */
export function shapedFor(bare: Maze, way: Way): Maze | undefined {
  const side = Math.max(bare.width, bare.height);
  const shaped =
    way.frame.square && bare.width !== bare.height ? padded(bare, { width: side, height: side }) : bare;
  return fitted(shaped, way) && shaped;
}

function fittedOrSquared(bare: Maze, way: Way): Maze | undefined {
  const shaped = shapedFor(bare, way);
  return shaped && fitted(shaped, way);
}

function answerIn({ reader, rules }: Case, maze: Maze, outcome: Outcome): MazeAnswer {
  if (outcome.unreached) return { verdict: 'untried' };
  const verdict = judge({ maze, outcome }, reader, rules)?.verdict ?? 'passes';
  if (verdict !== 'passes' && verdict !== 'longer') return { verdict };
  const { path, cost } = reader.read(outcome, maze);
  const arrives = path && same(path[path.length - 1], goalOf(maze));
  return { verdict, cost: arrives ? costOf(path, rules, maze) : cost };
}

/** `trials` are those of the check, which need not be run again. */
export function settledProgram(found: Case, trials: BareTrial[]): SettledProgram {
  const { bench, way } = found;
  let silences = 0;
  const run = async (jobs: Job[], effort: Effort) => {
    let outcomes: Outcome[] = [];
    while (outcomes.length === 0) {
      bench.options.signal?.throwIfAborted();
      outcomes = await bench.subject.run(jobs, effort);
    }
    return outcomes;
  };

  return {
    way,

    async measure(bare) {
      const maze = fittedOrSquared(bare, way);
      if (!maze) return { verdict: 'untried' };
      const began = performance.now();
      const [outcome] = await run([{ way, maze }], 'patient');
      const milliseconds = performance.now() - began;
      const [traced] = outcome.hung ? [] : await run([{ way, maze }], 'traced');
      const reads = traced?.hung ? [] : (traced?.reads ?? []).filter(([y, x]) => isInside(maze, { x, y }));
      const looked = new Set(reads.map(String)).size || undefined;
      const strict = answerIn({ ...found, rules: { ...found.rules, promise: 'shortest' } }, maze, outcome);
      const isShortest =
        bench.given.surcharge === 'other'
          ? undefined
          : strict.verdict === 'passes' && strict.cost !== undefined;
      return { ...answerIn(found, maze, outcome), looked, milliseconds, isShortest };
    },

    async answer(mazes) {
      const answers = new Map(
        trials.map(({ bare, maze, outcome }) => [bare, answerIn(found, maze, outcome)]),
      );
      const waiting = mazes.flatMap((bare) => {
        const maze = !answers.has(bare) && fittedOrSquared(bare, way);
        return maze ? { way, maze, bare } : [];
      });
      // Patience costs seconds, so it ends once it has been in vain a few times running.
      let inVain = 0;
      while (waiting.length > 0 && silences < MOST_HUNG) {
        for (const brief of await run(waiting.slice(0, AT_ONCE), 'brief')) {
          const [job] = waiting.splice(0, 1);
          const isRetried = brief.hung && inVain < MOST_HUNG;
          const [outcome] = isRetried ? await run([job], 'patient') : [brief];
          if (isRetried) inVain = outcome.hung ? inVain + 1 : 0;
          if (outcome.silent) silences++;
          answers.set(job.bare, answerIn(found, job.maze, outcome));
        }
      }
      return mazes.map((bare) => answers.get(bare) ?? { verdict: 'untried' });
    },
  };
}
