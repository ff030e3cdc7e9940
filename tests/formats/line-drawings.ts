// Draws a maze of rooms, given as rows of # and . with an odd number of cells a side, as generators print it.
import { generateMaze } from '../../web/solver/generate.js';

/** A perfect maze of so many rooms, inside a wall. */
export function walledMaze(across: number, down: number, seed: number): string[] {
  const { width, costs } = generateMaze({ kind: 'prim', width: 2 * across - 1, height: 2 * down - 1, seed });
  const cells = Array.from(costs, (cost) => (cost ? '.' : '#')).join('');
  const wall = '#'.repeat(width);
  return [wall, ...cells.match(new RegExp(`.{${width}}`, 'g')), wall].map((row) => `#${row}#`);
}

const BOX = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';

/** A line of text to each row of posts, which are `pitch` characters apart. */
export function inBoxLines(rows: string[], pitch = 2): string[] {
  const isWall = (x: number, y: number) => Number(rows[y]?.[x] === '#');
  const post = (x: number, y: number) =>
    BOX[isWall(x, y - 1) + 2 * isWall(x + 1, y) + 4 * isWall(x, y + 1) + 8 * isWall(x - 1, y)];
  return rows.flatMap((row, y) =>
    y % 2
      ? []
      : [...row]
          .map((cell, x) => (x % 2 ? (cell === '#' ? '─' : ' ').repeat(pitch - 1) : post(x, y)))
          .join(''),
  );
}

/** `filler` stands under a post that has no bar. */
export function inUnderscores(rows: string[], pitch = 2, filler = ' '): string[] {
  const line = (y: number) =>
    [...rows[y]]
      .map((cell, x) => {
        if (x % 2) return (cell === '#' ? '_' : ' ').repeat(pitch - 1);
        return rows[y - 1]?.[x] === '#' ? '|' : filler;
      })
      .join('');
  return rows.flatMap((_, y) => (y % 2 ? [] : line(y)));
}
