import type { Point } from '../../model/types.js';
import type { Area } from '../../solver/trace/types.js';
import { BASELINE, FONT_FAMILY, type Font, type Mosaic, type Painter, type Pen } from './painter.js';

type Canvas = HTMLCanvasElement | OffscreenCanvas;
type Context = OffscreenCanvasRenderingContext2D;

/** A canvas takes more than linear time over one long, winding line. */
const LONGEST_STROKE = 64;

const contextOf = (canvas: Canvas) => canvas.getContext('2d') as Context;

export class CanvasPainter implements Painter {
  private readonly context: Context;
  private readonly uploads = new Map<
    Mosaic,
    { blocks: OffscreenCanvas; blended: OffscreenCanvas; key: string }
  >();
  private font = '';

  constructor(private readonly canvas: Canvas) {
    this.context = contextOf(canvas);
  }

  /** Starts a new picture of this size. */
  clear(width: number, height: number): void {
    // Resizing resets the font. Setting it makes the browser bring the page's styles up to date, so it is kept.
    if (this.canvas.width !== width || this.canvas.height !== height) this.font = '';
    resize(this.canvas, width, height);
    this.context.clearRect(0, 0, width, height);
    this.context.imageSmoothingEnabled = false;
    this.context.lineCap = 'round';
    this.context.lineJoin = 'round';
  }

  /** Safari holds a canvas's memory until it is shrunk. */
  dispose(): void {
    resize(this.canvas, 0, 0);
    for (const { blocks, blended } of this.uploads.values()) {
      resize(blocks, 0, 0);
      resize(blended, 0, 0);
    }
    this.uploads.clear();
  }

  mosaic(mosaic: Mosaic, box: Area): void {
    const upload = this.uploads.get(mosaic) ?? {
      blocks: new OffscreenCanvas(1, 1),
      blended: new OffscreenCanvas(1, 1),
      key: '',
    };
    const { blocks, blended } = upload;
    // Blocks this small are blended, since uneven widths would show as stripes. That is slow, so it is kept.
    const blend = mosaic.fine && box.width < 2 * mosaic.width;
    const key = `${mosaic.revision} ${box.width} ${box.height}`;
    if (upload.key !== key) {
      resize(blocks, mosaic.width, mosaic.height);
      contextOf(blocks).putImageData(
        new ImageData(new Uint8ClampedArray(mosaic.pixels.buffer), mosaic.width),
        0,
        0,
      );
      if (blend) {
        resize(blended, box.width, box.height);
        contextOf(blended).globalCompositeOperation = 'copy';
        contextOf(blended).drawImage(blocks, 0, 0, box.width, box.height);
      }
      this.uploads.set(mosaic, { ...upload, key });
    }
    this.context.drawImage(blend ? blended : blocks, box.x, box.y, box.width, box.height);
  }

  fillBox(box: Area, radius: number, colour: string): void {
    this.context.fillStyle = colour;
    if (radius === 0) this.context.fillRect(box.x, box.y, box.width, box.height);
    else this.outline(box, radius).fill();
  }

  strokeBox(box: Area, radius: number, pen: Pen): void {
    this.outline(box, radius);
    this.stroke(pen);
  }

  polygon(points: readonly Point[], colour: string): void {
    this.context.fillStyle = colour;
    this.join(points).fill();
  }

  line(points: readonly Point[], pen: Pen): void {
    const piece = pen.dash ? points.length : LONGEST_STROKE;
    for (let start = 0; start < points.length - 1; start += piece) {
      this.join(points.slice(start, start + piece + 1));
      this.stroke(pen);
    }
  }

  text(text: string, { x, y }: Point, { colour, size, bold, align }: Font): void {
    const font = `${bold ? 600 : 400} ${size}px ${FONT_FAMILY}`;
    if (font !== this.font) {
      this.font = this.context.font = font;
      // The host page may be written right to left; sums are not.
      this.context.direction = 'ltr';
    }
    this.context.textAlign = align ?? 'center';
    this.context.fillStyle = colour;
    this.context.fillText(text, x, Math.round(y + size * BASELINE));
  }

  erase(points: readonly Point[]): void {
    this.context.globalCompositeOperation = 'destination-out';
    this.polygon(points, '#000000');
    this.context.globalCompositeOperation = 'source-over';
  }

  /** Fills whatever is still transparent. */
  underlay(colour: string): void {
    this.context.globalCompositeOperation = 'destination-over';
    this.fillBox({ x: 0, y: 0, width: this.canvas.width, height: this.canvas.height }, 0, colour);
    this.context.globalCompositeOperation = 'source-over';
  }

  private outline({ x, y, width, height }: Area, radius: number): Context {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radius);
    return this.context;
  }

  private join(points: readonly Point[]): Context {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    return this.context;
  }

  private stroke({ colour, width, dash }: Pen): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dash ? [dash] : []);
    this.context.stroke();
  }
}

function resize(canvas: Canvas, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
