// The playable example, as a folder of the site.
import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { all, ROOT } from '../shell.mjs';
import { bundle } from './bundle.mjs';

const SOURCE = 'examples/skirmish';

/** @type {import('rolldown').Plugin} It imports the library by name, as a game would. */
const library = {
  name: 'library',
  resolveId: { filter: { id: /^starmaze$/ }, handler: () => join(ROOT, 'web/index.ts') },
};

/** @param {string} site */
export async function buildExample(site) {
  const dir = join(site, 'skirmish');
  await mkdir(dir, { recursive: true });
  await all([
    bundle({ main: `${SOURCE}/main.ts` }, { dir, inputPlugins: [library] }),
    ...['index.html', 'skirmish.css'].map((name) => copyFile(join(ROOT, SOURCE, name), join(dir, name))),
  ]);
}
