// Where nodes would lie if they were points and each edge were 1 long.
import { forceCollide, forceLink, forceSimulation } from 'd3-force';
import type { Size } from '../../../model/cells.js';
import { seededRandom } from '../../../model/random.js';
import type { Point } from '../../../model/types.js';
import { clamp, distance } from '../../paint/geometry.js';
import { hull, middleOf } from './boxes.js';

/** The numbers of an edge's two nodes. */
export type Link = { from: number; to: number };

const TICKS = { most: 120, least: 36 };
const SQUEEZES = 14;
/** A graph that is less than this many times too large is better shrunk than bent. */
const LEAST_SQUEEZED = 1.2;
const MOST_TRIES = 12;
/** All the tries together pull on about this many springs a tick. */
const SPRING_BUDGET = 4000;
/** How many edges apart the pieces of a graph are kept. */
const BETWEEN_PIECES = 2;

/** The fewest edges between each two nodes, whichever way they run. */
function hopsBetween(count: number, links: readonly Link[]): number[][] {
  const neighbours = Array.from({ length: count }, (): number[] => []);
  for (const { from, to } of links) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  return neighbours.map((_, source) => {
    const hops = new Array<number>(count).fill(Infinity).fill(0, source, source + 1);
    const queue = [source];
    for (const node of queue) {
      for (const next of neighbours[node]) {
        if (hops[next] < Infinity) continue;
        hops[next] = hops[node] + 1;
        queue.push(next);
      }
    }
    return hops;
  });
}

function countCrossings(places: readonly Point[], links: readonly Link[]): number {
  const side = ({ from, to }: Link, node: number) => {
    const [a, b, c] = [places[from], places[to], places[node]];
    return node === from || node === to ? 0 : (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  };
  const parts = (a: Link, b: Link) => side(a, b.from) * side(a, b.to) < 0;
  return links.reduce((sum, a) => sum + links.filter((b) => parts(a, b) && parts(b, a)).length, 0) / 2;
}

/**
 * A spring joins every two nodes, as long as the way between them (Kamada and Kawai's model). Of several seeded
 * tries, the one with the fewest crossings and the least strain is kept. The nodes in `fixed` stay where they are.
 */
export function skeletonOf(fixed: readonly (Point | undefined)[], links: readonly Link[]): Point[] {
  const hops = hopsBetween(fixed.length, links);
  const apart = Math.max(BETWEEN_PIECES, Math.sqrt(fixed.length) / 1.5);
  const pairs = hops.flatMap((row, source) =>
    row
      .slice(0, source)
      .map((length, target) => ({ source, target, length: length < Infinity ? length : apart })),
  );
  const ticks = Math.round(clamp((TICKS.most * SPRING_BUDGET) / (2 * pairs.length), TICKS.least, TICKS.most));
  const random = seededRandom();
  const near = fixed.find(Boolean) ?? { x: 0, y: 0 };
  const attempt = () => {
    const scatter = () => (random(2001) / 1000 - 1) * apart;
    const nodes = fixed.map((at) => ({ x: near.x + scatter(), y: near.y + scatter(), fx: at?.x, fy: at?.y }));
    const springs = forceLink<Point, (typeof pairs)[number]>(
      pairs.map(({ source, target, length }) => ({ source, target, length })),
    )
      .distance(({ length }) => length)
      .iterations(2);
    const simulation = forceSimulation(nodes).stop().alphaDecay(0).velocityDecay(0).force('springs', springs);
    for (let tick = 0; tick < ticks; tick++) {
      // Far pairs pull hard at first, which unfolds the graph; then near ones have the last word.
      const heat = 0.01 + 60 * (1 - tick / ticks) ** 8;
      if (tick % 6 === 0) springs.strength(({ length }) => Math.min(1, heat / (length * length)));
      simulation.tick();
      for (const node of nodes) Object.assign(node, { vx: 0, vy: 0 });
    }
    const strain = pairs.reduce(
      (sum, { source, target, length }) => sum + (distance(nodes[source], nodes[target]) / length - 1) ** 2,
      0,
    );
    // Rounded, so that the last digits of a browser's arithmetic do not choose between mirror images.
    return { nodes, fault: Math.round(100 * (strain + countCrossings(nodes, links))) };
  };
  const tries = Math.max(1, Math.min(MOST_TRIES, Math.floor(SPRING_BUDGET / pairs.length)));
  const { nodes } = Array.from({ length: tries }, attempt).reduce((a, b) => (b.fault < a.fault ? b : a));
  return nodes.map(({ x, y }) => ({ x, y }));
}

/** Presses a skeleton towards the size of a room, so that its tails curl up, and keeps the smallest with no more crossings. */
export function squeezed(skeleton: Point[], links: readonly Link[], room: Size): Point[] {
  const shrinking = ({ width, height }: Size) => Math.max(width / room.width, height / room.height, 1);
  const nodes = skeleton.map((at) => ({ ...at }));
  const springs = links
    .filter(({ from, to }) => from !== to)
    .map(({ from, to }) => ({ source: from, target: to }));
  const simulation = forceSimulation(nodes)
    .stop()
    .alphaDecay(0)
    .force('springs', forceLink(springs).distance(1))
    .force('bodies', forceCollide(0.5).iterations(2));
  const crossings = countCrossings(skeleton, links);
  let best = skeleton;
  for (let round = 0; round < SQUEEZES && shrinking(hull(best)) > LEAST_SQUEEZED; round++) {
    const extent = hull(nodes);
    const [middle, half] = [middleOf(extent), (0.8 * shrinking(extent)) / 2];
    const wall = (axis: 'x' | 'y', side: number) => (at: Point) =>
      clamp(at[axis], middle[axis] - half * side, middle[axis] + half * side);
    simulation.force('walls', () => {
      for (const node of nodes) {
        node.x += 0.2 * (wall('x', room.width)(node) - node.x);
        node.y += 0.2 * (wall('y', room.height)(node) - node.y);
      }
    });
    simulation.tick(12);
    if (countCrossings(nodes, links) > crossings) continue;
    if (shrinking(hull(nodes)) < 0.98 * shrinking(hull(best))) best = nodes.map(({ x, y }) => ({ x, y }));
  }
  return best;
}
