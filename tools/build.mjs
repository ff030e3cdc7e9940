// Usage: node tools/build.mjs [wasm|web]
import { buildWasm } from './build/wasm.mjs';
import { buildWeb } from './build/web.mjs';
import { main } from './shell.mjs';

await main(async () => {
  const [part] = process.argv.slice(2);
  if (part !== 'web') await buildWasm();
  if (part !== 'wasm') await buildWeb();
});
