// Checks what a script gives the element. Each throws on a bad one.
import { checkGraph, type Graph, isGraph, numberOfNode } from '../../model/graph.js';
import { checkMaze } from '../../model/maze.js';
import type { Maze, Point } from '../../model/types.js';
import { checkPoint } from '../../model/validate.js';
import type { Session } from '../../session/session.js';

/** A script may leave out a node's h, and an edge's `bothWays`. */
export function givenSpace(space: Maze | Graph): Maze | Graph {
  if (!isGraph(space)) {
    checkMaze(space);
    return space;
  }
  checkGraph(space);
  return {
    ...space,
    nodes: space.nodes.map((node) => ({ ...node, h: node.h ?? 0 })),
    edges: space.edges.map((edge) => ({ ...edge, bothWays: Boolean(edge.bothWays) })),
  };
}

/** Before there is a maze or a graph, any cell and any name will do. */
export function givenHighlights({ mazeDrawing, graphDrawing }: Session, places: Iterable<Point | string>) {
  const bounds = mazeDrawing?.maze ?? { width: Infinity, height: Infinity };
  const numbers = graphDrawing && checkGraph(graphDrawing.graph);
  const [cells, names]: [Point[], string[]] = [[], []];
  // One name is iterable too, by its letters.
  for (const place of typeof places === 'string' ? [places] : places) {
    if (numbers) numberOfNode(numbers, 'highlight', place);
    if (typeof place === 'string' && !mazeDrawing) names.push(place);
    else cells.push(checkPoint('highlight', place as Point, bounds));
  }
  return { cells, names };
}
