import type { Point } from '../../model/types.js';
import { cornerArcs, polar, square, starAround } from './geometry.js';
import type { Painter } from './painter.js';
import type { Palette } from './palette.js';

/** The side of a swatch, in CSS pixels. Its outline lies around (0, 0). */
export const SWATCH_SIDE = 14;

/** A small sample of something that a board draws. */
export type Swatch = {
  outline: Point[];
  fill?: keyof Palette;
  edge?: keyof Palette;
  width?: number;
  dash?: number;
};

const MIDDLE = { x: 0, y: 0 };
const loop = (points: Point[]) => [...points, points[0]];
const box = (radius: number) => loop(cornerArcs(square(MIDDLE, 5.5), radius).flat());
const corners = (...angles: number[]) => loop(angles.map((angle) => polar(MIDDLE, 5.5, angle)));
export const OUTLINES = { tile: box(2.5), disc: box(5.5), line: corners(0, Math.PI).slice(1) };
const { tile: TILE, disc: DISC, line: LINE } = OUTLINES;
const NUMBERED: Swatch = { outline: TILE, fill: 'floor', edge: 'arrow' };

export const SWATCHES = {
  open: { outline: TILE, fill: 'open', edge: 'openEdge' },
  closed: { outline: TILE, fill: 'closed' },
  'open-backward': { outline: TILE, fill: 'openBackward', edge: 'openBackwardEdge' },
  'closed-backward': { outline: TILE, fill: 'closedBackward' },
  meeting: { outline: corners(...[0, 1, 2, 3].map((i) => (i * Math.PI) / 2)), edge: 'highlight', width: 2 },
  ray: { outline: LINE, edge: 'ray', width: 2 },
  jump: { outline: LINE, edge: 'arrow' },
  rectangles: { outline: box(1), edge: 'structure' },
  chunks: { outline: LINE, edge: 'structure', width: 1.5 },
  entrance: { outline: box(4), edge: 'structure', width: 1.5 },
  abstract: { outline: LINE, edge: 'structure', width: 2, dash: 3.6 },
  estimate: { outline: TILE, fill: 'estimate' },
  overestimate: { outline: corners(-Math.PI / 4, Math.PI / 4, (-3 * Math.PI) / 4), fill: 'overestimate' },
  landmark: {
    outline: corners(-Math.PI / 2, Math.PI / 6, (5 * Math.PI) / 6),
    fill: 'highlight',
    edge: 'floor',
  },
  'too-high': { outline: TILE, edge: 'overestimate', width: 2 },
  steep: { outline: LINE, edge: 'overestimate', width: 2, dash: 3.6 },
  remaining: { outline: TILE, fill: 'estimate' },
  flow: { outline: corners(0, 2.35, -2.35), fill: 'faintInk' },
  unit: { outline: TILE, edge: 'path', width: 1.5, dash: 3 },
  tight: { outline: TILE, fill: 'tight' },
  considered: { outline: TILE, edge: 'highlight', width: 2 },
  right: { outline: TILE, edge: 'start', width: 2 },
  wrong: { outline: TILE, edge: 'goal', width: 2 },
  wall: { outline: TILE, fill: 'wall' },
  terrain: { outline: TILE, fill: 'terrain' },
  path: { outline: LINE, edge: 'path', width: 3 },
  best: { outline: LINE, edge: 'best', width: 2, dash: 3.6 },
  current: { outline: TILE, edge: 'ink', width: 2 },
  parent: { outline: corners(Math.PI, Math.PI - 2.35, Math.PI + 2.35), fill: 'arrow' },
  'came-by': { outline: LINE, edge: 'faintInk', width: 2.4 },
  start: { outline: DISC, fill: 'start' },
  goal: { outline: starAround(MIDDLE, 7, 3), fill: 'goal' },
  f: NUMBERED,
  'g-h': NUMBERED,
  order: NUMBERED,
  sum: NUMBERED,
} satisfies Record<string, Swatch>;

export type SwatchName = keyof typeof SWATCHES;

/** One of the board's own by its name, or one that a feature brings. */
export const swatchOf = (given: SwatchName | Swatch): Swatch =>
  typeof given === 'string' ? SWATCHES[given] : given;

export function drawSwatch(
  painter: Painter,
  palette: Palette,
  swatch: SwatchName | Swatch,
  at: Point,
  unit: number,
): void {
  const { outline, fill, edge, width = 1, dash } = swatchOf(swatch);
  const points = outline.map(({ x, y }) => ({ x: at.x + x * unit, y: at.y + y * unit }));
  if (fill) painter.polygon(points, palette[fill]);
  if (edge) painter.line(points, { colour: palette[edge], width: width * unit, dash: dash && dash * unit });
}
