// The files with which the page runs a learner's program.
import { createHash } from 'node:crypto';
import { copyFile, link, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import CLANG_FILES from '../../web/check/page/sandbox/clang-files.json' with { type: 'json' };
import PYTHON_FILES from '../../web/check/page/sandbox/pyodide-files.json' with { type: 'json' };
import { all, ROOT } from '../shell.mjs';
import { bundle } from './bundle.mjs';

/** How a security policy names a script or a style that stands in the page. @param {string} text */
export const inlineHash = (text) => `sha256-${createHash('sha256').update(text).digest('base64')}`;

/** @param {string} page */
export const scriptOfFrame = (page) => page.split(/<\/?script>/)[1];

/**
 * The frame's script is inline and allowed by its hash: `'self'` would let a program send text to the host.
 * @param {string} site
 */
async function writeFrame(site) {
  const source = await readFile(join(ROOT, 'web/check/page/sandbox/frame.html'), 'utf8');
  // A browser hashes the script after it has done the same.
  const page = source.replaceAll('\r\n', '\n');
  await writeFile(join(site, 'sandbox.html'), page.replace('{hash}', inlineHash(scriptOfFrame(page))));
}

/**
 * A hard link where the disk allows one, since these are 105 MB.
 * @param {string} name
 * @param {string} site
 */
function placeClangFile(name, site) {
  const original = join(ROOT, 'node_modules/@yowasp/clang/gen', name === 'llvm.js' ? 'bundle.js' : name);
  return link(original, join(site, name)).catch(() => copyFile(original, join(site, name)));
}

/**
 * Pyodide and Clang are copied as they are. The `files` of package.json leave them out of the tarball.
 * @param {string} site
 */
export const buildSandbox = (site) =>
  all([
    writeFrame(site),
    bundle({ sandbox: 'web/check/page/sandbox/worker.ts' }, { dir: site, format: 'iife' }),
    ...PYTHON_FILES.map((name) => copyFile(join(ROOT, 'node_modules/pyodide', name), join(site, name))),
    ...CLANG_FILES.map((name) => placeClangFile(name, site)),
  ]);
