// `starmaze check MAZE_OR_GRAPH --path FILE` and `--steps FILE`.

import type { Language } from '../../language/catalogue.js';
import { describeError } from '../../model/describe-error.js';
import { MazeError } from '../../model/errors.js';
import { type Graph, isGraph } from '../../model/graph.js';
import { formatScore } from '../../model/numbers.js';
import type { Maze } from '../../model/types.js';
import { drawPath, MOST_DRAWN, MOST_LISTED } from '../../terminal/draw-path.js';
import { readText, STANDARD_STREAM } from '../../terminal/files.js';
import { type Flags, MAZE_FLAGS, SEARCH_FLAGS, UsageError, viewOptions } from '../../terminal/flags.js';
import { loadAnyScene, requireEnds } from '../../terminal/input.js';
import { askedLanguage } from '../../terminal/language.js';
import { print } from '../../terminal/output.js';
import {
  type AnswerDescription,
  answerText,
  answerTextsFor,
  describePath,
  describeSteps,
  plainMessage,
} from '../answer/describe.js';
import { judgeAnyPath, judgeAnySteps } from '../answer/judge.js';
import { placeName } from '../answer/places.js';
import type { AnswerPlace, CheckQuery, JudgedPath, JudgedSteps } from '../answer/types.js';

export const ANSWER_FLAGS = [
  ...Object.keys({ ...SEARCH_FLAGS, ...MAZE_FLAGS }),
  'path',
  'steps',
  'coordinates',
  'json',
  'lang',
];

/** What to print in either form, and whether the answer has no fault. */
type Report = { isRight: boolean; json: object; description: AnswerDescription; picture: string[] };

function drawPaths(
  maze: Maze,
  { verdict, cells, index, shortest }: JudgedPath,
  language: Language,
): string[] {
  const t = answerText(language);
  if (Math.max(maze.width, maze.height) > MOST_DRAWN || verdict === 'shortest') return [];
  const drawings: [string, string[]][] = [];
  if (index !== null) drawings.push([t('drawing.answer'), drawPath(maze, cells, cells[index])]);
  if (shortest.length > 0) drawings.push([t('drawing.shortest'), drawPath(maze, shortest)]);
  return drawings.flatMap(([title, rows]) => ['', title, ...rows]);
}

function nameShortest({ verdict, shortest }: JudgedPath<AnswerPlace>, language: Language): string[] {
  if (verdict === 'shortest' || shortest.length === 0 || shortest.length > MOST_DRAWN) return [];
  return ['', answerText(language)('graph.shortest', { path: shortest.join(' → ') })];
}

function listOpen(judged: JudgedSteps<AnswerPlace>, language: Language): string[] {
  const { open, index, coordinates } = judged;
  const t = answerTextsFor(judged, language);
  if (index === null || open.length === 0) return [];
  const rows = open
    .slice(0, MOST_LISTED)
    .map((cell) => [placeName(cell, coordinates), ...[cell.g, cell.h, cell.f].map(formatScore)]);
  const table = [[t('open.cell'), 'g', 'h', 'f'], ...rows];
  // A terminal gives a Chinese character two columns.
  const widthOf = (text: string) => text.replace(/\p{sc=Han}/gu, '  ').length;
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => widthOf(row[column]))));
  const pad = (text: string, column: number) => ' '.repeat(widths[column] + 2 - widthOf(text)) + text;
  const lines = table.map((row) => row.map(pad).join(''));
  const rest = open.length > MOST_LISTED ? [`  ${t('open.more')}`] : [];
  return ['', t('open.title', { step: index + 1 }), ...lines, ...rest];
}

function reportPath(space: Maze | Graph, answer: string, query: CheckQuery, language: Language): Report {
  const judged = judgeAnyPath(space, answer, query);
  const { verdict, cost, best, at, fault = null, legalUnder, shortestUnder, shortest, assumed } = judged;
  return {
    isRight: verdict === 'shortest',
    json: { verdict, cost, best, at, fault, legalUnder, shortestUnder, shortest, assumed },
    description: describePath(judged, language, true),
    picture: isGraph(space)
      ? nameShortest(judged, language)
      : drawPaths(space, judged as JudgedPath, language),
  };
}

function reportSteps(space: Maze | Graph, answer: string, query: CheckQuery, language: Language): Report {
  const judged = judgeAnySteps(space, answer, query);
  const { verdict, at, allowed, slip = null, open, assumed, rightUnder } = judged;
  return {
    isRight: verdict === 'right',
    json: { verdict, at, allowed, slip, open, assumed, rightUnder },
    description: describeSteps(judged, language),
    picture: listOpen(judged, language),
  };
}

/** Why an answer cannot be read is told in the learner's language too. */
function inLanguage(language: Language, judge: () => Report): Report {
  try {
    return judge();
  } catch (error) {
    throw error instanceof MazeError ? new UsageError(describeError(error, language)) : error;
  }
}

export async function runCheckAnswer(source: string, flags: Flags): Promise<number> {
  const file = flags.path ?? flags.steps;
  if (file === undefined || (flags.path !== undefined && flags.steps !== undefined))
    throw new UsageError('Give one answer to check: --path FILE or --steps FILE.');
  if (file === STANDARD_STREAM && source === STANDARD_STREAM)
    throw new UsageError('The maze and the answer cannot both come from standard input.');
  const language = await askedLanguage(flags);
  const scene = await loadAnyScene(source, flags);
  requireEnds(scene);
  const answer = await readText(file, flags);
  // A scene leaves out a default, but `--coordinates xy` is not the same as saying nothing.
  const { coordinates } = { ...scene.view, ...viewOptions(flags) };
  const report = flags.path === undefined ? reportSteps : reportPath;
  const { isRight, json, description, picture } = inLanguage(language, () =>
    report('graph' in scene ? scene.graph : scene.maze, answer, { ...scene.options, coordinates }, language),
  );
  const { headline, details, assumed } = description;
  const lines = [headline, ...details, ...assumed, ...picture];
  await print(
    flags.json
      ? JSON.stringify({ ...json, message: plainMessage(description) })
      : lines.map((line) => line.replace(/[\p{Cc}\u00a0]/gu, ' ')).join('\n'),
  );
  return isRight ? 0 : 1;
}
