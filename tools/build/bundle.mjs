import { readFile } from 'node:fs/promises';
import { build, transform } from 'esbuild';
import { DIST, Failure, ROOT } from '../shell.mjs';

/** @type {Set<string>} */
export const bundledFiles = new Set();

/** @type {import('esbuild').Plugin} Loads `./file?raw` as text, as Vitest does. */
const rawText = {
  name: 'raw-text',
  setup(bundler) {
    bundler.onLoad({ filter: /./ }, async ({ path, suffix }) => {
      if (suffix !== '?raw') return;
      const text = await readFile(path, 'utf8');
      const small = path.endsWith('.css') && (await transform(text, { loader: 'css', minify: true })).code;
      return { contents: small || text, loader: 'text' };
    });
  },
};

/** @param {import('esbuild').BuildOptions} options */
export async function bundle(options) {
  try {
    const { metafile } = await build({
      absWorkingDir: ROOT,
      bundle: true,
      format: 'esm',
      target: 'es2022',
      minify: true,
      legalComments: 'none',
      logLevel: 'warning',
      outdir: DIST,
      ...options,
      plugins: [...(options.plugins ?? []), rawText],
      metafile: true,
    });
    for (const path of Object.keys(metafile.inputs)) bundledFiles.add(path);
  } catch {
    // esbuild has printed the errors.
    throw new Failure(`Could not bundle ${JSON.stringify(options.entryPoints)}.`);
  }
}
