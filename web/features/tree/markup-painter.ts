import { nothing, svg } from 'lit/html.js';
import { BASELINE, type Font, type Pen } from '../../board/paint/painter.js';
import type { Point } from '../../model/types.js';
import type { Area } from '../../solver/trace/types.js';
import type { TreePainter } from './draw.js';

/** Paints as SVG for Lit, which scrolls and prints sharply at sizes that no canvas has. */
export class MarkupPainter implements TreePainter {
  // Each kind is a list of its own, so that Lit keeps their elements from step to step.
  readonly #lines: unknown[] = [];
  readonly #boxes: unknown[] = [];
  readonly #texts: unknown[] = [];

  get markup(): unknown {
    return [this.#boxes, this.#lines, this.#texts];
  }

  fillBox(box: Area, radius: number, colour: string): void {
    this.#box(box, radius, colour);
  }

  strokeBox(box: Area, radius: number, pen: Pen): void {
    this.#box(box, radius, 'none', pen);
  }

  line(points: readonly Point[], { colour, width, dash }: Pen): void {
    this.#lines.push(svg`<path d=${`M${points.map(({ x, y }) => `${x} ${y}`).join(' ')}`} stroke=${colour}
      stroke-width=${width} stroke-dasharray=${dash ?? nothing} />`);
  }

  text(text: string, { x, y }: Point, { colour, size, bold, align }: Font): void {
    this.#texts.push(svg`<text x=${x} y=${y + size * BASELINE} fill=${colour} font-size=${size}
      font-weight=${bold ? 600 : 400} text-anchor=${align ?? 'middle'}>${text}</text>`);
  }

  #box({ x, y, width, height }: Area, radius: number, fill: string, pen?: Pen): void {
    this.#boxes.push(svg`<rect x=${x} y=${y} width=${width} height=${height} rx=${radius} fill=${fill}
      stroke=${pen?.colour ?? nothing} stroke-width=${pen?.width ?? nothing} stroke-dasharray=${pen?.dash ?? nothing} />`);
  }
}
