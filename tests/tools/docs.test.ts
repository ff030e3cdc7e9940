import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ROOT = new URL('../../', import.meta.url);
const pages = ['', 'docs/', 'docs/guides/'].flatMap((folder) =>
  readdirSync(new URL(folder, ROOT)).flatMap((name) => (name.endsWith('.md') ? folder + name : [])),
);

const LINK = /\]\((?!\w+:)([^)#\s]+)/g;
const PATH = /`((?:core|web|tests|tools|wasm)\/[\w./-]*)`/g;
const SECTION_LINK = /\]\((?!\w+:)([^)#\s]*)#([^)\s]+)/g;

const proseOf = (file: URL) => readFileSync(file, 'utf8').replace(/^```.*?^```/gms, '');

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (file: URL) =>
  [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function missingSections(page: string, text: string) {
  return [...text.matchAll(SECTION_LINK)].flatMap(([, path, anchor]) => {
    const file = new URL(path, new URL(page, ROOT));
    return existsSync(file) && !anchorsOf(file).includes(anchor) ? `${path}#${anchor}` : [];
  });
}

function missingFrom(page: string, text: string) {
  const absent = (source: string, pattern: RegExp, base: URL) =>
    [...source.matchAll(pattern)].map(([, path]) => path).filter((path) => !existsSync(new URL(path, base)));
  // A changelog may name what is gone.
  const paths = page === 'CHANGELOG.md' ? [] : absent(text, PATH, ROOT);
  const words = text.replace(/`[^`]*`/g, '');
  return [...absent(words, LINK, new URL(page, ROOT)), ...missingSections(page, words), ...paths];
}

test.each(pages)('every link and path in %s exists', (page) => {
  expect(missingFrom(page, proseOf(new URL(page, ROOT)))).toEqual([]);
});

test('a dead link, a dead section and a dead path are found', () => {
  const text =
    '[a](cli.md#solve) [b](gone.md#top) [c](cli.md#gone) [d](#addresses) `web/index.ts` `web/gone.ts`';
  expect(missingFrom('docs/page.md', text)).toEqual(['gone.md', 'cli.md#gone', 'web/gone.ts']);
});
