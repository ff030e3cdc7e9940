// Usage: npm test [-- VITEST_ARGUMENTS]. With arguments, the Catch2 tests are left out.
import { delimiter } from 'node:path';
import { build } from './build/index.mjs';
import { bin, inTurn, main, run } from './shell.mjs';
import { compile, nativeToolchain } from './toolchain.mjs';

async function testCore() {
  const sanitize = process.env.STARMAZE_SANITIZE === '1';
  const folder = await compile(sanitize ? 'sanitized' : 'native', await nativeToolchain(), [
    'cmake',
    '-DCMAKE_BUILD_TYPE=Debug',
    '-DCMAKE_UNITY_BUILD=ON',
    '-DCMAKE_UNITY_BUILD_BATCH_SIZE=0',
    // Instrumenting every inlined copy of the search loops would take longer than all the tests.
    '-DCMAKE_CXX_FLAGS_DEBUG=-Og -g1 -Dalways_inline=unused -Dflatten=unused -Wno-attributes',
    `-DSTARMAZE_SANITIZE=${sanitize}`,
  ]);
  await run(`${folder}/tests/core/starmaze_tests`, ['--rng-seed', '1']);
}

await main(async () => {
  const args = process.argv.slice(2);
  await build();
  const { ensureChromium } = await import('./browsers.mjs');
  await ensureChromium();
  // The code listings are run by Python and a C++ compiler: the user's own, or else the toolchain's.
  const PATH = [process.env.PATH, (await nativeToolchain()).PATH].join(delimiter);
  const testWeb = () => run(bin('vitest'), ['run', ...args], { env: { ...process.env, PATH } });
  await inTurn(args.length === 0 ? [testCore, testWeb] : [testWeb]);
});
