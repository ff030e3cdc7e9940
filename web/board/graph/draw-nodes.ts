import type { NodeId } from '../../model/space.js';
import type { Point } from '../../model/types.js';
import type { SeenNode } from '../../solver/trace/types.js';
import { drawGoal, drawStart } from '../draw/markers.js';
import { sumText } from '../draw/scores.js';
import { translucent } from '../paint/colour.js';
import { distance, inset } from '../paint/geometry.js';
import type { GraphSheet } from './frame.js';
import { middleOf } from './layout/boxes.js';
import { drawnName, fitName, givenNumber, NODE_PADDING, nodeScore, TEXT_SIZE } from './layout/sizes.js';

export const NODE_RADIUS = 11;
/** Of the natural size: in a smaller picture a sum gives way to f alone, in larger type. */
const LEAST_FOR_SUMS = 0.84;
/** In CSS pixels: so does one sum that is too long for its node. */
const SMALLEST_SUM = 7;

type Look = { fill: string; edge?: string; width?: number };

/** For each node, what it could say under its name: the fullest first. */
function scoresOf({ frame }: GraphSheet): (node: number, seen: SeenNode | undefined) => string[] {
  const { graph, trace, estimates, view } = frame;
  const kind = view?.labels ?? 'auto';
  const usesH = graph.nodes.some(({ h }) => h > 0) && trace?.heuristic !== 'zero';
  const order = kind === 'order' && !estimates ? trace?.history() : undefined;
  const steps = new Map(order?.map((node, step) => [node as number, step + 1]));
  return (node, seen) => {
    const h = `h ${givenNumber(graph.nodes[node].h ?? 0)}`;
    const truth = estimates?.tooHigh.get(node);
    if (estimates) return truth === undefined ? [h] : [`${h}>${givenNumber(truth)}`, h];
    if (kind === 'none') return [];
    if (order) return steps.has(node) ? [String(steps.get(node))] : [];
    if (!trace || !seen || seen.state === 'unseen') return usesH ? [h] : [];
    const f = nodeScore(seen.f);
    if (kind === 'g-h') return [`g ${nodeScore(seen.g)} h ${nodeScore(seen.h)}`];
    const sum = kind === 'auto' && usesH && sumText(trace, seen, '+', nodeScore);
    return sum ? [`${f}=${sum}`, f] : [f];
  };
}

function lookOf({ frame, palette }: GraphSheet, node: number, seen: SeenNode | undefined): Look {
  const { estimates } = frame;
  if (estimates?.tooHigh.has(node))
    return { fill: translucent(palette.overestimate, 0.22), edge: palette.overestimate, width: 2.4 };
  if (estimates) return { fill: translucent(palette.estimate, 0.25), edge: palette.estimate };
  if (seen?.state === 'open') return { fill: palette.open, edge: palette.openEdge, width: 2 };
  return seen?.state === 'closed' ? { fill: palette.closed } : { fill: palette.floor, edge: palette.arrow };
}

export function drawNodes(sheet: GraphSheet, route: readonly NodeId[]): void {
  const { frame, lens, to, painter, palette } = sheet;
  const scores = scoresOf(sheet);
  const radius = to.length(NODE_RADIUS);
  const hasSums = to.scale * (frame.projected ?? 1) >= LEAST_FOR_SUMS * lens.unit;
  for (const [node, { name }] of frame.graph.nodes.entries()) {
    const box = to.box(frame.layout.nodes[node]);
    const seen = frame.trace?.node(node as NodeId);
    const look = lookOf(sheet, node, seen);
    const isOnRoute = !frame.estimates && seen?.state !== 'open' && route.includes(node as NodeId);
    const { edge, width = 1.1 } = isOnRoute ? { edge: palette.path, width: 2.2 } : look;
    painter.fillBox(box, radius, palette.floor);
    if (look.fill !== palette.floor) painter.fillBox(box, radius, look.fill);
    const pen = { colour: edge ?? look.fill, width: to.length(width, width / 1.6) };
    painter.strokeBox(inset(box, pen.width / 2), radius, pen);

    // The smaller the picture, the more of its box a text takes.
    const room = box.width - to.length(to.scale < lens.unit ? NODE_PADDING : 2 * NODE_PADDING);
    const sized = (natural: number, most: number) =>
      Math.min(to.length(natural, natural - 1), to.length(most));
    const lines = scores(node, seen).map((text) => ({
      text,
      size: fitName(text, sized(TEXT_SIZE.scores, 15), room),
    }));
    const below =
      lines.find(({ size }) => hasSums && size * (frame.projected ?? 1) >= SMALLEST_SUM * lens.unit) ??
      lines.at(-1);
    const text = drawnName(name);
    const size = fitName(text, sized(TEXT_SIZE.name, 18), room);
    if (size < 3 * lens.unit) continue;
    const { x, y } = middleOf(box);
    painter.text(text, { x, y: y - (below ? to.length(7) : 0) }, { colour: palette.ink, size, bold: true });
    const colour = frame.estimates || (seen && seen.state !== 'unseen') ? palette.ink : palette.faintInk;
    if (below) painter.text(below.text, { x, y: y + to.length(9) }, { colour, size: below.size });
  }
}

/** A node's corners, but for the one that a verdict takes: those clear of its edges first. */
function cornersOf({ frame, to }: GraphSheet, node: number): Point[] {
  const { x, y, width, height } = inset(frame.layout.nodes[node], -2);
  const tips = frame.layout.edges.flatMap(({ line }) => [line[0], line[line.length - 1]]);
  const clearance = (corner: Point) => Math.min(18, ...tips.map((tip) => distance(tip, corner)));
  const corners = [
    { x, y },
    { x, y: y + height },
    { x: x + width, y: y + height },
  ];
  return corners.sort((a, b) => clearance(b) - clearance(a)).map(to.point);
}

export function drawGraphEnds(sheet: GraphSheet): void {
  const { frame, to } = sheet;
  const { nodes, start, goals = [] } = frame.graph;
  const [radius, rim] = [to.length(7.5, 4), to.length(1.2, 1)];
  for (const [node, { name }] of nodes.entries()) {
    if (name === start) drawStart(sheet, cornersOf(sheet, node)[0], radius, rim, Math.round(1.3 * radius));
    if (goals.includes(name))
      drawGoal(sheet, cornersOf(sheet, node)[name === start ? 1 : 0], 1.3 * radius, rim);
  }
}
