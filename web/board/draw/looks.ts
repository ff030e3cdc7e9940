import { pointAt } from '../../model/maze.js';
import { LOOK } from '../../solver/trace/types.js';
import { mixPixels, toPixel } from '../paint/colour.js';
import { contains, inset } from '../paint/geometry.js';
import type { Blocks } from '../paint/lens.js';
import type { Mosaic } from '../paint/painter.js';
import { DETAIL, disc, type Sheet, showsJumps } from '../paint/sheet.js';

const MOST_BLOCKS = 200_000;
/** More jump points than this are left as the specks that the mosaic makes of them. */
const MOST_DOTS = 1500;
/** The look of a frame's `lit` cells, after those of a trace. */
const LIT = 5;

/** The state of the search in each block in sight. */
export type Looks = Blocks & { looks: Uint8Array };

export function readLooks({ frame, lens }: Sheet): Looks | undefined {
  if (!frame.trace && !frame.lit) return undefined;
  const blocks = lens.blocks(lens.unit, MOST_BLOCKS);
  const { area, stride, columns, rows } = blocks;
  const looks = frame.trace?.view(area, stride) ?? new Uint8Array(columns * rows);
  for (const index of frame.lit?.cells ?? []) {
    const cell = pointAt(frame.maze, index);
    if (!contains(area, cell)) continue;
    looks[Math.floor((cell.y - area.y) / stride) * columns + Math.floor((cell.x - area.x) / stride)] = LIT;
  }
  return { ...blocks, looks };
}

/** Fills the open and closed cells. The smaller they are, the stronger their colours must be. */
export function drawLooks({ frame, lens, painter, palette }: Sheet, mosaic: Mosaic, seen: Looks): void {
  const smallness = Math.max(0, 1 - lens.detail / DETAIL.outlines);
  const stronger = (pale: string, strong: string, share: number) =>
    mixPixels(toPixel(pale), toPixel(strong), share);
  const floor = toPixel(palette.floor);
  const open = (pale: string, strong: string) =>
    smallness > 0 ? stronger(pale, strong, 0.5 + smallness / 2) : floor;
  const colours = new Uint32Array(LIT + 1);
  colours[LOOK.unseen] = floor;
  colours[LOOK.closed] = stronger(palette.closed, palette.path, 0.24 * smallness);
  colours[LOOK.closedBackward] = stronger(palette.closedBackward, palette.best, 0.24 * smallness);
  colours[LOOK.open] = open(palette.open, palette.openEdge);
  colours[LOOK.openBackward] = open(palette.openBackward, palette.openBackwardEdge);
  if (frame.lit) colours[LIT] = toPixel(palette[frame.lit.colour]);
  const { looks } = seen;
  const pixels = mosaic.rewrite(seen.columns, seen.rows);
  for (let i = 0; i < pixels.length; i++) pixels[i] = colours[looks[i]];
  painter.mosaic(mosaic, lens.cover(seen.area));
}

/** Open cells as outlined tiles, so that they differ from closed ones in more than colour. */
export function drawTiles({ frame, lens, painter, palette }: Sheet, { area, columns, looks }: Looks): void {
  const width = Math.round(lens.length(0.02, 1, 2));
  const gap = Math.round(lens.length(0.025, 0.5, 2));
  const radius = lens.length(0.11, 2);
  const styles: Record<number, { fill: string; edge?: string } | undefined> = {
    [LOOK.open]: { fill: palette.open, edge: palette.openEdge },
    [LOOK.openBackward]: { fill: palette.openBackward, edge: palette.openBackwardEdge },
    [LOOK.closed]: showsJumps(frame) ? { fill: palette.closed } : undefined,
  };
  for (let i = 0; i < looks.length; i++) {
    const style = styles[looks[i]];
    if (!style) continue;
    const cell = { x: area.x + (i % columns), y: area.y + Math.floor(i / columns) };
    const tile = inset(lens.cover(cell), gap + width / 2);
    painter.fillBox(tile, radius, style.fill);
    if (style.edge) painter.strokeBox(tile, radius, { colour: style.edge, width });
  }
}

/** Jump points are few and far apart, so they are marked larger than their cells. */
export function drawJumpPoints(sheet: Sheet, { area, columns, looks, stride }: Looks): void {
  const { frame, lens, palette } = sheet;
  if (!showsJumps(frame) || lens.detail >= DETAIL.outlines) return;
  const found: number[] = [];
  for (let i = 0; i < looks.length && found.length <= MOST_DOTS; i++) if (looks[i]) found.push(i);
  if (found.length > MOST_DOTS) return;
  const middle = (stride - 1) / 2;
  for (const i of found) {
    const cell = { x: area.x + (i % columns) * stride, y: area.y + Math.floor(i / columns) * stride };
    const colour = looks[i] === LOOK.open ? palette.openEdge : palette.path;
    disc(sheet, lens.centre(cell, middle, middle), lens.length(0.42, 1.6), colour);
  }
}
