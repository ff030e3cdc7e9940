// dist/starmaze.js, which has a size limit and so gets more care than the other bundles.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { minify } from 'oxc-minify';
import { deflatedWasmBase64 } from '#core-binary';
import { DIST, Failure } from '../shell.mjs';
import { bundle } from './bundle.mjs';
import { packCatalogues } from './catalogues.mjs';
import { NOTICES } from './notices.mjs';

/** The script is copied about on its own, so it names what it holds. */
const SCRIPT_BANNER = `/*! starmaze (MIT). Includes Lit (BSD-3-Clause, (c) Google LLC), fflate (MIT, (c) Arjun Barrett) and Emscripten (MIT, (c) its authors). See ${NOTICES} in the package. */`;

/** @type {import('esbuild').Plugin} */
const wasmFromPrelude = {
  name: 'wasm-from-prelude',
  setup(bundler) {
    bundler.onLoad({ filter: /build\/wasm\/binary\.mjs$/ }, () => ({
      contents: 'export const deflatedWasmBase64 = PACKED_WASM;',
    }));
  },
};

export async function buildScript() {
  const outfile = join(DIST, 'starmaze.js');
  const catalogues = packCatalogues();
  await bundle({
    entryPoints: { starmaze: 'web/element/define.ts' },
    format: 'iife',
    plugins: [catalogues.plugin, wasmFromPrelude],
  });
  // Oxc finds a few more kilobytes in what esbuild leaves.
  const { code, errors } = await minify(outfile, await readFile(outfile, 'utf8'), {
    compress: { target: 'es2022' },
    // So that it reads the same on a page in any encoding.
    codegen: { asciiOnly: true },
  });
  if (errors.length > 0) throw new Failure(errors[0].message);
  // Gzip loses about a kilobyte at each change between code and base64, so the data goes first, together.
  const prelude = `const PACKED_WASM="${deflatedWasmBase64}",PACKED_CATALOGUES="${await catalogues.pack()}";`;
  await writeFile(outfile, `${SCRIPT_BANNER}\n"use strict";{${prelude}${code}}\n`);
}
