// The narration and the open list, as a picture shows them. Lengths are CSS pixels.
import { drawnName } from '../board/graph/layout/sizes.js';
import type { Font, Painter } from '../board/paint/painter.js';
import type { Palette } from '../board/paint/palette.js';
import { drawSwatch } from '../board/paint/swatches.js';
import { fitText } from '../board/paint/text.js';
import { elementText } from '../element/texts/index.js';
import { tellEstimates } from '../features/graph-estimates/sentences.js';
import { plainSentence } from '../language/stress.js';
import { searchesPaths, traitsOf } from '../model/algorithms.js';
import { formatCount } from '../model/numbers.js';
import { type Sentences, tellStep, type Wording } from '../session/narration.js';
import type { Run } from '../session/run.js';
import { verdictOf } from '../session/verdict.js';
import { scoreWriter, textsFor } from '../session/wording.js';
import type { Area } from '../solver/trace/types.js';
import type { ExportRequest } from './request.js';
import { axesOf } from './words.js';
import { wrapText } from './wrap.js';

export const LIST_SIZE = { width: 236, height: 170 };
const LIST_ROW = 19;
/** Where each score's column ends. */
const SCORES = { g: 138, h: 184, f: 230 };
const STORY_TEXT = 14;
const LEADING = 1.45;
/** About the length of a step's sentences on one line. Longer ones are set smaller. */
const USUAL_STORY = 1500;

/** What the parts of a plate around its boards are drawn with. */
export type Easel = Wording & { painter: Painter; palette: Palette; unit: number };

export function write({ painter, unit }: Easel, text: string, x: number, y: number, font: Font): void {
  painter.text(text, { x: x * unit, y: y * unit }, { align: 'start', ...font, size: font.size * unit });
}

export function captionOf(run: Run, request: ExportRequest, wording: Wording): Sentences {
  const told = tellStep(run.trace, request.isMidStep(run), wording);
  const truth = request.runs.truth(run);
  if (run.trace?.done && truth?.excess) {
    const { headline, reasons } = verdictOf(run.trace, truth, wording);
    told.push(headline, ...reasons);
  }
  const review = request.reviewOf(run);
  if (review && run.onGraph()) told.push(...tellEstimates(run.drawing.graph, review, wording.language));
  return told.map(plainSentence);
}

const storyLines = ([main = '', ...details]: Sentences, size: number, width: number) =>
  [main, details.join(' ')].flatMap((text, part) =>
    wrapText(text, size, width).map((line) => ({ line, faint: part > 0 })),
  );

/** The room for this story, or without one, for those of a whole animation. */
export function storyHeight(story: Sentences | undefined, width: number): number {
  const lines = story ? storyLines(story, STORY_TEXT, width).length : Math.ceil(USUAL_STORY / width) + 1;
  return Math.ceil(lines * STORY_TEXT * LEADING);
}

export function drawStory(easel: Easel, story: Sentences, box: Area): void {
  let size = STORY_TEXT;
  while (storyLines(story, size, box.width).length * size * LEADING > box.height) size -= 0.5;
  for (const [i, { line, faint }] of storyLines(story, size, box.width).entries()) {
    const colour = faint ? easel.palette.faintInk : easel.palette.ink;
    write(easel, line, box.x, box.y + (i + 0.5) * size * LEADING, { colour, size });
  }
}

/** As much of the open list as the box holds, in the order that it would be taken unless that is `withheld`. */
export function drawOpenList(easel: Easel, run: Run, box: Area, withheld: boolean): void {
  const { trace } = run;
  if (!trace) return;
  const { painter, palette, unit, language, coordinates } = easel;
  const t = textsFor(elementText, language, run.drawing.kind);
  const faint = { colour: palette.faintInk, size: 12 };
  const middle = (row: number) => box.y + (row + 0.5) * LIST_ROW;
  const count = trace.openCount;
  write(easel, t('list.open'), box.x, middle(0), { colour: palette.ink, size: 14, bold: true });
  const [one, many] = searchesPaths(trace.options)
    ? (['list.path', 'list.paths'] as const)
    : (['list.one', 'list.count'] as const);
  const total = t(count === 1 ? one : many, { count: formatCount(count) });
  write(easel, total, box.x + SCORES.f, middle(0), { ...faint, align: 'end' });

  const writeRow = (
    row: number,
    cell: string,
    scoreOf: (name: keyof typeof SCORES) => string,
    font: Font,
  ) => {
    write(easel, cell, box.x + 4, middle(row), {
      ...font,
      size: fitText(cell, font.size, run.onGraph() ? 94 : 78),
    });
    for (const name of ['g', 'h', 'f'] as const) {
      const size = fitText(scoreOf(name), font.size, 42);
      write(easel, scoreOf(name), box.x + SCORES[name], middle(row), { ...font, size, align: 'end' });
    }
  };
  writeRow(1, run.onGraph() ? t('list.cell') : axesOf(easel), (name) => name, faint);
  const rows = Math.floor(box.height / LIST_ROW) - 2;
  const cells = trace.open(count > rows ? rows - 1 : rows);
  if (withheld) cells.sort((a, b) => a.node - b.node || b.g - a.g);
  if (cells.length > 0 && !trace.done && !withheld) {
    const next = {
      x: box.x * unit,
      y: (box.y + 2 * LIST_ROW) * unit,
      width: box.width * unit,
      height: LIST_ROW * unit,
    };
    painter.fillBox(next, 4 * unit, palette.open);
  }
  const twoSided = traitsOf(trace.options.algorithm).direction === 'both';
  for (const [i, cell] of cells.entries()) {
    writeRow(
      i + 2,
      drawnName(trace.space.nameOf(cell.node, coordinates)),
      (name) => scoreWriter(run.drawing.kind)(cell[name]),
      {
        colour: palette.ink,
        size: 12,
      },
    );
    if (twoSided && cell.side === 'backward')
      drawSwatch(
        painter,
        palette,
        'open-backward',
        { x: (box.x + 89) * unit, y: middle(i + 2) * unit },
        unit,
      );
  }
  const rest = count === 0 ? t('list.empty') : t('list.more', { count: formatCount(count - cells.length) });
  if (count === 0 || count > cells.length) write(easel, rest, box.x + 4, middle(cells.length + 2), faint);
}
