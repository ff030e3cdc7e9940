// The wasm build beside native programs. All of these are quick, so they get many more queries, and take
// turns a pass at a time: a few repeated queries would measure the branch predictor, or a busy moment.
import { join } from 'node:path';
import { compile, nativeToolchain } from '../../tools/toolchain.mjs';
import { starmaze } from './contenders.mjs';
import { measureProgram } from './programs.mjs';
import { checkOurAnswers, OUR_ASTAR, OUR_JPS, overall, printTimes } from './searches.mjs';
import { bestOfTurns, measure, PASSES, warmUp } from './timing.mjs';

const TURNS = 5;
const DUELS = [
  { ours: OUR_ASTAR, algorithm: 'astar', queries: 50, theirs: 'astar', flag: 'warthog', target: 4 },
  { ours: OUR_JPS, algorithm: 'jps', queries: 400, theirs: 'jps2', flag: 'warthog-jps', target: 1.4 },
];

export async function againstNative({ library, sample, verdicts, flags }) {
  const settings = ['cmake', '-DSTARMAZE_BENCH=ON', '-DSTARMAZE_TESTS=OFF'];
  const native = join(
    await compile('bench', await nativeToolchain(), settings),
    'tests/bench/starmaze_bench',
  );

  for (const { ours, algorithm, queries, theirs, flag, target } of DUELS) {
    const wasm = starmaze(library, algorithm);
    const peer = `Warthog ${theirs}, native`;
    const runners = {
      [ours]: (map) => measure(wasm, map),
      [`${ours}, native`]: (map) => measureProgram(native, algorithm, map, PASSES),
      ...(flags[flag] && { [peer]: (map) => measureProgram(flags[flag], theirs, map, PASSES) }),
    };
    warmUp(wasm, library);
    const suite = sample(queries);
    const results = bestOfTurns(TURNS, runners, suite);
    printTimes(`Beside native code, ${queries} queries a map`, suite, results);
    checkOurAnswers(verdicts, `${algorithm} beside native code`, results);
    const what = `${ours} against ${peer}`;
    if (flags[flag]) verdicts.atLeast(what, target, overall(results[peer]) / overall(results[ours]));
    else verdicts.skip(what, `give its program with --${flag}`);
  }
}
