import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { output } from '../shell.mjs';
import { compile, wasmToolchain } from '../toolchain.mjs';
import { coreTables } from './core-tables.mjs';
import { deflateToBase64 } from './deflate.mjs';

const FACTORY_TYPE = `
export default function createCore(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, module?: WebAssembly.Module) => void,
  ): object;
}): Promise<MainModule>;
`;

/** Builds what `#core`, `#core-binary` and `#core-tables` resolve to. */
export async function buildWasm() {
  const env = await wasmToolchain();
  const folder = await compile('wasm', env, ['emcmake', 'cmake']);
  const emitted = (/** @type {string} */ suffix) => readFile(join(folder, 'wasm', `emitted${suffix}`));

  // Emscripten's own ways of finding the binary are never used, but bundlers would follow them.
  const glue = await transform(await emitted('.mjs'), {
    define: { 'import.meta.url': '"file:///"', fetch: 'undefined', XMLHttpRequest: 'undefined' },
    minifySyntax: true,
  });
  const types = String(await emitted('.d.ts')).replace(/^export default .*$/m, '') + FACTORY_TYPE;
  const binary = await emitted('.wasm');
  const packed = await deflateToBase64(binary);
  const tables = await coreTables(glue.code, binary);

  const emscripten = output('em-config', ['EMSCRIPTEN_ROOT'], env)?.trim() ?? '';
  const licences = ['LICENSE', 'system/lib/libc/musl/COPYRIGHT'].map((name) =>
    readFile(join(emscripten, name)),
  );

  const files = {
    'starmaze-core.mjs': glue.code,
    'starmaze-core.d.mts': types,
    'binary.mjs': `export const deflatedWasmBase64 = '${packed}';\n`,
    'binary.d.mts': 'export const deflatedWasmBase64: string;\n',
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
