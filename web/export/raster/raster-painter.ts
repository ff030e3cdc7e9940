import { toPixel } from '../../board/paint/colour.js';
import { cornerArcs } from '../../board/paint/geometry.js';
import type { Font, Mosaic, Painter, Pen } from '../../board/paint/painter.js';
import type { Size } from '../../model/cells.js';
import type { Point } from '../../model/types.js';
import type { Area } from '../../solver/trace/types.js';
import { letter } from './lettering.js';
import { type Mask, polygonMask, strokeMask } from './masks.js';

const ORIGIN = { x: 0, y: 0 };
const MOST_STAMPS = 20_000;

/** Paints opaque pixels with no canvas. */
export class RasterPainter implements Painter {
  pixels = new Uint32Array(0);
  /** Tiles and numbers recur in every frame, so each is shaped once. */
  private readonly stamps = new Map<string, Mask>();

  constructor(
    private readonly size: Size,
    private readonly backdrop: string,
  ) {}

  /** Starts a new picture, and leaves the last one's pixels to whoever holds them. */
  clear(): void {
    this.pixels = new Uint32Array(this.size.width * this.size.height).fill(toPixel(this.backdrop));
  }

  mosaic({ width, height, pixels }: Mosaic, box: Area): void {
    const columns = Int32Array.from({ length: box.width }, (_, x) => ((x + 0.5) * width) / box.width);
    for (let y = 0; y < box.height; y++) {
      const source = Math.floor(((y + 0.5) * height) / box.height) * width;
      const target = (box.y + y) * this.size.width + box.x;
      for (let x = 0; x < box.width; x++) this.blend(target + x, pixels[source + columns[x]], 1);
    }
  }

  fillBox(box: Area, radius: number, colour: string): void {
    this.stampBox(box, radius, colour, 'fill', polygonMask);
  }

  strokeBox(box: Area, radius: number, { colour, width, dash }: Pen): void {
    const shape = (outline: Point[]) => strokeMask([[...outline, outline[0]]], width, dash);
    this.stampBox(box, radius, colour, `${width} ${dash}`, shape);
  }

  polygon(points: readonly Point[], colour: string): void {
    this.paint(polygonMask(points), ORIGIN, colour);
  }

  line(points: readonly Point[], { colour, width, dash }: Pen): void {
    this.paint(strokeMask([points], width, dash), ORIGIN, colour);
  }

  text(text: string, at: Point, { colour, size, bold, align }: Font): void {
    if (text.trim() === '') return;
    const mask = this.stamp(`${size} ${bold} ${align} ${text}`, () => {
      const { strokes, width } = letter(text, size);
      const shift = align === 'start' ? 0 : width / (align === 'end' ? 1 : 2);
      const placed = strokes.map((stroke) => stroke.map(({ x, y }) => ({ x: x - shift, y })));
      return strokeMask(placed, Math.max(1, size * (bold ? 0.125 : 0.088)));
    });
    this.paint(mask, { x: Math.round(at.x), y: Math.round(at.y) }, colour);
  }

  erase(points: readonly Point[]): void {
    this.polygon(points, this.backdrop);
  }

  private stampBox(
    box: Area,
    radius: number,
    colour: string,
    kind: string,
    shape: (outline: Point[]) => Mask,
  ) {
    const corner = { x: Math.floor(box.x), y: Math.floor(box.y) };
    const moved = { ...box, x: box.x - corner.x, y: box.y - corner.y };
    const key = `box ${kind} ${radius} ${Object.values(moved)}`;
    const mask = this.stamp(key, () => shape(cornerArcs(moved, radius).flat()));
    this.paint(mask, corner, colour);
  }

  private stamp(key: string, shape: () => Mask): Mask {
    if (this.stamps.size > MOST_STAMPS) this.stamps.clear();
    const mask = this.stamps.get(key) ?? shape();
    this.stamps.set(key, mask);
    return mask;
  }

  private paint(mask: Mask, offset: Point, colour: string): void {
    const pixel = toPixel(colour);
    const { width, height } = this.size;
    const [left, top] = [mask.x + offset.x, mask.y + offset.y];
    const [first, last] = [Math.max(0, -left), Math.min(mask.width, width - left)];
    for (let y = Math.max(0, -top); y < Math.min(mask.height, height - top); y++) {
      for (let x = first; x < last; x++) {
        const coverage = mask.coverage[y * mask.width + x];
        if (coverage > 0) this.blend((top + y) * width + left + x, pixel, coverage);
      }
    }
  }

  private blend(index: number, pixel: number, coverage: number): void {
    const share = Math.round(((pixel >>> 24) * coverage * 256) / 255);
    const under = this.pixels[index];
    // Red and blue are mixed in one multiplication.
    const redBlue = ((pixel & 0xff00ff) * share + (under & 0xff00ff) * (256 - share)) >>> 8;
    const green = ((pixel & 0xff00) * share + (under & 0xff00) * (256 - share)) >>> 8;
    this.pixels[index] = 0xff000000 | (redBlue & 0xff00ff) | (green & 0xff00);
  }
}
