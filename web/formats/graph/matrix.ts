import { MazeError } from '../../model/errors.js';
import { quote } from '../../model/validate.js';
import type { GraphDraft } from './draft.js';

/** A row lists the costs from its node. A cell that was left blank is undefined. */
export type MatrixRow = { at: number; costs: (number | undefined)[] };

/** 0 and infinity are both no edge. */
export function addMatrix(
  draft: GraphDraft,
  rows: MatrixRow[],
  names = rows.map((_, at) => String(at)),
): void {
  for (const name of names) {
    if (draft.has(name)) throw new MazeError('repeated-node', { name: quote(name) });
    draft.node(name);
  }
  const isHalf = (side: number) =>
    rows.every(({ costs }, from) => costs.every((cost, to) => (to - from) * side <= 0 || cost === undefined));
  // Half of a table is how distances that hold both ways are printed.
  if (!isHalf(1) && !isHalf(-1)) draft.ways ??= 'one-way';
  rows.forEach(({ at, costs }, from) => {
    if (costs.length !== names.length) throw draft.fault('bad-graph-line', at);
    costs.forEach((cost, to) => {
      if (cost && cost !== Infinity) draft.edge(at, names[from], names[to], cost);
    });
  });
}
