import type { Maze, Point } from '../model/types.js';

/** A shade is how much wall (high byte) and terrain (low byte) a block holds, each up to this. */
export const FULL = 63;

/** The shade of a single cell, by its cost. Logarithmic, so that 2 to 9 can be told apart. */
export const CELL_SHADES = Uint16Array.from({ length: 256 }, (_, cost) =>
  cost === 0 ? FULL << 8 : Math.round(FULL * Math.sqrt(Math.log(cost) / Math.log(255))),
);

type Level = { width: number; height: number; shades: Uint16Array };

/** A maze at a half, a quarter, an eighth of its size and so on, each built when first needed. */
export class Pyramid {
  /** Changes with every edit. */
  revision = 0;
  private levels: Level[] = [];

  constructor(readonly maze: Pick<Maze, 'width' | 'height' | 'costs'>) {}

  /** One shade for each block of `stride` cells a side: 2, 4, 8… */
  level(stride: number): Level {
    const depth = Math.log2(stride) - 1;
    while (this.levels.length <= depth) {
      const finer = this.levels.at(-1) ?? this.maze;
      const [width, height] = [Math.ceil(finer.width / 2), Math.ceil(finer.height / 2)];
      this.levels.push({ width, height, shades: new Uint16Array(width * height) });
      for (let y = 0; y < height; y++) this.average(this.levels.length - 1, y, 0, width);
    }
    return this.levels[depth];
  }

  /** Follows an edit of these cells. */
  patch(cells: Iterable<Point>): void {
    this.revision++;
    for (const { x, y } of cells) {
      for (let depth = 0; depth < this.levels.length; depth++) {
        const column = x >> (depth + 1);
        this.average(depth, y >> (depth + 1), column, column + 1);
      }
    }
  }

  private average(depth: number, y: number, from: number, to: number): void {
    const { shades, width } = this.levels[depth];
    const finer = this.levels[depth - 1] ?? this.maze;
    const { costs } = this.maze;
    const parts = depth > 0 ? finer.shades : undefined;
    const upper = 2 * y * finer.width;
    const lower = Math.min(2 * y + 1, finer.height - 1) * finer.width;
    for (let x = from; x < to; x++) {
      const left = 2 * x;
      const right = Math.min(left + 1, finer.width - 1);
      const sum = parts
        ? parts[upper + left] + parts[upper + right] + parts[lower + left] + parts[lower + right]
        : CELL_SHADES[costs[upper + left]] +
          CELL_SHADES[costs[upper + right]] +
          CELL_SHADES[costs[lower + left]] +
          CELL_SHADES[costs[lower + right]];
      // Both bytes at once, rounding up so that a lone wall never averages away.
      shades[y * width + x] = ((sum + 0x0303) >> 2) & 0x3f3f;
    }
  }
}
