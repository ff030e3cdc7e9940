import { hull, middleOf } from '../../board/graph/layout/boxes.js';
import { type GraphLayout, layOut } from '../../board/graph/layout/layout.js';
import type { Stance } from '../../board/graph/layout/nodes.js';
import { inset } from '../../board/paint/geometry.js';
import { type Size, samePoint } from '../../model/cells.js';
import type { Graph } from '../../model/graph.js';
import type { Area } from '../../solver/trace/types.js';

/** In CSS pixels: a phone held upright. */
const NARROW = 520;
/** A board is upright from this height to its width. */
const UPRIGHT = 0.8;
/** Of the natural size: a graph that fits this well lying down stays so, on any board. */
const LEGIBLE = 0.85;
/** Even the smallest graph gets this much of the plane, which leaves room to add to it. */
const LEAST_PLANE: Size = { width: 320, height: 220 };

const holds = (outer: Area, { x, y, width, height }: Area) =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

function planeAround({ bounds }: GraphLayout): Area {
  const { x, y } = middleOf(bounds);
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.max(bounds[side], LEAST_PLANE[side]),
  );
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Most nodes lie where they did, as after an edit or its undoing. */
function isMuchTheSame(before: GraphLayout, after: GraphLayout): boolean {
  const old = before.nodes.map(middleOf);
  const kept = after.nodes.filter((box) => old.some((at) => samePoint(at, middleOf(box))));
  return 2 * kept.length >= Math.min(old.length, after.nodes.length);
}

/** In CSS pixels: the figure's width, and a board's size once there is one. */
export type Room = { width: number; board?: Size | undefined };

/** A narrow figure's board takes its height from the graph, so its present shape says nothing. */
function wantsTall({ bounds }: GraphLayout, { width, board = { width, height: 0 } }: Room): boolean {
  return board.width < LEGIBLE * bounds.width && (width < NARROW || board.height > UPRIGHT * board.width);
}

export type Framed = { layout: GraphLayout; plane: Area; shape: Size };

/** A graph's layout, and the part of its plane that the boards show. That stays put through edits, as long as all is in sight. */
export class Framing {
  readonly #layouts = new WeakMap<Graph, Partial<Record<Stance, GraphLayout>>>();
  #framed: Framed | undefined;

  /** Without `sight`, the plane is held whatever lies outside it. */
  frame(graph: Graph, room: Room, sight?: (plane: Area) => Area): Framed {
    const wide = this.#layOut(graph, 'wide');
    const isPlaced = graph.nodes.some(({ x }) => x !== undefined);
    const layout = !isPlaced && wantsTall(wide, room) ? this.#layOut(graph, 'tall') : wide;
    const before = this.#framed;
    if (!before || (before.layout !== layout && !isMuchTheSame(before.layout, layout))) {
      const plane = planeAround(layout);
      this.#framed = { layout, plane, shape: plane };
    } else {
      const { plane } = before;
      const isSeen = !sight || [plane, sight(plane)].some((area) => holds(area, inset(layout.bounds, 8)));
      this.#framed = { ...before, layout, plane: isSeen ? plane : hull([plane, layout.bounds]) };
    }
    return this.#framed;
  }

  /** The next frame is fitted to its graph. */
  forget(): void {
    this.#framed = undefined;
  }

  #layOut(graph: Graph, stance: Stance): GraphLayout {
    const known = this.#layouts.get(graph) ?? {};
    this.#layouts.set(graph, known);
    known[stance] ??= layOut(graph, stance);
    return known[stance];
  }
}
