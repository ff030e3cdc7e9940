import { decode } from 'fast-png';
import { beforeAll, describe, expect, it } from 'vitest';
import { EXPORT_FORMATS, exportScene } from '../../web/export/index.js';
import { canLetter } from '../../web/export/raster/lettering.js';
import { SvgAnimation } from '../../web/export/svg/svg-animation.js';
import { en as exportTexts } from '../../web/export/texts/en.js';
import { film } from '../../web/export/timeline.js';
import { parseMaze } from '../../web/formats/read.js';
import { en as terms } from '../../web/model/texts/terms/en.js';
import { generateMaze } from '../../web/solver/generate.js';
import { init } from '../../web/solver/wasm/wasm.js';

const LINK = 'https://example.org/maze/#v=1&maze=abc';
const SCRIPT = 'globalThis.text = "</SCRIPT><!--";';

beforeAll(init);

const sceneOf = (text, more = {}) => ({ maze: parseMaze(text), options: {}, ...more });
const asText = (file) => (typeof file === 'string' ? file : Buffer.from(file).toString('latin1'));
const textsOf = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);

describe.each(EXPORT_FORMATS)('%s', (format) => {
  const write = (scene, settings) => exportScene(scene, format, { script: SCRIPT, ...settings });

  it('carries the link, and reports progress up to 1', async () => {
    const shares = [];
    const file = await write(sceneOf('S.#\n..E'), { link: LINK, onProgress: (share) => shares.push(share) });
    expect(asText(file).replaceAll('&#38;', '&')).toContain(LINK);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  });

  it('keeps a link as text, whatever it holds', async () => {
    const odd = asText(await write(sceneOf('SE'), { link: 'https://example.org/"><b>\n`迷宫' }));
    expect(odd).toContain('https://example.org/%22%3e%3cb%3e%0a%60%e8%bf%b7%e5%ae%ab');
    expect(asText(await write(sceneOf('SE'), { link: 'javascript:go()' }))).not.toMatch(
      /(href="|\]\(<?)javascript/,
    );
  });

  it('copes with no path, and with no steps', async () => {
    const scene = sceneOf('S#E');
    expect((await write(scene)).length).toBeGreaterThan(100);
    expect(
      (await write({ ...scene, maze: { ...scene.maze, start: { x: 1, y: 0 } } })).length,
    ).toBeGreaterThan(80);
  });

  it('can be cancelled', async () => {
    const controller = new AbortController();
    const settings = { signal: controller.signal, onProgress: (share) => share > 0 && controller.abort() };
    await expect(write(sceneOf('S...E'), settings)).rejects.toMatchObject({ name: 'AbortError' });
  });

  it('refuses a search that cannot run', async () => {
    const scene = sceneOf('S5E', { options: { algorithm: 'jps' } });
    await expect(write(scene)).rejects.toMatchObject({ name: 'MazeError' });
  });
});

it.each([
  ['bmp', {}],
  ['svg', { theme: 'blue' }],
  ['svg', { language: '"><b>' }],
])('refuses %s with %j', async (format, settings) => {
  await expect(exportScene(sceneOf('SE'), format, settings)).rejects.toMatchObject({ name: 'MazeError' });
});

describe('pictures', () => {
  it('show the step asked for, or the end', async () => {
    const captions = async (step, language) =>
      textsOf(await exportScene(sceneOf('S..E', { step }), 'svg', { language }));
    expect(await captions(2)).toContain('step 2 / 4');
    expect(await captions(2, 'zh-Hant')).toContain('第 2 / 4 步');
    expect(await captions(undefined)).toContain('cost 3, 4 expanded');
    expect(await captions(99)).toContain('cost 3, 4 expanded');
    expect(textsOf(await exportScene(sceneOf('S.#E'), 'svg'))).toContain('no path, 2 expanded');
  });

  it('caption each board of a comparison, and own up to a longer path', async () => {
    const scene = sceneOf('S9E\n...', {
      options: { heuristic: 'manhattan' },
      compare: [{ algorithm: 'bfs' }],
    });
    const texts = textsOf(await exportScene(scene, 'svg'));
    expect(texts).toEqual(expect.arrayContaining(['A*', 'Heuristic: Manhattan', 'Breadth-first']));
    expect(texts.filter((text) => text.startsWith('cost')).map((text) => text.split(',')[0])).toEqual([
      'cost 4',
      'cost 10 (best 4)',
    ]);
  });

  it('stay a sensible size on a huge map', { tags: 'slow' }, async () => {
    const maze = generateMaze({ kind: 'warehouse', width: 2000, height: 2000, seed: 1 });
    const scene = { maze, options: { diagonal: 'no-corners' }, step: 100_000 };
    expect((await exportScene(scene, 'svg')).length).toBeLessThan(500_000);
    const { width, height } = decode(await exportScene(scene, 'png'));
    expect(Math.max(width, height)).toBeLessThan(2700);
  });

  it.each([
    [16384, 1],
    [1, 16384],
    [1, 1],
  ])('hold a maze of %i x %i', async (width, height) => {
    const ends = { start: { x: 0, y: 0 }, goals: [{ x: width - 1, y: height - 1 }] };
    const scene = {
      maze: { width, height, costs: new Uint8Array(width * height).fill(1), ...ends },
      options: {},
    };
    const svg = await exportScene(scene, 'svg');
    expect(svg).not.toMatch(/NaN|Infinity|(width|height|rx)="-/);
    expect(svg).toContain(`height="${decode(await exportScene(scene, 'png')).height / 2}"`);
  });

  it('can letter every English caption with no canvas', () => {
    const drawn = Object.entries(exportTexts).filter(([key]) => /^(step|outcome|legend)/.test(key));
    const texts = [...Object.entries(terms), ...drawn].filter(([key]) => key !== 'weight.value');
    const captions = texts.map(([, text]) => text.replace(/\{\w+\}/g, ''));
    // The default cost model is never named.
    expect(captions.filter((text) => !canLetter(text))).toEqual([terms['costModel.exact']]);
  });
});

describe('animations', () => {
  async function stepsShown(steps, frameSize) {
    const shown = [];
    const figure = { steps, seek: async (step) => void shown.push(step) };
    await film({ checkpoint: async () => {} }, figure, 1000, () => shown.length * frameSize);
    return shown;
  }

  it('show every step of a short search, and drop frames from a long or heavy one', async () => {
    expect(await stepsShown(4, 1)).toEqual([0, 1, 2, 3, 4]);
    expect(await stepsShown(0, 1)).toEqual([0]);
    const [long, heavy, huge] = await Promise.all([1, 20, 1000].map((size) => stepsShown(1e6, size)));
    expect([long.length, long.at(-1), heavy.at(-1)]).toEqual([150, 1e6, 1e6]);
    expect(Math.abs(heavy.length - 50)).toBeLessThan(3);
    expect(Math.abs(huge.length - 14)).toBeLessThan(3);
  });

  it('write a lasting element once, and keep the order of drawing', () => {
    const animation = new SvgAnimation();
    for (const frame of ['AB', 'AXB', 'BA'])
      animation.add(
        [...frame].map((name) => `<${name}/>`),
        100,
      );
    expect(
      String(animation)
        .match(/(?<=<)[ABX]/g)
        .join(''),
    ).toBe('AXBA');
  });

  it('hold no script', async () => {
    const svg = await exportScene(sceneOf('S..E'), 'animated-svg', { link: LINK });
    expect(svg).toContain('@keyframes');
    expect(svg).not.toMatch(/<script|\son\w+=/i);
  });
});

it('keeps the script of an HTML file whole', async () => {
  const page = await exportScene(sceneOf('SE'), 'html', { script: SCRIPT });
  const [, script] = /<script>(.*?)<\/script/is.exec(page);
  expect(new Function(`${script}; return text`)()).toBe('</SCRIPT><!--');
});

describe('the step table', () => {
  it('is Markdown', async () => {
    expect((await exportScene(sceneOf('S.\n.E'), 'md')).split('\n')).toEqual([
      '# Pathfinding on a 2 × 2 maze: A\\*',
      '',
      '## A\\*',
      '',
      '| Step | Cell taken | g | h | f | Open list | Closed list |',
      '| --: | --- | --: | --: | --: | --- | --- |',
      '| 0 |  |  |  |  | (0, 0) f=2 |  |',
      '| 1 | (0, 0) | 0 | 2 | 2 | (0, 1) f=2; (1, 0) f=2 | (0, 0) |',
      '| 2 | (0, 1) | 1 | 1 | 2 | (1, 1) f=2; (1, 0) f=2 | (0, 0); (0, 1) |',
      '| 3 | (1, 1) | 2 | 0 | 2 | (1, 0) f=2 | (0, 0); (0, 1); (1, 1) |',
      '',
      'Cost 2, 3 expanded',
      '',
    ]);
  });

  it('is CSV that a spreadsheet reads as text', async () => {
    expect(
      (await exportScene(sceneOf('SE'), 'csv', { language: 'zh-Hans', link: '=1+1' })).split('\r\n'),
    ).toEqual([
      '\ufeff搜索,步骤,x,y,g,h,f,开放列表,关闭列表,备注,链接',
      `A*,0,,,,,,"(0, 0) f=1",,,"'=1+1"`,
      'A*,1,0,0,0,1,1,"(1, 0) f=1","(0, 0)",,',
      'A*,2,1,0,1,0,1,,"(0, 0); (1, 0)",代价 1，扩展 2 格,',
      '',
    ]);
  });

  it('says what it leaves out of a long search', async () => {
    const table = await exportScene(sceneOf(`S${'.'.repeat(2998)}E`), 'md');
    expect(table).toContain('Steps 2000 to 2999 are left out.');
    expect(table).toContain('| 3000 | (2999, 0) | 2999 | 0 | 2999 |  | 2980 earlier …; (2980, 0); ');
  });
});
