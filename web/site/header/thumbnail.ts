import { mixPixels, toPixel } from '../../board/paint/colour.js';
import { clamp } from '../../board/paint/geometry.js';
import type { Mosaic } from '../../board/paint/painter.js';
import type { Palette } from '../../board/paint/palette.js';
import type { Size } from '../../model/cells.js';
import type { Maze, Point } from '../../model/types.js';

/** As dialogs.css shows it. A larger picture would be sampled by the browser. */
export const THUMBNAIL_ROOM = { width: 72, height: 48 };
/** The least standard deviation of the blocks' shades. */
const CONTRAST = 0.25;

/** The share of each block's cells that pass the test. Sampling would not do: every other cell of a perfect maze is floor. */
function sharesOf(maze: Maze, stride: number, blocks: Size, test: (cost: number) => boolean): Float64Array {
  const [passed, all] = [0, 1].map(() => new Float64Array(blocks.width * blocks.height));
  for (let y = 0; y < maze.height; y++) {
    const row = Math.floor(y / stride) * blocks.width;
    for (let x = 0; x < maze.width; x++) {
      const block = row + Math.floor(x / stride);
      all[block]++;
      if (test(maze.costs[y * maze.width + x])) passed[block]++;
    }
  }
  return passed.map((count, block) => count / all[block]);
}

/** Large blocks are much alike, and a thin wall is lost in one, so their differences are magnified. */
function withContrast(shares: Float64Array): Float64Array {
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  const spread = Math.sqrt(shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / shares.length);
  const gain = spread > 1e-9 ? Math.max(1, CONTRAST / spread) : 1;
  return shares.map((share) => clamp(mean + (share - mean) * gain, 0, 1));
}

/** A maze of any size in a few pixels. */
export function thumbnail(maze: Maze, palette: Palette): Pick<Mosaic, 'width' | 'height' | 'pixels'> {
  const stride = Math.ceil(Math.max(maze.width / THUMBNAIL_ROOM.width, maze.height / THUMBNAIL_ROOM.height));
  const blocks = { width: Math.ceil(maze.width / stride), height: Math.ceil(maze.height / stride) };
  const walls = withContrast(sharesOf(maze, stride, blocks, (cost) => cost === 0));
  const mud = sharesOf(maze, stride, blocks, (cost) => cost > 1);
  const [floor, terrain, wall] = [palette.floor, palette.terrain, palette.wall].map(toPixel);
  const pixels = Uint32Array.from(walls, (share, block) =>
    mixPixels(mixPixels(floor, terrain, mud[block]), wall, share),
  );
  const mark = ({ x, y }: Point, colour: string) => {
    pixels[Math.floor(y / stride) * blocks.width + Math.floor(x / stride)] = toPixel(colour);
  };
  if (maze.start) mark(maze.start, palette.start);
  for (const goal of maze.goals) mark(goal, palette.goal);
  return { ...blocks, pixels };
}
