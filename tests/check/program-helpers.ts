import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';
import { machineRunner } from '../../web/check/cli/runner.js';
import { checkProgram } from '../../web/check/program/index.js';
import { init } from '../../web/solver/wasm/wasm.js';

await init();

export const PROGRAMS = fileURLToPath(new URL('../fixtures/programs/', import.meta.url));

/** A model-written program, with each text replaced by the one after it. */
export function program(name: string, ...edits: string[]) {
  let source = readFileSync(PROGRAMS + name, 'utf8');
  for (let at = 0; at < edits.length; at += 2) {
    expect(source).toContain(edits[at]);
    source = source.replaceAll(edits[at], edits[at + 1]);
  }
  return { source, language: name.endsWith('.py') ? 'python' : 'javascript' };
}

const interpreters = {};
afterAll(async () => {
  for (const started of Object.values(interpreters)) (await started).kill();
});

/** Starting an interpreter takes longer than most checks here, so one serves a whole file of tests. */
const sharedRunner = (language) => async (harness) => {
  interpreters[language] ??= machineRunner(language)(harness);
  return { ask: (await interpreters[language]).ask, kill() {} };
};

/** With no limit of time, so that a busy machine gives the same verdict. */
export const check = (given, options = {}) =>
  checkProgram({
    mazes: 150,
    seconds: Infinity,
    runner: sharedRunner(given.language),
    ...given,
    ...options,
  });

export const python = (...edits: string[]) => program('astar.py', ...edits);
export const javascript = (...edits: string[]) => program('astar.js', ...edits);

export const EIGHT_WAYS = ['(-1, 0)]', '(-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]'];
export const TRUE_LENGTHS = ['g[cell] + 1', 'g[cell] + math.hypot(dr, dc)'];
export const estimating = (text: string) => ['abs(a[0] - b[0]) + abs(a[1] - b[1])', text];
export const NO_CORNERS = ['grid[r][c] == 1', 'grid[r][c] or grid[r][cell[1]] or grid[cell[0]][c]'];
export const BOUNDS = 'not (0 <= r < len(grid) and 0 <= c < len(grid[0]))';
