// Drives an entry of the Grid-based Path Planning Competition, which reads and writes its working folder.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { readRounds, scenarioText } from './programs.mjs';
import { timed } from './timing.mjs';

/** Has the program prepare the map. `seconds` is that whole run; queries are timed by its own clock. */
export function useChJp(program, map) {
  const cwd = mkdtempSync(join(tmpdir(), 'starmaze-bench-'));
  mkdirSync(join(cwd, 'index_data'));
  const run = (mode, ...rest) => execFileSync(resolve(program), [mode, resolve(map.file), ...rest], { cwd });
  return {
    seconds: timed(() => run('-pre')).ms / 1000,
    measure(roundCount) {
      writeFileSync(join(cwd, 'sample.scen'), scenarioText(map, roundCount));
      run('-run', 'sample.scen');
      const table = readFileSync(join(cwd, 'result.csv'), 'utf8');
      return readRounds(table, { separator: ',', nanos: 'time_cost', cost: 'path_length' }, map.queries);
    },
    dispose: () => rmSync(cwd, { recursive: true }),
  };
}
