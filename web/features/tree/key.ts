import type { Language } from '../../language/catalogue.js';
import { lookOfNode } from './draw.js';
import type { TreeLayout } from './layout.js';
import type { SearchTree, TreeMoment } from './search-tree.js';
import { scoreKey, treeText } from './words.js';

/** How to read the marks that this picture of the tree has. Open and taken nodes are coloured as on the board. */
export function treeKey(
  tree: SearchTree,
  layout: TreeLayout,
  moment: TreeMoment,
  language: Language,
): string[] {
  const looks = new Set([...layout.places.keys()].map((node) => lookOfNode(node, moment)));
  const t = treeText(language);
  const dropped = tree.rounds[0].bound === Infinity ? 'key.dropped' : 'key.beyond';
  return [
    scoreKey(tree.trace.options),
    t('key.taken'),
    looks.has('superseded') ? t('key.superseded') : '',
    looks.has('dropped') ? t(dropped) : '',
  ].filter(Boolean);
}
