import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { summarise } from './timing.mjs';

/** Runs Warthog or our native build, every round in one process, by its own clock. */
export function measureProgram(program, algorithm, { name, file, maze, queries }, roundCount) {
  const folder = mkdtempSync(join(tmpdir(), 'starmaze-bench-'));
  const lines = queries.map(({ start, goal, length }) =>
    [0, `${name}.map`, maze.width, maze.height, start.x, start.y, goal.x, goal.y, length].join('\t'),
  );
  const scenarios = join(folder, 'sample.scen');
  writeFileSync(scenarios, `version 1\n${`${lines.join('\n')}\n`.repeat(roundCount)}`);
  const output = execFileSync(program, ['--alg', algorithm, '--map', file, '--scen', scenarios], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    maxBuffer: Infinity,
  });
  rmSync(folder, { recursive: true });

  const [columns, ...rows] = output
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const answers = rows.map((row) => ({
    ms: row[columns.indexOf('nanos')] / 1e6,
    cost: Number(row[columns.indexOf('pcost')]),
  }));
  const rounds = Array.from({ length: roundCount }, () => answers.splice(0, queries.length));
  return summarise(rounds, queries);
}
