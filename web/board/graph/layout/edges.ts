import type { Size } from '../../../model/cells.js';
import type { Point } from '../../../model/types.js';
import type { Area } from '../../../solver/trace/types.js';
import { between, clipSegment, contains, distance, inset, polar } from '../../paint/geometry.js';
import { boxAt, boxesMeet, hull, middleOf, nearestPlace } from './boxes.js';
import type { Link } from './skeleton.js';

/** `line` runs from the rim of `from` to the rim of `to`. The cost is written in `label`, which lies on the line. */
export type DrawnEdge = Link & { line: Point[]; label: Area };

/** Between a node and the ends of its edges. */
const RIM = 2;
/** Between a cost and a node, where an arrowhead may lie. */
const COST_GAP = 4;
const ARROW_ROOM = 11;
const CURVE_PIECES = 14;
/** How far from straight an edge may bow, best first. */
const BOWS = [0, 14, -14, 26, -26, 40, -40, 58, -58, 80, -80];
/** Where along an edge its cost may lie, best first. */
const SHARES = [0.5, 0.42, 0.58, 0.33, 0.67, 0.25, 0.75];
/** What each blemish counts for, in pixels of bow. */
const FAULTS = { throughNode: 200, throughCost: 30, onLine: 24, offMiddle: 20, tight: 30 };

/** A parabola whose middle is `via`. */
function curve(from: Point, via: Point, to: Point): Point[] {
  const control = between(between(from, to, 0.5), via, 2);
  return Array.from({ length: CURVE_PIECES + 1 }, (_, i) =>
    between(
      between(from, control, i / CURVE_PIECES),
      between(control, to, i / CURVE_PIECES),
      i / CURVE_PIECES,
    ),
  );
}

/** An oval from the middle of a node out to `via` and back. */
function oval(centre: Point, via: Point): Point[] {
  const [middle, reach] = [between(centre, via, 0.5), distance(centre, via) / 2];
  const angle = Math.atan2(via.y - centre.y, via.x - centre.x);
  return Array.from({ length: 2 * CURVE_PIECES + 1 }, (_, i) => {
    const turn = (Math.PI * i) / CURVE_PIECES;
    return polar(polar(middle, -reach * Math.cos(turn), angle), 15 * Math.sin(turn), angle + Math.PI / 2);
  });
}

/** The line from where it leaves the box in which it begins. */
function leaving(line: Point[], box: Area): Point[] {
  const outside = line.findIndex((point) => !contains(box, point));
  const rim = outside > 0 && clipSegment(line[outside - 1], line[outside], box)?.[1];
  return rim ? [rim, ...line.slice(outside)] : line;
}

function pointAlong(line: Point[], share: number): Point {
  const lengths = line.slice(1).map((point, i) => distance(line[i], point));
  let left = share * lengths.reduce((sum, length) => sum + length, 0);
  for (const [i, length] of lengths.entries()) {
    if (left < length) return between(line[i], line[i + 1], left / length);
    left -= length;
  }
  return line[line.length - 1];
}

const runsThrough = (line: Point[], box: Area) =>
  line.some((point, i) => i > 0 && clipSegment(line[i - 1], point, box));

