// Where Tiled draws an object, or a tile's collision shapes.
import type { Point } from '../../model/types.js';
import { numberOf, type Part, pairOf, partsIn } from './document.js';
import type { TileFacts } from './tilesets.js';

/** A polygon, or with `isOpen` a line. */
export type Contour = { points: Point[]; isOpen?: boolean };

/** The size of a map's cells in pixels, and how they are laid out. */
export type Projection = { cell: Point; isIsometric: boolean };

const [FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL] = [1 << 31, 1 << 30, 1 << 29];
const ROUND_STEPS = 32;

export const moved = (contours: Contour[], move: (point: Point) => Point): Contour[] =>
  contours.map(({ points, isOpen }) => ({ points: points.map(move), isOpen }));

export const rectangle = ({ x, y }: Point): Contour => ({
  points: [
    { x: 0, y: 0 },
    { x, y: 0 },
    { x, y },
    { x: 0, y },
  ],
});

/** From an object's own coordinates to its layer's. It turns about its place. */
function placing(object: Part): (point: Point) => Point {
  const at = pairOf(object, 'x', 'y');
  const angle = (numberOf(object, 'rotation') * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return ({ x, y }) => ({ x: at.x + x * cos - y * sin, y: at.y + x * sin + y * cos });
}

function ownContour(shape: Part): Contour {
  const line = shape.polygon ?? shape.polyline;
  if (line) return { points: partsIn(line).map((point) => pairOf(point, 'x', 'y')), isOpen: !shape.polygon };
  const size = pairOf(shape, 'width', 'height');
  if (!shape.ellipse && !shape.capsule) return rectangle(size);
  // A capsule is a circle whose halves are pulled apart.
  const along = (length: number, share: number) => {
    const radius = (shape.capsule ? Math.min(size.x, size.y) : length) / 2;
    return (share > 0 ? length - radius : radius) + radius * share;
  };
  const angles = Array.from({ length: ROUND_STEPS }, (_, step) => (2 * Math.PI * step) / ROUND_STEPS);
  return {
    points: angles.map((angle) => ({ x: along(size.x, Math.cos(angle)), y: along(size.y, Math.sin(angle)) })),
  };
}

const contoursOf = (shapes: Part[]) => shapes.flatMap((shape) => moved([ownContour(shape)], placing(shape)));

/** A tile's shapes in shares of its size, flipped as `gid` says. */
function flippedShapes({ shapes, size }: TileFacts, gid: number, cell: Point): Contour[] {
  return moved(contoursOf(shapes), (point) => {
    const shares = [point.x / (size.x || cell.x), point.y / (size.y || cell.y)];
    const [x, y] = gid & FLIP_DIAGONAL ? shares.reverse() : shares;
    return { x: gid & FLIP_ACROSS ? 1 - x : x, y: gid & FLIP_DOWN ? 1 - y : y };
  });
}

/** In cells from the corner of the tile's own. A larger tile stands on that cell's bottom left. */
export function shapesInLayer(tile: TileFacts, gid: number, { cell, isIsometric }: Projection): Contour[] {
  // An isometric tile's shapes lie on its picture, not on the ground.
  if (isIsometric) return [rectangle({ x: 1, y: 1 })];
  const size = tile.fitsCell ? [cell.x, cell.y] : [tile.size.x || cell.x, tile.size.y || cell.y];
  const [width, height] = gid & FLIP_DIAGONAL ? size.reverse() : size;
  return moved(flippedShapes(tile, gid, cell), ({ x, y }) => ({
    x: (x * width + tile.offset.x) / cell.x,
    y: ((y - 1) * height + tile.offset.y) / cell.y + 1,
  }));
}

/** A length on the screen, in cells. */
export function screenToCells({ x, y }: Point, { cell, isIsometric }: Projection): Point {
  const [right, down] = [x / cell.x, y / cell.y];
  return isIsometric ? { x: down + right, y: down - right } : { x: right, y: down };
}

/** What an object covers, and its middle or a tile's foot; in cells. */
export function placeObject(
  object: Part,
  tile: TileFacts | undefined,
  projection: Projection,
): { at: Point; contours: Contour[] } {
  const { cell, isIsometric } = projection;
  // An isometric map measures both axes in tile heights.
  const toCells = ({ x, y }: Point) => ({ x: x / (isIsometric ? cell.y : cell.x), y: y / cell.y });
  if (!tile) {
    const contours = moved(contoursOf([object]), toCells);
    const { points } = contours[0];
    const mean = (axis: keyof Point) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    return { at: { x: mean('x'), y: mean('y') }, contours };
  }
  const width = numberOf(object, 'width') || tile.size.x || cell.x;
  const height = numberOf(object, 'height') || tile.size.y || cell.y;
  const anchor = tile.anchor ?? { x: isIsometric ? 0.5 : 0, y: 1 };
  const foot = { x: 0.5, y: 1 - Math.min(height, cell.y) / 2 / height };
  const fromAnchor = ({ x, y }: Point) => ({ x: (x - anchor.x) * width, y: (y - anchor.y) * height });
  if (isIsometric) {
    const [place, step] = [toCells(pairOf(object, 'x', 'y')), screenToCells(fromAnchor(foot), projection)];
    const at = { x: place.x + step.x, y: place.y + step.y };
    return {
      at,
      contours: moved([rectangle({ x: 1, y: 1 })], ({ x, y }) => ({ x: at.x + x - 0.5, y: at.y + y - 0.5 })),
    };
  }
  const [place, { offset, size }] = [placing(object), tile];
  const draw = ({ x, y }: Point) =>
    toCells(place(fromAnchor({ x: x + offset.x / (size.x || width), y: y + offset.y / (size.y || height) })));
  const shapes = flippedShapes(tile, numberOf(object, 'gid'), cell);
  return { at: draw(foot), contours: moved(shapes.length > 0 ? shapes : [rectangle({ x: 1, y: 1 })], draw) };
}
