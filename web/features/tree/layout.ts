// Where a search tree's nodes stand. Lengths are CSS pixels.
import { hierarchy, tree as tidyTree } from 'd3-hierarchy';
import { drawnName, nameWidth } from '../../board/graph/layout/sizes.js';
import { textWidth } from '../../board/paint/text.js';
import { traitsOf } from '../../model/algorithms.js';
import type { Size } from '../../model/cells.js';
import type { Point } from '../../model/types.js';
import type { Wording } from '../../session/narration.js';
import { scoreWriter } from '../../session/wording.js';
import { existsAt, type SearchTree, type TreeMoment, type TreeNode, type TreeRound } from './search-tree.js';
import { scoreLabel, treeText } from './words.js';

export const TREE_SIZES = { name: 13, score: 11.5, order: 10, pill: 22, label: 16 };
const LEVEL = 66;
const GAP = 8;
const CAPTION = 24;
/** Around a round, with room for the step numbers, which overhang their nodes. */
const EDGE = 10;

/** `x` and `y` are the middle of its pill, which is `width` wide. */
export type PlacedNode = Point & { name: string; score: string; width: number };
export type TreeLayout = Size & {
  places: Map<TreeNode, PlacedNode>;
  /** Each is at its left end, and shows from when `root` does. */
  captions: (Point & { text: string; root: TreeNode })[];
};

export const orderWidth = (step: number): number =>
  Math.max(15, textWidth(String(step), TREE_SIZES.order) + 6);

/** A tidy tree (Reingold and Tilford) whose top left is at the origin. */
function placeRound({ roots }: TreeRound, moment: TreeMoment, label: (node: TreeNode) => PlacedNode) {
  // Above the roots, of which a search from both ends or from its goals has several.
  const crown = hierarchy<TreeNode | null>(null, (node) =>
    (node?.children ?? roots).filter((child) => existsAt(child, moment)),
  );
  const nodes = crown.descendants().slice(1);
  const places = new Map(nodes.map(({ data }) => [data as TreeNode, label(data as TreeNode)]));
  const placeOf = (node: TreeNode | null) => places.get(node as TreeNode) as PlacedNode;
  const reach = (node: TreeNode | null) => {
    const { width, score } = placeOf(node);
    return Math.max(width + GAP, nameWidth(score, TREE_SIZES.score)) / 2;
  };
  tidyTree<TreeNode | null>()
    .nodeSize([1, 1])
    .separation((a, b) => reach(a.data) + reach(b.data) + GAP)(crown);
  const left = Math.min(...nodes.map(({ data, x = 0 }) => x - reach(data)));
  const right = Math.max(...nodes.map(({ data, x = 0 }) => x + reach(data)));
  for (const { data, x = 0, depth } of nodes)
    Object.assign(placeOf(data), { x: x - left, y: (depth - 1) * LEVEL + TREE_SIZES.pill / 2 });
  return {
    places,
    width: right - left,
    height: (crown.height - 1) * LEVEL + TREE_SIZES.pill + TREE_SIZES.label,
  };
}

/**
 * The tree as it is at this moment, with nothing of what is to come: a gap would give the quiz away.
 * Rounds follow each other like words, in rows of at most `rowWidth`.
 */
export function layOutTree(
  tree: SearchTree,
  moment: TreeMoment,
  wording: Wording,
  rowWidth: number,
): TreeLayout {
  const { options, space } = tree.trace;
  const label = (node: TreeNode): PlacedNode => {
    const name = drawnName(space.nameOf(node.node, wording.coordinates));
    const width = Math.max(30, nameWidth(name, TREE_SIZES.name) + 14);
    return { x: 0, y: 0, name, score: scoreLabel(node, options, tree.kind), width };
  };
  const layout: TreeLayout = { width: 0, height: 0, places: new Map(), captions: [] };
  const corner = { x: EDGE, y: EDGE };
  const { bound } = traitsOf(options.algorithm);
  for (const [before, round] of tree.rounds.entries()) {
    const [root] = round.roots;
    if (!root || !existsAt(root, moment)) continue;
    const placed = placeRound(round, moment, label);
    const values = { round: before + 1, bound: scoreWriter(tree.kind)(round.bound) };
    const text = bound === 'none' ? '' : treeText(wording.language)(`round.${bound}`, values);
    const width = Math.max(placed.width, nameWidth(text, TREE_SIZES.score));
    if (corner.x > EDGE && corner.x + width + EDGE > rowWidth)
      Object.assign(corner, { x: EDGE, y: layout.height + GAP });
    const top = corner.y + (text ? CAPTION : 0);
    if (text) layout.captions.push({ x: corner.x, y: corner.y + 4, text, root });
    for (const [node, place] of placed.places)
      layout.places.set(node, {
        ...place,
        x: corner.x + place.x + (width - placed.width) / 2,
        y: top + place.y,
      });
    layout.width = Math.max(layout.width, Math.ceil(corner.x + width + EDGE));
    layout.height = Math.max(layout.height, Math.ceil(top + placed.height + EDGE));
    corner.x += width + 3 * EDGE;
  }
  return layout;
}