/** Draws the edges in turn, each as straight as it can be with its cost clear of every node and every other cost. */
export function placeEdges(nodes: readonly Area[], links: readonly Link[], labels: Size[]): DrawnEdge[] {
  const centres = nodes.map(middleOf);
  const placed: DrawnEdge[] = [];
  /** The edges as far as they are known: those still to come are taken to be straight, if they can be. */
  const lines = links.map(({ from, to }) => {
    const straight = [centres[from], centres[to]];
    const isBlocked = nodes.some((box, node) => node !== from && node !== to && runsThrough(straight, box));
    const line = isBlocked ? [] : straight;
    return { line, extent: hull(line) };
  });
  const isFree = (label: Area) =>
    !nodes.some((node) => boxesMeet(node, label, COST_GAP)) &&
    !placed.some((edge) => boxesMeet(edge.label, label, 1));
  const pairOf = ({ from, to }: Link) => Math.min(from, to) * nodes.length + Math.max(from, to);

  function place(link: Link, index: number): DrawnEdge {
    const { from, to } = link;
    const [a, b] = [centres[from], centres[to]];
    const trimmed = (line: Point[]) =>
      leaving(leaving(line, inset(nodes[from], -RIM)).reverse(), inset(nodes[to], -RIM)).reverse();
    const through = (via: Point) => trimmed(from === to ? oval(a, via) : curve(a, via, b));
    const siblings = [...links.keys()].filter((other) => pairOf(links[other]) === pairOf(link));
    const angle = Math.atan2(b.y - a.y, b.x - a.x) + ((from < to ? -1 : 1) * Math.PI) / 2;
    // Edges between the same two nodes fan out, far enough for their costs to lie side by side.
    const fan =
      Math.abs(Math.cos(angle)) * labels[index].width + Math.abs(Math.sin(angle)) * labels[index].height;
    const own = (siblings.indexOf(index) - (siblings.length - 1) / 2) * (fan + 8);
    const loopAt = (turn: number) => {
      const way = polar({ x: 0, y: 0 }, 1, ((turn - 2) * Math.PI) / 4);
      const { width, height } = nodes[from];
      const reach = { x: (width + labels[index].width) / 2 + 22, y: height / 2 + 30 };
      return through({ x: a.x + way.x * reach.x, y: a.y + way.y * reach.y });
    };
    const bowed = (bow: number) =>
      own + bow === 0 ? trimmed([a, b]) : through(polar(between(a, b, 0.5), own + bow, angle));
    const shapes =
      from === to
        ? [0, 4, 2, 6, 1, 3, 5, 7].map((turn, cost) => ({ cost, draw: () => loopAt(turn) }))
        : BOWS.map((bow) => ({ cost: Math.abs(bow), draw: () => bowed(bow) }));

    let best: (DrawnEdge & { fault: number }) | undefined;
    for (const { cost, draw } of shapes) {
      if (best && cost >= best.fault) break;
      const line = draw();
      const extent = hull(line);
      const isHit = (box: Area) => boxesMeet(box, extent) && runsThrough(line, box);
      const lineFault =
        cost +
        FAULTS.throughNode *
          nodes.filter((box, i) => i !== from && i !== to && isHit(inset(box, -4))).length +
        FAULTS.throughCost * placed.filter(({ label }) => isHit(label)).length;
      for (const share of from === to ? [0.5] : SHARES) {
        const least = lineFault + FAULTS.offMiddle * Math.abs(share - 0.5);
        if (best && least >= best.fault) break;
        const label = boxAt(pointAlong(line, share), labels[index]);
        if (!isFree(label)) continue;
        const under = lines.filter(
          (other, i) =>
            i !== index &&
            (i < index || !siblings.includes(i)) &&
            boxesMeet(other.extent, label) &&
            runsThrough(other.line, label),
        );
        const isTight = [line[0], line[line.length - 1]].some((end) =>
          contains(inset(label, -ARROW_ROOM / 2), end),
        );
        const fault = least + FAULTS.onLine * under.length + (isTight ? FAULTS.tight : 0);
        if (!best || fault < best.fault) best = { from, to, line, label, fault };
      }
    }
    if (best) return { from, to, line: best.line, label: best.label };
    const via = nearestPlace(between(a, b, 0.5), 10, (at) => isFree(boxAt(at, labels[index])));
    return { from, to, line: through(via), label: boxAt(via, labels[index]) };
  }

  for (const [index, link] of links.entries()) {
    const edge = place(link, index);
    placed.push(edge);
    lines[index] = { line: edge.line, extent: hull(edge.line) };
  }
  return placed;
}
