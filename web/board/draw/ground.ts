import { CELL_SHADES, FULL, Pyramid } from '../../session/pyramid.js';
import { mixPixels, toPixel, translucent } from '../paint/colour.js';
import { cornerArcs, inset } from '../paint/geometry.js';
import type { Blocks } from '../paint/lens.js';
import { Mosaic } from '../paint/painter.js';
import type { Palette } from '../paint/palette.js';
import { DETAIL, type Sheet } from '../paint/sheet.js';

const MOST_BLOCKS = 1_200_000;
/** How strongly a block shows that holds any wall at all. */
const FAINTEST_WALL = 0.22;
const DEAREST_TERRAIN = 0.72;

const tables = new WeakMap<Palette, Uint32Array>();

/** The pixel for each shade. Translucent, so that the search shows through terrain and thin walls. */
function shadePixels(palette: Palette): Uint32Array {
  let table = tables.get(palette);
  if (table) return table;
  table = new Uint32Array((FULL + 1) << 8);
  const [wallPixel, terrainPixel] = [toPixel(palette.wall), toPixel(palette.terrain)];
  for (let walls = 0; walls <= FULL; walls++) {
    // Half-filled blocks stay light, or a fine maze would bury the search under grey.
    const share = 0.15 * (walls / FULL) + 0.85 * (walls / FULL) ** 4;
    const wall = walls && FAINTEST_WALL + (1 - FAINTEST_WALL) * share;
    for (let terrain = 0; terrain <= FULL; terrain++) {
      const opacity = wall + (1 - wall) * DEAREST_TERRAIN * (terrain / FULL);
      const colour = mixPixels(terrainPixel, wallPixel, opacity && wall / opacity) & 0xffffff;
      table[(walls << 8) | terrain] = opacity && colour | (Math.round(opacity * 255) << 24);
    }
  }
  tables.set(palette, table);
  return table;
}

/** Walls and terrain, worked out again only when they or the lens change. */
export class Ground {
  private readonly mosaic = new Mosaic(true);
  private pyramid: Pyramid | undefined;
  private key = '';

  draw(sheet: Sheet): void {
    const { frame, lens, painter } = sheet;
    const blocks = lens.blocks(0.7, MOST_BLOCKS);
    const kept =
      this.pyramid?.maze.costs === frame.maze.costs && this.pyramid.maze.width === frame.maze.width;
    const pyramid = frame.pyramid ?? (kept && this.pyramid ? this.pyramid : new Pyramid(frame.maze));
    const key = JSON.stringify([blocks, pyramid.revision, sheet.palette.wall, sheet.palette.terrain]);
    if (pyramid !== this.pyramid || key !== this.key) this.shade(sheet, pyramid, blocks);
    this.pyramid = pyramid;
    this.key = key;
    painter.mosaic(this.mosaic, lens.cover(blocks.area));
  }

  private shade({ frame, palette }: Sheet, pyramid: Pyramid, { area, stride, columns, rows }: Blocks): void {
    const table = shadePixels(palette);
    const pixels = this.mosaic.rewrite(columns, rows);
    const level = stride > 1 ? pyramid.level(stride) : undefined;
    const source = level?.shades ?? frame.maze.costs;
    const colours = level ? table : Uint32Array.from(CELL_SHADES, (shade) => table[shade]);
    const { width } = level ?? frame.maze;
    for (let row = 0; row < rows; row++) {
      const first = (area.y / stride + row) * width + area.x / stride;
      for (let i = 0; i < columns; i++) pixels[row * columns + i] = colours[source[first + i]];
    }
  }
}

/** Lines between the cells, every `spacing` of them. */
export function drawLattice({ lens, painter }: Sheet, spacing: number, width: number, colour: string): void {
  const { area, box } = lens;
  const first = (start: number) => (Math.floor(start / spacing) + 1) * spacing;
  const half = Math.floor(width / 2);
  for (let x = first(area.x); x < area.x + area.width; x += spacing) {
    painter.fillBox({ ...box, x: lens.cover({ x, y: 0 }).x - half, width }, 0, colour);
  }
  for (let y = first(area.y); y < area.y + area.height; y += spacing) {
    painter.fillBox({ ...box, y: lens.cover({ x: 0, y }).y - half, height: width }, 0, colour);
  }
}

export function drawGrid(sheet: Sheet): void {
  const { lens, palette } = sheet;
  if (lens.detail < DETAIL.grid) return;
  const width = lens.detail < DETAIL.arrows ? 1 : Math.max(1, Math.floor(lens.unit));
  drawLattice(sheet, 1, width, translucent(palette.grid, Math.min(1, lens.detail / (2 * DETAIL.grid))));
}

/** Rounds the maze's corners and outlines it. */
export function drawBorder({ lens, painter, palette }: Sheet): void {
  const { box } = lens;
  const radius = Math.min(lens.length(0.2, 2, 10), box.width / 2, box.height / 2);
  for (const [quarter, arc] of cornerArcs(box, radius).entries()) {
    const x = quarter === 0 || quarter === 3 ? box.x + box.width : box.x;
    painter.erase([...arc, { x, y: quarter < 2 ? box.y + box.height : box.y }]);
  }
  const width = Math.max(1, Math.floor(lens.unit));
  // Around small cells the line goes outside, where it hides none of them.
  const outline = inset(box, lens.detail < DETAIL.grid ? -width / 2 : width / 2);
  painter.strokeBox(outline, radius, { colour: palette.edge, width });
}
