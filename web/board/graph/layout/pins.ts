// An edit gives every node a position, so that nothing else moves.
import type { Graph } from '../../../model/graph.js';
import type { Area } from '../../../solver/trace/types.js';
import { middleOf } from './boxes.js';
import { pushApart } from './nodes.js';
import { nodeSizes } from './sizes.js';

export const pinned = (graph: Graph, boxes: readonly Area[]): Graph => ({
  ...graph,
  nodes: graph.nodes.map((node, i) => ({ ...node, ...middleOf(boxes[i]) })),
});

/** Makes room among pinned nodes, or `layOut` would take their positions for another unit. `yielding` gives way first. */
export function uncrowded(graph: Graph, yielding?: number): Graph {
  const places = graph.nodes.map(({ x = 0, y = 0 }) => ({ x, y }));
  const order = [...places.keys()].sort((a, b) => Number(a === yielding) - Number(b === yielding));
  return pinned(graph, pushApart(places, nodeSizes(graph), order));
}
