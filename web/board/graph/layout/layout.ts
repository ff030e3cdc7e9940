import type { Size } from '../../../model/cells.js';
import { MazeError } from '../../../model/errors.js';
import { checkGraph, type Graph } from '../../../model/graph.js';
import type { Area } from '../../../solver/trace/types.js';
import { inset } from '../../paint/geometry.js';
import { BOARD_LIMITS, isDrawable } from '../limits.js';
import { hull } from './boxes.js';
import { type DrawnEdge, placeEdges } from './edges.js';
import { placeNodes, type Stance } from './nodes.js';
import { costSize } from './sizes.js';
import type { Link } from './skeleton.js';

/** A lens measures in cells. This many of a layout's pixels make one, so `cell: PLANE_CELL` is the natural size. */
export const PLANE_CELL = 64;
const MARGIN = 14;

/** Lengths are pixels at the natural size. Nodes and edges are in the graph's order. No names or costs overlap. */
export type GraphLayout = {
  nodes: Area[];
  edges: DrawnEdge[];
  /** What the picture covers. */
  bounds: Area;
  /** The same in cells, for a `Lens` or a `Camera` to take in place of a maze. */
  size: Size;
};

export const inCells = ({ width, height }: Size): Size => ({
  width: width / PLANE_CELL,
  height: height / PLANE_CELL,
});

/** The same for the same graph and stance. Where nodes have positions, the stance makes no difference. */
export function layOut(graph: Graph, stance: Stance = 'wide'): GraphLayout {
  if (!isDrawable(graph)) throw new MazeError('graph-too-large', BOARD_LIMITS);
  const links: Link[] = [];
  checkGraph(graph, (from, to) => links.push({ from, to }));
  const nodes = placeNodes(graph, links, stance);
  const edges = placeEdges(
    nodes,
    links,
    graph.edges.map(({ cost }) => costSize(cost)),
  );
  const bounds = inset(hull([...nodes, ...edges.flatMap(({ line, label }) => [...line, label])]), -MARGIN);
  return { nodes, edges, bounds, size: inCells(bounds) };
}
