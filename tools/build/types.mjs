import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { bin, DIST, Failure, ROOT, run } from '../shell.mjs';
import { ENTRIES } from './entries.mjs';

const IMPORT = /(?:\bfrom |^import |\bimport\()['"]([^'"]+)['"]/gm;

/**
 * The declarations that the entries reach. The package has no dependencies, so they must name none.
 * @param {string} folder
 */
async function reachable(folder) {
  const files = new Set(Object.values(ENTRIES).map((entry) => `${entry}.d.ts`));
  for (const file of files) {
    for (const [, path] of (await readFile(join(folder, file), 'utf8')).matchAll(IMPORT)) {
      if (!path.startsWith('.'))
        throw new Failure(`The public types in ${file} need ${path}, which users lack.`);
      files.add(join(dirname(file), path).replace(/\.js$/, '.d.ts'));
    }
  }
  return files;
}

export async function buildTypes() {
  const folder = await mkdtemp(join(ROOT, 'build/types-'));
  try {
    // `npm run lint` does the checking.
    const emit = [
      '--noCheck',
      '--noEmit',
      'false',
      '--declaration',
      '--emitDeclarationOnly',
      '--stripInternal',
    ];
    await run(bin('tsc'), [...emit, '--rootDir', '.', '--outDir', folder]);
    for (const file of await reachable(join(folder, 'web'))) {
      await cp(join(folder, 'web', file), join(DIST, 'types', file));
    }
  } finally {
    await rm(folder, { recursive: true });
  }
  for (const [name, entry] of Object.entries(ENTRIES)) {
    await writeFile(join(DIST, `${name}.d.ts`), `export * from './types/${entry}.js';\n`);
  }
}
