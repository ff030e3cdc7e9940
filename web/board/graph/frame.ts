import type { Graph } from '../../model/graph.js';
import type { NodeId } from '../../model/space.js';
import type { Point } from '../../model/types.js';
import type { GraphTrace } from '../../solver/graph/graph-trace.js';
import type { Area } from '../../solver/trace/types.js';
import type { Lens } from '../paint/lens.js';
import type { Painter } from '../paint/painter.js';
import type { Palette } from '../paint/palette.js';
import type { Frame, Mark } from '../types.js';
import { type GraphLayout, PLANE_CELL } from './layout/layout.js';

export type NodeMark = { node: NodeId; kind: Mark['kind'] };

/** What is wrong with a graph's h, as far as it is to be told. */
export type EstimateFaults = {
  /** The true cost to a goal, of each node whose h is above it. */
  tooHigh: ReadonlyMap<number, number>;
  /** The edges along which h falls by more than they cost, by their places in the graph. */
  steep: ReadonlySet<number>;
};

/** Everything that one picture of a graph shows. */
export type GraphFrame = Pick<Frame, 'theme' | 'palette' | 'view' | 'considered' | 'projected'> & {
  graph: Graph;
  layout: GraphLayout;
  /** The part of the layout's plane that the lens was made for, if that is not its `bounds`. */
  plane?: Area;
  /** Drawn at the step where it stands, with its path once it is done. Never moved by drawing. */
  trace?: GraphTrace;
  /** A route to draw in place of the trace's. */
  path?: readonly NodeId[];
  /** The shortest path, drawn dashed beside a longer one. */
  best?: readonly NodeId[];
  marks?: readonly NodeMark[];
  /** An edge to pick out, by its place in the graph. */
  pickedEdge?: number;
  /** An edge that is being drawn, from a node to a place on the plane. */
  newEdge?: { from: number; to?: Point };
  /** Each node's h in place of the open and closed nodes. */
  estimates?: EstimateFaults;
};

/** Between a layout's plane and the pixels of a picture. */
export class PlaneView {
  /** Pixels to one of the plane's. */
  readonly scale: number;

  constructor(
    private readonly lens: Lens,
    private readonly plane: Point,
  ) {
    this.scale = lens.cell / PLANE_CELL;
  }

  readonly point = ({ x, y }: Point): Point => ({
    x: this.lens.origin.x + (x - this.plane.x) * this.scale,
    y: this.lens.origin.y + (y - this.plane.y) * this.scale,
  });

  box(box: Area): Area {
    return { ...this.point(box), width: box.width * this.scale, height: box.height * this.scale };
  }

  /** A length on the plane, but no less than `least` CSS pixels. */
  length(length: number, least = 0): number {
    return Math.max(length * this.scale, least * this.lens.unit);
  }

  /** The place on the plane that lies at a pixel. */
  under({ x, y }: Point): Point {
    return {
      x: this.plane.x + (x - this.lens.origin.x) / this.scale,
      y: this.plane.y + (y - this.lens.origin.y) / this.scale,
    };
  }
}

/** What every part of a graph's picture is drawn from, and with. */
export type GraphSheet = {
  frame: GraphFrame;
  lens: Lens;
  to: PlaneView;
  painter: Painter;
  palette: Palette;
};
