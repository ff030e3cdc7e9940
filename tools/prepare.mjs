// npm runs this before it packs the project, which it also does to install from a git URL.
// A tarball that names a `prepare` script installs with a warning, so `prepack` hides it until `postpack`.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from './build/index.mjs';
import { main, ROOT } from './shell.mjs';

/**
 * Installing globally from a git URL, npm links its temporary clone in as the package, unpacks the
 * real one through that link, and then deletes the clone. An empty folder in its place survives.
 */
function unlinkTemporaryClone() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  if (isGlobal !== 'true' || !prefix || !basename(ROOT).startsWith('git-clone')) return;
  const installed = join(prefix, 'lib/node_modules/starmaze');
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(ROOT)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

await main(async () => {
  await build();
  unlinkTemporaryClone();
});
