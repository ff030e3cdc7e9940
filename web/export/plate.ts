import type { Size } from '../board/geometry.js';
import { Lens } from '../board/lens.js';
import type { Painter } from '../board/painter.js';
import { PALETTES } from '../board/palette.js';
import { Picture } from '../board/picture.js';
import { fitText, textWidth } from '../board/sheet.js';
import { algorithmName, settingNames } from '../lib/option-words.js';
import type { Area } from '../lib/trace-types.js';
import type { Point } from '../lib/types.js';
import type { Language } from '../locales/catalogue.js';
import { exportTexts } from '../locales/export/index.js';
import type { Run } from '../session/run.js';
import type { ExportRequest } from './request.js';
import { outcome } from './words.js';

// In CSS pixels.
const LARGEST_CELL = 60;
const MARGIN = 16;
const NARROWEST_PANE = 330;
const TITLE_LINE = 24;
const LINE = 18;
const SMALL_TEXT = 12;

// Four entries leave room for the link under the narrowest pane.
const LEGEND = ['open', 'closed', 'wall', 'path'] as const;
const LEGEND_WITH_BEST = ['open', 'closed', 'path', 'best'] as const;

export const STILL_ROOM = { width: 1280, height: 1100 };
export const ANIMATION_ROOM = { width: 1080, height: 720 };

type Format = {
  /** The most that the boards may cover together, in CSS pixels. */
  room: Size;
  /** Pixels to a CSS pixel. */
  unit: number;
  language: Language;
};

type Pane = { run: Run; box: Area; settings: string[]; lens: Lens; picture: Picture };

function wrap(items: string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const longer = `${lines.at(-1)} · ${item}`;
    if (lines.length > 0 && textWidth(longer, SMALL_TEXT) <= width) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines;
}

/** The arrangement of `count` boards that gives the largest cells. */
function arrange(maze: Size, count: number, room: Size): { columns: number; cell: number } {
  const cellFor = (columns: number) =>
    Math.min(
      room.width / columns / maze.width,
      room.height / Math.ceil(count / columns) / maze.height,
      LARGEST_CELL,
    );
  const choices = count === 4 ? [2, 1] : [count, Math.ceil(count / 2), 1];
  const columns = choices.reduce((best, next) => (cellFor(next) > 1.25 * cellFor(best) ? next : best));
  const cell = cellFor(columns);
  // Whole pixels to a cell, or whole blocks of cells to a pixel, keep every edge sharp.
  return { columns, cell: cell >= 1 ? Math.floor(cell) : 2 ** Math.floor(Math.log2(cell)) };
}

/** A scene's boards side by side, each under a caption, with a legend below. */
export class Plate {
  readonly size: Size;
  /** The length of the longest search. */
  readonly steps: number;
  /** The right end of the legend's line, which is left free. */
  readonly footerEnd: Point;
  private readonly panes: Pane[];

  constructor(
    private readonly request: ExportRequest,
    private readonly format: Format,
  ) {
    const { maze } = request.scene;
    const runs = request.runs.all;
    const { unit, language, room } = format;
    const { columns, cell } = arrange(maze, runs.length, room);
    const width = Math.max(Math.ceil(maze.width * cell), NARROWEST_PANE);
    const settings = runs.map((run) => wrap(settingNames(run.options, language), width));
    const caption = TITLE_LINE + LINE * Math.max(...settings.map((lines) => lines.length)) + 6;
    const height = caption + Math.ceil(maze.height * cell);
    this.panes = runs.map((run, i) => {
      const x = MARGIN + (i % columns) * (width + 1.5 * MARGIN);
      const y = MARGIN / 2 + Math.floor(i / columns) * (height + MARGIN);
      const origin = { x: Math.round(x + (width - maze.width * cell) / 2) * unit, y: (y + caption) * unit };
      const bounds = { ...origin, width: maze.width * cell * unit, height: maze.height * cell * unit };
      const whole = { ...bounds, width: Math.ceil(bounds.width), height: Math.ceil(bounds.height) };
      const lens = new Lens(maze, whole, origin, cell * unit, unit);
      return { run, box: { x, y, width, height }, settings: settings[i], lens, picture: new Picture() };
    });
    const right = Math.max(...this.panes.map(({ box }) => box.x + width));
    const bottom = Math.max(...this.panes.map(({ box }) => box.y + height));
    this.footerEnd = { x: right * unit, y: (bottom + LINE) * unit };
    this.size = { width: (right + MARGIN) * unit, height: (bottom + 2 * LINE) * unit };
    this.steps = request.runs.steps;
  }

  /** Puts every search at a step of the common clock. */
  seek(step: number): Promise<void> {
    return this.request.finish((deadline) => this.request.runs.seek(step, undefined, deadline));
  }

  draw(painter: Painter): void {
    const { scene, theme } = this.request;
    for (const pane of this.panes) {
      const { trace } = pane.run;
      const best = this.request.better(pane.run);
      const frame = { maze: scene.maze, theme, trace, best: trace?.done ? best?.waypoints : undefined };
      pane.picture.draw(painter, frame, pane.lens);
      this.drawCaption(painter, pane);
    }
    this.drawLegend(painter);
  }

  private drawCaption(painter: Painter, { run, box, settings }: Pane): void {
    const { unit, language } = this.format;
    const palette = PALETTES[this.request.theme];
    const at = (x: number, y: number) => ({ x: (box.x + x) * unit, y: (box.y + y) * unit });
    const name = algorithmName(run.options, language);
    const bold = { colour: palette.ink, size: 14 * unit, bold: true, align: 'start' } as const;
    painter.text(name, at(0, TITLE_LINE / 2), bold);
    const status = run.trace?.done
      ? outcome(this.request, run, language)
      : exportTexts(language)('step', { step: run.trace?.step ?? 0, steps: run.steps });
    const size = fitText(status, 13, box.width - textWidth(name, 14)) * unit;
    painter.text(status, at(box.width, TITLE_LINE / 2), { colour: palette.ink, size, align: 'end' });
    for (const [i, line] of settings.entries()) {
      const font = { colour: palette.faintInk, size: SMALL_TEXT * unit, align: 'start' } as const;
      painter.text(line, at(0, TITLE_LINE + LINE * (i + 0.4)), font);
    }
  }

  private drawLegend(painter: Painter): void {
    const { unit, language } = this.format;
    const palette = PALETTES[this.request.theme];
    const { y } = this.footerEnd;
    let x = MARGIN * unit;
    const beaten = this.panes.some(({ run }) => this.request.better(run));
    for (const name of beaten ? LEGEND_WITH_BEST : LEGEND) {
      const [width, height] = [10 * unit, (name === 'path' || name === 'best' ? 4 : 10) * unit];
      const swatch = { x, y: y - height / 2, width, height };
      painter.fillBox(swatch, 2 * unit, palette[name]);
      if (name === 'open') painter.strokeBox(swatch, 2 * unit, { colour: palette.openEdge, width: unit });
      const label = exportTexts(language)(`legend.${name}`);
      const font = { colour: palette.faintInk, size: 11 * unit, align: 'start' } as const;
      painter.text(label, { x: x + 14 * unit, y }, font);
      x += (Math.round(textWidth(label, 11)) + 22) * unit;
    }
  }
}
