import { cellOf } from '../../model/grid-space.js';
import type { Point } from '../../model/types.js';
import type { Area, StepEvent } from '../../solver/trace/types.js';
import { translucent } from '../paint/colour.js';
import { contains, inset, polar, square, starAround } from '../paint/geometry.js';
import type { Pen } from '../paint/painter.js';
import { arrowhead, DETAIL, disc, type Paints, type Sheet, stroke } from '../paint/sheet.js';
import type { Mark } from '../types.js';

/** Markers are never drawn smaller than this radius, in CSS pixels. */
export const LEAST_RADIUS = 7;

const inSight = ({ lens }: Sheet, cell: Point) =>
  contains(inset(lens.bounds, -lens.length(1, 2 * LEAST_RADIUS)), lens.centre(cell));

/** Outlines a cell, or the place of one too small to outline. */
function ring(sheet: Sheet, cell: Point, colour: string, dashed = false): void {
  if (!inSight(sheet, cell)) return;
  const { lens, painter } = sheet;
  const width = Math.round(lens.length(0.055, 1.6, 4));
  const pen: Pen = { colour, width, dash: dashed ? width * 1.8 : undefined };
  if (lens.detail < DETAIL.outlines) {
    const radius = (LEAST_RADIUS - 1) * lens.unit;
    painter.strokeBox(square(lens.centre(cell), radius), radius, pen);
  } else {
    painter.strokeBox(inset(lens.cover(cell), width / 2), lens.length(0.11, 2), pen);
  }
}

export function drawCurrent(sheet: Sheet, taken: Point): void {
  ring(sheet, taken, sheet.palette.ink);
}

/** The neighbour being looked at, with an arrow into it from the cell taken. */
export function drawConsidered(sheet: Sheet, event: StepEvent): void {
  if (event.kind === 'take' || event.node === event.from) return;
  const [from, to] = [cellOf(event.from), cellOf(event.node)];
  const { lens, palette } = sheet;
  const refused = event.kind.startsWith('skip');
  ring(sheet, to, palette.highlight, refused);
  if (lens.detail < DETAIL.outlines) return;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const reach = -0.5 / Math.max(Math.abs(dx), Math.abs(dy));
  const centre = lens.centre(to, dx * reach, dy * reach);
  const radius = lens.length(0.15, 4);
  disc(sheet, centre, radius, palette.highlight);
  arrowhead(sheet, centre, radius * 0.62, Math.atan2(dy, dx), palette.onPath);
}

export function drawMeeting(sheet: Sheet, cell: Point): void {
  const { lens, painter, palette } = sheet;
  const corners = [0, 1, 2, 3, 4].map((i) =>
    polar(lens.centre(cell), lens.length(0.56, 8), (i * Math.PI) / 2),
  );
  if (lens.detail < DETAIL.scores) painter.polygon(corners, palette.floor);
  stroke(sheet, corners, { colour: palette.highlight, width: lens.length(0.06, 2.4) });
}

/** `rim` is the pale edge that sets an end off from what lies under it. */
export function drawGoal({ painter, palette }: Paints, centre: Point, radius: number, rim: number): void {
  painter.polygon(starAround(centre, radius + 2.4 * rim, radius * 0.44 + 1.1 * rim), palette.floor);
  painter.polygon(starAround(centre, radius, radius * 0.44), palette.goal);
}

export function drawStart(paints: Paints, centre: Point, radius: number, rim: number, size: number): void {
  const { painter, palette } = paints;
  disc(paints, centre, radius + rim, palette.floor);
  disc(paints, centre, radius, palette.start);
  painter.text('S', centre, { colour: palette.onPath, size, bold: true });
}

export function drawEnds(sheet: Sheet): void {
  const { frame, lens } = sheet;
  const rim = lens.length(0.025, 1.2);
  const share = lens.detail < DETAIL.sums ? 0.4 : 0.31;
  for (const goal of frame.maze.goals.filter((cell) => inSight(sheet, cell)))
    drawGoal(sheet, lens.centre(goal), lens.length(share * 1.2, LEAST_RADIUS + 1.5), rim);
  const { start } = frame.maze;
  if (!start || !inSight(sheet, start)) return;
  const radius = lens.length(share, LEAST_RADIUS);
  drawStart(sheet, lens.centre(start), radius, rim, Math.round(radius * (share + 0.1) * 2.4));
}

/** Strokes as x, y pairs, in radii of the badge. */
const BADGES = {
  right: [[-0.45, 0.05, -0.12, 0.38, 0.45, -0.32]],
  wrong: [
    [-0.35, -0.35, 0.35, 0.35],
    [0.35, -0.35, -0.35, 0.35],
  ],
};

export function drawMark(sheet: Sheet, mark: Mark): void {
  if (!inSight(sheet, mark)) return;
  const { lens, painter, palette } = sheet;
  if (mark.kind === 'hover' || mark.kind === 'highlight') {
    const opacity = mark.kind === 'hover' ? 0.08 : 0.16;
    painter.fillBox(lens.cover(mark), lens.length(0.11, 0), translucent(palette.highlight, opacity));
    ring(sheet, mark, translucent(palette.highlight, mark.kind === 'hover' ? 0.7 : 1));
    return;
  }
  ring(sheet, mark, mark.kind === 'right' ? palette.start : palette.goal);
  drawVerdict(sheet, mark.kind, lens.centre(mark, 0.33, -0.33), lens.length(0.17, LEAST_RADIUS));
}

/** A tick or a cross on a disc. */
export function drawVerdict(paints: Paints, kind: keyof typeof BADGES, centre: Point, radius: number): void {
  const { painter, palette } = paints;
  disc(paints, centre, radius, kind === 'right' ? palette.start : palette.goal);
  for (const line of BADGES[kind]) {
    const points = Array.from({ length: line.length / 2 }, (_, i) => ({
      x: centre.x + line[2 * i] * radius,
      y: centre.y + line[2 * i + 1] * radius,
    }));
    painter.line(points, { colour: palette.onPath, width: radius * 0.26 });
  }
}

/** Four corner brackets, in two tones so that they show on wall and floor alike. */
export function drawBrackets(
  { lens, painter, palette }: Paints & Pick<Sheet, 'lens'>,
  box: Area,
  carrying: boolean,
): void {
  const arm = 0.275 * Math.min(box.width, box.height);
  const width = lens.length(0.06, 2, 4);
  const pens = [
    { colour: palette.floor, width: width + 2.5 * lens.unit },
    { colour: carrying ? palette.highlight : palette.ink, width },
  ];
  for (const pen of pens) {
    for (const [x, dx] of [
      [box.x, arm],
      [box.x + box.width, -arm],
    ]) {
      for (const [y, dy] of [
        [box.y, arm],
        [box.y + box.height, -arm],
      ])
        painter.line(
          [
            { x: x + dx, y },
            { x, y },
            { x, y: y + dy },
          ],
          pen,
        );
    }
  }
}

export function drawCursor(sheet: Sheet, cell: Point, carrying: boolean): void {
  drawBrackets(sheet, square(sheet.lens.centre(cell), sheet.lens.length(0.46, LEAST_RADIUS + 2)), carrying);
}
