import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fill } from '../../web/language/catalogue.js';
import { zipOf } from '../classroom/submissions.js';
import { type Block, blocksOf, fileAfter, GUIDES, handedIn, readGuide } from '../guides/blocks.js';
import { labelsIn } from '../guides/labels.js';
import { CLI } from './cli-harness.js';

const SHELLS = ['sh', 'bash', 'shell', 'console'];

/** In a `console` block, what follows each `$ command` is its output. */
function commandsOf({ kind, text }: Block): { command: string; shown?: string }[] {
  if (kind !== 'console') return SHELLS.includes(kind) ? [{ command: text }] : [];
  return text
    .split(/^\$ /m)
    .filter(Boolean)
    .map((part) => {
      const [command, ...shown] = part.split(/(?<!\\)\n/);
      return { command, shown: shown.join('\n') };
    });
}

/** Columns are as wide as the times in them, so spacing does not count. */
const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim();

/** `…` stands for any text. */
function patternOf(shown: string): RegExp {
  const parts = shown.split('…').map((part) => squeezed(part).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`);
}

/** A reader's folder, with the command installed and the class's programs downloaded. */
function readersFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'starmaze-guide-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(CLI, join(folder, 'node_modules/.bin/starmaze'));
  writeFileSync(join(folder, 'lab2.zip'), zipOf(handedIn()));
  return folder;
}

const run = (command: string, cwd: string) =>
  new Promise<{ status: number; output: string }>((resolve) => {
    const env = { ...process.env, npm_config_offline: 'true', npm_config_update_notifier: 'false' };
    const child = execFile('sh', ['-ec', `exec 2>&1\n${command}`], { cwd, env }, (_, output) =>
      resolve({ status: child.exitCode, output }),
    );
  });

/** Writes the guide's files and runs its commands, in the order in which it gives them. */
async function follow(guide: string): Promise<void> {
  const folder = readersFolder();
  for (const block of blocksOf(guide)) {
    if (block.file) {
      const path = join(folder, block.file);
      writeFileSync(path, fileAfter(block, existsSync(path) ? readFileSync(path, 'utf8') : ''));
    }
    for (const { command, shown } of commandsOf(block)) {
      const { status, output } = await run(command, folder);
      expect(status, `${command}\n${output}`).toBe(block.status);
      if (shown !== undefined) expect(squeezed(output), command).toMatch(patternOf(shown));
      for (const [, written] of command.matchAll(/ -o (\w\S*)/g))
        expect(readdirSync(folder), command).toContain(written);
    }
  }
}

const withCommands = readdirSync(GUIDES).filter(
  (name) => name.endsWith('.md') && blocksOf(readGuide(name)).flatMap(commandsOf).length > 0,
);

test.for(withCommands)('the commands of %s print what it shows', { tags: 'slow', timeout: 600_000 }, (name) =>
  follow(readGuide(name)),
);

test('a guide whose command fails, prints something else or writes no file is caught', async () => {
  const guide = (kind: string, text: string) => `\`\`\`${kind}\n${text}\n\`\`\`\n`;
  await follow(guide('console', '$ echo one two three\none … three'));
  await expect(follow(guide('console', '$ echo one two three\none … two'))).rejects.toThrow('to match');
  await expect(follow(guide('sh', 'false\ntrue'))).rejects.toThrow('to be');
  await expect(follow(guide('sh', 'echo -o chart.png'))).rejects.toThrow('to include');
});

test.each([
  ['student.md', 'en'],
  ['teacher.md', 'en'],
  ['student.zh-Hans.md', 'zh-Hans'],
  ['teacher.zh-Hans.md', 'zh-Hans'],
])('%s has commands, and what it puts in bold is what the page says', async (name, language) => {
  expect(withCommands).toContain(name);
  const texts = Object.values(await labelsIn(language)).flatMap(Object.values);
  const formats = ['PNG', 'GIF', 'CSV'];
  const said = new Set([
    ...formats,
    ...texts.flatMap((text) => formats.map((format) => fill(String(text), { format }))),
  ]);
  const named = [...readGuide(name).matchAll(/\*\*((?:\\\*|[^*])+)\*\*/g)].flatMap(([, bold]) =>
    bold.replaceAll('\\', '').split(' → '),
  );
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter((label) => !said.has(label))).toEqual([]);
});
