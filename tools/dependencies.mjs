import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './shell.mjs';

/** Whatever imports a package must itself be imported after this, for the sake of a fresh clone. */
export async function installDependencies() {
  const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  if (Object.keys(devDependencies).every((name) => existsSync(join(ROOT, 'node_modules', name)))) return;
  console.log('Installing the npm packages.');
  // A global install from a git URL hands its own settings down to this one.
  await run('npm', [
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--global=false',
    '--prefix',
    ROOT,
  ]);
}
