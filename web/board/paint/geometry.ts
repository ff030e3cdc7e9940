import { type Size, samePoint } from '../../model/cells.js';
import type { Diagonal, Point } from '../../model/types.js';
import type { Area } from '../../solver/trace/types.js';

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export function contains({ x = 0, y = 0, width, height }: Size & Partial<Point>, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

export function nearestCell({ width, height }: Size, point: Point): Point {
  return { x: clamp(Math.floor(point.x), 0, width - 1), y: clamp(Math.floor(point.y), 0, height - 1) };
}

export function inset({ x, y, width, height }: Area, by: number): Area {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function square({ x, y }: Point, radius: number): Area {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

export function polar(centre: Point, radius: number, angle: number): Point {
  return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
}

/** A star of five points, the first of them upwards. */
export function starAround(centre: Point, outer: number, inner: number): Point[] {
  return Array.from({ length: 10 }, (_, i) => polar(centre, i % 2 ? inner : outer, (i / 5 - 0.5) * Math.PI));
}

/** The four quarter circles of a rounded box, clockwise from the bottom right. */
export function cornerArcs({ x, y, width, height }: Area, radius: number): Point[][] {
  const [left, top, right, bottom] = [x + radius, y + radius, x + width - radius, y + height - radius];
  const centres = [
    { x: right, y: bottom },
    { x: left, y: bottom },
    { x: left, y: top },
    { x: right, y: top },
  ];
  const steps = Math.ceil(Math.sqrt(radius) * 1.5) || 1;
  return centres.map((centre, quarter) =>
    Array.from({ length: steps + 1 }, (_, i) => polar(centre, radius, ((quarter + i / steps) * Math.PI) / 2)),
  );
}

/** The cells after `from` up to `to`, joined by their sides so that no diagonal move slips through. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const [columns, rows] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells: Point[] = [];
  for (let across = 0, down = 0; across < columns || down < rows; ) {
    if ((2 * across + 1) * rows < (2 * down + 1) * columns) across++;
    else down++;
    cells.push({
      x: from.x + across * Math.sign(to.x - from.x),
      y: from.y + down * Math.sign(to.y - from.y),
    });
  }
  return cells;
}

/** Where a jump turns: after its diagonal part, or with four directions its vertical one. Else `from`. */
export function bendOf(from: Point, to: Point, rule: Diagonal): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const both = Math.min(Math.abs(dx), Math.abs(dy));
  const bend =
    rule === 'never'
      ? { x: from.x, y: to.y }
      : { x: from.x + both * Math.sign(dx), y: from.y + both * Math.sign(dy) };
  return samePoint(bend, to) ? from : bend;
}

/** The part of a segment that lies in `box`. An end that needs no cutting is returned as it came. */
export function clipSegment(a: Point, b: Point, box: Area): [Point, Point] | undefined {
  let enter = 0;
  let leave = 1;
  const narrow = (start: number, change: number, length: number) => {
    if (change === 0) {
      if (start < 0 || start > length) leave = -1;
      return;
    }
    enter = Math.max(enter, Math.min(-start / change, (length - start) / change));
    leave = Math.min(leave, Math.max(-start / change, (length - start) / change));
  };
  narrow(a.x - box.x, b.x - a.x, box.width);
  narrow(a.y - box.y, b.y - a.y, box.height);
  if (enter > leave) return undefined;
  return [enter > 0 ? between(a, b, enter) : a, leave < 1 ? between(a, b, leave) : b];
}

/** A line that runs parallel to `points`, `gap` to one side. */
export function alongside(points: readonly Point[], gap: number): Point[] {
  const normal = (a: Point, b: Point) => {
    const length = distance(a, b) || 1;
    return { x: (a.y - b.y) / length, y: (b.x - a.x) / length };
  };
  return points.map((point, i) => {
    const before = normal(points[i - 1] ?? point, points[i - 1] ? point : (points[i + 1] ?? point));
    const after = points[i + 1] ? normal(point, points[i + 1]) : before;
    const reach = gap / Math.max(1 + before.x * after.x + before.y * after.y, 0.5);
    return { x: point.x + (before.x + after.x) * reach, y: point.y + (before.y + after.y) * reach };
  });
}
