import type { LegendEntry } from '../board/legend.js';
import { drawSwatch, SWATCH_SIDE } from '../board/paint/swatches.js';
import { textWidth } from '../board/paint/text.js';
import type { Point } from '../model/types.js';
import { type Easel, write } from './panels.js';

// In CSS pixels.
export const FOOTER_TEXT = 11;
const LINE = 19;
const GAP = 10;

/** The legend in as many lines as it takes, and a place left free for the link after it. */
export class Footer {
  /** The right end of the link. */
  readonly end: Point;
  private readonly entries: (LegendEntry & Point)[];

  constructor(legend: LegendEntry[], link: string, corner: Point, width: number) {
    const next = { x: corner.x, y: corner.y + LINE / 2 };
    const place = (length: number): Point => {
      if (next.x + length > corner.x + width) Object.assign(next, { x: corner.x, y: next.y + LINE });
      const at = { ...next };
      next.x += Math.round(length) + GAP;
      return at;
    };
    this.entries = legend.map((entry) => ({
      ...entry,
      ...place(SWATCH_SIDE + 3 + textWidth(entry.text, FOOTER_TEXT)),
    }));
    this.end = { x: corner.x + width, y: place(textWidth(link, FOOTER_TEXT)).y };
  }

  draw(easel: Easel): void {
    const { painter, palette, unit } = easel;
    for (const { swatch, text, x, y } of this.entries) {
      drawSwatch(painter, palette, swatch, { x: (x + SWATCH_SIDE / 2) * unit, y: y * unit }, unit);
      write(easel, text, x + SWATCH_SIDE + 3, y, { colour: palette.faintInk, size: FOOTER_TEXT });
    }
  }
}
