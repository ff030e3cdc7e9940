// The sheets and their key as HTML, one to a printed page. A blank sheet shows nothing of its search.

import { clamp } from '../../board/paint/geometry.js';
import { escapeMarkup } from '../../export/markup.js';
import type { Language } from '../../language/catalogue.js';
import { traitsOf } from '../../model/algorithms.js';
import type { AnyScene, GraphScene } from '../../model/graph.js';
import { pointAt } from '../../model/maze.js';
import { formatPoint, formatScore } from '../../model/numbers.js';
import { kebabCase } from '../../model/options/schema.js';
import { algorithmName } from '../../model/options/words.js';
import type { NodeId } from '../../model/space.js';
import type { Point, Scene, Scores } from '../../model/types.js';
import type { GraphTrace } from '../../solver/graph/graph-trace.js';
import type { GridTrace, Trace } from '../../solver/trace/types.js';
import { classText, classTextFor } from '../texts/index.js';
import { withGraphTrace } from './graphs.js';
import { GRAPH_LEVELS, LEVELS } from './levels.js';
import styles from './paper.css?raw';
import { BLACK_AND_WHITE, graphSvg, printedMazeSvg } from './picture.js';
import { printedGraphRules, printedRules, type Rule } from './rule-words.js';
import { algorithmsOf, givenOptions, hasRounds, usesEstimates, withPaperDefaults } from './rules.js';
import { type Homework, stepsOf, withTrace } from './sheets.js';

export type PaperKind = 'sheets' | 'key';
/** A homework with its sheets made. */
export type SheetSet = Homework & { sheets: AnyScene[]; language: Language };

export const PAPER_CSS: string = styles;

/** In pixels. The widest maze's cells are 9 mm, room for three small numbers. */
const MAZE_WIDTH = 280;
/** A teacher's own maze may be narrow, or too large for that width. */
const CELL = { least: 30, most: 46 };
/** The rows for such a maze come in tens, so that they do not tell the number of steps. */
const ROWS_AT_ONCE = 10;

/** An open node has no fill on paper, and so needs its outline. */
const GRAPH_INKS = { ...BLACK_AND_WHITE, openEdge: BLACK_AND_WHITE.arrow };

/** The table's columns of scores. The last decides what is taken. */
const SCORES: Record<string, (keyof Scores)[]> = { f: ['g', 'h', 'f'], g: ['g'], h: ['g', 'h'] };
function scoresOf({ options }: Trace): (keyof Scores)[] {
  const { ranking, bound } = traitsOf(options.algorithm);
  return SCORES[bound === 'f' ? bound : ranking] ?? [];
}

const tags = (name: string, texts: (string | number)[]) =>
  texts.map((text) => `<${name}>${text}</${name}>`).join('');

/** Runs the search to its end, with a row for each step. */
function filledRows(trace: Trace, { coordinates }: SheetSet): string[][] {
  const name = (node: NodeId) => escapeMarkup(trace.space.nameOf(node, coordinates));
  const scores = scoresOf(trace);
  const ranked = scores.at(-1);
  const rows: string[][] = [];
  while (!trace.done) {
    trace.seek(trace.step + 1);
    const [taken, ...events] = trace.events();
    const offered = events
      .filter(({ kind }) => kind === 'add' || kind === 'improve' || kind === 'reopen')
      .map(
        (cell) =>
          [name(cell.node), ...(ranked ? [formatScore(cell[ranked])] : [])].join('\u00a0') +
          (cell.kind === 'add' ? '' : '*'),
      );
    const parent = taken.node === trace.start ? '–' : name(taken.from);
    rows.push([
      ...(hasRounds(trace.options) ? [formatScore(trace.bound)] : []),
      name(taken.node),
      ...scores.map((score) => formatScore(taken[score])),
      parent,
      offered.join('; '),
    ]);
  }
  return rows;
}

function blankRowsOf({ kind, level, maze, sheets }: SheetSet, index: number): number {
  if (!maze) return (kind ? GRAPH_LEVELS : LEVELS)[level].rows;
  return ROWS_AT_ONCE * (Math.floor(stepsOf(sheets[index]).length / ROWS_AT_ONCE) + 1);
}

function table(set: SheetSet, index: number, trace: Trace, filled: string[][] | undefined): string {
  const { language, kind } = set;
  const t = classTextFor(kind, language);
  const bound = hasRounds(trace.options) ? [t('column.bound')] : [];
  const scores = scoresOf(trace);
  const score = scores.at(-1);
  const added = score ? t('column.added', { score }) : t('column.addedPlain');
  const heads = [t('column.step'), ...bound, t('column.taken'), ...scores, t('column.parent'), added];
  const classes = [
    'step',
    ...bound.map(() => 'bound'),
    'cell',
    ...scores.map(() => 'score'),
    'cell',
    'added',
  ];
  const rows = filled ?? Array.from({ length: blankRowsOf(set, index) }, () => heads.slice(1).map(() => ''));
  return `<table><thead><tr>${heads.map((head, i) => `<th class="${classes[i]}">${head}</th>`).join('')}</tr></thead>
<tbody>${rows.map((row, i) => `<tr>${tags('td', [i + 1, ...row])}</tr>`).join('\n')}</tbody></table>`;
}

