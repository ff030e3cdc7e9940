import { expect, test } from 'vitest';
import * as library from '../../web/index.js';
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

/**
 * The release's own figures for RSR when each edited maze is opened afresh, as a link opens it. Those in the
 * file hold the mark that edits used to leave on its steps.
 */
const RSR_AFRESH = {
  steps: 2059,
  order: '9191781ad49a2b2a41d7b0d84456b670673f979e631dfb0a762bdcc6660d25a7',
  results: 'cea1aed1c12fb9c6b969992247720b754a01cb72733f0ab40de925b2d8b23a33',
};

/** HPA*'s entrances now follow terrain, where its paths were far from short. On even ground it is held as before. */
class WithoutTerrain extends Unhurried {
  constructor(maze) {
    super({ ...maze, costs: maze.costs.map((cost) => Math.min(cost, 1)) });
  }
}

/** The release's own figures for HPA* on the same mazes without their terrain. */
const HPA_ON_EVEN_GROUND = {
  steps: 4880,
  order: 'f7c4b094e2ab49693889135ab4f63546864a102b2b72ff391f3160861301db57',
  results: '9ad1a28ff14aab5df1b01286f6176b716cd6ad298edbe8a25a616f6d9b1e8439',
};

// A link names a step, so it shows the same moment only while the order of expansion stands.
test('every released algorithm expands the same cells in the same order, with the same results', async () => {
  await library.init();
  const { hpa } = fingerprints({ ...library, Pathfinder: WithoutTerrain });
  expect({ ...fingerprints({ ...library, Pathfinder: Unhurried }), hpa }).toEqual({
    ...released,
    rsr: RSR_AFRESH,
    hpa: HPA_ON_EVEN_GROUND,
  });
});
