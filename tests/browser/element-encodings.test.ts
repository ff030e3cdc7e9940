import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FigureDriver } from './figure.js';
import { DIST, useBrowser } from './harness.js';

const { open, serve } = useBrowser();
const script = () => readFileSync(join(DIST, 'starmaze.js'));

test('starmaze.js is all ASCII', () => {
  expect(
    script()
      .toString()
      .match(/.{0,30}[^\0-\x7f]/gu),
  ).toBeNull();
});

test.each(['GBK', 'Big5', 'Shift_JIS'])(
  'it reads a key and speaks Chinese on a %s page',
  async (encoding) => {
    // As most hosts serve it: with no charset, so that the page's applies.
    serve('/plain.js', script(), { 'content-type': 'text/javascript' });
    const key = [...'0 为墙，1 为路'].map((character) => `&#${character.codePointAt(0)};`).join('');
    const html = `<!doctype html><meta charset="${encoding}"><script src="/plain.js"></script>
    <star-maze lang="zh-Hans" start="0,0" goal="2,0"><pre>${key}\n1 0 1\n1 0 1\n1 1 1</pre></star-maze>`;
    const figure = new FigureDriver(await open(serve('/legacy.html', html, { 'content-type': 'text/html' })));
    expect(await figure.page.evaluate('document.characterSet')).toBe(encoding);
    expect(await figure.cost()).toBe(6);
    await figure.button('播放').waitFor();
  },
);
