import { expect, test } from 'vitest';
import * as library from '../../web/lib/index.js';
import { fingerprints } from './search-fingerprints.mjs';
import released from './search-released.json';

// A link names a step, so it shows the same moment only while the order of expansion stands.
test('every released algorithm expands the same cells in the same order, with the same results', async () => {
  await library.init();
  expect(fingerprints(library)).toEqual(released);
});
