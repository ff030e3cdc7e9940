// Holds the cells of a drawing's grid against its pixels: a move must be open in both, or in neither.
import { eachRegion } from '../text/regions.js';
import type { Lattice } from './cuts.js';
import type { Ink } from './ink.js';

/** From a first pixel to before another. */
type Span = [from: number, to: number];

/** The picture and its cells, seen so that moves run along the first axis. */
type Axis = {
  along: number[];
  across: number[];
  /** The picture's, in pixels. */
  length: number;
  pixel(along: number, across: number): number;
  cell(along: number, across: number): number;
};

const [FIRST, LAST, NEAR_SIDE, FAR_SIDE] = [1, 2, 4, 8];

function axesOf({ width, height, walls }: Ink, { columns, rows }: Lattice): Axis[] {
  const count = columns.length - 1;
  return [
    {
      along: columns,
      across: rows,
      length: width,
      pixel: (x, y) => walls[y * width + x],
      cell: (x, y) => y * count + x,
    },
    {
      along: rows,
      across: columns,
      length: height,
      pixel: (y, x) => walls[y * width + x],
      cell: (y, x) => y * count + x,
    },
  ];
}

/** A cell without its rim, where a hairline of floor is a slip of the pen. */
function inner(cuts: number[], index: number): Span {
  const rim = Math.round((cuts[index + 1] - cuts[index]) / 10);
  return [cuts[index] + rim, cuts[index + 1] - rim];
}

/** The pixel this far through a cell. */
const partWay = (cuts: number[], index: number, share: number) =>
  Math.floor(cuts[index] + (cuts[index + 1] - cuts[index]) * share);

/** Counts the straight lines of floor, up to `enough`. */
function clearLanes({ pixel }: Axis, [from, to]: Span, [near, far]: Span, enough: number): number {
  let count = 0;
  for (let lane = near; lane < far && count < enough; lane++) {
    let at = from;
    while (at < to && !pixel(at, lane)) at++;
    if (at === to) count++;
  }
  return count;
}

/** Whether one stretch of floor touches all these sides of a rectangle. */
function joins({ pixel }: Axis, [from, to]: Span, [near, far]: Span, sides: number): boolean {
  const [length, breadth] = [to - from, far - near];
  const floor = new Uint8Array(length * breadth).map(
    (_, at) => 1 - pixel(from + (at % length), near + Math.floor(at / length)),
  );
  let found = false;
  eachRegion(floor, length, 'sides', (pixels) => {
    let touched = 0;
    for (const at of pixels) {
      if (at % length === 0) touched |= FIRST;
      if (at % length === length - 1) touched |= LAST;
      if (at < length) touched |= NEAR_SIDE;
      if (at >= floor.length - length) touched |= FAR_SIDE;
    }
    found ||= (touched & sides) === sides;
  });
  return found;
}

const canCross = (axis: Axis, along: Span, across: Span) =>
  clearLanes(axis, along, across, 1) > 0 || joins(axis, along, across, FIRST | LAST);

/** Whether no line is drawn between two blocks of floor. */
export function agreesWithBlocks(ink: Ink, lattice: Lattice): boolean {
  for (const axis of axesOf(ink, lattice)) {
    const { along, across, cell } = axis;
    for (let lane = 0; lane < across.length - 1; lane++) {
      for (let at = 1; at < along.length - 1; at++) {
        if (!lattice.costs[cell(at - 1, lane)] || !lattice.costs[cell(at, lane)]) continue;
        if (!canCross(axis, [partWay(along, at - 1, 0.5), partWay(along, at, 0.5) + 1], inner(across, lane)))
          return false;
      }
    }
  }
  return true;
}

/** Whether a straight line lies right across the span. The picture may end before it. */
function hasBar({ pixel, length }: Axis, [from, to]: Span, [near, far]: Span): boolean {
  for (let at = Math.max(0, from); at < Math.min(length, to); at++) {
    let lane = near;
    while (lane < far && pixel(at, lane)) lane++;
    if (lane === far) return true;
  }
  return false;
}

/** A wall that is off the grid closes the nearest line's cell. False if a wall has a door too narrow for the grid. */
function mendDoors(axis: Axis, costs: Uint8Array): boolean {
  const { along, across, cell } = axis;
  const last = along.length - 2;
  for (let room = 1; room < across.length - 1; room += 2) {
    for (let line = 0; line <= last; line += 2) {
      const from = line > 0 ? partWay(along, line - 1, 5 / 8) : along[0];
      const to = line < last ? partWay(along, line + 1, 3 / 8) + 1 : along[last + 1];
      const door = Math.max(3, (across[room + 1] - across[room]) / 4);
      const outside: Span = line === 0 ? [from - (to - from), from] : [to, to + (to - from)];
      const isBarred = () => (line === 0 || line === last) && hasBar(axis, outside, inner(across, room));
      if (costs[cell(line, room)])
        costs[cell(line, room)] = Number(canCross(axis, [from, to], inner(across, room)) && !isBarred());
      else if (clearLanes(axis, [from, to], [across[room], across[room + 1]], door) >= door) return false;
    }
  }
  return true;
}

/** Corrects cells that alternate between lines and rooms. False if no such cells can say what is drawn. */
export function mendLines(ink: Ink, lattice: Lattice): boolean {
  const { columns, rows, costs } = lattice;
  const axes = axesOf(ink, lattice);
  if (!axes.every((axis) => mendDoors(axis, costs))) return false;
  const [axis] = axes;
  for (let y = 1; y < rows.length - 1; y += 2) {
    for (let x = 1; x < columns.length - 1; x += 2) {
      const [across, down] = [inner(columns, x), inner(rows, y)];
      if (clearLanes(axis, across, down, Infinity) === down[1] - down[0]) continue;
      const neighbours = [axis.cell(x - 1, y), axis.cell(x + 1, y), axis.cell(x, y - 1), axis.cell(x, y + 1)];
      const open = neighbours.reduce((sides, cell, side) => sides | (costs[cell] << side), 0);
      if (open === 0) continue;
      // There is a way round a letter or a dot, but not through a wall that halves the room.
      if (!joins(axis, across, down, open)) return false;
      costs[axis.cell(x, y)] = 1;
    }
  }
  return true;
}
