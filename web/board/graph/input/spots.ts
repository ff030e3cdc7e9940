// Finding nodes and edges on a layout's plane.
import type { Point } from '../../../model/types.js';
import type { Area } from '../../../solver/trace/types.js';
import { clamp, clipSegment, distance, square } from '../../paint/geometry.js';
import { middleOf } from '../layout/boxes.js';
import type { GraphLayout } from '../layout/layout.js';

/** A node or an edge, by its place in the graph's list of them. */
export type Spot = { list: 'nodes' | 'edges'; index: number };

export const nodeSpot = (index: number): Spot => ({ list: 'nodes', index });

export const nodeAtSpot = (spot: Spot | undefined): number | undefined =>
  spot?.list === 'nodes' ? spot.index : undefined;

export const sameSpot = (a?: Spot, b?: Spot): boolean => a?.list === b?.list && a?.index === b?.index;

/** An edge is where its cost is. Undefined once an edit has taken the spot away. */
export const boxOfSpot = (layout: GraphLayout, { list, index }: Spot): Area | undefined =>
  list === 'nodes' ? layout.nodes[index] : layout.edges[index]?.label;

export function spotsOf({ nodes, edges }: GraphLayout, withEdges: boolean): (Spot & { box: Area })[] {
  return [
    ...nodes.map((box, index) => ({ ...nodeSpot(index), box })),
    ...(withEdges ? edges : []).map(({ label }, index) => ({ list: 'edges' as const, index, box: label })),
  ];
}

/** The nearest node or cost within `reach`, or else a line. */
export function spotAt(layout: GraphLayout, at: Point, reach: number, withEdges: boolean): Spot | undefined {
  const away = ({ box: { x, y, width, height } }: { box: Area }) =>
    distance(at, { x: clamp(at.x, x, x + width), y: clamp(at.y, y, y + height) });
  const [nearest] = spotsOf(layout, withEdges)
    .filter((spot) => away(spot) <= reach)
    .sort((a, b) => away(a) - away(b));
  if (nearest || !withEdges) return nearest;
  const index = layout.edges.findIndex(({ line }) =>
    line.some((point, i) => i > 0 && clipSegment(line[i - 1], point, square(at, reach))),
  );
  return index < 0 ? undefined : { list: 'edges', index };
}

/** The next one in a direction. What lies straight ahead counts as nearer than what lies to a side. */
export function spotTowards(
  layout: GraphLayout,
  from: Point,
  way: Point,
  withEdges: boolean,
): Spot | undefined {
  const scored = spotsOf(layout, withEdges).map((spot) => {
    const [dx, dy] = [middleOf(spot.box).x - from.x, middleOf(spot.box).y - from.y];
    const ahead = dx * way.x + dy * way.y;
    return { spot, ahead, away: ahead + 2 * Math.abs(dx * way.y - dy * way.x) };
  });
  return scored.filter(({ ahead }) => ahead > 1).sort((a, b) => a.away - b.away)[0]?.spot;
}
