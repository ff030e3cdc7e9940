// The machine's python3 and Node, as runners. Each reads the harness and then requests, a line each.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { UsageError } from '../../cli/flags.js';
import type { ProgramLanguage, Runner } from '../program/index.js';
import { start, stop } from './processes.js';

/** The replies get a descriptor of their own, where nothing that the program writes can reach. */
const PYTHON = `
import json, os, sys
requests, replies = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
exec(json.loads(requests.readline()))
sys.path.insert(0, sys.argv.pop())
print("ready", file=replies, flush=True)
for request in requests:
    print(handle(request), file=replies, flush=True)
`;

const JAVASCRIPT = `
process.on('unhandledRejection', () => {});
(async () => {
  let handle;
  for await (const line of require('node:readline').createInterface({ input: process.stdin })) {
    const reply = handle ? await handle(line) : 'ready';
    handle ??= require('node:vm').runInNewContext(JSON.parse(line), { structuredClone, performance });
    process.stdout.write(reply + '\\n');
  }
})();
`;

/** Python finds the program's own modules in `folder`. */
export function machineRunner(language: ProgramLanguage, folder = '.'): Runner {
  return async (harness) => {
    // With a fixed seed, a set of strings keeps its order from one check to the next. -I would undo that.
    const env = { ...process.env, PYTHONHASHSEED: '0', MPLBACKEND: 'Agg' };
    const child =
      language === 'python'
        ? start(
            'python3',
            ['-B', '-c', `import sys; sys.path[:] = filter(None, sys.path)${PYTHON}`, folder],
            { env },
          )
        : start(process.execPath, ['--max-old-space-size=512', '-e', JAVASCRIPT]);
    await once(child, 'spawn').catch(() => {
      throw new UsageError('Checking a Python program needs python3 on the PATH.');
    });
    child.stderr.resume();
    const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const ask = async (request: string): Promise<string> => {
      child.stdin.write(`${request}\n`);
      const { value, done } = await replies.next();
      if (done) throw new UsageError('The interpreter ended at once. Python must be 3.9 or later.');
      return value;
    };
    await ask(JSON.stringify(harness));
    return { ask, kill: () => stop(child) };
  };
}
