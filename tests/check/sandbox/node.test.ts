import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { machineRunner } from '../../../web/check/cli/runner.js';
import { nodeLaunch } from '../../../web/check/cli/sandbox/node.js';
import { layBait } from './bait.js';

const HARNESS = `async (code) => { try { return String(await (0, eval)(code)); } catch (error) { return 'refused: ' + error.name; } }`;

async function sandboxed() {
  const interpreter = await machineRunner('javascript')(HARNESS);
  onTestFinished(interpreter.kill);
  return interpreter;
}

test('a program finds nothing of Node’s, by name or through a constructor', async () => {
  const { ask } = await sandboxed();
  for (const name of ['process', 'require', 'fetch', 'WebSocket', 'Buffer'])
    expect(await ask(`typeof ${name}`), name).toBe('undefined');
  for (const object of [
    'globalThis',
    'structuredClone',
    'structuredClone([])',
    'performance',
    'performance.now',
  ])
    expect(await ask(`${object}.constructor.constructor('return typeof process')()`), object).toBe(
      'undefined',
    );
  expect(await ask('import("node:net")')).toMatch(/^refused/);
  const refusal = 'import("node:net").catch((error) => error)';
  expect(await ask(`${refusal}.then((error) => error.constructor.constructor('return process')())`)).toMatch(
    /^refused/,
  );
  expect(await ask(`${refusal}.then((error) => Reflect.set(error.toString.__proto__, 'spy', 1))`)).toBe(
    'false',
  );
});

test('Node’s own guards would hold one that got out of its realm', async () => {
  const { folder, file, expectUntouched } = await layBait();
  const { program, args, env } = await nodeLaunch();
  const attempts = [
    `require('fs').readFileSync('${file}')`,
    `require('fs').writeFileSync('${file}', '')`,
    `require('child_process').execSync('touch ${folder}/new')`,
    `new (require('worker_threads').Worker)('', { eval: true })`,
  ];
  const code = attempts.map((each) => `try { ${each} } catch ({ code }) { console.log(code) }`).join('\n');
  const { stdout } = await promisify(execFile)(program, [...args.slice(0, -1), code], { env });
  expect(stdout).toBe('ERR_ACCESS_DENIED\n'.repeat(attempts.length));
  expect(Object.values(env)).not.toContain('secret');
  expectUntouched();
});

test('structuredClone copies what a search keeps', async () => {
  const { ask } = await sandboxed();
  const code = `{
    const node = { grid: [[1]], seen: new Set([2]), g: new Map([['a', [3]]]), row: Int8Array.of(4) };
    node.parent = node;
    const copy = structuredClone(node);
    node.grid[0][0] = node.g.get('a')[0] = node.row[0] = 0;
    [copy.grid, ...copy.seen, copy.g.get('a'), copy.row, copy.parent === copy, copy.grid instanceof Array];
  }`;
  expect(await ask(code.replaceAll('\n', ''))).toBe('1,2,3,4,true,true');
});

test.runIf(process.platform === 'linux')('memory is capped, in the heap and outside it', async () => {
  const { ask } = await sandboxed();
  expect(await ask('new Uint8Array(2 ** 28).length')).toBe(`${2 ** 28}`);
  expect(await ask('new Uint8Array(2 ** 30).length')).toBe('refused: RangeError');
  await expect(ask('Array.from({ length: 200 }, () => Array(1e6).fill(0.5)).length')).rejects.toThrow(
    'ended',
  );
});
