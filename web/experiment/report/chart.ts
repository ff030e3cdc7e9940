// An experiment as a picture: its caption, a bar chart for each measure, and its notes.
import {
  BarController,
  BarElement,
  BasicPlatform,
  CategoryScale,
  Chart,
  type ChartItem,
  LinearScale,
} from 'chart.js';
import { FONT_FAMILY, type Painter } from '../../board/paint/painter.js';
import { PALETTES, type Palette, type Theme } from '../../board/paint/palette.js';
import { textWidth } from '../../board/paint/text.js';
import { escapeMarkup } from '../../export/markup.js';
import { SvgPainter } from '../../export/svg/svg-painter.js';
import { wrapItems, wrapText } from '../../export/wrap.js';
import type { Language } from '../../language/catalogue.js';
import type { Area } from '../../solver/trace/types.js';
import { experimentText } from '../texts/index.js';
import { PainterContext } from './painter-context.js';
import { MEASURES, type MeasureName, type WordedExperiment } from './words.js';

Chart.register(BarController, BarElement, CategoryScale, LinearScale);

/** A saved picture stands alone, so it has the caption and the notes. On the page it is `bare`, and may be `narrow`. */
type ChartLook = { language: Language; theme?: Theme; bare?: boolean; narrow?: boolean };

/** A PNG's pixels to each of the picture's. */
export const PNG_DENSITY = 2;

const MARGIN = 12;
const TEXT = 13;
const HEADING = 15;
const LINE = 1.45;
const AXIS_HEIGHT = 44;
const SMALLEST_ROW = 32;
/** Between a label and the bars, with some room for a font that is wider than estimated. */
const LABEL_GAP = 16;
const WIDE = { columns: 2, panel: 470, names: 150 };
const NARROW = { columns: 1, panel: 340, names: 104 };

/** The library would give labels at most a quarter of a chart's width, and let them run over its edge. */
const fitting = (labels: string[]) => (axis: { width: number }) => {
  axis.width = LABEL_GAP + Math.max(...labels.map((label) => textWidth(label, TEXT)));
};

export class ExperimentChart {
  readonly width: number;
  readonly height: number;
  readonly palette: Palette;
  readonly #names: string[][];
  readonly #lines: { text: string; x: number; y: number; size: number }[] = [];
  readonly #panels = new Map<MeasureName, Area>();

  constructor(
    private readonly experiment: WordedExperiment,
    private readonly look: ChartLook,
  ) {
    const { columns, panel, names } = look.narrow ? NARROW : WIDE;
    this.palette = PALETTES[look.theme ?? 'light'];
    this.width = columns * (panel + 2 * MARGIN);
    this.#names = experiment.rows.map(({ name }) =>
      wrapItems(name.split(' · '), ' · ', TEXT, names).flatMap((line) => wrapText(line, TEXT, names)),
    );
    const row = Math.max(SMALLEST_ROW, ...this.#names.map(({ length }) => length * TEXT * LINE));
    const height = Math.ceil(AXIS_HEIGHT + row * this.#names.length);

    let y = look.bare ? MARGIN : this.#write([experiment.caption], HEADING + 2, MARGIN, MARGIN) + MARGIN;
    for (const [place, measure] of MEASURES.entries()) {
      const x = MARGIN + (place % columns) * (panel + 2 * MARGIN);
      const top = this.#write([experimentText(look.language)(measure)], HEADING, x, y);
      this.#panels.set(measure, { x, y: top, width: panel, height });
      if ((place + 1) % columns === 0) y = top + height + MARGIN;
    }
    this.height = Math.ceil(look.bare ? y : this.#write(experiment.notes, TEXT, MARGIN, y) + MARGIN);
  }

  /** Leaves the background to the caller. */
  draw(painter: Painter, scale = 1): void {
    for (const { text, x, y, size } of this.#lines) {
      const colour = size > TEXT ? this.palette.ink : this.palette.faintInk;
      painter.text(
        text,
        { x: x * scale, y: y * scale },
        { colour, size: size * scale, bold: size > TEXT, align: 'start' },
      );
    }
    for (const [measure, area] of this.#panels)
      this.#drawBars(measure, new PainterContext(painter, area, scale));
  }

  svg(): string {
    const { width, height, palette } = this;
    const painter = new SvgPainter(palette.floor);
    this.draw(painter);
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" lang="${this.look.language}" font-family="${FONT_FAMILY}" text-anchor="middle">`,
      `<title>${escapeMarkup(this.experiment.caption)}</title>`,
      `<rect width="${width}" height="${height}" fill="${palette.floor}"/>`,
      ...painter.take(),
      '</svg>\n',
    ].join('\n');
  }

  /** Returns where the paragraphs end. */
  #write(paragraphs: string[], size: number, x: number, top: number): number {
    const lines = paragraphs.flatMap((text) => wrapText(text, size, this.width - 2 * MARGIN));
    for (const [line, text] of lines.entries())
      this.#lines.push({ text, x, y: top + (line + 0.5) * size * LINE, size });
    return top + lines.length * size * LINE;
  }

  #drawBars(measure: MeasureName, context: PainterContext): void {
    const { rows } = this.experiment;
    const { ink, faintInk, grid, estimate, openEdge } = this.palette;
    const isShare = measure === 'shortest';
    // A program's time and cells do not compare: as bars, a right A* would look worse than Dijkstra.
    const programCompares = isShare || measure === 'cost';
    const means = rows.map((row) => (row.options || programCompares ? row[measure] : null));
    const whiskers = means.map((mean, place): [number, number] | null => {
      const reach = isShare ? null : rows[place].spread[measure];
      return mean === null || !reach ? null : [Math.max(0, mean - reach), mean + reach];
    });
    const labelled = { grid: { display: false }, border: { display: false }, offset: true };
    const ticks = { color: ink, font: { size: TEXT }, autoSkip: false, maxRotation: 0 };
    const chart = new Chart<'bar', (number | [number, number] | null)[], string[]>(
      context as unknown as ChartItem,
      {
        type: 'bar',
        platform: BasicPlatform,
        data: {
          labels: this.#names,
          datasets: [
            { data: whiskers, backgroundColor: ink, barThickness: 1.5 },
            {
              data: means,
              backgroundColor: rows.map(({ options }) => (options ? estimate : openEdge)),
              barThickness: 18,
              inflateAmount: 0,
            },
          ].map((dataset) => ({ ...dataset, grouped: false, yAxisID: 'y' })),
        },
        options: {
          indexAxis: 'y',
          responsive: false,
          animation: false,
          locale: 'en',
          scales: {
            x: {
              min: 0,
              max: isShare ? 1 : undefined,
              grid: { color: grid },
              border: { display: false },
              ticks: {
                color: faintInk,
                maxRotation: 0,
                maxTicksLimit: 5,
                format: isShare
                  ? { style: 'percent', minimumFractionDigits: 0, maximumFractionDigits: 0 }
                  : undefined,
              },
            },
            y: { ...labelled, ticks, afterFit: fitting(this.#names.flat()) },
            figures: {
              ...labelled,
              type: 'category',
              axis: 'y',
              position: 'right',
              labels: rows.map(({ shown }) => shown[measure]),
              afterFit: fitting(rows.flatMap(({ shown }) => Object.values(shown))),
              ticks,
            },
          },
        },
      },
    );
    // It has drawn by now, and would otherwise stay on the library's list of charts.
    chart.destroy();
  }
}
