import type { Point } from '../../model/types.js';

export const PATH_FORMATS = ['xy', 'row-column', 'moves'] as const;
export type PathFormat = (typeof PATH_FORMATS)[number];

/** Moves are U, D, L and R, and pairs such as DR for a diagonal. */
export function formatPath(path: Point[], format: PathFormat): string {
  if (format === 'moves') {
    const move = (to: Point, index: number) => {
      const from = path[index];
      return ['U', '', 'D'][to.y - from.y + 1] + ['L', '', 'R'][to.x - from.x + 1];
    };
    return path.slice(1).map(move).join(' ');
  }
  return path.map(({ x, y }) => (format === 'xy' ? `(${x}, ${y})` : `(${y}, ${x})`)).join(', ');
}
