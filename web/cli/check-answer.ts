// `starmaze check MAZE --path FILE` and `--steps FILE`.
import { type Description, describePath, describeSteps, plainMessage } from '../check/answer/describe.js';
import { judgePath } from '../check/answer/path.js';
import { judgeSteps } from '../check/answer/steps.js';
import type { CheckQuery, JudgedPath, JudgedSteps } from '../check/answer/types.js';
import type { Maze } from '../lib/types.js';
import { formatPoint, formatScore } from '../session/numbers.js';
import { readText, STANDARD_STREAM } from './files.js';
import { type Flags, MAZE_FLAGS, SEARCH_FLAGS, UsageError, viewOptions } from './flags.js';
import { loadScene, requireEnds } from './input.js';
import { print } from './output.js';
import { drawPath, MOST_DRAWN, MOST_LISTED } from './solve.js';

export const ANSWER_FLAGS = [
  ...Object.keys({ ...SEARCH_FLAGS, ...MAZE_FLAGS }),
  'path',
  'steps',
  'coordinates',
  'json',
];

/** What to print in either form, and whether the answer has no fault. */
type Report = { isRight: boolean; json: object; description: Description; picture: string[] };

function drawPaths(maze: Maze, { verdict, cells, index, shortest }: JudgedPath): string[] {
  if (Math.max(maze.width, maze.height) > MOST_DRAWN || verdict === 'shortest') return [];
  const drawings: [string, string[]][] = [];
  if (index !== null)
    drawings.push(['The answer (! is the first cell at fault):', drawPath(maze, cells, cells[index])]);
  if (shortest.length > 0) drawings.push(['A shortest path:', drawPath(maze, shortest)]);
  return drawings.flatMap(([title, rows]) => ['', title, ...rows]);
}

function listOpen({ open, index, coordinates }: JudgedSteps): string[] {
  if (index === null || open.length === 0) return [];
  const rows = open
    .slice(0, MOST_LISTED)
    .map((cell) => [formatPoint(cell, coordinates), ...[cell.g, cell.h, cell.f].map(formatScore)]);
  const table = [['cell', 'g', 'h', 'f'], ...rows];
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  const lines = table.map((row) => row.map((text, column) => text.padStart(widths[column] + 2)).join(''));
  const rest = open.length > MOST_LISTED ? ['  … (--json lists them all)'] : [];
  return ['', `The open list before step ${index + 1}:`, ...lines, ...rest];
}

function reportPath(maze: Maze, answer: string, query: CheckQuery): Report {
  const judged = judgePath(maze, answer, query);
  const { verdict, cost, best, at, fault = null, legalUnder, shortest, assumed } = judged;
  return {
    isRight: verdict === 'shortest',
    json: { verdict, cost, best, at, fault, legalUnder, shortest, assumed },
    description: describePath(judged, 'en', true),
    picture: drawPaths(maze, judged),
  };
}

function reportSteps(maze: Maze, answer: string, query: CheckQuery): Report {
  const judged = judgeSteps(maze, answer, query);
  const { verdict, at, allowed, slip = null, open, assumed } = judged;
  return {
    isRight: verdict === 'right',
    json: { verdict, at, allowed, slip, open, assumed },
    description: describeSteps(judged, 'en'),
    picture: listOpen(judged),
  };
}

export async function runCheckAnswer(source: string, flags: Flags): Promise<number> {
  const file = flags.path ?? flags.steps;
  if (file === undefined || (flags.path !== undefined && flags.steps !== undefined))
    throw new UsageError('Give one answer to check: --path FILE or --steps FILE.');
  if (file === STANDARD_STREAM && source === STANDARD_STREAM)
    throw new UsageError('The maze and the answer cannot both come from standard input.');
  const scene = await loadScene(source, flags);
  requireEnds(scene);
  const answer = await readText(file, flags);
  // A scene leaves out a default, but `--coordinates xy` is not the same as saying nothing.
  const { coordinates } = { ...scene.view, ...viewOptions(flags) };
  const report = flags.path === undefined ? reportSteps : reportPath;
  const { isRight, json, description, picture } = report(scene.maze, answer, {
    ...scene.options,
    coordinates,
  });
  const { headline, details, assumed } = description;
  const lines = [headline, ...details, ...assumed, ...picture];
  await print(
    flags.json
      ? JSON.stringify({ ...json, message: plainMessage(description) })
      : lines.join('\n').replaceAll('\u00a0', ' '),
  );
  return isRight ? 0 : 1;
}
