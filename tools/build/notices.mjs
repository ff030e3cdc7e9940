import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DIST, Failure, ROOT } from '../shell.mjs';

export const NOTICES = 'LICENSES.txt';

/** Its package has no licence file. */
const PYODIDE = `Where the site has the files pyodide* and python_stdlib.zip, they are Pyodide's, unchanged.
Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/), and its source is at
https://github.com/pyodide/pyodide. It holds CPython, (c) Python Software Foundation, under the
PSF License (https://docs.python.org/3/license.html).`;

/** Nor has this one. */
const CLANG = `Where the site has the files llvm*, they are those of the npm package @yowasp/clang, unchanged, whose
source is at https://github.com/YoWASP/clang. They hold Clang, LLD and libc++, of the LLVM Project, under the
Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt), and wasi-libc, under that licence and
the MIT License (https://github.com/WebAssembly/wasi-libc). The script around them is (c) Catherine
(whitequark); its package names the ISC License and the Apache License 2.0.`;

/** @param {string} folder */
async function licenceIn(folder) {
  const name = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
  if (!name) throw new Failure(`${folder} is bundled but has no licence file.`);
  return readFile(join(folder, name), 'utf8');
}

/**
 * Ships the licence of everything that went into a bundle, in the package and with the site.
 * @param {Iterable<string>} inputs Paths of the bundled files.
 */
export async function writeNotices(inputs) {
  const packages = new Set(
    [...inputs].flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const sections = [['starmaze', await licenceIn(ROOT)]];
  for (const path of [...packages].sort()) {
    sections.push([path.replace(/.*node_modules\//, ''), await licenceIn(path)]);
  }
  sections.push(['Emscripten and musl', await readFile(join(ROOT, 'build/wasm/licence.txt'), 'utf8')]);
  sections.push(['Pyodide', PYODIDE], ['Clang', CLANG]);
  const text = sections
    .map(([name, licence]) => `${name}\n${'='.repeat(name.length)}\n\n${licence.trim()}\n`)
    .join('\n\n');
  await writeFile(join(DIST, NOTICES), text);
  await writeFile(join(DIST, 'site', NOTICES), text);
}
