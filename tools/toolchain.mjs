import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Failure, output, ROOT, run, which } from './shell.mjs';

const OLDEST_EMSCRIPTEN = '3.1.58';
const OLDEST_CMAKE = '3.25';

/** @typedef {{ name: string, recipe: string, words: string, size: string }} Pinned A conda environment. */

/** @type {Pinned} */
const TOOLCHAIN = { name: 'toolchain', recipe: 'environment.yml', words: 'C++ toolchain', size: '3 GB' };
/** @type {Pinned} Apart, so that a new pin here does not mean a new toolchain. */
const LINTERS = { name: 'linters', recipe: 'tools/linters.yml', words: 'linters', size: '300 MB' };

/**
 * Named after the recipe's content, so checkouts with different pins never share one.
 * @param {Pinned} pinned
 */
function pinnedFolder({ name, recipe }) {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const hash = createHash('sha256')
    .update(readFileSync(join(ROOT, recipe)))
    .digest('hex')
    .slice(0, 8);
  return join(cache, 'starmaze', `${name}-${hash}`);
}

/**
 * Creates an environment on first use, and returns its folder.
 * @param {Pinned} pinned
 * @param {string} [alternative] What would do instead, for the message when it can't be created.
 */
async function created(pinned, alternative) {
  const folder = pinnedFolder(pinned);
  const finished = join(folder, '.finished');
  if (!existsSync(finished)) {
    // Conda and mamba are often shell functions, which only these variables give away.
    const installer =
      which('micromamba', 'mamba', 'conda') ?? (process.env.MAMBA_EXE || process.env.CONDA_EXE);
    if (!installer) {
      throw new Failure(
        `Install micromamba, mamba or conda, and this command will fetch its own toolchain.${alternative ? ` Or install ${alternative}.` : ''}`,
      );
    }
    console.log(
      `Creating the ${pinned.words} in ${folder}. This happens once, and takes about ${pinned.size}.`,
    );
    rmSync(folder, { recursive: true, force: true });
    await run(installer, ['env', 'create', '--prefix', folder, '--file', join(ROOT, pinned.recipe)], {
      env: { ...process.env, CONDA_ALWAYS_YES: 'true', MAMBA_ALWAYS_YES: 'true' },
    });
    writeFileSync(finished, '');
  }
  return folder;
}

/** The folder that holds Ruff, mypy and actionlint. */
export const pinnedLinters = async () => join(await created(LINTERS), 'bin');

/**
 * The environment of the toolchain in environment.yml.
 * @param {string} [alternative]
 * @returns {Promise<NodeJS.ProcessEnv>}
 */
export async function pinnedToolchain(alternative) {
  const folder = await created(TOOLCHAIN, alternative);
  // Without this, an activated emsdk or a second conda environment would leak its paths in.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(EM_|EMSDK|CC$|CXX$)/.test(name));
  return {
    ...Object.fromEntries(inherited),
    PATH: join(folder, 'bin') + delimiter + process.env.PATH,
    CMAKE_PREFIX_PATH: folder,
    CMAKE_GENERATOR: 'Ninja',
  };
}

/**
 * @param {string} program
 * @param {string} oldest
 */
function hasVersion(program, oldest) {
  const version = output(program, ['--version'])?.match(/\d+\.\d+\.\d+/)?.[0];
  return version !== undefined && version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
}

/** The environment to build WebAssembly in: the user's own if it will do. */
export async function wasmToolchain() {
  if (hasVersion('emcc', OLDEST_EMSCRIPTEN) && hasVersion('cmake', OLDEST_CMAKE)) return process.env;
  return pinnedToolchain(`Emscripten ${OLDEST_EMSCRIPTEN} and CMake ${OLDEST_CMAKE}, or later ones`);
}

/** The environment to build the Catch2 tests in: the user's own if CMake finds all it needs there. */
export async function nativeToolchain() {
  const hasPinned = existsSync(join(pinnedFolder(TOOLCHAIN), '.finished'));
  if (!hasPinned && output('cmake', ['--fresh', '-B', 'build/probe']) !== undefined) return process.env;
  return pinnedToolchain(`a C++23 compiler, CMake ${OLDEST_CMAKE} and Catch2 3`);
}

/**
 * Configures and builds build/NAME, and returns its path.
 * @param {string} name
 * @param {NodeJS.ProcessEnv} env
 * @param {string[]} command CMake and its settings.
 */
export async function compile(name, env, [program, ...args], target = 'all') {
  const folder = join(ROOT, 'build', name);
  // CMake remembers its compiler, so a change of toolchain has to start the folder afresh.
  const stamp = join(folder, 'configured-with');
  const settings = JSON.stringify([folder, env.CMAKE_PREFIX_PATH, program, args]);
  // Progress goes to stderr, so that it stays out of the benchmark's report.
  /** @type {import('node:child_process').SpawnOptions} */
  const options = { env, stdio: ['inherit', process.stderr, 'inherit'] };
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== settings) {
    rmSync(join(folder, 'CMakeFiles'), { recursive: true, force: true });
    await run(program, [...args, '--fresh', '--log-level=WARNING', '-B', folder], options);
    writeFileSync(stamp, settings);
  }
  await run(
    'cmake',
    ['--build', folder, '--target', target, '--parallel', String(availableParallelism())],
    options,
  );
  return folder;
}
