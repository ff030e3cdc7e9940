import type { NodeId } from '../../model/space.js';
import type { Point } from '../../model/types.js';
import { alongside, distance, inset, polar } from '../paint/geometry.js';
import type { Pen } from '../paint/painter.js';
import { arrowhead } from '../paint/sheet.js';
import type { GraphFrame, GraphSheet } from './frame.js';
import { middleOf } from './layout/boxes.js';
import { fitName, givenNumber, TEXT_SIZE } from './layout/sizes.js';

/** Of the edges that lead from one node to another, the one whose cost is nearest to `cost`. */
function edgeBetween({ graph, layout }: GraphFrame, from: number, to: number, cost = 0): number | undefined {
  const miss = (index: number) => Math.abs(graph.edges[index].cost - cost);
  return [...layout.edges.keys()]
    .filter((index) => {
      const edge = layout.edges[index];
      return (
        (edge.from === from && edge.to === to) ||
        (graph.edges[index].bothWays && edge.from === to && edge.to === from)
      );
    })
    .sort((a, b) => miss(a) - miss(b))[0];
}

/** The edge by which the search came to each node. */
function parentEdges(frame: GraphFrame): (number | undefined)[] {
  const { trace, graph } = frame;
  return graph.nodes.map((_, node) => {
    const seen = trace?.node(node as NodeId);
    if (!trace || seen?.parent === undefined) return undefined;
    return edgeBetween(frame, seen.parent, node, seen.g - trace.node(seen.parent).g);
  });
}

function edgesAlong(
  frame: GraphFrame,
  route: readonly NodeId[],
  cameBy: (number | undefined)[] = [],
): number[] {
  return route.slice(1).flatMap((node, i) => {
    const known = frame.layout.edges[cameBy[node] ?? -1];
    const isKnown = known && known.from + known.to === node + route[i];
    return (isKnown ? cameBy[node] : edgeBetween(frame, route[i], node)) ?? [];
  });
}

/** The pen of each edge. Later ones are drawn over earlier ones, and have the last word. */
function pensOf({ frame, to, palette }: GraphSheet, route: readonly NodeId[]): Map<number, Pen> {
  const { trace, considered, estimates } = frame;
  const pens = new Map<number, Pen>();
  const give = (edges: Iterable<number | undefined>, colour: string, width: number, dashed = false) => {
    for (const edge of edges) {
      if (edge === undefined) continue;
      pens.delete(edge);
      pens.set(edge, {
        colour,
        width: to.length(width, width / 1.8),
        dash: dashed ? to.length(5, 4) : undefined,
      });
    }
  };
  const cameBy = parentEdges(frame);
  give(frame.layout.edges.keys(), palette.arrow, 1.1);
  if (!estimates) give(cameBy, palette.faintInk, 2.6);
  give(edgesAlong(frame, route, frame.path ? [] : cameBy), palette.path, 4);
  give(estimates?.steep ?? [], palette.overestimate, 3, true);
  if (considered && considered.kind !== 'take') {
    const cost = considered.g - (trace?.events()[0]?.g ?? 0);
    const edge = edgeBetween(frame, considered.from, considered.node, cost);
    give([edge], palette.highlight, 3, considered.kind.startsWith('skip'));
  }
  give([frame.pickedEdge], palette.highlight, 3.4);
  return pens;
}

function drawLink(sheet: GraphSheet, line: Point[], pen: Pen, pointed: boolean): void {
  if (!pointed) return void sheet.painter.line(line, pen);
  const size = sheet.to.length(4.6, 3) + pen.width / 2;
  const tip = line[line.length - 1];
  const shaft = line.filter((point, i) => i < line.length / 2 || distance(point, tip) > 1.5 * size);
  const before = shaft[shaft.length - 1];
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const centre = polar(tip, -size, angle);
  sheet.painter.line([...shaft, centre], pen);
  arrowhead(sheet, centre, size, angle, pen.colour);
}

/** The edges, the routes along them, and their costs. */
export function drawEdges(sheet: GraphSheet, route: readonly NodeId[]): void {
  const { frame, lens, to, painter, palette } = sheet;
  const { graph, layout } = frame;
  const pens = pensOf(sheet, route);
  const lineOf = (edge: number) => layout.edges[edge].line.map(to.point);
  for (const [edge, pen] of pens) drawLink(sheet, lineOf(edge), pen, !graph.edges[edge].bothWays);
  const dashes = { colour: palette.best, width: to.length(2.6, 1.6), dash: to.length(6, 4) };
  for (const edge of edgesAlong(frame, (!frame.estimates && frame.best) || []))
    painter.line(alongside(lineOf(edge), to.length(6.5, 3.5)), dashes);
  if (frame.newEdge?.to) {
    const line = [middleOf(layout.nodes[frame.newEdge.from]), frame.newEdge.to].map(to.point);
    drawLink(sheet, line, { ...dashes, colour: palette.highlight }, true);
  }
  // A small picture's costs fill their boxes.
  const size = Math.min(to.length(TEXT_SIZE.cost, 11), to.length(TEXT_SIZE.cost * 1.2));
  if (size < 3 * lens.unit) return;
  for (const [edge, { colour }] of pens) {
    const box = to.box(layout.edges[edge].label);
    const bold = colour !== palette.arrow && colour !== palette.faintInk;
    painter.fillBox(inset(box, to.length(0.5)), box.height / 2.5, palette.floor);
    const text = givenNumber(graph.edges[edge].cost);
    painter.text(text, middleOf(box), {
      colour: bold ? colour : palette.ink,
      size: fitName(text, size, box.width),
      bold,
    });
  }
}
