// Usage: npm run build [-- wasm|web]
import { build } from './build/index.mjs';
import { main } from './shell.mjs';

await main(() => build(process.argv[2]));
