// Model-written programs in the shapes that learners write. Each one's name begins with its verdict.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, PROGRAMS, program } from './program-helpers.js';

const names = readdirSync(`${PROGRAMS}kinds`);
const helpers = names.filter((name) => name.startsWith('helper'));
const files = Object.fromEntries(helpers.map((name) => [name, program(`kinds/${name}`).source]));
const FAULTS = ['illegal', 'longer', 'missed', 'throws', 'hangs'];

test.each(names.filter((name) => !helpers.includes(name)))('%s', async (name) => {
  const faults = FAULTS.filter((fault) => name.split('-').includes(fault));
  const { verdict } = await check(program(`kinds/${name}`), {
    files,
    ...(faults.length > 0 && { mazes: 3000 }),
  });
  if (name.startsWith('innocent')) expect(FAULTS).not.toContain(verdict);
  else expect(faults.length > 0 ? faults : ['passes']).toContain(verdict);
});
