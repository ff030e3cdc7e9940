import { chmod, copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import OLDEST from '../../web/solver/wasm/browsers.json' with { type: 'json' };
import { all, DIST, ROOT } from '../shell.mjs';
import { bundle, bundledFiles, CSS_TARGET } from './bundle.mjs';
import { chartGlyphs } from './chart-glyphs.mjs';
import { ENTRIES } from './entries.mjs';
import { buildExample } from './example.mjs';
import { bundleLoneScripts, writeLoneFile } from './lone-file.mjs';
import { NOTICES, writeNotices } from './notices.mjs';
import { buildSandbox } from './sandbox.mjs';
import { buildTypes } from './types.mjs';
import { withoutTaggedTemplates } from './without-tagged-templates.mjs';

const SITE = join(DIST, 'site');

const BROWSERS = Object.entries(OLDEST).map((entry) => entry.join(' '));
/** No static blocks or look-behind literals: a browser must parse the script to be told that it is too old. */
const SCRIPT_TARGET = ['safari16'];

/** The entries share chunks, so an app that imports several has one wasm instance. */
const buildModules = () =>
  bundle(Object.fromEntries(Object.entries(ENTRIES).map(([name, source]) => [name, `web/${source}.ts`])), {
    chunkFileNames: 'chunks/[name]-[hash].js',
  });

const buildScript = () =>
  bundle(
    { starmaze: 'web/element/index.ts' },
    {
      target: SCRIPT_TARGET,
      format: 'iife',
      strict: true,
      // So that it reads the same on a page in any encoding.
      minify: { codegen: { asciiOnly: true } },
      plugins: [withoutTaggedTemplates],
      // The script is copied about on its own, so it names what it holds.
      postBanner: `/*! starmaze (MIT). Includes Lit (BSD-3-Clause, (c) Google LLC), fflate (MIT, (c) Arjun Barrett), js-lzma (MIT, (c) Juan Mellado), saxen (MIT, (c) Vopilovskii Konstantin and Nico Rehwaldt) and Emscripten (MIT, (c) its authors). See ${NOTICES} in the package. */`,
    },
  );

const buildCommand = () =>
  bundle(
    { cli: 'web/cli/main.ts' },
    {
      platform: 'node',
      inputPlugins: [chartGlyphs],
      codeSplitting: false,
      postBanner: '#!/usr/bin/env node',
    },
  );

async function buildSite() {
  const source = join(ROOT, 'web/site');
  const plainFiles = (await readdir(source)).filter((name) => /\.(html|svg)$/.test(name));
  const copyPlainFile = async (/** @type {string} */ name) => {
    const text = await readFile(join(source, name), 'utf8');
    await writeFile(join(SITE, name), text.replaceAll('{browsers}', BROWSERS.join(' / ')));
  };
  await all([
    ...plainFiles.map(copyPlainFile),
    build({
      entryPoints: [join(source, '*.css')],
      outdir: SITE,
      bundle: true,
      minify: true,
      target: CSS_TARGET,
    }),
    buildSandbox(SITE),
    buildExample(SITE),
    bundle({ boot: 'web/site/boot.ts' }, { dir: SITE, format: 'iife' }),
    bundle({ embed: 'web/site/embed.ts' }, { dir: SITE, format: 'iife' }),
    bundle({ main: 'web/site/main.ts' }, { dir: SITE, isSite: true }),
    bundle({ worker: 'web/site/worker.ts' }, { dir: SITE }),
  ]);
}

export async function buildWeb() {
  for (const folder of ['site', 'chunks', 'types'])
    await rm(join(DIST, folder), { recursive: true, force: true });
  await mkdir(SITE, { recursive: true });
  const loneScripts = bundleLoneScripts();
  await all([loneScripts, buildModules(), buildScript(), buildCommand(), buildSite(), buildTypes()]);
  await chmod(join(DIST, 'cli.js'), 0o755);
  await copyFile(join(DIST, 'starmaze.js'), join(SITE, 'starmaze.js'));
  await writeNotices(bundledFiles);
  await writeLoneFile(SITE, await loneScripts);
}
