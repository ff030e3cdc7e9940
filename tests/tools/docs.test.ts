import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ROOT = new URL('../../', import.meta.url);
const pages = ['', 'docs/'].flatMap((folder) =>
  readdirSync(new URL(folder, ROOT)).flatMap((name) => (name.endsWith('.md') ? folder + name : [])),
);

const LINK = /\]\((?!\w+:)([^)#\s]+)/g;
const PATH = /`((?:core|web|tests|tools|wasm)\/[\w./-]*)`/g;

function missingFrom(page: string, text: string) {
  const absent = (source: string, pattern: RegExp, base: URL) =>
    [...source.matchAll(pattern)].map(([, path]) => path).filter((path) => !existsSync(new URL(path, base)));
  // A changelog may name what is gone.
  const paths = page === 'CHANGELOG.md' ? [] : absent(text, PATH, ROOT);
  return [...absent(text.replace(/`[^`]*`/g, ''), LINK, new URL(page, ROOT)), ...paths];
}

test.each(pages)('every link and path in %s exists', (page) => {
  const prose = readFileSync(new URL(page, ROOT), 'utf8').replace(/^```.*?^```/gms, '');
  expect(missingFrom(page, prose)).toEqual([]);
});

test('a dead link and a dead path are found', () => {
  const text = '[a](cli.md#solve) [b](gone.md#top) `web/index.ts` `web/gone.ts`';
  expect(missingFrom('docs/page.md', text)).toEqual(['gone.md', 'web/gone.ts']);
});
