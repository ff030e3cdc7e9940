import type { Area } from '../lib/trace-types.js';
import type { Point } from '../lib/types.js';
import {
  BASELINE,
  FONT_FAMILY,
  type Font,
  type Layer,
  needsSmoothing,
  type Painter,
  type Pen,
} from './painter.js';

type Canvas = HTMLCanvasElement | OffscreenCanvas;
type Context = OffscreenCanvasRenderingContext2D;

const contextOf = (canvas: Canvas) => canvas.getContext('2d') as Context;

export class CanvasPainter implements Painter {
  private readonly context: Context;
  private readonly uploads = new Map<Layer, { canvas: OffscreenCanvas; revision: number }>();
  private font = '';

  constructor(private readonly canvas: Canvas) {
    this.context = contextOf(canvas);
  }

  /** Starts a new picture of this size. */
  clear(width: number, height: number): void {
    resize(this.canvas, width, height);
    this.context.clearRect(0, 0, width, height);
    this.context.lineCap = 'round';
    this.context.lineJoin = 'round';
    this.font = '';
  }

  /** Safari holds a canvas's memory until it is shrunk. */
  dispose(): void {
    resize(this.canvas, 0, 0);
    for (const { canvas } of this.uploads.values()) resize(canvas, 0, 0);
    this.uploads.clear();
  }

  layer(layer: Layer, box: Area): void {
    const upload = this.uploads.get(layer) ?? { canvas: new OffscreenCanvas(1, 1), revision: -1 };
    if (upload.revision !== layer.revision) {
      resize(upload.canvas, layer.width, layer.height);
      const image = new ImageData(new Uint8ClampedArray(layer.pixels.buffer), layer.width);
      contextOf(upload.canvas).putImageData(image, 0, 0);
      this.uploads.set(layer, { canvas: upload.canvas, revision: layer.revision });
    }
    this.context.imageSmoothingEnabled = needsSmoothing(layer, box);
    this.context.drawImage(upload.canvas, box.x, box.y, box.width, box.height);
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
    this.join(points);
    this.stroke(pen);
  }

  text(text: string, { x, y }: Point, { colour, size, bold, align }: Font): void {
    const font = `${bold ? 600 : 400} ${size}px ${FONT_FAMILY}`;
    if (font !== this.font) this.context.font = font;
    this.font = font;
    // The host page may be written right to left; sums are not.
    this.context.direction = 'ltr';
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
