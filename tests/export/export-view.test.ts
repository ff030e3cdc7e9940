import { decode } from 'fast-png';
import { beforeAll, describe, expect, it } from 'vitest';
import { textWidth } from '../../web/board/paint/text.js';
import { en as element } from '../../web/element/texts/en.js';
import { exportScene } from '../../web/export/index.js';
import { letter } from '../../web/export/raster/lettering.js';
import { wrapText } from '../../web/export/wrap.js';
import { decodeLink, encodeLink } from '../../web/formats/link/index.js';
import { parseMaze } from '../../web/formats/read.js';
import { en as narration } from '../../web/session/texts/en.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { useCommand } from '../cli/cli-harness.js';

const MAZE = 'S...\n.#.E';
const PANELS = ['narration', 'open-list'];

beforeAll(init);

const sceneOf = (more = {}) => ({ maze: parseMaze(MAZE), options: {}, ...more });
const textsOf = (svg) =>
  [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text.replaceAll('\u00a0', ' '));
const texts = async (more, settings, format = 'svg') =>
  textsOf(await exportScene(sceneOf(more), format, settings));

describe.each(['svg', 'animated-svg'])('%s', (format) => {
  it('follows the view, on every board', async () => {
    const view = { coordinates: 'row-col', labels: 'g-h', rulers: true };
    const shown = await texts({ view, compare: [{ algorithm: 'bidirectional' }] }, {}, format);
    expect(shown).toEqual(expect.arrayContaining(['Cells are written (row, col)', 'g 1', 'h 3', 'meeting']));
    expect(shown.filter((text) => text === 'row')).toHaveLength(2);
  });

  it('shows the h layer', async () => {
    const options = { diagonal: 'always', heuristic: 'manhattan' };
    expect(await texts({ options, view: { layer: 'h' } }, {}, format)).toEqual(
      expect.arrayContaining(['h is too high', '&#62; 2.4']),
    );
  });

  it.each([
    ['en', 'Take (0, 1): its f', 'Open list'],
    ['zh-Hans', '(0, 1)', '开放列表'],
    ['zh-Hant', '(0, 1)', '開放列表'],
  ])('includes the narration and the open list in %s, when asked', async (language, told, list) => {
    const scene = { step: 3, view: { coordinates: 'row-col' } };
    const only = (panel) => texts(scene, { language, panels: [panel] }, format);
    expect((await only('narration')).join('')).toContain(told);
    expect(await only('narration')).not.toContain(list);
    expect(await only('open-list')).toEqual(expect.arrayContaining([list, '(0, 2)']));
    expect((await texts(scene, { language }, format)).join('')).not.toContain(told);
  });
});

it('makes room for the panels in a PNG and a GIF', async () => {
  const sizes = {
    png: (file) => decode(file),
    gif: (file) => ({ width: Buffer.from(file).readUInt16LE(6), height: Buffer.from(file).readUInt16LE(8) }),
  };
  for (const [format, sizeOf] of Object.entries(sizes)) {
    const bare = sizeOf(await exportScene(sceneOf(), format));
    const full = sizeOf(await exportScene(sceneOf(), format, { panels: PANELS }));
    expect([full.width > bare.width, full.height > bare.height]).toEqual([true, true]);
  }
});

it('can letter the legend and the panels with no canvas', () => {
  const drawn = Object.entries(element).filter(([key]) => /^(legend|axis|list|truth|doubt)\./.test(key));
  const all = [...Object.values(narration), ...drawn.map(([, text]) => text), '>']
    .join('')
    .replace(/<\/?b>|\{\w+\}|\s/g, '');
  expect([...new Set(all)].filter((character) => letter(character, 10).strokes.length === 0)).toEqual([]);
});

it.each([
  'Take (1,\u00a02): its f = 3 + 4 = 7 is the lowest.',
  '取出 (1,\u00a02)：它的 f = 3 + 4 = 7，是开放列表（第 3 步）中最小的。',
])('wraps %s whole', (sentence) => {
  for (let width = 70; width < 200; width += 7) {
    const lines = wrapText(sentence, 14, width);
    expect(lines.join('').replaceAll(' ', '')).toBe(sentence.replaceAll(' ', ''));
    expect(lines.filter((line) => textWidth(line, 14) > width || /^[，。：）]/.test(line))).toEqual([]);
  }
});

it('writes the step tables in rows and columns', async () => {
  const scene = sceneOf({ view: { coordinates: 'row-col' } });
  const table = await exportScene(scene, 'md');
  expect(table).toContain('Cells are written (row, col)');
  expect(table).toContain('| 3 | (0, 1) | 1 | 3 | 4 | (0, 2) f=4 | (0, 0); (1, 0); (0, 1) |');
  const lines = (await exportScene(scene, 'csv')).split('\r\n');
  expect([lines[0], lines[4]]).toEqual([
    expect.stringContaining('Step,row,col,g'),
    expect.stringContaining('A*,3,0,1,1,'),
  ]);
});

it('carries the whole view in an HTML file', async () => {
  const view = {
    coordinates: 'row-col',
    labels: 'order',
    rulers: true,
    layer: 'h',
    neighbours: true,
    quiz: true,
  };
  const page = await exportScene(sceneOf({ view }), 'html', { script: ';' });
  expect(decodeLink(/ link="([^"]+)"/.exec(page)[1].replaceAll('&#38;', '&')).view).toEqual(view);
});

describe('the command', () => {
  const { run } = useCommand();

  it("overrides a link's view, and still reads points as x,y", async () => {
    const link = `https://example.org/#${encodeLink(sceneOf({ view: { labels: 'f', rulers: true, quiz: true } }))}`;
    const { out } = await run(`link ${link} --labels auto --no-rulers --coordinates row-col --start 2,0`);
    const { view, maze } = decodeLink(out.trim());
    expect([view, maze.start]).toEqual([
      { coordinates: 'row-col', quiz: true },
      { x: 2, y: 0 },
    ]);
  });

  it('draws the view and the panels', async () => {
    const { out } = await run(
      'export - -o - --format svg --step 3 --rulers --labels g-h --narration --open-list',
      MAZE,
    );
    expect(textsOf(out)).toEqual(
      expect.arrayContaining(['x', 'g 1', 'Open list', expect.stringContaining('Take (1, 0)')]),
    );
  });

  it.each([
    ['link - --labels gh', 'g-h'],
    ['link - --rulers --no-rulers', 'not both'],
    ['export - -o - --format md --narration', 'applies to svg, png and gif'],
    ['solve - --rulers', 'does not apply'],
  ])('refuses %s', async (args, message) => {
    expect(await run(args, MAZE)).toMatchObject({ status: 2, err: expect.stringContaining(message) });
  });
});
