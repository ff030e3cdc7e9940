import { cellOf } from '../../web/model/grid-space.js';

/** A grid trace's events or listed nodes, with their cells spelled out. */
export const placed = (rows) =>
  rows.map(({ node, from, ...rest }) => ({
    ...rest,
    ...cellOf(node),
    ...(from !== undefined && { from: cellOf(from) }),
  }));
