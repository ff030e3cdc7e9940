import type { NodeId } from '../../model/space.js';
import type { Area } from '../../solver/trace/types.js';
import { drawVerdict } from '../draw/markers.js';
import { translucent } from '../paint/colour.js';
import { inset } from '../paint/geometry.js';
import type { Lens } from '../paint/lens.js';
import type { Painter } from '../paint/painter.js';
import { PALETTES } from '../paint/palette.js';
import { drawEdges } from './draw-edges.js';
import { drawGraphEnds, drawNodes, NODE_RADIUS } from './draw-nodes.js';
import { type GraphFrame, type GraphSheet, type NodeMark, PlaneView } from './frame.js';

function routeOf({ trace, path, graph }: GraphFrame): readonly NodeId[] {
  if (path || !trace) return path ?? [];
  const numberOf = (name: string) => graph.nodes.findIndex((node) => node.name === name) as NodeId;
  return trace.result ? trace.result.path.map(numberOf) : trace.route();
}

function ring({ frame, to, painter }: GraphSheet, node: NodeId, colour: string, dashed = false): void {
  const width = to.length(2.2, 1.6);
  const box = inset(to.box(frame.layout.nodes[node]), -width);
  painter.strokeBox(box, to.length(NODE_RADIUS) + width, {
    colour,
    width,
    dash: dashed ? 2 * width : undefined,
  });
}

function drawNodeMark(sheet: GraphSheet, { node, kind }: NodeMark): void {
  const { frame, to, painter, palette } = sheet;
  if (!frame.layout.nodes[node]) return;
  const box = to.box(frame.layout.nodes[node]);
  if (kind === 'right' || kind === 'wrong') {
    ring(sheet, node, kind === 'right' ? palette.start : palette.goal);
    drawVerdict(sheet, kind, { x: box.x + box.width, y: box.y }, to.length(8, 6));
    return;
  }
  painter.fillBox(
    box,
    to.length(NODE_RADIUS),
    translucent(palette.highlight, kind === 'hover' ? 0.08 : 0.16),
  );
  ring(sheet, node, translucent(palette.highlight, kind === 'hover' ? 0.7 : 1));
}

/**
 * Draws a frame, back to front, for the screen and for exports alike. The lens is one for `layout.size`.
 * The floor covers `floor`, or else the graph.
 */
export function drawGraph(painter: Painter, frame: GraphFrame, lens: Lens, floor?: Area): GraphSheet {
  const { trace, considered, layout } = frame;
  const palette = frame.palette ?? PALETTES[frame.theme];
  const to = new PlaneView(lens, frame.plane ?? layout.bounds);
  const sheet = { frame, lens, to, painter, palette };
  const width = Math.max(1, Math.floor(lens.unit));
  const ground = inset(floor ?? to.box(layout.bounds), width / 2);
  painter.fillBox(ground, 10 * lens.unit, palette.floor);
  const route = frame.estimates ? [] : routeOf(frame);
  drawEdges(sheet, route);
  drawNodes(sheet, route);
  const taken = trace && !trace.done ? trace.events()[0]?.node : undefined;
  if (taken !== undefined) ring(sheet, taken, palette.ink);
  if (considered && considered.node !== considered.from && considered.kind !== 'take')
    ring(sheet, considered.node, palette.highlight, considered.kind.startsWith('skip'));
  for (const mark of frame.marks ?? []) drawNodeMark(sheet, mark);
  drawGraphEnds(sheet);
  painter.strokeBox(ground, 10 * lens.unit, { colour: palette.edge, width });
  return sheet;
}
