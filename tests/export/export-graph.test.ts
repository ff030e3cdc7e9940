import { decode } from 'fast-png';
import Papa from 'papaparse';
import { beforeAll, describe, expect, it } from 'vitest';
import { EXPORT_FORMATS, exportScene } from '../../web/export/index.js';
import { canLetter } from '../../web/export/raster/lettering.js';
import { en as estimateTexts } from '../../web/features/graph-estimates/texts/en.js';
import { en as treeTexts } from '../../web/features/tree/texts/en.js';
import { parseGraph } from '../../web/formats/graph/read.js';
import { generateMaze, init, parseMaze } from '../../web/index.js';
import { en as sessionTexts } from '../../web/session/texts/en.js';

beforeAll(init);

const TEXT = 'start: S\ngoal: G\nh: S 7, A 7, B 0, G 0\nS -> A 1\nS -> B 4\nA -> B 2\nB -> G 5';
const PANELS = ['narration', 'open-list', 'tree'];

const sceneOf = (options = {}, more = {}) => ({ graph: parseGraph(TEXT), options, ...more });

/** A path through nodes of these names. */
const chainOf = (...names) => ({
  graph: {
    nodes: names.map((name) => ({ name, h: 0 })),
    edges: names.slice(1).map((to, at) => ({ from: names[at], to, cost: 1, bothWays: false })),
    start: names[0],
    goals: [names.at(-1)],
  },
  options: {},
});

const textsOf = (svg) =>
  [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) =>
    text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );
const sizeOf = (svg) => /width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number);
const treeOf = async (scene, format = 'svg') =>
  textsOf(await exportScene(scene, format, { panels: ['tree'] }));
const rowsOf = (table) => table.split('\n').filter((line) => line.startsWith('|'));

it.each(EXPORT_FORMATS)('writes a graph as %s, compared, and with no path', async (format) => {
  const settings = { script: '0', link: 'https://example.org/back', panels: PANELS };
  const unreachable = { graph: { ...parseGraph(TEXT), start: 'G', goals: ['S'] }, options: {} };
  for (const scene of [sceneOf({}, { compare: [{ algorithm: 'ids' }] }), unreachable])
    expect(Buffer.from(await exportScene(scene, format, settings)).includes(settings.link)).toBe(true);
});

describe('pictures', () => {
  it("name the settings that are not a graph's defaults, and a path that is not the best", async () => {
    const usual = textsOf(await exportScene(sceneOf(), 'svg'));
    const never = textsOf(await exportScene(sceneOf({ revisit: 'never' }), 'svg'));
    expect(usual.filter((text) => /: (?!f = )/.test(text))).toEqual([]);
    expect(usual).toContain('cost 8, 5 expanded');
    expect(never).toContain('cost 9 (best 8), 4 expanded');
    expect(never.filter((text) => /never|closed/i.test(text) && !usual.includes(text))).toHaveLength(1);
  });

  it('mark an h that is too high, except in a quiz', async () => {
    const graph = parseGraph(TEXT.replace('A 7', 'A 9'));
    const texts = async (view) =>
      textsOf(await exportScene({ graph, options: {}, view }, 'svg', { panels: PANELS }));
    expect(await texts({ layer: 'h' })).toContain('h 9>7');
    expect((await texts({ layer: 'h' })).join()).toMatch(/not admissible/);
    expect((await texts({ layer: 'h', quiz: true })).join()).not.toMatch(/>7|admissible/i);
  });

  it('show the tree as far as their step, or their neighbour', async () => {
    const count = (texts) => ['3=3+0', '9=9+0'].map((sum) => texts.filter((text) => text === sum).length);
    const added = async (more) => {
      const plain = count(textsOf(await exportScene(sceneOf({}, more), 'svg')));
      return count(await treeOf(sceneOf({}, more))).map((times, at) => times - plain[at]);
    };
    expect(await added({ step: 1 })).toEqual([0, 0]);
    expect(await added({ step: 3, tried: 0, view: { neighbours: true } })).toEqual([0, 1]);
    expect(await added({ step: 3 })).toEqual([1, 1]);
    expect(await added({ view: { quiz: true } })).toEqual([0, 0]);
  });

  it('show each round of deepening, on a maze too, and a tree for each board', async () => {
    const maze = {
      maze: parseMaze('S#E\n...'),
      options: { algorithm: 'idastar' },
      compare: [{ algorithm: 'bfs' }],
    };
    for (const format of ['svg', 'animated-svg']) {
      const texts = await treeOf(maze, format);
      expect(texts.filter((text) => text.startsWith('Round'))).toEqual(['Round 1: f ≤ 2', 'Round 2: f ≤ 4']);
      expect(texts.filter((text) => text.startsWith('Search tree: '))).toHaveLength(2);
    }
  });

  it('stop a large tree where it no longer fits, and say so', async () => {
    const maze = generateMaze({ kind: 'random', width: 40, height: 30, seed: 2, density: 0.1 });
    for (const algorithm of ['bfs', 'dfs', 'ids']) {
      const svg = await exportScene({ maze, options: { algorithm } }, 'svg', { panels: ['tree'] });
      expect(textsOf(svg)).toContainEqual(expect.stringMatching(/^The tree stops at step [1-9]/));
      expect(Math.max(...sizeOf(svg))).toBeLessThan(3000);
    }
  });

  it('refuse a graph that is too large to draw, whose table can still be had', async () => {
    const scene = chainOf(...Array.from({ length: 200 }, (_, at) => `n${at}`));
    await expect(exportScene(scene, 'svg')).rejects.toMatchObject({ name: 'MazeError' });
    expect(rowsOf(await exportScene(scene, 'md'))).toHaveLength(203);
  });
});

