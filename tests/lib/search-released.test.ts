import { expect, test } from 'vitest';
import * as library from '../../web/lib/index.js';
import { fingerprints } from './search-fingerprints.mjs';
import released from './search-released.json';

/**
 * When `nearest` is aimed at a wall, `solve` and a replanner stop early, where the release went on through
 * every cell. This adds the steps that they spare to `expanded`, and leaves the rest of each result alone.
 */
class Unhurried extends library.Pathfinder {
  solve(query) {
    return this.#withSpared(super.solve(query), query);
  }

  replanner(query) {
    const plan = super.replanner(query);
    return { solve: () => this.#withSpared(plan.solve(), query) };
  }

  #withSpared(result, query) {
    if (super.solve({ ...query, nearest: false }).status !== 'goal-blocked') return result;
    const stepped = this.search(query);
    stepped.seek(Infinity);
    return { ...result, expanded: result.expanded + stepped.step - super.solve(query).expanded };
  }
}

// A link names a step, so it shows the same moment only while the order of expansion stands.
test('every released algorithm expands the same cells in the same order, with the same results', async () => {
  await library.init();
  expect(fingerprints({ ...library, Pathfinder: Unhurried })).toEqual(released);
});
