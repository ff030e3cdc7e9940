import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readRounds, scenarioText } from './programs.mjs';

/** It takes any character for a kind of ground, so a price of up to 78 can stand for itself. */
const letterOf = (price) => String.fromCharCode(48 + price);

/** Runs JPSW, every round in one process, by its own clock. It finds the map by the name in the scenarios. */
export function measureJpsw(program, { maze, queries }, roundCount) {
  const cwd = mkdtempSync(join(tmpdir(), 'starmaze-bench-'));
  const rows = Array.from(maze.costs, letterOf)
    .join('')
    .match(new RegExp(`.{${maze.width}}`, 'g'));
  const files = {
    'terrain.map': `type octile\nheight ${maze.height}\nwidth ${maze.width}\nmap\n${rows.join('\n')}\n`,
    'terrain.scen': scenarioText({ name: 'terrain', maze, queries }, roundCount),
    'terrain.costs': [...new Set(maze.costs)].map((price) => `${letterOf(price)} ${price}\n`).join(''),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const output = execFileSync(
    program,
    ['--alg', 'jpsw', '--scen', 'terrain.scen', '--costs', 'terrain.costs'],
    {
      cwd,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  rmSync(cwd, { recursive: true });
  return readRounds(output, { separator: '\t', nanos: 'nanos', cost: 'pcost' }, queries);
}
