// A page of feedback: one file that needs no other, runs nothing and tells of one student alone.
import { describeConvention, type Fault } from '../../check/program/index.js';
import { escapeMarkup } from '../../export/markup.js';
import { formatMaze } from '../../formats/write/index.js';
import type { Language } from '../../language/catalogue.js';
import { isInside } from '../../model/cells.js';
import { mazeSvg } from '../sheets/picture.js';
import styles from './feedback.css?raw';
import type { Examined } from './grader.js';
import { gradingText } from './texts/index.js';

/** Plain text: `why` for the spreadsheet, and the rest for the page. */
export type Remarks = { why: string[]; paragraphs: string[]; afterPicture?: string[] };

type Score = { student: string; verdict: Examined['report']['verdict']; passed: number; of: number };

const [WIDEST_PICTURE, LARGEST_CELL] = [600, 48];

const tagged = (tag: string, text: string) => `<${tag}>${escapeMarkup(text)}</${tag}>`;
const paragraphs = (texts: string[] = []) => texts.map((text) => tagged('p', text));
const preformatted = (lines: string[]) => `<pre>${lines.map(escapeMarkup).join('\n')}</pre>`;

function picture({ maze, path, shortest, at, conventions }: Fault, language: Language): string[] {
  const t = gradingText(language);
  // A path that leaves the grid is drawn as far as its edge.
  const outside = path.findIndex((cell) => !isInside(maze, cell));
  const drawn = outside < 0 ? path : path.slice(0, outside);
  const wrong = at === undefined ? undefined : drawn[Math.min(at, drawn.length - 1)];
  const svg = mazeSvg(
    {
      maze,
      theme: 'light',
      language,
      view: { rulers: true, coordinates: conventions.coordinates },
      path: drawn,
      best: shortest,
      marks: wrong ? [{ ...wrong, kind: 'wrong' }] : [],
    },
    Math.min(LARGEST_CELL, Math.floor(WIDEST_PICTURE / Math.max(maze.width, maze.height))),
    t('page.maze'),
  );
  const legend = [
    drawn.length > 1 ? t('page.path') : [],
    shortest.length > 1 ? t('page.shortest') : [],
    wrong ? t('page.wrong') : [],
  ].flat();
  const text = formatMaze(maze, 'text').trimEnd().split('\n');
  return [
    `<figure>${svg}${tagged('figcaption', legend.join(' '))}</figure>`,
    tagged('p', t('page.text')),
    preformatted(text),
  ];
}

function howItWasRun({ file, report }: Examined, language: Language): string[] {
  const t = gradingText(language);
  const choices = 'choices' in report ? report.choices : [];
  const rows = [
    { name: t('page.file'), value: file },
    ...choices.map(({ name, value }) => describeConvention(name, value, language)),
  ].map(({ name, value }) => `<tr>${tagged('th', name)}${tagged('td', value)}</tr>`);
  const adapter = 'adapter' in report && report.adapter;
  return [
    ...(adapter ? [tagged('p', t('page.adapter')), preformatted(adapter.trim().split('\n'))] : []),
    tagged('h2', t('page.run')),
    `<table>${rows.join('')}</table>`,
  ];
}

export function feedbackPage(
  score: Score,
  remarks: Remarks,
  language: Language,
  examined?: Examined,
): string {
  const { student, verdict, passed, of } = score;
  const t = gradingText(language);
  const isJudged = verdict !== 'unclear' && verdict !== 'uncallable';
  const tone = verdict === 'passes' ? 'good' : isJudged ? 'bad' : 'unsure';
  const report = examined?.report;
  return [
    `<!doctype html><html lang="${language}"><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">`,
    '<meta name="viewport" content="width=device-width">',
    tagged('title', student),
    `<style>${styles}</style><main class="${tone}">`,
    tagged('h1', student),
    `<p class="score">${tagged('b', t(`verdict.${verdict}`))} ${escapeMarkup(isJudged ? t('page.score', { passed, of }) : t('page.unjudged'))}</p>`,
    ...paragraphs(remarks.paragraphs),
    ...(report && 'lesson' in report && 'maze' in report ? picture(report, language) : []),
    ...paragraphs(remarks.afterPicture),
    ...(examined ? howItWasRun(examined, language) : []),
    '</main></html>\n',
  ].join('\n');
}
