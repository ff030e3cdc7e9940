/** @module-tag slow */
// The core from a CMake project outside the tree. It is compiled once, by the first project, which also installs it.
import { readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../tools/shell.mjs';
import { nativeToolchain } from '../../tools/toolchain.mjs';
import { Consumer } from './consumer.js';

/** The headers that docs/library.md names. */
const PUBLIC = [
  'games/field',
  'games/smooth',
  'grid/grid',
  'maze/formats',
  'maze/generators',
  'maze/maze',
  'search/pathfinder',
  'search/query',
  'search/replanner',
];

const GAME = `${PUBLIC.map((header) => `#include <starmaze/${header}.hpp>\n`).join('')}
#include <cstdio>

#if __has_include(<search/pathfinder.hpp>)
#error Our headers must not take names from the game.
#endif

int main() {
  starmaze::Pathfinder finder(starmaze::Grid(3, 2, {1, 1, 0, 1, 1, 1}));
  if (finder.solve({.start = {0, 0}, .goals = {{2, 1}}, .options = {}}) != starmaze::Refusal::None) return 1;
  const double before = finder.result().cost;
  const auto plan = starmaze::Replanner::create(finder, {{0, 0}, {{2, 1}}, {.algorithm = starmaze::Algorithm::DStarLite}});
  finder.setCost({1, 1}, 5);
  std::printf("%g %g", before, plan->solve().cost);
}`;

const project = (core) => `cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)
${core}
add_executable(game game.cpp)
target_include_directories(game PRIVATE .)
target_link_libraries(game PRIVATE starmaze::core)`;

test('add_subdirectory and find_package both give starmaze::core, with its headers under starmaze/', {
  timeout: 600_000,
}, async () => {
  const [user, env] = [await Consumer.create(), await nativeToolchain()];
  onTestFinished(user.remove);
  const cmake = (...args) => user.run('cmake', args, env);
  const costIn = async (name, ...settings) => {
    await cmake('-S', name, '-B', `${name}/build`, ...settings);
    await cmake('--build', `${name}/build`);
    return (await user.run(user.path(`${name}/build/game`), [])).stdout;
  };
  await user.write({
    'vendored/CMakeLists.txt': project(`add_subdirectory("${ROOT}" starmaze)`),
    'vendored/game.cpp': GAME,
    'core-only/CMakeLists.txt': project(`add_subdirectory("${join(ROOT, 'core')}" starmaze)`),
    'core-only/game.cpp': GAME,
    'found/CMakeLists.txt': project('find_package(starmaze 0.1 REQUIRED)'),
    'found/game.cpp': GAME,
    'older/CMakeLists.txt': project('find_package(starmaze 0.0 REQUIRED)'),
    'older/game.cpp': GAME,
    'found/grid/map.hpp': '#error This header is the game’s own.',
  });

  const quickly = ['-DCMAKE_UNITY_BUILD=ON', '-DCMAKE_UNITY_BUILD_BATCH_SIZE=0'];
  expect(await costIn('vendored', ...quickly, '-DSTARMAZE_INSTALL=ON')).toBe('3 7');
  await cmake('--install', 'vendored/build', '--prefix', user.path('installed'));
  await rename(user.path('installed'), user.path('moved'));
  expect(await readdir(user.path('moved/include'))).toEqual(['starmaze']);
  expect(await costIn('found', `-DCMAKE_PREFIX_PATH=${user.path('moved')}`)).toBe('3 7');
  await expect(costIn('older', `-DCMAKE_PREFIX_PATH=${user.path('moved')}`)).rejects.toThrow(
    /compatible\s+with\s+requested\s+version/,
  );

  // The core's folder alone makes the same target and headers, so it is only configured.
  await cmake('-S', 'core-only', '-B', 'core-only/build');
  expect(await readdir(user.path('core-only/build/starmaze/include/starmaze/search'))).toContain(
    'pathfinder.hpp',
  );
});
