import type { Size } from '../../../model/cells.js';
import type { Graph } from '../../../model/graph.js';
import type { Point } from '../../../model/types.js';
import type { Area } from '../../../solver/trace/types.js';
import { distance } from '../../paint/geometry.js';
import { boxAt, boxesMeet, hull, middleOf, nearestPlace } from './boxes.js';
import { costSize, NODE_HEIGHT, nodeSizes } from './sizes.js';
import { type Link, skeletonOf, squeezed } from './skeleton.js';

/** The shape of the room that a graph without positions is laid out for. */
export type Stance = 'wide' | 'tall';

/** No two nodes come nearer. It leaves room for the rings and badges around them. */
export const NODE_GAP = 12;
/** What an edge needs beside its cost, for an arrowhead and some line at each end. */
const EDGE_ROOM = 30;
/** Given positions whose nearest nodes lie more than this many edges apart are in some other unit than pixels. */
const SPARSEST = 12;
/** How far from 0 a position in pixels may lie. */
const FARTHEST = 1e6;
const LEAST_PITCH = 104;
const TURNS = 36;
/** For the middles of the nodes. */
const ROOMS: Record<Stance, Size> = { wide: { width: 620, height: 350 }, tall: { width: 290, height: 380 } };

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** Moves each node, in the given order, to the nearest place that is clear of those before it. */
export function pushApart(
  places: readonly Point[],
  sizes: readonly Size[],
  order: Iterable<number> = places.keys(),
  gapBetween: (a: number, b: number) => number = () => NODE_GAP,
): Area[] {
  const boxes: Area[] = [];
  const placed: number[] = [];
  for (const node of order) {
    const isClear = (at: Point) => {
      const box = boxAt(at, sizes[node]);
      return placed.every((other) => !boxesMeet(box, boxes[other], gapBetween(node, other)));
    };
    boxes[node] = boxAt(nearestPlace(places[node], 4, isClear), sizes[node]);
    placed.push(node);
  }
  return boxes;
}

