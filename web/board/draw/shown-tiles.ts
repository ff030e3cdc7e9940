import { isEnd } from '../../model/cells.js';
import { indexOf } from '../../model/maze.js';
import type { Point } from '../../model/types.js';
import { contains, inset } from '../paint/geometry.js';
import { DETAIL } from '../paint/sheet.js';
import { fitText } from '../paint/text.js';
import type { Frame } from '../types.js';

export type ShownTile = Point & { look: 'open' | 'closed'; text?: string };

/** Draws cells as the board draws those of its own search. */
export const tilesOf =
  (tiles: readonly ShownTile[]): Frame['underlay'] =>
  ({ frame, painter, lens, palette, labels }) => {
    const outlined = lens.detail >= DETAIL.outlines;
    const gap = outlined ? Math.round(lens.length(0.025, 0.5, 2)) : 0;
    const radius = outlined ? lens.length(0.11, 2) : 0;
    const edge = { colour: palette.openEdge, width: Math.round(lens.length(0.02, 1, 2)) };
    for (const tile of tiles) {
      if (!contains(lens.area, tile)) continue;
      const box = inset(lens.cover(tile), gap);
      painter.fillBox(box, radius, tile.look === 'open' && !outlined ? edge.colour : palette[tile.look]);
      if (tile.look === 'open' && outlined) painter.strokeBox(box, radius, edge);
      if (!tile.text || lens.detail < DETAIL.scores || isEnd(frame.maze, tile)) continue;
      // A price has the middle of its cell.
      const isPriced = frame.maze.costs[indexOf(frame.maze, tile)] > 1;
      const size = fitText(tile.text, lens.length(isPriced ? 0.22 : 0.29, 10), 0.64 * lens.cell);
      const font = { colour: palette.ink, size, bold: true };
      labels.addMiddle(tile, [{ text: tile.text, at: lens.centre(tile, 0, isPriced ? -0.3 : 0), font }]);
    }
  };
