import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { summarise } from './timing.mjs';

/** A scenario file that asks the map's queries several times over. */
export function scenarioText({ name, maze, queries }, roundCount) {
  const lines = queries.map(({ start, goal, length }) =>
    [0, `${name}.map`, maze.width, maze.height, start.x, start.y, goal.x, goal.y, length].join('\t'),
  );
  return `version 1\n${`${lines.join('\n')}\n`.repeat(roundCount)}`;
}

/** Judges a program's table of answers to such a file. `nanos` and `cost` name its columns. */
export function readRounds(table, { separator, nanos, cost }, queries) {
  const [columns, ...rows] = table
    .trim()
    .split('\n')
    .map((line) => line.split(separator));
  const answers = rows.map((row) => ({
    ms: row[columns.indexOf(nanos)] / 1e6,
    cost: Number(row[columns.indexOf(cost)]),
  }));
  const rounds = Array.from({ length: answers.length / queries.length }, () =>
    answers.splice(0, queries.length),
  );
  return summarise(rounds, queries);
}

/** Runs Warthog or our native build, every round in one process, by its own clock. */
export function measureProgram(program, algorithm, map, roundCount) {
  const folder = mkdtempSync(join(tmpdir(), 'starmaze-bench-'));
  const scenarios = join(folder, 'sample.scen');
  writeFileSync(scenarios, scenarioText(map, roundCount));
  const output = execFileSync(program, ['--alg', algorithm, '--map', map.file, '--scen', scenarios], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    maxBuffer: Infinity,
  });
  rmSync(folder, { recursive: true });
  return readRounds(output, { separator: '\t', nanos: 'nanos', cost: 'pcost' }, map.queries);
}
