/** @module-tag slow */
import { cp } from 'node:fs/promises';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished, test } from 'vitest';
import { ROOT } from '../../tools/shell.mjs';
import { Consumer } from './consumer.js';

const NOT_SOURCE = ['.git', 'node_modules', 'build', 'dist'];

test('installed from a git URL, it builds itself, solves and serves', { timeout: 900_000 }, async () => {
  const [repository, app] = [await Consumer.create(), await Consumer.create()];
  onTestFinished(repository.remove);
  onTestFinished(app.remove);

  // A repository of the files as they are now, committed or not.
  await cp(ROOT, repository.folder, {
    recursive: true,
    filter: (path) => !NOT_SOURCE.includes(relative(ROOT, path)),
  });
  const git = (...args: string[]) =>
    repository.run('git', [
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.org',
      '-c',
      'commit.gpgsign=false',
      ...args,
    ]);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-verify', '-m', 'Test');

  // Globally, which does all that a local install does and also needs the mending in tools/prepare.mjs.
  await app.install(
    '--prefer-offline',
    '--global',
    '--prefix',
    app.path('global'),
    `git+${pathToFileURL(repository.folder)}`,
  );
  await app.expectCommandToWork('global/bin');
});
