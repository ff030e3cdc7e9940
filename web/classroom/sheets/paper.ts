// The sheets and their key as HTML, one to a printed page. A blank sheet is drawn without running its search.

import type { Language } from '../../language/catalogue.js';
import { traitsOf } from '../../model/algorithms.js';
import { cellOf } from '../../model/grid-space.js';
import { pointAt } from '../../model/maze.js';
import { formatPoint, formatScore } from '../../model/numbers.js';
import { kebabCase } from '../../model/options/schema.js';
import { algorithmName } from '../../model/options/words.js';
import type { Point, Scene, Scores } from '../../model/types.js';
import type { GridTrace } from '../../solver/trace/types.js';
import { classText } from '../texts/index.js';
import styles from './paper.css?raw';
import { BLACK_AND_WHITE, mazeSvg } from './picture.js';
import { printedRules } from './rule-words.js';
import { withPaperDefaults } from './rules.js';
import { type Homework, LEVELS, withTrace } from './sheets.js';

export type PaperKind = 'sheets' | 'key';
/** A homework with its sheets made. */
export type SheetSet = Homework & { sheets: Scene[]; language: Language };

export const PAPER_CSS: string = styles;

/** In pixels. The widest maze's cells are 9 mm, room for three small numbers. */
const MAZE_WIDTH = 280;

/** The table's columns of scores. The last decides what is taken. */
const SCORES: Record<string, (keyof Scores)[]> = { f: ['g', 'h', 'f'], g: ['g'], h: ['g', 'h'] };
const scoresOf = ({ options }: GridTrace) => SCORES[traitsOf(options.algorithm).ranking] ?? [];

const tags = (name: string, texts: (string | number)[]) =>
  texts.map((text) => `<${name}>${text}</${name}>`).join('');

/** Runs the search to its end, with a row for each step. */
function filledRows(trace: GridTrace, name: (cell: Point) => string): string[][] {
  const scores = scoresOf(trace);
  const ranked = scores.at(-1);
  const rows: string[][] = [];
  while (!trace.done) {
    trace.seek(trace.step + 1);
    const [taken, ...events] = trace.events();
    const offered = events
      .filter(({ kind }) => kind === 'add' || kind === 'improve')
      .map(
        (cell) =>
          [name(cellOf(cell.node)), ...(ranked ? [formatScore(cell[ranked])] : [])].join('\u00a0') +
          (cell.kind === 'add' ? '' : '*'),
      );
    const parent = trace.step === 1 ? '–' : name(cellOf(taken.from));
    rows.push([
      name(cellOf(taken.node)),
      ...scores.map((score) => formatScore(taken[score])),
      parent,
      offered.join('; '),
    ]);
  }
  return rows;
}

function table({ language, level }: SheetSet, trace: GridTrace, filled: string[][] | undefined): string {
  const t = classText(language);
  const scores = scoresOf(trace);
  const score = scores.at(-1);
  const added = score ? t('column.added', { score }) : t('column.addedPlain');
  const heads = [t('column.step'), t('column.taken'), ...scores, t('column.parent'), added];
  const classes = ['step', 'cell', ...scores.map(() => 'score'), 'cell', 'added'];
  const rows = filled ?? Array.from({ length: LEVELS[level].rows }, () => heads.slice(1).map(() => ''));
  return `<table><thead><tr>${heads.map((head, i) => `<th class="${classes[i]}">${head}</th>`).join('')}</tr></thead>
<tbody>${rows.map((row, i) => `<tr>${tags('td', [i + 1, ...row])}</tr>`).join('\n')}</tbody></table>`;
}

/** The flags that make this set again. They stay off the students' sheets, since they also make the key. */
export function flagsOf({ count, seed, level, coordinates, options }: Homework): string {
  const all = Object.entries({ count, seed, level, coordinates, ...withPaperDefaults(options) });
  const given = all.filter(([, value]) => value !== undefined && value !== false && String(value) !== '');
  return given.map(([name, value]) => `--${kebabCase(name)} ${value}`).join(' ');
}

function page(set: SheetSet, kind: PaperKind, index: number, trace: GridTrace): string {
  const { language, coordinates } = set;
  const t = classText(language);
  const { maze, options } = set.sheets[index];
  const name = (cell: Point) => formatPoint(cell, coordinates);
  const filled = kind === 'key' ? filledRows(trace, name) : undefined;
  const result = filled && trace.result;
  const algorithm = algorithmName(options, language);
  const walls = [...maze.costs].flatMap((cost, cell) => (cost === 0 ? name(pointAt(maze, cell)) : []));
  const view = { coordinates, rulers: true, labels: 'order' } as const;
  const picture = mazeSvg(
    { maze, theme: 'light', palette: BLACK_AND_WHITE, view, language, trace: filled && trace },
    Math.floor(MAZE_WIDTH / maze.width),
    t('walls', { cells: walls.join(' ') }),
  );
  const line = (label: string, value = '', width = '') =>
    `<span class="line ${width}">${label}<span>${value}</span></span>`;
  const rules = printedRules(trace, set).map((rule) => `<p><b>${rule.name}</b> ${rule.text}</p>`);
  const ends = { start: name(maze.start as Point), goal: name(maze.goals[0]) };
  const handIn = filled
    ? `${t('key.about')} <code>starmaze worksheet ${flagsOf(set)}</code>`
    : t('handIn', { sheet: index + 1 });
  return `<section class="sheet ${kind}" lang="${language}">
<header><h2>${t(`title.${kind}`, { sheet: index + 1, algorithm })}</h2>${filled ? '' : line(t('name'))}</header>
<div class="task"><figure>${picture}<figcaption>${t('ends', ends)}</figcaption></figure>
${rules.join('\n')}</div>
${table(set, trace, filled)}
<p class="lines">${line(t('path'), result?.path.map(name).join(' → '))}${line(t('cost'), result && formatScore(result.cost), 'short')}</p>
<footer>${handIn}</footer>
</section>`;
}

/** The markup of one page, for `PAPER_CSS`. Its language must be loaded. */
export const paperPage = (set: SheetSet, kind: PaperKind, index: number): string =>
  withTrace(set.sheets[index], (trace) => page(set, kind, index, trace));

export function paperFile(set: SheetSet, kind: PaperKind): string {
  return `<!doctype html>
<html lang="${set.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=760">
<title>${classText(set.language)(`file.${kind}`)}</title>
<style>@page{margin:12mm}body{margin:0}${PAPER_CSS}</style>
${set.sheets.map((_, index) => paperPage(set, kind, index)).join('\n')}
</html>
`;
}
