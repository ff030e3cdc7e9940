import type { Painter } from '../../board/paint/painter.js';
import { textWidth } from '../../board/paint/text.js';
import type { Point } from '../../model/types.js';

const ALIGNMENTS = { left: 'start', center: undefined, right: 'end' } as const;
/** From each baseline down to the middle of the line, as a share of the font size. */
const TO_MIDDLE = { top: 0.5, middle: 0, bottom: -0.5 };

/**
 * As much of a canvas as Chart.js uses for level bars, drawn through a painter. So one chart becomes an SVG
 * or pixels, with or without a browser. Nothing in it is rotated, dashed or clipped.
 */
export class PainterContext {
  readonly canvas: { width: number; height: number; getContext(): PainterContext };
  fillStyle = '';
  strokeStyle = '';
  lineWidth = 1;
  font = '';
  textAlign: keyof typeof ALIGNMENTS = 'left';
  textBaseline: keyof typeof TO_MIDDLE = 'middle';
  #origin: Point;
  readonly #saved: Point[] = [];
  #points: Point[] = [];

  /** `area` is in the chart's pixels, each of which is `scale` of the painter's. */
  constructor(
    private readonly painter: Painter,
    { x, y, width, height }: Point & { width: number; height: number },
    private readonly scale: number,
  ) {
    this.canvas = { width, height, getContext: () => this };
    this.#origin = { x, y };
  }

  save(): void {
    this.#saved.push(this.#origin);
  }

  restore(): void {
    this.#origin = this.#saved.pop() ?? this.#origin;
  }

  translate(x: number, y: number): void {
    this.#origin = { x: this.#origin.x + x, y: this.#origin.y + y };
  }

  beginPath(): void {
    this.#points = [];
  }

  moveTo(x: number, y: number): void {
    this.#points = [this.#placed(x, y)];
  }

  lineTo(x: number, y: number): void {
    this.#points.push(this.#placed(x, y));
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.moveTo(x, y);
    this.lineTo(x + width, y);
    this.lineTo(x + width, y + height);
    this.lineTo(x, y + height);
  }

  fill(): void {
    if (this.#points.every(({ x }) => Number.isFinite(x))) this.painter.polygon(this.#points, this.fillStyle);
  }

  stroke(): void {
    this.painter.line(this.#points, { colour: this.strokeStyle, width: this.lineWidth * this.scale });
  }

  measureText(text: string): { width: number } {
    return { width: textWidth(String(text), this.#fontSize) };
  }

  fillText(text: string, x: number, y: number): void {
    this.painter.text(String(text), this.#placed(x, y + TO_MIDDLE[this.textBaseline] * this.#fontSize), {
      colour: this.fillStyle,
      size: this.#fontSize * this.scale,
      align: ALIGNMENTS[this.textAlign],
    });
  }

  rotate(): void {}
  setTransform(): void {}
  resetTransform(): void {}
  setLineDash(): void {}
  clearRect(): void {}
  clip(): void {}

  get #fontSize(): number {
    return Number(/([\d.]+)px/.exec(this.font)?.[1]);
  }

  #placed(x: number, y: number): Point {
    return { x: (this.#origin.x + x) * this.scale, y: (this.#origin.y + y) * this.scale };
  }
}
