import { existsSync } from 'node:fs';
import { decodeText } from '../formats/decode-text.js';
import { parseMaze } from '../formats/read.js';
import { checkScenarioFits, matchesPublished, parseScenarios, type Scenario } from '../formats/scenarios.js';
import type { Maze, Options, Point, Result } from '../model/types.js';
import { Pathfinder } from '../solver/pathfinder.js';
import { type PrepareOptions, prepare } from '../solver/prepared/index.js';
import { aboutFile, nameOf, readBytes } from '../terminal/files.js';
import { checkFlags, type Flags, searchOptions, UsageError } from '../terminal/flags.js';
import { print } from '../terminal/output.js';
import { findBeside } from '../terminal/tile-map.js';
import { counted, formatCost } from './solve.js';

const MOST_LISTED = 20;

type Wrong = Pick<Scenario, 'line' | 'start' | 'goal'> & { published: number; cost: number };
type Tally = {
  scenarios: number;
  expanded: number;
  milliseconds: number;
  preparing?: number;
  wrong: Wrong[];
};
type Solver = { solve(start: Point, goal: Point): Result; dispose(): void };

async function solverFor(maze: Maze, options: Options, tally: Tally): Promise<Solver> {
  if (tally.preparing === undefined) {
    const finder = new Pathfinder(maze);
    return {
      solve: (start, goal) => finder.solve({ ...options, start, goal }),
      dispose: () => finder.dispose(),
    };
  }
  const began = performance.now();
  // It refuses the other rules itself.
  const routes = await prepare(maze, options as PrepareOptions);
  tally.preparing += performance.now() - began;
  return { solve: (start, goal) => routes.solve({ start, goal }), dispose: () => routes.dispose() };
}

function findMap(file: string, name: string): string {
  const found = [findBeside(file, name), file.replace(/\.scen$/i, '')].find(
    (path) => path !== file && existsSync(path),
  );
  if (found) return found;
  throw new UsageError(
    `${nameOf(file)}: cannot find the map ${name}. Put it beside this file, or give --map FILE.`,
  );
}

async function runOnMap(file: string, map: string, scenarios: Scenario[], options: Options, tally: Tally) {
  const maze = await aboutFile(map, async () => parseMaze(decodeText(await readBytes(map))));
  await aboutFile(file, () => {
    for (const scenario of scenarios) checkScenarioFits(scenario, maze);
  });
  const solver = await solverFor(maze, options, tally);
  const began = performance.now();
  for (const scenario of scenarios) {
    const { line, start, goal, length } = scenario;
    const result = solver.solve(start, goal);
    const cost = result.status === 'found' ? result.cost : Number.POSITIVE_INFINITY;
    tally.expanded += result.expanded;
    if (!matchesPublished(scenario, cost)) tally.wrong.push({ line, start, goal, published: length, cost });
  }
  tally.milliseconds += performance.now() - began;
  solver.dispose();
}

function describe({ scenarios, wrong, expanded, milliseconds, preparing }: Tally): string[] {
  const lines = wrong.slice(0, MOST_LISTED).map(({ line, start, goal, published, cost }) => {
    const ends = `(${start.x}, ${start.y}) to (${goal.x}, ${goal.y})`;
    return `Line ${line}: ${ends}: published ${formatCost(published)}, found ${formatCost(cost)}`;
  });
  if (wrong.length > MOST_LISTED)
    lines.push(`… and ${wrong.length - MOST_LISTED} more (--json lists them all)`);
  const time = `in ${milliseconds.toFixed(0)} ms`;
  const work =
    preparing === undefined
      ? `${counted(expanded, 'cell')} expanded ${time}`
      : `prepared in ${preparing.toFixed(0)} ms and answered ${time}`;
  return [...lines, `${scenarios - wrong.length} of ${counted(scenarios, 'length')} match; ${work}.`];
}

export async function runScen(file: string, flags: Flags): Promise<number> {
  if (flags.prepared)
    checkFlags(flags, ['prepared', 'json', 'map', 'diagonal', 'cost-model'], 'scen --prepared');
  const options: Options = { diagonal: 'no-corners', ...searchOptions(flags) };
  if (options.costModel && options.costModel !== 'exact') {
    throw new UsageError(
      `Published lengths count a move as 1 or √2, so --cost-model ${options.costModel} cannot match them.`,
    );
  }
  const scenarios = await aboutFile(file, async () => parseScenarios(decodeText(await readBytes(file))));
  const byMap = new Map<string, Scenario[]>();
  for (const scenario of scenarios) {
    const name = flags.map ?? scenario.map;
    if (!byMap.get(name)?.push(scenario)) byMap.set(name, [scenario]);
  }
  const tally: Tally = { scenarios: scenarios.length, expanded: 0, milliseconds: 0, wrong: [] };
  if (flags.prepared) tally.preparing = 0;
  for (const [name, group] of byMap)
    await runOnMap(file, flags.map ?? findMap(file, name), group, options, tally);
  await print(flags.json ? JSON.stringify(tally) : describe(tally).join('\n'));
  return tally.wrong.length === 0 ? 0 : 1;
}
