import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, transform } from 'esbuild';
import { minify } from 'oxc-minify';
import { all, DIST, Failure, ROOT } from '../shell.mjs';
import { packCatalogues } from './catalogues.mjs';
import { NOTICES, writeNotices } from './notices.mjs';
import { buildTypes } from './types.mjs';

const SITE = join(DIST, 'site');

/** The script is copied about on its own, so it names what it holds. */
const SCRIPT_BANNER = `/*! starmaze (MIT). Includes Lit (BSD-3-Clause, (c) Google LLC), fflate (MIT, (c) Arjun Barrett) and Emscripten (MIT, (c) its authors). See ${NOTICES} in the package. */`;

/** @type {Set<string>} */
const bundledFiles = new Set();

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
async function bundle(options) {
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
      plugins: [rawText],
      ...options,
      metafile: true,
    });
    for (const path of Object.keys(metafile.inputs)) bundledFiles.add(path);
  } catch {
    // esbuild has printed the errors.
    throw new Failure(`Could not bundle ${JSON.stringify(options.entryPoints)}.`);
  }
}

/** The two entries share a chunk, so an app that imports both has one wasm instance. */
async function buildModules() {
  const index = 'web/lib/index.ts';
  try {
    await bundle({
      entryPoints: { index, element: 'web/element/index.ts' },
      splitting: true,
      chunkNames: 'chunks/shared-[hash]',
    });
  } catch (error) {
    await bundle({ entryPoints: { index }, logLevel: 'silent' });
    throw error;
  }
}

async function buildScript() {
  const catalogues = packCatalogues();
  await bundle({
    entryPoints: { starmaze: 'web/element/define.ts' },
    format: 'iife',
    plugins: [catalogues.plugin, rawText],
  });
  const bundled = await catalogues.fill(await readFile(join(DIST, 'starmaze.js'), 'utf8'));
  // This file has a size limit, and Oxc finds a few more kilobytes in what esbuild leaves.
  const { code, errors } = await minify('starmaze.js', bundled, {
    compress: { target: 'es2022' },
    // So that it reads the same on a page in any encoding.
    codegen: { asciiOnly: true },
  });
  if (errors.length > 0) throw new Failure(errors[0].message);
  for (const folder of [DIST, SITE])
    await writeFile(join(folder, 'starmaze.js'), `${SCRIPT_BANNER}\n${code}\n`);
}

const buildCommand = () =>
  bundle({
    entryPoints: { cli: 'web/cli/main.ts' },
    platform: 'node',
    banner: {
      js: "#!/usr/bin/env node\nimport{createRequire as __require}from'node:module';const require=__require(import.meta.url);",
    },
  });

async function buildSite() {
  const source = join(ROOT, 'web/site');
  const files = await readdir(source);
  const named = (/** @type {RegExp} */ pattern) => files.filter((name) => pattern.test(name));
  await all([
    ...named(/\.(html|svg|png|webmanifest)$/).map((name) => copyFile(join(source, name), join(SITE, name))),
    bundle({ entryPoints: ['web/site/site.css', 'web/site/embed.css'], outdir: SITE }),
    bundle({ entryPoints: ['web/site/boot.ts', 'web/site/embed.ts'], outdir: SITE, format: 'iife' }),
    bundle({
      entryPoints: ['web/site/main.ts', 'web/site/worker.ts'],
      outdir: SITE,
      splitting: true,
      charset: 'utf8',
    }),
  ]);
}

export async function buildWeb() {
  for (const folder of ['site', 'chunks', 'types'])
    await rm(join(DIST, folder), { recursive: true, force: true });
  await mkdir(SITE, { recursive: true });
  await all([buildModules(), buildScript(), buildCommand(), buildSite(), buildTypes()]);
  await writeNotices(bundledFiles);
}
