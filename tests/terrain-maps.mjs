// Seeded terrain of three kinds, for tests and the benchmark.
import { dice } from './dice.mjs';

const mazeOf = (side, costs) => ({ width: side, height: side, costs, goals: [] });

/** Roads one cell wide, some straight and some winding or slanted, through swamp of one price. */
export function roads(side, seed, swamp) {
  const [roll, costs] = [dice(seed), new Uint8Array(side * side).fill(swamp)];
  for (let road = 0; road < side / 12; road++) {
    const [drift, isAcross] = [[0, 0, 1, -1][roll(4)], roll(2) === 0];
    const [winding, isJoined] = [roll(2) * 3, roll(3) > 0];
    const pave = (along, across) => {
      const wrapped = (across + side * side) % side;
      costs[isAcross ? wrapped * side + along : along * side + wrapped] = 1;
    };
    for (let along = 0, across = roll(side); along < side; along++) {
      pave(along, across);
      across += roll(10) < winding ? roll(3) - 1 : drift;
      if (isJoined) pave(along, across);
    }
  }
  return mazeOf(side, costs);
}

/** Round patches of ground, swamp, water, trees and wall. */
export function regions(side, seed) {
  const [roll, costs] = [dice(seed), new Uint8Array(side * side).fill(1)];
  for (let patch = 0; patch < (side * side) / 500; patch++) {
    const [middleX, middleY, reach, price] = [
      roll(side),
      roll(side),
      3 + roll(16),
      [1, 3, 3, 5, 9, 9, 0][roll(7)],
    ];
    for (let y = Math.max(0, middleY - reach); y < Math.min(side, middleY + reach); y++) {
      for (let x = Math.max(0, middleX - reach); x < Math.min(side, middleX + reach); x++)
        if (Math.hypot(x - middleX, y - middleY) < reach) costs[y * side + x] = price;
    }
  }
  return mazeOf(side, costs);
}

/** Another price from 1 to 9 in every cell. */
export function noise(side, seed) {
  const roll = dice(seed);
  return mazeOf(
    side,
    Uint8Array.from({ length: side * side }, () => 1 + roll(9)),
  );
}

export const terrainMaps = (side, seed) => ({
  'roads in 9': roads(side, seed, 9),
  'roads in 50': roads(side, seed, 50),
  regions: regions(side, seed),
  noise: noise(side, seed),
});

/** Between free cells. Every third is short, where a detour counts most. */
export function queriesOn({ width, costs }, count, seed) {
  const roll = dice(seed);
  const near = (at) => Math.min(Math.max(at + roll(41) - 20, 0), width - 1);
  const queries = [];
  while (queries.length < count) {
    const start = { x: roll(width), y: roll(width) };
    const goal =
      queries.length % 3 ? { x: roll(width), y: roll(width) } : { x: near(start.x), y: near(start.y) };
    if ([start, goal].every(({ x, y }) => costs[y * width + x])) queries.push({ start, goal });
  }
  return queries;
}
