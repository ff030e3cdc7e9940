import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cpp } from '../../web/features/code/cpp.js';
import { pseudocode } from '../../web/features/code/pseudocode.js';
import { python } from '../../web/features/code/python.js';
import { generateMaze, init, Pathfinder, parseMaze } from '../../web/index.js';
import { LANGUAGES } from '../../web/language/catalogue.js';
import { isBasic } from '../../web/model/algorithms.js';
import { ALGORITHMS, DIRECTIONS } from '../../web/model/options/schema.js';
import { seededRandom } from '../../web/model/random.js';
import {
  COST_MODELS,
  DIAGONALS,
  HEURISTICS,
  type Maze,
  MISTAKES,
  type Options,
  TIE_BREAKS,
} from '../../web/model/types.js';
import { mazeForUnit, traceSearch } from '../../web/solver/pathfinder.js';
import { adaptOptions } from '../../web/solver/refusal.js';

const folder = mkdtempSync(join(tmpdir(), 'starmaze-'));
beforeAll(init);
afterAll(() => rmSync(folder, { recursive: true }));

const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd: folder, encoding: 'utf8' });

function caseOf(maze: Maze, options: Options) {
  const finder = new Pathfinder(maze);
  const unit = mazeForUnit(finder, maze, options.size);
  return { maze: unit, trace: traceSearch(finder, options), result: finder.solve(options) };
}

function makeCases(count: number) {
  const random = seededRandom();
  const pick = (choices) => choices[random(choices.length)];
  const mixed = Array.from({ length: count }, (_, seed) => {
    const maze = generateMaze({ kind: 'random', width: 12, height: 9, seed, density: 0.2 });
    if (seed % 3 === 0) maze.costs = maze.costs.map((cost) => cost * pick([1, 1, 2, 200]));
    if (seed % 4 === 0) maze.goals.push({ x: 9, y: 1 });
    const options = {
      algorithm: pick(['astar', ...ALGORITHMS.filter(isBasic)]),
      diagonal: pick(DIAGONALS),
      costModel: pick(COST_MODELS),
      heuristic: pick(HEURISTICS),
      weight: pick([1, 1, 0, 1.5, 3]),
      tieBreak: pick(TIE_BREAKS),
      order: [...new Set(Array.from({ length: random(6) }, () => pick(DIRECTIONS)))],
      mistakes: MISTAKES.filter(() => random(4) === 0),
    };
    return caseOf(maze, adaptOptions(options));
  });
  const odd = [{}, { start: { x: 1, y: 0 } }, { goals: [{ x: 0, y: 0 }] }];
  const wide = caseOf(parseMaze('S.#...\n..#...\n....E.\n..#.3.\n......\n......'), { size: 2 });
  return [...mixed, wide, ...odd.map((ends) => caseOf({ ...parseMaze('S#E'), ...ends }, {}))];
}

const sourceOf = (write, { trace, maze }, place: number) =>
  write(trace, maze, true, LANGUAGES[place % 3])
    .map(({ text }) => text)
    .join('\n');

function expectCoreAnswers(cases, output: string): void {
  const answers = output.split('expanded ').slice(1);
  expect(answers).toHaveLength(cases.length);
  cases.forEach(({ trace, result }, place) => {
    const [expanded, cost, path] = answers[place].split('\n');
    const found = cost !== 'no path';
    expect(
      { expanded: Number(expanded), cost: found ? Number(cost.slice(5)) : Infinity, path },
      JSON.stringify(trace.options),
    ).toEqual({
      expanded: result.expanded,
      cost: found ? expect.closeTo(result.cost, 4) : result.cost,
      path: found ? `path ${result.path.map(({ x, y }) => `(${x}, ${y})`).join(' ')}` : '',
    });
  });
}

test('the Python listings take the same cells and find the same path as the core', () => {
  const cases = makeCases(400);
  writeFileSync(
    join(folder, 'all.json'),
    JSON.stringify(cases.map((each, place) => sourceOf(python, each, place))),
  );
  const script = 'import json\nfor source in json.load(open("all.json", encoding="utf-8")): exec(source, {})';
  expectCoreAnswers(cases, run('python3', '-c', script));
});

test('the C++ listings take the same cells and find the same path as the core', { tags: 'slow' }, () => {
  const cases = makeCases(40);
  // Compiling is slow, so the programs go into one file, each in a namespace.
  const sources = cases.map((each, place) => sourceOf(cpp, each, place));
  const isInclude = /^#include.*$/gm;
  const parts = sources.map(
    (source, place) =>
      `namespace n${place} {\n${source.replace(isInclude, '').replace('int main', 'void main').replace('return 0;', 'return;')}\n}`,
  );
  const calls = cases.map((_, place) => `n${place}::main();`).join('');
  const includes = new Set(sources.flatMap((source) => source.match(isInclude)));
  writeFileSync(join(folder, 'all.cpp'), [...includes, ...parts, `int main() { ${calls} }`].join('\n'));
  writeFileSync(join(folder, 'one.cpp'), sources[0]);
  for (const [name, covered] of Object.entries({ all: cases, one: cases.slice(0, 1) })) {
    run(process.env.CXX ?? 'c++', '-std=c++17', `${name}.cpp`, '-o', name);
    expectCoreAnswers(covered, run(join(folder, name)));
  }
});

test.each(MISTAKES)('%s is one marked line in each language', (mistake) => {
  const { trace, maze } = caseOf(parseMaze('S.E'), { mistakes: [mistake] });
  for (const lines of [
    pseudocode(trace, 'en'),
    python(trace, maze, true, 'en'),
    cpp(trace, maze, true, 'en'),
  ]) {
    expect(lines.filter(({ faulty }) => faulty).map(({ text }) => text)).toEqual([
      expect.stringMatching(/MISTAKE$/),
    ]);
  }
});