/** Turns a skeleton to fit the room, with the way from the start to a goal running across it or down it. */
function turned(skeleton: Point[], room: Size, [start, goal]: number[], stance: Stance): Point[] {
  const [along, across] = stance === 'wide' ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const first = Math.atan2(skeleton[goal].y - skeleton[start].y, skeleton[goal].x - skeleton[start].x);
  const choices = Array.from({ length: TURNS }, (_, turn) => {
    const away = (2 * Math.PI * turn) / TURNS;
    const [cos, sin] = [Math.cos(away - first), Math.sin(away - first)];
    const upright = skeleton.map(({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
    // As a reader would draw it, the nodes that are written first lie at the top, or on the left.
    const middle = mean(upright.map(({ y }) => y));
    const flip = mean(upright.map(({ y }, node) => (y - middle) * node)) < -1e-6 ? -1 : 1;
    const places = upright.map(({ x, y }) => ({ x: 0, y: 0, [along]: x, [across]: y * flip }));
    const { width, height } = hull(places);
    const shrinking = Math.max(1, (width + 1) / (room.width + 1), (height + 1) / (room.height + 1));
    return { places, fault: Math.round(1000 * (shrinking - 0.15 * Math.cos(away))) };
  });
  return choices.reduce((a, b) => (b.fault < a.fault ? b : a)).places;
}

/** Positions that can be pixels are kept, as an edit leaves them. Any others are scaled until most nodes have room. */
function inPixels(given: (Point | undefined)[], sizes: Size[], pitch: Size): (Point | undefined)[] {
  const known = given.flatMap((at, node) => (at ? [{ at, size: sizes[node] }] : []));
  const others = known.map((a) => known.filter((b) => b !== a));
  const isClear = known.every((a, i) =>
    others[i].every((b) => !boxesMeet(boxAt(a.at, a.size), boxAt(b.at, b.size), NODE_GAP)),
  );
  const nearest = Math.min(...known.flatMap((a, i) => others[i].map((b) => distance(a.at, b.at))));
  const isNear = known.every(({ at }) => Math.abs(at.x) < FARTHEST && Math.abs(at.y) < FARTHEST);
  if (isClear && isNear && (nearest < SPARSEST * pitch.width || known.length < 2)) return given;

  // Halved first, so that the difference of any two numbers is a number.
  const extent = hull(known.map(({ at }) => ({ x: at.x / 2, y: at.y / 2 })));
  const side = Math.max(extent.width, extent.height) || 1;
  const share = ({ x, y }: Point) => ({ x: (x / 2 - extent.x) / side, y: (y / 2 - extent.y) / side });
  const needs = known.map((a, i) => {
    const scales = others[i].map((b) => {
      const [from, to] = [share(a.at), share(b.at)];
      const width = (a.size.width + b.size.width) / 2 + EDGE_ROOM;
      return Math.min(width / Math.abs(from.x - to.x), pitch.height / Math.abs(from.y - to.y));
    });
    return Math.max(0, ...scales.filter(Number.isFinite));
  });
  const enough = needs.sort((a, b) => a - b)[Math.floor(0.6 * needs.length)];
  const scale = Math.min(enough, known.length * pitch.width);
  return given.map((at) => at && { x: share(at).x * scale, y: share(at).y * scale });
}

/** A box for each node. No two come nearer than `NODE_GAP`. */
export function placeNodes(graph: Graph, links: readonly Link[], stance: Stance): Area[] {
  const { nodes, edges, start, goals = [] } = graph;
  const sizes = nodeSizes(graph);
  // Where edges are many, they and their costs need the room between the nodes.
  const crowding = Math.sqrt(Math.max(1, edges.length / (1.3 * nodes.length)));
  const costWidth = mean(edges.map(({ cost }) => costSize(cost).width));
  const pitch = {
    width: Math.max(LEAST_PITCH, mean(sizes.map(({ width }) => width)) + costWidth + EDGE_ROOM) * crowding,
    height: (NODE_HEIGHT + costSize(0).height + EDGE_ROOM) * crowding,
  };
  const positions = nodes.map(({ x, y }) => (x === undefined || y === undefined ? undefined : { x, y }));
  const given = positions.some(Boolean) ? inPixels(positions, sizes, pitch) : positions;
  if (given === positions && given.every((at) => at !== undefined)) return pushApart(given, sizes);

  let places = given.filter((at) => at !== undefined);
  if (places.length < nodes.length) {
    const fixed = given.map((at) => at && { x: at.x / pitch.width, y: at.y / pitch.height });
    let skeleton = skeletonOf(fixed, links);
    if (places.length === 0) {
      const numberOf = (name?: string) =>
        Math.max(
          0,
          nodes.findIndex((node) => node.name === name),
        );
      const ends = [numberOf(start), numberOf(goals[0] ?? nodes.at(-1)?.name)];
      const { width, height } = ROOMS[stance];
      const room = { width: width / pitch.width, height: height / pitch.height };
      skeleton = squeezed(turned(skeleton, room, ends, stance), links, room);
    }
    places = skeleton.map(({ x, y }, node) => given[node] ?? { x: x * pitch.width, y: y * pitch.height });
  }
  const joined = new Set(
    links.flatMap(({ from, to }) => [from, to].map((a) => a * nodes.length + from + to - a)),
  );
  const isPinned = (node: number) => given === positions && given[node] !== undefined;
  const gapBetween = (a: number, b: number) =>
    joined.has(a * nodes.length + b) && !isPinned(a) ? EDGE_ROOM : NODE_GAP;
  // From the middle outwards, so that a crowd swells and keeps its shape.
  const middle = middleOf(hull(places));
  const rank = (node: number) => (isPinned(node) ? -1 : Math.round(distance(places[node], middle)));
  return pushApart(
    places,
    sizes,
    [...nodes.keys()].sort((a, b) => rank(a) - rank(b)),
    gapBetween,
  );
}
