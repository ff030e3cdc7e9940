/** @module-tag slow */
// Input that would fill a small heap is refused with its cause, and the largest honest input still opens.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { DIST } from '../../tools/shell.mjs';

async function outcomesIn256Megabytes(cases: Record<string, (lib, link, withField) => unknown>) {
  const script = `
    import * as lib from '${pathToFileURL(join(DIST, 'index.js'))}';
    await lib.init();
    const scene = { maze: lib.parseMaze('S.E'), options: {} };
    const withField = (json) => lib.writeScene(scene).replace('{', () => '{"extra": ' + json + ',');
    for (const attempt of [${Object.values(cases)}]) {
      try { attempt(lib, lib.encodeLink(scene), withField); console.log('opens'); }
      catch (error) { console.log(error.code ?? String(error)); }
    }`;
  const flags = ['--max-old-space-size=256', '--input-type=module', '-e', script];
  const lines = (await promisify(execFile)(process.execPath, flags)).stdout.trim().split('\n');
  return Object.fromEntries(Object.keys(cases).map((name, index) => [name, lines[index]]));
}

test('links', async () => {
  expect(
    await outcomesIn256Megabytes({
      fields: (lib, link) => lib.decodeLink(link + '&a'.repeat(3e7)),
      escapes: (lib, link) => lib.decodeLink(link + '%41'.repeat(2e7)),
      compared: (lib, link) => lib.decodeLink(`${link}&compare=${'a+'.repeat(3e7)}`),
      spaces: (lib) => lib.decodeLink(`v=1&maze=9x9.${'a '.repeat(3e7)}.00000000`),
      name: (lib, link) => lib.decodeLink(`${link}&${'a'.repeat(6e7)}=1`),
      value: (lib, link) => lib.decodeLink(`${link}&weight=${'1'.repeat(6e7)}`),
      dashes: (lib, link) => lib.decodeLink(`${link}&${'a-'.repeat(3e7)}a=1`),
    }),
  ).toEqual({
    fields: 'link-crowded',
    escapes: 'link-crowded',
    compared: 'link-crowded',
    spaces: 'link-crowded',
    name: 'unknown-option',
    value: 'bad-number',
    dashes: 'unknown-option',
  });
});

test('scene files', async () => {
  const { largest, ...refused } = await outcomesIn256Megabytes({
    numbers: (lib, _, withField) => lib.readScene(withField(`[${'1,'.repeat(3e7)}1]`)),
    objects: (lib, _, withField) => lib.readScene(withField(`[${`[${'{},'.repeat(999)}{}],`.repeat(2e4)}1]`)),
    lists: (lib, _, withField) => lib.readScene(withField(`[${`[${'1,'.repeat(999)}1],`.repeat(3e4)}1]`)),
    text: (lib, _, withField) => lib.readScene(withField(`"${'a'.repeat(6e7)}"`)),
    largest: (lib) => {
      const goals = Array.from({ length: 262_144 }, (_, at) => ({ x: at % 4096, y: at >> 12 }));
      const maze = { width: 4096, height: 4096, costs: new Uint8Array(4096 * 4096).fill(1), goals };
      lib.readScene(lib.writeScene({ maze, options: {} }));
    },
  });
  expect([largest, ...new Set(Object.values(refused))]).toEqual(['opens', 'scene-oversized']);
});
