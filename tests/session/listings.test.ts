import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cpp } from '../../web/features/code/cpp/index.js';
import { pseudocode } from '../../web/features/code/pseudocode.js';
import { python } from '../../web/features/code/python/index.js';
import { runningRoles } from '../../web/features/code/running.js';
import { generateMaze, init, Pathfinder, parseMaze } from '../../web/index.js';
import { LANGUAGES } from '../../web/language/catalogue.js';
import { loadLanguage } from '../../web/language/lazy.js';
import { isBasic } from '../../web/model/algorithms.js';
import { ALGORITHMS, DIRECTIONS, REVISITS } from '../../web/model/options/schema.js';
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
import { GraphDrawing } from '../../web/session/graph-drawing.js';
import { mazeForUnit, traceSearch } from '../../web/solver/pathfinder.js';
import { adaptOptions } from '../../web/solver/refusal.js';
import { randomGraph } from '../graph/oracle.js';

const folder = mkdtempSync(join(tmpdir(), 'starmaze-'));
beforeAll(() => Promise.all([init(), ...LANGUAGES.map(loadLanguage)]));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd: folder, encoding: 'utf8' });

function caseOf(maze: Maze, options: Options) {
  const finder = new Pathfinder(maze);
  const unit = mazeForUnit(finder, maze, options.size);
  return ran(unit, traceSearch(finder, options));
}

/** A search that is longer than this has no result, and is left out. */
const MOST_STEPS = 3000;

function ran(space, trace) {
  trace.seek(MOST_STEPS);
  return { space, trace, result: trace.result };
}

const ODD_NAMES = [
  '北京',
  'b @take',
  'x @!',
  '~',
  '"; #',
  'a\\',
  '{cell}',
  '__proto__',
  "it's",
  '%s',
  'É',
  '😀',
  '（',
  'a',
  'A',
];

/** Many ways, an h that misleads, and a goal that comes last: nodes are often reopened, and often tie. */
function tangledGraph(random) {
  const names = [...'DBAFCEH'];
  const edge = (from, to) => ({ from, to, cost: random(9), bothWays: true });
  return {
    nodes: [...names.map((name) => ({ name, h: 5 * random(3) })), { name: 'G', h: 90 }],
    edges: [...names.flatMap((from) => [0, 1].map(() => edge(from, names[random(7)]))), edge('H', 'G')],
    start: 'D',
    goals: ['G'],
  };
}

function graphCases(count: number) {
  const random = seededRandom();
  const pick = (choices) => choices[random(choices.length)];
  return Array.from({ length: count }, (_, place) => {
    const tangled = random(3) === 0;
    const plain = (tangled ? tangledGraph : randomGraph)(random);
    const shift = random(ODD_NAMES.length);
    const rename = (name) => (place % 2 ? name : ODD_NAMES[(name.charCodeAt(0) + shift) % ODD_NAMES.length]);
    // Tenths, whose sums are inexact.
    const scale = (value) => (place % 3 ? value : Number((value / 5).toFixed(1)));
    const graph = {
      nodes: plain.nodes.map(({ name, h }) => ({ name: rename(name), h: scale(h) })),
      edges: plain.edges.map(({ from, to, cost, bothWays }) => ({
        from: rename(from),
        to: rename(to),
        cost: scale(cost),
        bothWays,
      })),
      start: rename(plain.start),
      goals: plain.goals.map(rename),
    };
    const options = {
      algorithm: pick(['astar', 'astar', 'greedy', ...ALGORITHMS.filter(isBasic)]),
      revisit: tangled ? 'reopen' : pick(REVISITS),
      tieBreak: pick(TIE_BREAKS),
      heuristic: pick(['auto', 'auto', 'auto', 'zero']),
      weight: pick([1, 1, 1, 0, 1.5]),
      mistakes: MISTAKES.filter(() => random(8) === 0),
    };
    return ran(graph, new GraphDrawing(graph).search(adaptOptions(options, 'graph')));
  });
}

function makeCases(count: number) {
  const random = seededRandom();
  const pick = (choices) => choices[random(choices.length)];
  const mixed = Array.from({ length: count }, (_, seed) => {
    const revisit = pick(REVISITS);
    const size = revisit === 'tree' ? { width: 4, height: 3 } : { width: 12, height: 9 };
    const maze = generateMaze({ kind: 'random', ...size, seed, density: 0.2 });
    if (seed % 3 === 0) maze.costs = maze.costs.map((cost) => cost * pick([1, 1, 2, 200]));
    if (seed % 4 === 0) maze.goals.push({ x: size.width - 3, y: 1 });
    const options = {
      algorithm: pick(['astar', ...ALGORITHMS.filter(isBasic)]),
      revisit,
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
  const short = mixed.filter(({ result }) => result);
  expect(short.length).toBeGreaterThan(0.8 * count);
  // Two parts with a goal in each, on even ground and on terrain.
  const landmarked = ['.', '7'].map((price) =>
    caseOf(parseMaze(`S..#..#...\n.#.#${price}.#.E.\n.#..${price}.#...\n..##${price}E#...`), {
      heuristic: 'landmarks',
      diagonal: 'no-corners',
    }),
  );
  return [...short, wide, ...landmarked, ...odd.map((ends) => caseOf({ ...parseMaze('S#E'), ...ends }, {}))];
}

const sourceOf = (write, { trace, space }, place: number) =>
  write(trace, space, true, LANGUAGES[place % 3])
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
      path: found
        ? `path ${result.path.map((at) => (typeof at === 'string' ? at : `(${at.x}, ${at.y})`)).join(' ')}`
        : '',
    });
  });
}

