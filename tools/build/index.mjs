import { installDependencies } from '../dependencies.mjs';
import { all, Failure } from '../shell.mjs';
import { wasmToolchain } from '../toolchain.mjs';

/** @param {string} [part] `wasm` or `web`; both by default. */
export async function build(part) {
  if (part && part !== 'wasm' && part !== 'web') throw new Failure(`Build wasm or web, not ${part}.`);
  await all([installDependencies(), ...(part === 'web' ? [] : [wasmToolchain()])]);
  if (part !== 'web') await (await import('./wasm.mjs')).buildWasm();
  if (part !== 'wasm') await (await import('./web.mjs')).buildWeb();
}
