import { readFile } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { tooNew } from '../../tools/compatibility/index.mjs';
import { ROOT } from '../../tools/shell.mjs';
import OLDEST from '../../web/solver/wasm/browsers.json';
import { Consumer } from '../package/consumer.js';

const SCRIPTS = {
  with: '[1].with(0, 2);',
  toSorted: 'new Uint8Array(1).toSorted();',
  toReversed: '([1] as readonly number[]).toReversed();',
  groupBy: 'Object.groupBy([1], String);',
  canParse: "URL.canParse('');",
  showPopover: "document.querySelector('canvas')?.showPopover();",
  ariaLabel: 'document.body.ariaLabel;',
  requestIdleCallback: 'requestIdleCallback(() => {});',
  Highlight: 'new Highlight();',
  size: 'new URLSearchParams().size;',
};
const STYLES = {
  ':has': 'a:has(b) { color: red }',
  'color-mix()': 'a { --tint: color-mix(in srgb, red, blue) }',
  'anchor-name': 'a { anchor-name: --a }',
  'grid-template-rows: subgrid': 'a { grid-template-rows: subgrid }',
  lh: 'a { height: 1lh }',
  '@starting-style': '@starting-style { a { color: red } }',
};
const SOUND_SCRIPT = `[1].findLast(Boolean); new Map().size; ({ with: 1 }).with; document.body.checkVisibility?.();
  // compat-ignore: a reason
  [1].with(0, 2);`;

test('the browser check names what is too new, and nothing else', async () => {
  const project = await Consumer.create();
  onTestFinished(project.remove);
  await project.write({
    'tsconfig.json': JSON.stringify({ compilerOptions: { lib: ['esnext', 'dom'], types: [] } }),
    'web/new.ts': Object.values(SCRIPTS).join('\n'),
    'web/new.css': Object.values(STYLES).join('\n'),
    'web/sound.ts': SOUND_SCRIPT,
    'web/sound.css': '@container (width > 1px) { a:is(b) { height: min(1dvh, 1cqw) } }',
    'web/cli/node.ts': SCRIPTS.with,
  });
  const faults = tooNew(project.folder);
  const expected = (file, uses) => Object.keys(uses).map((name, row) => `web/${file}:${row + 1}: ${name}`);
  expect([...new Set(faults.map((fault) => fault.split(' is missing')[0]))]).toEqual([
    ...expected('new.ts', SCRIPTS),
    ...expected('new.css', STYLES),
  ]);
  expect(faults[0]).toContain('missing from Chrome 108');
});

test('the README names the browsers that the code is held to', async () => {
  const readme = (await readFile(`${ROOT}README.md`, 'utf8')).replace(/\s+/g, ' ');
  for (const browser of Object.entries(OLDEST)) expect(readme).toContain(browser.join(' '));
});
