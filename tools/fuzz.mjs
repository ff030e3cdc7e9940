// A short, seeded libFuzzer run, on the pinned Clang because it has the fuzzer's runtime.
import { main } from './shell.mjs';
import { compile, pinnedToolchain } from './toolchain.mjs';

await main(async () => {
  const settings = ['-DCMAKE_CXX_COMPILER=clang++', '-DSTARMAZE_FUZZ=ON', '-DSTARMAZE_TESTS=OFF'];
  await compile('fuzz', await pinnedToolchain(), ['cmake', ...settings], 'fuzz');
});
