import { BASELINE, type Font, type Mosaic, type Painter, type Pen } from '../../board/paint/painter.js';
import type { Point } from '../../model/types.js';
import type { Area } from '../../solver/trace/types.js';
import { escapeMarkup } from '../markup.js';

/** A mosaic of more blocks is smaller as an embedded picture than as shapes. */
const MOST_SHAPED_BLOCKS = 128 * 128;

const short = (value: number) => Number(value.toFixed(1));
const pathOf = (points: readonly Point[]) =>
  `M${points.map(({ x, y }) => `${short(x)} ${short(y)}`).join(' ')}`;
const place = ({ x, y, width, height }: Area, radius = 0) =>
  `x="${short(x)}" y="${short(y)}" width="${short(width)}" height="${short(height)}"${radius ? ` rx="${short(radius)}"` : ''}`;

/** Office programs do not read eight-digit colours. */
function paint(attribute: 'fill' | 'stroke', colour: string): string {
  const opacity = Number.parseInt(colour.slice(7) || 'ff', 16) / 255;
  return `${attribute}="${colour.slice(0, 7)}"${opacity < 1 ? ` ${attribute}-opacity="${opacity.toFixed(2)}"` : ''}`;
}

const stroke = ({ colour, width, dash }: Pen) =>
  `fill="none" ${paint('stroke', colour)} stroke-width="${short(width)}"${dash ? ` stroke-dasharray="${short(dash)}"` : ''}`;

function colourOf(pixel: number): string {
  const channels = [0, 8, 16, 24].map((shift) => ((pixel >>> shift) & 255).toString(16).padStart(2, '0'));
  return `#${channels.join('')}`;
}

/** A shape for each colour of each row, so that an animation redraws only the rows that change. */
function mosaicShapes({ width, height, pixels }: Mosaic, box: Area): string[] {
  const shapes: string[] = [];
  const left = (column: number) => short(box.x + (column * box.width) / width);
  const top = (row: number) => short(box.y + (row * box.height) / height);
  for (let row = 0; row < height; row++) {
    const runs = new Map<number, string>();
    for (let from = 0, to = 1; from < width; from = to++) {
      const pixel = pixels[row * width + from];
      while (to < width && pixels[row * width + to] === pixel) to++;
      const run = `M${left(from)} ${top(row)}H${left(to)}V${top(row + 1)}H${left(from)}z`;
      if (pixel !== 0) runs.set(pixel, (runs.get(pixel) ?? '') + run);
    }
    for (const [pixel, d] of runs) {
      shapes.push(`<path d="${d}" ${paint('fill', colourOf(pixel))} shape-rendering="crispEdges"/>`);
    }
  }
  return shapes;
}

const image = (source: string, box: Area) =>
  `<image ${place(box)} preserveAspectRatio="none" image-rendering="optimizeSpeed" href="${source}"/>`;

/** Writes a picture as SVG elements, back to front. */
export class SvgPainter implements Painter {
  private elements: string[] = [];
  private readonly mosaics = new Map<Mosaic, { revision: number; elements: string[] }>();

  /** `toImage` gives a mosaic's address as a picture. Without it, even a large one is drawn as shapes. */
  constructor(
    private readonly backdrop: string,
    private readonly toImage?: (mosaic: Mosaic) => string,
  ) {}

  /** Hands over what has been drawn, and starts a new picture. */
  take(): string[] {
    return this.elements.splice(0);
  }

  mosaic(mosaic: Mosaic, box: Area): void {
    let written = this.mosaics.get(mosaic);
    if (written?.revision !== mosaic.revision) {
      const source = mosaic.pixels.length > MOST_SHAPED_BLOCKS && this.toImage?.(mosaic);
      written = {
        revision: mosaic.revision,
        elements: source ? [image(source, box)] : mosaicShapes(mosaic, box),
      };
      this.mosaics.set(mosaic, written);
    }
    this.elements = this.elements.concat(written.elements);
  }

  fillBox(box: Area, radius: number, colour: string): void {
    this.elements.push(`<rect ${place(box, radius)} ${paint('fill', colour)}/>`);
  }

  strokeBox(box: Area, radius: number, pen: Pen): void {
    this.elements.push(`<rect ${place(box, radius)} ${stroke(pen)}/>`);
  }

  polygon(points: readonly Point[], colour: string): void {
    this.elements.push(`<path d="${pathOf(points)}z" ${paint('fill', colour)}/>`);
  }

  line(points: readonly Point[], pen: Pen): void {
    this.elements.push(`<path d="${pathOf(points)}" ${stroke(pen)}/>`);
  }

  text(text: string, { x, y }: Point, { colour, size, bold, align }: Font): void {
    const style = `font-size="${size}"${bold ? ' font-weight="600"' : ''}${align ? ` text-anchor="${align}"` : ''}`;
    const position = `x="${short(x)}" y="${short(y + size * BASELINE)}"`;
    this.elements.push(`<text ${position} ${style} ${paint('fill', colour)}>${escapeMarkup(text)}</text>`);
  }

  erase(points: readonly Point[]): void {
    this.polygon(points, this.backdrop);
  }
}
