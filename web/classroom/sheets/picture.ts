// A sheet's maze or graph as SVG, drawn by the same picture as the board.

import { gutterOf } from '../../board/draw/rulers.js';
import type { GraphFrame } from '../../board/graph/frame.js';
import { layOut, PLANE_CELL } from '../../board/graph/layout/layout.js';
import { drawGraph } from '../../board/graph/picture.js';
import { Lens } from '../../board/paint/lens.js';
import { FONT_FAMILY } from '../../board/paint/painter.js';
import { PALETTES, type Palette } from '../../board/paint/palette.js';
import { Picture } from '../../board/picture.js';
import type { Frame } from '../../board/types.js';
import { escapeMarkup } from '../../export/markup.js';
import { SvgPainter } from '../../export/svg/svg-painter.js';
import { pointAt } from '../../model/maze.js';

const PRICE_TEXT = 11;

/** Greys that a photocopier keeps apart. */
export const BLACK_AND_WHITE: Palette = {
  ...PALETTES.light,
  floor: '#ffffff',
  grid: '#808080',
  edge: '#000000',
  wall: '#484848',
  open: '#ffffff',
  openEdge: '#ffffff',
  closed: '#e4e4e4',
  ink: '#000000',
  faintInk: '#000000',
  arrow: '#606060',
  path: '#000000',
  start: '#000000',
  goal: '#000000',
};

/** `cell` is a cell's side in pixels, and `label` is for those who cannot see the picture. */
export function mazeSvg(frame: Frame, cell: number, label: string): string {
  const { maze, theme, palette = PALETTES[theme] } = frame;
  const origin = gutterOf(frame, 1);
  const bounds = { ...origin, width: maze.width * cell, height: maze.height * cell };
  const painter = new SvgPainter(palette.floor);
  new Picture().draw(painter, frame, new Lens(maze, bounds, origin, cell, 1));
  return svgOf(painter, origin.x + bounds.width, origin.y + bounds.height, label);
}

export function graphSvg(frame: Omit<GraphFrame, 'layout'>, label: string): string {
  const layout = layOut(frame.graph);
  const bounds = { ...layout.bounds, x: 0, y: 0 };
  const painter = new SvgPainter((frame.palette ?? PALETTES[frame.theme]).floor);
  drawGraph(painter, { ...frame, layout }, new Lens(layout.size, bounds, bounds, PLANE_CELL, 1));
  return svgOf(painter, bounds.width, bounds.height, label);
}

/** A maze in black and white. Prices stand in the cells' corners, clear of the ends, the key's numbers and a pencil. */
export function printedMazeSvg(frame: Omit<Frame, 'theme'>, cell: number, label: string): string {
  const { maze } = frame;
  const overlay: Frame['overlay'] = {
    beneathRoutes() {},
    onTop({ painter, lens, palette }) {
      const font = { colour: palette.ink, size: PRICE_TEXT, bold: true, align: 'start' } as const;
      for (const [index, cost] of maze.costs.entries()) {
        const { x, y } = lens.cover(pointAt(maze, index));
        if (cost > 1) painter.text(`×${cost}`, { x: x + 2, y: y + 0.7 * PRICE_TEXT }, font);
      }
    },
  };
  // Shaded terrain would photocopy as walls.
  const bare = { ...maze, costs: maze.costs.map(Math.sign) };
  return mazeSvg({ ...frame, maze: bare, overlay, theme: 'light', palette: BLACK_AND_WHITE }, cell, label);
}

function svgOf(painter: SvgPainter, width: number, height: number, label: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" aria-label="${escapeMarkup(label)}" font-family="${FONT_FAMILY}" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">${painter.take().join('')}</svg>`;
}
