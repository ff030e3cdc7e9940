import { dice } from '../dice.mjs';

const generated = (kind, density) => (library, side) =>
  library.generateMaze({ kind, width: side, height: side, seed: 1, density });

const priced = (priceAt) => (_, side) => {
  const roll = dice(side);
  const priceOf = (_, cell) => priceAt(cell % side, Math.floor(cell / side), roll);
  return { width: side, height: side, costs: Uint8Array.from({ length: side * side }, priceOf), goals: [] };
};

const drawn = (isWall) => priced((x, y) => +!isWall(x, y));

/** Mazes with very many corners, or corners that see very many others, a few ordinary ones, and hard terrain. */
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
  'noise of 1 to 9': priced((_x, _y, roll) => 1 + roll(9)),
  'noise of 1 to 255, with walls': priced((_x, _y, roll) => (roll(5) ? 1 + roll(255) : 0)),
  'noise of 254 or 255': priced((_x, _y, roll) => 254 + roll(2)),
  hills: priced((x, y) => Math.round(60 + 25 * Math.sin(x / 40) + 25 * Math.cos(y / 55 + x / 90))),
  'one puddle': priced((x, y) => (x === 9 && y === 9 ? 2 : 1)),
  // Every way between two cells of a block's rim then leads through the block.
  'hedges 16 apart': priced((x, y) => (x % 16 && y % 16 ? 1 : 200)),
  'a dear winding lane': priced((x, y, roll) =>
    y % 2 && x % 15 !== (y % 4 === 1 ? 1 : 13) ? 0 : 254 + roll(2),
  ),
};
