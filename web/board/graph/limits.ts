import type { Graph } from '../../model/graph.js';

/** Past these a picture is a tangle that nobody can read. The searches and the panels take far more. */
export const MOST_DRAWN = { nodes: 150, edges: 400 } as const;

export const isDrawable = ({ nodes, edges }: Graph): boolean =>
  nodes.length <= MOST_DRAWN.nodes && edges.length <= MOST_DRAWN.edges;
