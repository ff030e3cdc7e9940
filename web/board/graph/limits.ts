import type { Graph } from '../../model/graph.js';

/** Past these a picture is a tangle that nobody can read. The searches and the panels take far more. */
export const BOARD_LIMITS = { nodes: 150, edges: 400 } as const;

export const isDrawable = ({ nodes, edges }: Graph): boolean =>
  nodes.length <= BOARD_LIMITS.nodes && edges.length <= BOARD_LIMITS.edges;
