import { copyFile, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { all, DIST, ROOT } from '../shell.mjs';
import { bundle, bundledFiles } from './bundle.mjs';
import { NOTICES, writeNotices } from './notices.mjs';
import { buildTypes } from './types.mjs';

const SITE = join(DIST, 'site');

/** The two entries share a chunk, so an app that imports both has one wasm instance. */
const buildModules = () =>
  bundle({
    entryPoints: { index: 'web/lib/index.ts', element: 'web/element/index.ts' },
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
  });

const buildScript = () =>
  bundle({
    entryPoints: { starmaze: 'web/element/define.ts' },
    format: 'iife',
    // The script is copied about on its own, so it names what it holds.
    banner: {
      js: `/*! starmaze (MIT). Includes Lit (BSD-3-Clause, (c) Google LLC), fflate (MIT, (c) Arjun Barrett) and Emscripten (MIT, (c) its authors). See ${NOTICES} in the package. */`,
    },
  });

const buildCommand = () =>
  bundle({
    entryPoints: { cli: 'web/cli/main.ts' },
    platform: 'node',
    // The Node build of yaml is CommonJS, and calls require().
    banner: {
      js: "#!/usr/bin/env node\nimport{createRequire as __require}from'node:module';const require=__require(import.meta.url);",
    },
  });

async function buildSite() {
  const source = join(ROOT, 'web/site');
  const plainFiles = (await readdir(source)).filter((name) => /\.(html|svg)$/.test(name));
  await all([
    ...plainFiles.map((name) => copyFile(join(source, name), join(SITE, name))),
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
  await copyFile(join(DIST, 'starmaze.js'), join(SITE, 'starmaze.js'));
  await writeNotices(bundledFiles);
}
