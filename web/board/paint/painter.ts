import type { Point } from '../../model/types.js';
import type { Area } from '../../solver/trace/types.js';

/** A small picture with one pixel for each block of cells. */
export class Mosaic {
  width = 0;
  height = 0;
  /** Red in the low byte, alpha in the high one. */
  pixels = new Uint32Array(0);
  /** Changes with the pixels, so that a painter may keep what it made of them. */
  revision = 0;

  /** `fine`: it holds thin lines, none of which may be lost when it is stretched. */
  constructor(readonly fine = false) {}

  /** Returns the pixels, every one of which the caller must write. */
  rewrite(width: number, height: number): Uint32Array {
    if (width * height !== this.pixels.length) this.pixels = new Uint32Array(width * height);
    this.width = width;
    this.height = height;
    this.revision++;
    return this.pixels;
  }
}

export type Pen = { colour: string; width: number; dash?: number };
export type Font = { colour: string; size: number; bold?: boolean; align?: 'start' | 'end' };

export const FONT_FAMILY = "-apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif";
/** From the middle of a digit down to its baseline, as a share of the font size. */
export const BASELINE = 0.36;

/** What a picture is drawn with, on screen or in a file. Lengths are pixels; colours #rrggbb or #rrggbbaa. */
export interface Painter {
  /** Stretches the mosaic over `box`. */
  mosaic(mosaic: Mosaic, box: Area): void;
  fillBox(box: Area, radius: number, colour: string): void;
  strokeBox(box: Area, radius: number, pen: Pen): void;
  polygon(points: readonly Point[], colour: string): void;
  /** Ends and joins are round. */
  line(points: readonly Point[], pen: Pen): void;
  /** Centred on `at`, unless the font aligns it. */
  text(text: string, at: Point, font: Font): void;
  /** Uncovers whatever lies behind the picture. */
  erase(points: readonly Point[]): void;
}