describe('names', () => {
  const ODD = ['<b>x</b>', '=1+1', '北京', '{cell}', 'a|b*c', '__proto__'];

  it('stay text in an SVG', async () => {
    const svg = await exportScene(chainOf(...ODD), 'svg', { panels: ['tree'] });
    expect(svg).not.toContain('<b>');
    for (const name of ODD) expect(textsOf(svg).filter((text) => text === name)).toHaveLength(2);
    const told = await exportScene({ ...chainOf(...ODD), step: 1 }, 'svg', { panels: ['narration'] });
    expect(textsOf(told).filter((text) => text.includes(ODD[0]) && text !== ODD[0])).not.toEqual([]);
  });

  it('stay text in Markdown', async () => {
    const rows = rowsOf(await exportScene(chainOf(...ODD, 'two\nlines'), 'md')).map((row) =>
      row.split(/(?<!\\)\|/),
    );
    expect(new Set(rows.map((row) => row.length))).toEqual(new Set([9]));
    expect(rows.slice(3).map((row) => row[2].trim())).toEqual([
      '\\<b\\>x\\</b\\>',
      '=1+1',
      '北京',
      '{cell}',
      'a\\|b\\*c',
      '\\_\\_proto\\_\\_',
      'two lines',
    ]);
  });

  it('are no formula in a spreadsheet', async () => {
    const { data } = Papa.parse((await exportScene(chainOf('=1+1', '@a', '\n-2', 'a,"b"'), 'csv')).trim());
    expect(data.map((row) => row[2])).toEqual(['Node', '', "'=1+1", "'@a", "' -2", 'a,"b"']);
    expect(data.flat().filter((field) => /^\s*[=+\-@]/.test(field))).toEqual([]);
  });

  it.each(['png', 'gif'])(
    'are refused by name in a %s with no fonts, unless they can be lettered',
    async (format) => {
      await expect(exportScene(chainOf('S', '北京'), format)).rejects.toMatchObject({
        code: 'unlettered-name',
        message: expect.stringContaining('北京'),
      });
    },
  );

  it('keep their accents in a PNG', async () => {
    const pixels = async (name) => Buffer.from(decode(await exportScene(chainOf(name, ' '), 'png')).data);
    expect((await pixels('Iași')).equals(await pixels('Iasi'))).toBe(false);
  });

  it('can be lettered in any ASCII, as can all that the panels say', () => {
    const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));
    const texts = [
      ascii,
      'Timișoara Râmnicu Vâlcea München',
      ...Object.values({ ...treeTexts, ...sessionTexts, ...estimateTexts }),
    ];
    expect(texts.filter((text) => !canLetter(text))).toEqual([]);
  });
});

describe('the step table', () => {
  it('takes a reopened node off the closed list', async () => {
    expect(rowsOf(await exportScene(sceneOf(), 'md')).slice(4)).toEqual([
      '| 2 | B | 4 | 0 | 4 | A f=8; G f=9 | S; B |',
      '| 3 | A | 1 | 7 | 8 | B f=3; G f=9 | S; A |',
      '| 4 | B | 3 | 0 | 3 | G f=8 | S; A; B |',
      '| 5 | G | 8 | 0 | 8 |  | S; A; B; G |',
    ]);
  });

  it("gives each round's bound, and no closed list for a tree search", async () => {
    const rows = rowsOf(await exportScene(sceneOf({ algorithm: 'idastar' }), 'md'));
    expect(rows[0]).toBe('| Step | Bound | Node taken | g | h | f | Open list |');
    expect(rows.slice(3).map((row) => row.split(' | ').slice(1, 3).join(' '))).toEqual([
      '7 S',
      '7 B',
      '8 S',
      '8 A',
      '8 B',
      '8 G',
    ]);
    const { data } = Papa.parse((await exportScene(sceneOf({ algorithm: 'idastar' }), 'csv')).trim());
    expect([data[0][2], data.at(-1)[2]]).toEqual(['Bound', '8']);
  });
});
