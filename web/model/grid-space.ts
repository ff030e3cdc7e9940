import { formatPoint } from './numbers.js';
import type { NodeId, Space } from './space.js';
import type { OpenCell, Point, Scores } from './types.js';

/** As core/grid/space/cells.hpp numbers them. The cell is on the grid. */
export const nodeAt = ({ x, y }: Point): NodeId => (y * 0x10000 + x) as NodeId;
/** The bits that are left out hold a heading, where turns cost something. */
export const cellOf = (node: number): Point => ({ x: node & 0x3fff, y: (node >> 16) & 0x3fff });

export const openCell = ({ node, g, h, f }: Scores & { node: NodeId }): OpenCell => ({
  x: node & 0x3fff,
  y: (node >> 16) & 0x3fff,
  g,
  h,
  f,
});

export const GRID_SPACE: Space = {
  nameOf: (node, coordinates) => formatPoint(cellOf(node), coordinates),
  placeOf: cellOf,
};
