import type { Size } from '../../model/cells.js';
import type { Point } from '../../model/types.js';
import { toPixel } from '../paint/colour.js';
import type { Blocks, Lens } from '../paint/lens.js';
import { DETAIL } from '../paint/sheet.js';

/** How many legs share a bounding box. */
const LEGS = 128;
/** With more turns than this in sight, a line takes longer to draw than the blocks that it crosses. */
const MOST_TURNS = 8000;

type Box = [left: number, top: number, right: number, bottom: number];

/**
 * A route kept from frame to frame, so that drawing it costs what is in sight and what has changed, however
 * long it is. A route that goes on from the last one begins with the same objects.
 */
export class RouteTrack {
  /** The parts that may be in sight. None while it is `dense`. */
  stretches: (readonly Point[])[] = [];
  /** Whether it is to be shaded rather than drawn as a line. */
  dense = false;
  private readonly corners: Point[] = [];
  private readonly boxes: Box[] = [];
  /** How many of its cells each block of the maze has. */
  private tally?: Size & { stride: number; counts: Uint8Array | Uint32Array };

  follow(route: readonly Point[], lens: Lens): this {
    const { corners, boxes } = this;
    let kept = 0;
    for (let most = Math.min(corners.length, route.length); kept < most; ) {
      const middle = (kept + most) >> 1;
      if (corners[middle] === route[middle]) kept = middle + 1;
      else most = middle;
    }
    if (kept === 0) this.tally = undefined;
    this.count(kept, -1);
    corners.length = kept;
    for (let at = kept; at < route.length; at++) corners.push(route[at]);
    this.count(kept, 1);

    boxes.length = Math.max(0, Math.floor((kept - 1) / LEGS));
    while (boxes.length * LEGS < corners.length) {
      const part = this.part(boxes.length, boxes.length + 1);
      const [xs, ys] = [part.map(({ x }) => x), part.map(({ y }) => y)];
      boxes.push([Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]);
    }
    this.look(lens);
    return this;
  }

  /** Colours the pixels of the blocks that it crosses, the more strongly the more of it they hold. */
  shade(pixels: Uint32Array, { area, stride, columns, rows }: Blocks, maze: Size, colour: string): void {
    const [width, height] = [Math.ceil(maze.width / stride), Math.ceil(maze.height / stride)];
    if (this.tally?.stride !== stride || this.tally.width !== width || this.tally.height !== height) {
      const counts = new (stride < 16 ? Uint8Array : Uint32Array)(width * height);
      this.tally = { stride, width, height, counts };
      this.count(0, 1);
    }
    const { counts } = this.tally;
    const rgb = toPixel(colour) & 0xffffff;
    const share = 220 / stride;
    for (let row = 0, at = 0; row < rows; row++) {
      const first = (area.y / stride + row) * width + area.x / stride;
      for (let column = 0; column < columns; column++, at++) {
        const count = counts[first + column];
        if (count > 0) pixels[at] = rgb | (Math.min(count * share, 255) << 24);
      }
    }
  }

  private part(firstBox: number, endBox: number): Point[] {
    return this.corners.slice(firstBox * LEGS, endBox * LEGS + 1);
  }

  private look(lens: Lens): void {
    // A line just out of sight can still reach into it.
    const margin = 2 + 8 / lens.detail;
    const { x, y, width, height } = lens.area;
    const runs: [first: number, end: number][] = [];
    let turns = 0;
    this.boxes.forEach(([left, top, right, bottom], box) => {
      if (Math.max(x - right, y - bottom, left - x - width, top - y - height) > margin) return;
      turns += LEGS;
      const last = runs.at(-1);
      if (last?.[1] === box) last[1]++;
      else runs.push([box, box + 1]);
    });
    this.dense = turns > MOST_TURNS && lens.detail < DETAIL.grid;
    this.stretches = this.dense ? [] : runs.map((run) => this.part(...run));
  }

  /** Adds the legs that end at corner `first` and after to the tally, or takes them away. */
  private count(first: number, change: number): void {
    if (!this.tally) return;
    const { stride, width, counts } = this.tally;
    for (let at = Math.max(first, 1); at < this.corners.length; at++) {
      const { x, y } = this.corners[at];
      const dx = this.corners[at - 1].x - x;
      const dy = this.corners[at - 1].y - y;
      const steps = Math.max(Math.abs(dx), Math.abs(dy));
      for (let step = 0; step < steps; step++) {
        const column = Math.floor((x + 0.5 + (dx * step) / steps) / stride);
        counts[Math.floor((y + 0.5 + (dy * step) / steps) / stride) * width + column] += change;
      }
    }
  }
}
