import type { Font, Painter, Pen } from '../../board/paint/painter.js';
import type { Palette } from '../../board/paint/palette.js';
import { textWidth } from '../../board/paint/text.js';
import type { Point } from '../../model/types.js';
import { orderWidth, type PlacedNode, TREE_SIZES, type TreeLayout } from './layout.js';
import { existsAt, type SearchTree, type TreeMoment, type TreeNode } from './search-tree.js';

export type TreePainter = Pick<Painter, 'fillBox' | 'strokeBox' | 'line' | 'text'>;

/** The layout's origin goes to `corner`, and each of its pixels becomes `scale` of the painter's. */
export type TreeCanvas = { painter: TreePainter; palette: Palette; corner: Point; scale: number };

type Look = 'open' | 'taken' | 'superseded' | 'dropped';

const { pill: PILL, label: LABEL } = TREE_SIZES;

const isTaken = ({ takenAt = Infinity }: TreeNode, { step }: TreeMoment) => takenAt <= step;

export function lookOfNode(node: TreeNode, moment: TreeMoment): Look {
  if (node.dropped) return 'dropped';
  if (node.successor && existsAt(node.successor, moment)) return 'superseded';
  return isTaken(node, moment) ? 'taken' : 'open';
}

/** Draws in the layout's lengths. */
function scaled({ painter, corner, scale }: TreeCanvas) {
  const at = ({ x, y }: Point) => ({ x: corner.x + x * scale, y: corner.y + y * scale });
  const thick = (pen: Pen) => ({ ...pen, width: pen.width * scale, dash: pen.dash && pen.dash * scale });
  return {
    line: (from: Point, to: Point, pen: Pen) => painter.line([at(from), at(to)], thick(pen)),
    text: (text: string, place: Point, font: Font) =>
      painter.text(text, at(place), { ...font, size: Math.round(font.size * scale * 10) / 10 }),
    pill({ x, y }: Point, width: number, height: number, colour: string, pen?: Pen) {
      const box = {
        ...at({ x: x - width / 2, y: y - height / 2 }),
        width: width * scale,
        height: height * scale,
      };
      painter.fillBox(box, box.height / 2, colour);
      if (pen) painter.strokeBox(box, box.height / 2, thick(pen));
    },
  };
}

function drawNode(canvas: TreeCanvas, node: TreeNode, place: PlacedNode, moment: TreeMoment, lit: boolean) {
  const { palette } = canvas;
  const { line, text, pill } = scaled(canvas);
  const { x, y, width, name, score } = place;
  const [look, taken] = [lookOfNode(node, moment), isTaken(node, moment)];
  const fill = taken ? palette.closed : look === 'open' ? palette.open : palette.floor;
  const edge = lit ? palette.path : look === 'open' ? palette.openEdge : palette.arrow;
  const colour = look === 'open' || look === 'taken' ? palette.ink : palette.faintInk;
  pill(place, width, PILL, fill, { colour: edge, width: lit ? 2 : 1, dash: node.dropped ? 3 : undefined });
  text(name, place, { colour, size: TREE_SIZES.name, bold: lit });
  const below = { x, y: y + (PILL + LABEL) / 2 + 1 };
  text(score, below, { colour, size: TREE_SIZES.score });
  if (look === 'superseded') {
    const half = Math.max(width, textWidth(score, TREE_SIZES.score)) / 2;
    line(
      { x: x - half, y: below.y + 4 },
      { x: x + half, y: y - PILL / 2 },
      { colour: palette.goal, width: 1.4 },
    );
  }
  if (!taken || node.takenAt === undefined) return;
  const badge = { x: x - width / 2 + 2, y: y - PILL / 2 - 1 };
  pill(badge, orderWidth(node.takenAt), 15, lit ? palette.path : palette.faintInk);
  text(String(node.takenAt), badge, { colour: palette.onPath, size: TREE_SIZES.order, bold: true });
}

/** Draws as much of the layout as exists at the moment, with the way to the node taken last lit. */
export function drawTree(canvas: TreeCanvas, tree: SearchTree, layout: TreeLayout, moment: TreeMoment): void {
  const { palette } = canvas;
  const { line, text } = scaled(canvas);
  const lit = new Set<TreeNode>();
  for (let node: TreeNode | undefined = tree.taken[moment.step - 1]; node; node = node.parent) lit.add(node);
  const shown = [...layout.places].filter(([node]) => existsAt(node, moment));
  for (const caption of layout.captions.filter(({ root }) => existsAt(root, moment)))
    text(caption.text, caption, { colour: palette.ink, size: TREE_SIZES.score, bold: true, align: 'start' });
  for (const [node, { x, y }] of shown) {
    const above = node.parent && layout.places.get(node.parent);
    if (!above) continue;
    const pen = lit.has(node)
      ? { colour: palette.path, width: 2.5 }
      : { colour: palette.arrow, width: 1, dash: node.dropped ? 3 : undefined };
    line({ x: above.x, y: above.y + PILL / 2 + LABEL + 1 }, { x, y: y - PILL / 2 }, pen);
  }
  for (const [node, place] of shown) drawNode(canvas, node, place, moment, lit.has(node));
}
