// What the first release showed to programs. The fixture was recorded from that build, and never changes.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIST } from '../../tools/shell.mjs';
import { en as messages } from '../../web/model/texts/errors/en.js';
import { en as readMessages } from '../../web/model/texts/read-errors/en.js';
import { useCommand } from '../cli/cli-harness.js';
import released from '../fixtures/released.json';

const library = await import(/* @vite-ignore */ join(DIST, 'index.js'));
await library.init();
const { run } = useCommand();

const missing = (names: string, present: string[]) =>
  names.split(' ').filter((name) => !present.includes(name));

test('no file, export, type, error code or flag has gone', async () => {
  expect(released.files.filter((file) => !existsSync(join(DIST, file)))).toEqual([]);
  expect(missing(released.exports, Object.keys(library))).toEqual([]);
  const declared = readFileSync(join(DIST, 'types/index.d.ts'), 'utf8');
  expect(missing(released.types, declared.split(/\W+/))).toEqual([]);
  expect(missing(released.errorCodes, Object.keys({ ...messages, ...readMessages }))).toEqual([]);
  expect(missing(released.flags, (await run('--help')).out.split(/[^\w-]+/))).toEqual([]);
});

test.each(released.commands)('starmaze $args', async ({ args, input, status, out }) => {
  expect(await run(args, input)).toMatchObject({ status, out });
});

test.each(released.moments)('$link opens at the same moment', ({ link, step, next }) => {
  const scene = library.decodeLink(link);
  const search = new library.Pathfinder(scene.maze).search(scene.options);
  search.seek(scene.step);
  expect(search.step).toBe(step);
  expect(
    search
      .open(6)
      .map(({ x, y, f }) => `${x},${y} ${f.toFixed(3)}`)
      .join('; '),
  ).toBe(next);
  expect(library.encodeLink(scene)).toBe(link);
});
