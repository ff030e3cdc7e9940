import { beforeAll, expect, test } from 'vitest';
import { init, Pathfinder } from '../../web/index.js';
import { DIAGONALS } from '../../web/model/types.js';
import { runs } from '../effort.js';
import { queriesOn, terrainMaps } from '../terrain-maps.mjs';

beforeAll(init);

test.each([9, 50])('HPA* keeps to a straight road through swamp of %i, wherever it runs', (swamp) => {
  for (let y = 0; y < 32; y++) {
    const costs = new Uint8Array(128 * 32).fill(swamp).fill(1, y * 128, (y + 1) * 128);
    using finder = new Pathfinder({ width: 128, height: 32, costs });
    expect(finder.solve({ algorithm: 'hpa', start: { x: 0, y }, goal: { x: 127, y } }).cost).toBe(127);
  }
});

test.each(DIAGONALS)(
  'on terrain with diagonal %s, HPA* is within 5% on average and 30% at worst',
  (diagonal) => {
    for (const side of [24, 90, 160]) {
      for (const [name, maze] of Object.entries(terrainMaps(side, side))) {
        using finder = new Pathfinder(maze);
        const excess = queriesOn(maze, runs(200), 1).flatMap((ends) => {
          const [shortest, found] = ['astar', 'hpa'].map(
            (algorithm) => finder.solve({ ...ends, diagonal, algorithm }).cost,
          );
          return shortest > 0 && shortest < Infinity ? found / shortest - 1 : [];
        });
        expect(excess.reduce((sum, each) => sum + each) / excess.length, `${name}, ${side}`).toBeLessThan(
          0.05,
        );
        expect(Math.max(...excess), `${name}, ${side}`).toBeLessThan(0.3);
      }
    }
  },
);
