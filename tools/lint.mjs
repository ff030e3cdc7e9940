import { readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { build } from './build/index.mjs';
import { layerFaults } from './layers.mjs';
import { all, bin, Failure, inTurn, main, output, ROOT, run } from './shell.mjs';
import { pinnedLinters, pinnedToolchain } from './toolchain.mjs';

const sources = ['core', 'wasm', 'tests'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.[ch]pp$/.test(name) && !name.startsWith('fixtures'))
    .map((name) => join(folder, name)),
);

/**
 * Most of clang-tidy's time goes on the standard headers, so the product is checked as one file, and its
 * tests as another. Under these names the analyzer also looks into the sources that they include.
 */
function tidyUnits() {
  const units = sources.filter((file) => file.endsWith('.cpp'));
  const unify = (/** @type {string} */ name, /** @type {RegExp} */ folders) => {
    const unified = `build/UnifiedSource-${name}.cpp`;
    const includes = units.filter((file) => folders.test(file)).map((file) => `#include "../${file}"\n`);
    writeFileSync(join(ROOT, unified), includes.join(''));
    return unified;
  };
  return [unify('tests', /^tests/), unify('product', /^(core|wasm)/)];
}

/**
 * Everything is read as the wasm build sees it, so one set of flags covers the glue and the SIMD too.
 * @param {NodeJS.ProcessEnv} env
 */
function tidy(env) {
  const flags = [
    ...(output('em++', ['--cflags', '-msimd128', '-fwasm-exceptions'], env) ?? '').trim().split(/\s+/),
    ...[
      '-std=c++23',
      '-Wall',
      '-Wextra',
      '-Wshadow',
      '-fno-caret-diagnostics',
      '-Icore',
      '-DSTARMAZE_ROOT="."',
    ],
    ...['-idirafter', `${env.CMAKE_PREFIX_PATH}/include`],
  ];
  const waiting = tidyUnits();
  const checkNext = () => {
    const file = waiting.pop();
    return file ? run('clang-tidy', ['--quiet', file, '--', ...flags], { env }) : Promise.resolve();
  };
  return all(Array.from({ length: availableParallelism() }, () => inTurn(waiting.map(() => checkNext))));
}

async function checkPythonAndWorkflows() {
  const folder = await pinnedLinters();
  const [ruff, mypy, actionlint] = ['ruff', 'mypy', 'actionlint'].map((name) => join(folder, name));
  const workflows = readdirSync(join(ROOT, '.github/workflows')).map((name) => `.github/workflows/${name}`);
  await all([
    run(ruff, ['check', '--quiet']),
    run(ruff, ['format', '--check', '--quiet']),
    run(mypy, []),
    // It would also run whichever versions of these two are on PATH, and so differ between machines.
    run(actionlint, ['-shellcheck=', '-pyflakes=', ...workflows]),
  ]);
}

async function checkSources() {
  const faults = [...layerFaults(ROOT), ...(await import('./compatibility/index.mjs')).tooNew(ROOT)];
  if (faults.length > 0) throw new Failure(faults.join('\n'));
}

await main(async () => {
  // The types of the bindings come out of this build.
  await build('wasm');
  // Always the pinned versions, because each release formats and warns a little differently.
  const env = await pinnedToolchain();
  await all([
    run(bin('biome'), ['check', '--error-on-warnings']),
    run(bin('tsc'), []),
    run('clang-format', ['--dry-run', '--Werror', ...sources, 'adapters/adapter.cpp'], { env }),
    tidy(env),
    checkSources(),
    checkPythonAndWorkflows(),
  ]);
  console.log(
    'Biome, tsc, the order of imports, the browser check, clang-format, clang-tidy, Ruff, mypy and actionlint found nothing.',
  );
});