test('the Python listings take the same cells and find the same path as the core', () => {
  const cases = [...makeCases(600), ...graphCases(1500)];
  writeFileSync(
    join(folder, 'all.json'),
    JSON.stringify(cases.map((each, place) => sourceOf(python, each, place))),
  );
  const script = 'import json\nfor source in json.load(open("all.json", encoding="utf-8")): exec(source, {})';
  expectCoreAnswers(cases, run('python3', '-X', 'utf8', '-c', script));
});

test.for([
  ['mazes', makeCases],
  ['graphs', graphCases],
])(
  'the C++ listings of %s take the same nodes and find the same path as the core',
  { tags: 'slow', timeout: 600_000 },
  ([, make]) => {
    const cases = make(40);
    // Compiling is slow, so the programs go into one file, each in a namespace.
    const sources = cases.map((each, place) => sourceOf(cpp, each, place));
    const isInclude = /^#include.*$/gm;
    const parts = sources.map(
      (source, place) =>
        `namespace n${place} {\n${source.replace(isInclude, '').replace('int main', 'void main').replace('  return 0;', 'return;')}\n}`,
    );
    const calls = cases.map((_, place) => `n${place}::main();`).join('');
    const includes = new Set(sources.flatMap((source) => source.match(isInclude)));
    writeFileSync(join(folder, 'all.cpp'), [...includes, ...parts, `int main() { ${calls} }`].join('\n'));
    writeFileSync(join(folder, 'one.cpp'), sources[0]);
    for (const [name, covered] of Object.entries({ all: cases, one: cases.slice(0, 1) })) {
      run(process.env.CXX ?? 'c++', '-std=c++17', `${name}.cpp`, '-o', name);
      expectCoreAnswers(covered, run(join(folder, name)));
    }
  },
);

test.each(MISTAKES)('%s is one marked line in each language', (mistake) => {
  const { trace, space: maze } = caseOf(parseMaze('S.E'), { mistakes: [mistake] });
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

test('at every moment, each listing has exactly one line to light', () => {
  const lit = new Set();
  for (const { trace, space } of [...makeCases(20), ...graphCases(100)]) {
    const graph = 'nodes' in space ? space : undefined;
    const listings = [
      pseudocode(trace, 'en', graph),
      python(trace, space, true, 'en'),
      cpp(trace, space, true, 'en'),
    ];
    const roles = new Set();
    for (let step = 0; step <= 20; step++)
      for (const tried of [0, 1, 2, 3, Infinity]) {
        trace.seek(step, tried);
        const { now, visited } = runningRoles(trace, tried < Infinity);
        for (const role of [now, ...visited]) roles.add(role);
      }
    for (const role of roles) {
      lit.add(role);
      const counts = listings.map((lines) => lines.filter((line) => line.role === role).length);
      expect(counts, `${role} ${JSON.stringify(trace.options)}`).toEqual([1, 1, 1]);
    }
  }
  expect([...lit]).toEqual(
    expect.arrayContaining(['reopen', 'bound', 'deepen', 'closed', 'compare', 'fail']),
  );
});

test('the lit line is the one that says what has happened', () => {
  const edge = (from, to, cost) => ({ from, to, cost, bothWays: false });
  const graph = {
    nodes: Object.entries({ S: 7, A: 7, B: 0, G: 0 }).map(([name, h]) => ({ name, h })),
    edges: [edge('S', 'A', 1), edge('S', 'B', 4), edge('A', 'B', 2), edge('B', 'G', 5), edge('B', 'S', 1)],
    start: 'S',
    goals: ['G'],
  };
  const litLine = (options, step, tried) => {
    const trace = new GraphDrawing(graph).search(options);
    trace.seek(step, tried);
    const { now } = runningRoles(trace, true);
    return pseudocode(trace, 'en', graph)
      .find(({ role }) => role === now)
      .text.trim();
  };
  expect(litLine({}, 3, 1)).toBe('if next is closed: reopen it');
  expect(litLine({}, 2, 2)).toBe('if next is new or g < next.g:');
  expect(litLine({ revisit: 'never' }, 3, 1)).toBe('if next is closed: skip it');
  expect(litLine({ revisit: 'tree' }, 2, 2)).toBe('if next is on path: skip it');
  expect(litLine({ algorithm: 'idastar' }, 1, 1)).toBe('if f > bound: leave next out');
  expect(litLine({ algorithm: 'ids' }, 1, 1)).toBe('if depth > bound: leave next out');
});
