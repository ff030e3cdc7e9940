import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from './build/index.mjs';
import { DIST, main } from './shell.mjs';

await main(async () => {
  await build();
  // In this process, so that stopping npm stops the server.
  await import(pathToFileURL(join(DIST, 'cli.js')).href);
});
