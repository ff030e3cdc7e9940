// A unit that is larger than a cell: its square, and the floor on which its top left cannot stand.
import type { Point } from '../../model/types.js';
import type { Unit } from '../../session/drawing.js';
import { toPixel, translucent } from '../paint/colour.js';
import { contains, inset } from '../paint/geometry.js';
import type { Mosaic } from '../paint/painter.js';
import { DETAIL, type Sheet } from '../paint/sheet.js';

const MOST_BLOCKS = 200_000;
/** A path with more turns in sight than this would be lost under its squares. */
const MOST_SQUARES = 200;

export function drawTightFloor({ frame, lens, painter, palette }: Sheet, mosaic: Mosaic, unit: Unit): void {
  const { area, stride, columns, rows } = lens.blocks(lens.unit, MOST_BLOCKS);
  const { costs, width } = frame.maze;
  const tight = toPixel(palette.tight);
  const pixels = mosaic.rewrite(columns, rows);
  for (let i = 0; i < pixels.length; i++) {
    const cell = (area.y + Math.floor(i / columns) * stride) * width + area.x + (i % columns) * stride;
    pixels[i] = costs[cell] && !unit.costs[cell] ? tight : 0;
  }
  painter.mosaic(mosaic, lens.cover(area));
}

/** The turns whose squares lie clear of the one before, and of the last. */
function turnsApart(waypoints: readonly Point[], size: number): Point[] {
  const isClear = (a: Point, b: Point) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) >= size;
  let before = waypoints[0];
  return waypoints.filter((turn) => {
    const kept = isClear(turn, before) && isClear(turn, waypoints[waypoints.length - 1]);
    if (kept) before = turn;
    return kept;
  });
}

/** At the ends, at the turns of a finished path, and where the unit or the search now is. */
export function drawSquares({ frame, lens, painter, palette }: Sheet, { size }: Unit, taken?: Point): void {
  if (size * lens.detail < DETAIL.outlines) return;
  const width = lens.length(0.045, 1.2, 3);
  const draw = (cells: readonly (Point | undefined)[], colour: string, dash?: number) => {
    const near = cells
      .filter((cell) => cell !== undefined)
      .filter((cell) => contains(inset(lens.area, -size), cell));
    for (const { x, y } of near.length > MOST_SQUARES ? [] : near) {
      // A square that does not fit is cut off at the maze's edge.
      const cover = {
        x,
        y,
        width: Math.min(size, frame.maze.width - x),
        height: Math.min(size, frame.maze.height - y),
      };
      const box = inset(lens.cover(cover), width);
      painter.fillBox(box, lens.length(0.15, 0), translucent(colour, 0.1));
      painter.strokeBox(box, lens.length(0.15, 0), { colour, width, dash });
    }
  };
  draw(turnsApart(frame.trace?.result?.waypoints ?? [], size), palette.path, 2 * width);
  if (!frame.unitAt) draw([frame.maze.start], palette.start);
  draw(frame.maze.goals, palette.goal);
  draw([frame.unitAt ?? taken], palette.path);
}