/** The flags that make this set again. They stay off the students' sheets, since they also make the key. */
export function flagsOf(homework: Homework): string {
  const { kind, count, seed, level, coordinates, terrain, maze } = homework;
  const set = maze
    ? { count, coordinates }
    : kind
      ? { kind, count, seed, level }
      : { count, seed, level, coordinates };
  const [algorithm, options] = [algorithmsOf(homework), givenOptions(homework)];
  // The defaults of one algorithm would bind the others.
  const rules = algorithm.length > 1 ? { ...options, algorithm } : withPaperDefaults(options, kind);
  const all = Object.entries({ ...set, ...rules });
  const given = all.filter(([, value]) => value !== undefined && value !== false && String(value) !== '');
  const flags = given.map(([name, value]) => `--${kebabCase(name)} ${value}`);
  return [maze && 'FILE', ...flags, terrain && '--terrain'].filter(Boolean).join(' ');
}

/** What a maze's page and a graph's differ in. `path` is empty until the search has run. */
type Task = { picture: string; caption: string; rules: Rule[]; given?: string; path?: string[] };

function mazeTask(set: SheetSet, { maze }: Scene, trace: GridTrace): Task {
  const { language, coordinates } = set;
  const t = classText(language);
  const name = (cell: Point) => formatPoint(cell, coordinates);
  const walls = [...maze.costs].flatMap((cost, cell) => (cost === 0 ? name(pointAt(maze, cell)) : []));
  const prices = [...maze.costs].flatMap((cost, cell) =>
    cost > 1 ? `${name(pointAt(maze, cell))} ×${cost}` : [],
  );
  const view = { coordinates, rulers: true, labels: 'order' } as const;
  const cell = clamp(Math.floor(MAZE_WIDTH / Math.max(maze.width, maze.height)), CELL.least, CELL.most);
  return {
    picture: printedMazeSvg(
      { maze, view, language, trace: trace.done ? trace : undefined },
      cell,
      t(prices.length > 0 ? 'wallsAndPrices' : 'walls', { cells: walls.join(' '), prices: prices.join(' ') }),
    ),
    caption: t('ends', { start: name(maze.start as Point), goal: name(maze.goals[0]) }),
    rules: printedRules(trace, set, prices.length > 0),
    path: trace.result?.path.map(name),
  };
}

function graphTask({ language }: SheetSet, { graph, options }: GraphScene, trace: GraphTrace): Task {
  const t = classText(language);
  const edges = graph.edges.map(({ from, to, cost }) => `${from}–${to} ${cost}`).join(', ');
  const names = tags('th', [t('graph.node'), ...graph.nodes.map(({ name }) => escapeMarkup(name))]);
  const estimates = tags(
    'td',
    graph.nodes.map(({ h }) => h),
  );
  const shown = trace.done ? { trace, view: { labels: 'order' } as const } : {};
  return {
    picture: graphSvg(
      { graph, theme: 'light', palette: GRAPH_INKS, ...shown },
      t('graph.picture', { edges }),
    ),
    caption: escapeMarkup(t('graph.ends', { start: String(graph.start), goal: graph.goals[0] })),
    rules: printedGraphRules(trace.options, language),
    given: usesEstimates(options)
      ? `<table class="estimates"><tr>${names}</tr><tr><th>h</th>${estimates}</tr></table>`
      : '',
    path: trace.result?.path.map(escapeMarkup),
  };
}

function page(set: SheetSet, kind: PaperKind, index: number, trace: Trace, taskOf: () => Task): string {
  const { language } = set;
  const t = classTextFor(set.kind, language);
  const filled = kind === 'key' ? filledRows(trace, set) : undefined;
  const { picture, caption, rules, given = '', path } = taskOf();
  const algorithm = algorithmName(trace.options, language);
  const line = (label: string, value = '', width = '') =>
    `<span class="line ${width}">${label}<span>${value}</span></span>`;
  const handIn = filled
    ? `${t('key.about')} <code>starmaze worksheet ${flagsOf(set)}</code>`
    : t('handIn', { sheet: index + 1 });
  return `<section class="sheet ${kind}${set.maze ? ' own' : ''}" lang="${language}">
<header><h2>${t(`title.${kind}`, { sheet: index + 1, algorithm })}</h2>${filled ? '' : line(t('name'))}</header>
<div class="task"><figure>${picture}<figcaption>${caption}</figcaption>${given}</figure>
${rules.map((rule) => `<p><b>${rule.name}</b> ${rule.text}</p>`).join('\n')}</div>
${table(set, index, trace, filled)}
<p class="lines">${line(t('path'), path?.join(' → '))}${line(t('cost'), trace.result && formatScore(trace.result.cost), 'short')}</p>
<footer>${handIn}</footer>
</section>`;
}

/** The markup of one page, for `PAPER_CSS`. Its language must be loaded. */
export function paperPage(set: SheetSet, kind: PaperKind, index: number): string {
  const sheet = set.sheets[index];
  return 'graph' in sheet
    ? withGraphTrace(sheet.graph, sheet.options, (trace) =>
        page(set, kind, index, trace, () => graphTask(set, sheet, trace)),
      )
    : withTrace(sheet, (trace) => page(set, kind, index, trace, () => mazeTask(set, sheet, trace)));
}

/** The indices of the sheets that get a page. The copies of a teacher's own maze share one key. */
export function pagesToPrint(set: SheetSet, kind: PaperKind): number[] {
  return [...set.sheets.keys()].slice(0, set.maze && kind === 'key' ? algorithmsOf(set).length : undefined);
}

export function paperFile(set: SheetSet, kind: PaperKind): string {
  return `<!doctype html>
<html lang="${set.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=760">
<title>${classText(set.language)(`file.${kind}`)}</title>
<style>@page{margin:12mm}body{margin:0}${PAPER_CSS}</style>
${pagesToPrint(set, kind)
  .map((index) => paperPage(set, kind, index))
  .join('\n')}
</html>
`;
}
