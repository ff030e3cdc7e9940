import { expect, test } from 'vitest';
import { upwardImports } from '../../tools/layers.mjs';

test.each([
  ['core/engine/a.hpp', '#include "grid/point.hpp"', 1],
  ['core/grid/a.hpp', '#include "engine/node.hpp"', 0],
  ['web/model/a.ts', "import type { Run } from '../session/run.js';", 1],
  ['web/model/options/a.ts', "await import('../../site/main.js');", 1],
  ['web/check/answer/a.ts', "import '../page/desk.js';", 1],
  ['web/check/page/a.ts', "export { button } from '../../page/controls.js';", 0],
  ['web/elsewhere/a.ts', '', 1],
])('%s with %s has %i faults', (file, text, count) => {
  expect(upwardImports(file, text)).toHaveLength(count);
});
