// The Moving AI benchmarks are not ours to copy. ALL_SCENARIOS=1 checks every length, not a sample.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { sample } from '../effort.js';
import { useCommand } from './cli-harness.js';

const FOLDER = resolve('../shared/movingai');
const files = existsSync(FOLDER) ? readdirSync(FOLDER).filter((name) => name.endsWith('.scen')) : [];
const { run } = useCommand();

if (files.length === 0) {
  test('published lengths', ({ skip }) => skip('The Moving AI benchmarks are not in ../shared/movingai.'));
}

for (const file of process.env.ALL_SCENARIOS ? files : sample(files)) {
  test(`${file} has its published lengths`, async () => {
    const [header, ...lines] = readFileSync(join(FOLDER, file), 'utf8').trim().split('\n');
    const stride = process.env.ALL_SCENARIOS ? 1 : Math.ceil(lines.length / 40);
    const chosen = lines.filter((line, index) => index % stride === 0 || /\s0$/.test(line));
    const map = join(FOLDER, file.replace('.scen', ''));
    for (const algorithm of ['astar', 'jps']) {
      const args = ['scen', '-', '--json', '--map', map, '--algorithm', algorithm];
      const { status, out } = await run(args, [header, ...chosen].join('\n'));
      expect(JSON.parse(out)).toMatchObject({ scenarios: chosen.length, wrong: [] });
      expect(status).toBe(0);
    }
  });
}
