import { layOut } from '../../board/graph/layout/layout.js';
import { isDrawable } from '../../board/graph/limits.js';
import type { Palette } from '../../board/paint/palette.js';
import type { Size } from '../../model/cells.js';
import type { Graph } from '../../model/graph.js';
import type { Point } from '../../model/types.js';

const DOT = 2.5;
const SHARPNESS = 2;

/** Dots and lines, where the board has them: names would be too small to read. Blank where the board draws nothing. */
export function graphThumbnail(graph: Graph, palette: Palette, room: Size): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: room.width * SHARPNESS, height: room.height * SHARPNESS });
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  pen.scale(SHARPNESS, SHARPNESS);
  pen.fillStyle = palette.floor;
  pen.fillRect(0, 0, room.width, room.height);
  if (!isDrawable(graph)) return canvas;

  const { nodes, bounds } = layOut(graph);
  const scale = Math.min((room.width - 2 * DOT) / bounds.width, (room.height - 2 * DOT) / bounds.height);
  const dots = new Map(
    nodes.map(({ x, y, width, height }, node) => [
      graph.nodes[node].name,
      {
        x: room.width / 2 + (x + width / 2 - bounds.x - bounds.width / 2) * scale,
        y: room.height / 2 + (y + height / 2 - bounds.y - bounds.height / 2) * scale,
      },
    ]),
  );
  pen.strokeStyle = palette.wall;
  pen.lineWidth = 0.6;
  for (const edge of graph.edges) {
    const [from, to] = [dots.get(edge.from), dots.get(edge.to)] as Point[];
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
  pen.stroke();
  for (const [name, { x, y }] of dots) {
    const end = name === graph.start ? palette.start : graph.goals.includes(name) && palette.goal;
    pen.fillStyle = end || palette.wall;
    pen.beginPath();
    pen.arc(x, y, end ? DOT : 0.6 * DOT, 0, 2 * Math.PI);
    pen.fill();
  }
  return canvas;
}
