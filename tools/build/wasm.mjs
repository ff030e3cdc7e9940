import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { compress } from 'lzma1';
import { output } from '../shell.mjs';
import { compile, wasmToolchain } from '../toolchain.mjs';
import { coreTables } from './core-tables.mjs';
import { keptAsBase64 } from './kept.mjs';

const EXPORTED_TYPES = `
export default function createCore(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, module?: WebAssembly.Module) => void,
  ): object;
}): Promise<MainModule>;
export const packedWasmBase64: string;
`;

/**
 * @param {string} folder
 * @param {string} name A module of wasm/CMakeLists.txt.
 */
async function readModule(folder, name) {
  const emitted = (/** @type {string} */ suffix) => readFile(join(folder, 'wasm', name + suffix));
  // Emscripten's own ways of finding the binary are never used, but bundlers would follow them.
  const { code: glue } = await transform(await emitted('.mjs'), {
    define: { 'import.meta.url': '"file:///"', fetch: 'undefined', XMLHttpRequest: 'undefined' },
    minifySyntax: true,
  });
  const binary = await emitted('.wasm');
  // Base64 hides repeats from gzip, so the binary is compressed before it goes into a script.
  const packed = await keptAsBase64(binary, (bytes) => compress(bytes, 9), '.lzma');
  const source = `${glue}
export const packedWasmBase64 = '${packed}';
`;
  return { glue, binary, source };
}

/**
 * @param {string} folder
 * @param {string} name A module that is linked with --emit-tsd.
 */
async function readTypes(folder, name) {
  const emitted = await readFile(join(folder, 'wasm', `${name}.d.ts`), 'utf8');
  return emitted.replace(/^export default .*$/m, '') + EXPORTED_TYPES;
}

/** Builds what `#core`, `#prepared-core` and `#core-tables` resolve to. */
export async function buildWasm() {
  const env = await wasmToolchain();
  const folder = await compile('wasm', env, ['emcmake', 'cmake']);
  const [core, prepared] = await Promise.all(['core', 'prepared'].map((name) => readModule(folder, name)));
  const tables = await coreTables(core.glue, core.binary);

  const emscripten = output('em-config', ['EMSCRIPTEN_ROOT'], env)?.trim() ?? '';
  const licences = ['LICENSE', 'system/lib/libc/musl/COPYRIGHT'].map((name) =>
    readFile(join(emscripten, name)),
  );

  const files = {
    'core.mjs': core.source,
    'core.d.mts': await readTypes(folder, 'core'),
    'prepared.mjs': prepared.source,
    'prepared.d.mts': await readTypes(folder, 'prepared'),
    'tables.mjs': tables.map(([name, json]) => `export const ${name} = ${json};\n`).join(''),
    'tables.d.mts': tables.map(([name, json]) => `export const ${name}: ${json};\n`).join(''),
    'licence.txt': (await Promise.all(licences)).join('\n'),
  };
  for (const [name, text] of Object.entries(files)) {
    // Renamed into place, since tests may be reading the old one.
    await writeFile(join(folder, `${name}.new`), text);
    await rename(join(folder, `${name}.new`), join(folder, name));
  }
}
