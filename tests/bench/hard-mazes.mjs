const generated = (kind, density) => (library, side) =>
  library.generateMaze({ kind, width: side, height: side, seed: 1, density });

const drawn = (isWall) => (_, side) => ({
  width: side,
  height: side,
  costs: Uint8Array.from(
    { length: side * side },
    (_, cell) => +!isWall(cell % side, Math.floor(cell / side)),
  ),
  goals: [],
});

/** Mazes with very many corners, or corners that see very many others, and a few ordinary ones. */
export const HARD_MAZES = {
  open: drawn(() => false),
  backtracker: generated('backtracker'),
  caves: generated('caves'),
  ...Object.fromEntries(
    [1, 5, 10, 20, 30, 40].map((share) => [`random ${share}%`, generated('random', share / 100)]),
  ),
  checkerboard: drawn((x, y) => (x + y) % 2),
  ...Object.fromEntries(
    [2, 3, 4, 8].map((pitch) => [
      `pillars ${pitch} apart`,
      drawn((x, y) => x % pitch === 1 && y % pitch === 1),
    ]),
  ),
  'dotted diagonals': drawn((x, y) => (x + y) % 64 === 0 && x % 2 === 0),
  "pillars a knight's move apart": drawn((x, y) => (x + 2 * y) % 5 === 0),
};
