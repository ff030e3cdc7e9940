import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { checksum } from '../../web/formats/link/packed-maze.js';
import { decodeLink, encodeLink, generateMaze, init, MazeError } from '../../web/index.js';
import { toBase64Url } from '../../web/model/base64.js';
import { checkMaze } from '../../web/model/maze.js';
import { ALGORITHMS, DIAGONALS, MISTAKES } from '../../web/model/types.js';

beforeAll(init);

const SEEDED = { seed: 1, numRuns: 500 };
const maze = {
  width: 4,
  height: 3,
  costs: Uint8Array.of(1, 1, 0, 1, 9, 0, 1, 255, 1, 1, 1, 1),
  start: { x: 0, y: 0 },
  goals: [
    { x: 3, y: 0 },
    { x: 3, y: 2 },
  ],
};
const scene = { maze, options: { algorithm: 'greedy', diagonal: 'always' }, step: 12 };
const link = encodeLink(scene);

/** A link with a right checksum around anything at all. */
function forged(name: string, packed: Uint8Array) {
  const text = `${name}.${toBase64Url(packed)}`;
  return `v=1&maze=${text}.${checksum(text)}`;
}

function outcome(text: string) {
  try {
    const opened = decodeLink(text);
    checkMaze(opened.maze);
    return opened;
  } catch (error) {
    if (error instanceof MazeError) return error.code;
    throw error;
  }
}

const sameCosts = (a, b) => Buffer.compare(a.costs, b.costs) === 0;

describe('version 1 links open for ever', () => {
  test('a drawn maze with every field', () => {
    expect(
      decodeLink(
        'v=1&algorithm=astar&diagonal=no-corners&costModel=textbook&heuristic=manhattan&weight=1.5&tieBreak=closest&mistakes=no-reparent,stop-on-sight&nearest=true&compare=weight:3+mistakes:&compare=&step=7&maze=4x3.Y2Ri5mbZwsDJ8B8A.2be7a9f9',
      ),
    ).toEqual({
      maze,
      options: {
        algorithm: 'astar',
        diagonal: 'no-corners',
        costModel: 'textbook',
        heuristic: 'manhattan',
        weight: 1.5,
        tieBreak: 'closest',
        mistakes: ['no-reparent', 'stop-on-sight'],
        nearest: true,
      },
      compare: [{ weight: 3, mistakes: [] }, {}],
      step: 7,
    });
  });

  test('a recipe with a density', () => {
    expect(decodeLink('v=1&maze=41x25-random-7-0.3.Y2Rs4GAAAA.95d86e82').maze).toEqual(
      generateMaze({ kind: 'random', width: 41, height: 25, seed: 7, density: 0.3 }),
    );
  });

  test('a recipe with edits', () => {
    const edited = generateMaze({ kind: 'warehouse', width: 2000, height: 2000 });
    edited.costs[1] = 0;
    edited.costs[3_000_000] = 5;
    const opened = decodeLink('v=1&maze=2000x2000-warehouse-1.Y2T8P_ELIxMTw_WPYowMrAA.ad142463').maze;
    expect(sameCosts(opened, edited)).toBe(true);
    expect(opened.goals).toEqual([{ x: 1999, y: 1999 }]);
  });
});

describe('encodeLink', () => {
  test('writes the options readably, and the maze last', () => {
    expect(link).toMatch(/^v=1&algorithm=greedy&diagonal=always&step=12&maze=4x3\.[\w-]+\.[\da-f]{8}$/);
  });

  test('any scene comes back the same, through a real URL', () => {
    const side = fc.integer({ min: 1, max: 30 });
    const mazes = fc.tuple(side, side).chain(([width, height]) => {
      const point = fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) });
      const cost = fc.oneof(fc.constant(1), fc.constant(0), fc.nat(255));
      return fc.record({
        width: fc.constant(width),
        height: fc.constant(height),
        costs: fc
          .array(cost, { minLength: width * height, maxLength: width * height })
          .map((costs) => Uint8Array.from(costs)),
        start: fc.option(point, { nil: undefined }),
        goals: fc.array(point),
      });
    });
    const options = fc.record(
      {
        algorithm: fc.constantFrom(...ALGORITHMS),
        diagonal: fc.constantFrom(...DIAGONALS),
        weight: fc.double({ min: 0, noNaN: true, noDefaultInfinity: true }),
        mistakes: fc.subarray([...MISTAKES]),
        nearest: fc.boolean(),
      },
      { requiredKeys: [] },
    );
    const scenes = fc.record(
      {
        maze: mazes,
        options,
        step: fc.maxSafeNat(),
        compare: fc.array(options, { minLength: 1, maxLength: 3 }),
      },
      { requiredKeys: ['maze', 'options'] },
    );
    fc.assert(
      fc.property(scenes, (any) => {
        expect(decodeLink(new URL(`https://example.org/a/?b=c#${encodeLink(any)}`).href)).toEqual(any);
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });

  test('100 × 100 with a quarter walls fits in 1,800 characters without its recipe', () => {
    const drawn = structuredClone(generateMaze({ kind: 'random', width: 100, height: 100 }));
    const text = encodeLink({ ...scene, maze: drawn });
    expect(text).toContain('maze=100x100.');
    expect(text.length).toBeLessThan(1700);
    expect(decodeLink(text).maze).toEqual(drawn);
  });

  test('the warehouse with a long wall drawn in fits in 200, and again once reopened', () => {
    const warehouse = generateMaze({ kind: 'warehouse', width: 2000, height: 2000 });
    for (let y = 100; y < 900; y++) warehouse.costs[y * 2000 + 3] = 0;
    const text = encodeLink({ ...scene, maze: warehouse });
    expect(text.length).toBeLessThan(200);
    expect(sameCosts(decodeLink(text).maze, warehouse)).toBe(true);
    expect(encodeLink(decodeLink(text))).toBe(text);
  });

  test('drops the recipe of a maze that was wiped clean', () => {
    const wiped = generateMaze({ kind: 'prim', width: 200, height: 200 });
    wiped.costs.fill(1);
    expect(encodeLink({ maze: wiped }).length).toBeLessThan(50);
  });

  test('holds terrain that does not compress', () => {
    const [costs] = fc.sample(fc.uint8Array({ minLength: 250_000, maxLength: 250_000 }), {
      seed: 1,
      numRuns: 1,
      unbiased: true,
    });
    const noisy = { width: 500, height: 500, costs, goals: [] };
    expect(sameCosts(decodeLink(encodeLink({ maze: noisy })).maze, noisy)).toBe(true);
  });

  test.each([
    [{ options: { algorithm: 'a*' } }, 'bad-choice'],
    [{ options: { speed: 2 } }, 'unknown-option'],
    [{ steps: 3 }, 'unknown-option'],
    [{ step: 1.5 }, 'bad-integer'],
    [{ compare: [{}, {}, {}, {}] }, 'bad-compare'],
    [{ maze: { ...maze, start: { x: 4, y: 0 } } }, 'off-grid'],
    [{ maze: { ...maze, goals: Array(65_537).fill({ x: 0, y: 0 }) } }, 'link-too-many-goals'],
  ])('refuses bad scene %#', (change, code) => {
    expect(() => encodeLink({ ...scene, ...change })).toThrow(expect.objectContaining({ code }));
  });
});

describe('decodeLink', () => {
  test.each([
    ...'.,;:!?)]}>"\'*_-~#&/\\%。，）】」！？…',
    ').',
    '%29',
    '%E3%80%82',
    '，你看看',
    ' look',
    '\n',
    '\u200b',
  ])('ignores %j glued to the end', (glued) => {
    expect(decodeLink(link + glued)).toEqual(scene);
    expect(decodeLink(`https://example.org/#${link}${glued}`)).toEqual(scene);
    if (glued !== ' look') expect(decodeLink(`${link}&weight=2${glued}`).options.weight).toBe(2);
  });

  test.each([
    ['escaped', `https://example.org/${encodeURIComponent(`#${link}`)}`],
    ['escaped twice', encodeURIComponent(encodeURIComponent(link))],
    ['copied from HTML', link.replaceAll('&', '&amp;')],
    ['wrapped by a mail program', `${link.slice(0, -15)}\r\n ${link.slice(-15)}`],
    ['in a sentence', ` 看这个（https://example.org/#${link}）`],
  ])('opens a link that is %s', (_, text) => expect(decodeLink(text)).toEqual(scene));

  test('takes options edited by hand', () => {
    const edited = decodeLink(
      `${link.replace('greedy', 'jps')}&cost-model=textbook&compare=algorithm:astar+weight:2`,
    );
    expect(edited.options).toEqual({ algorithm: 'jps', diagonal: 'always', costModel: 'textbook' });
    expect(edited.compare).toEqual([{ algorithm: 'astar', weight: 2 }]);
  });

  test.each([
    ['algorithm=greedy', 'algorithm=jsp', /algorithm.*jsp.*astar/],
    ['algorithm=', 'algoritm=', /no option "algoritm"/],
    ['step=12', 'step=-1', /step.*-1/],
    ['step=12', 'step=', /step/],
    ['step=12', 'weight=much', /weight.*much/],
    ['step=12', 'compare=jps', /no option "jps"/],
    ['step=12', 'algorithm=jps', /"algorithm" twice/],
    ['step=12', 'tieBreak=last&tie-break=first', /"tie-break" twice/],
    ['step=12', '__proto__=1', /no option "__proto__"/],
    ['v=1', 'v=2', /version 2/],
  ])('says what is wrong when %s becomes %s', (from, to, message) => {
    expect(() => decodeLink(link.replace(from, to))).toThrow(message);
  });

  test('a link cut anywhere says so', () => {
    for (let end = 0; end < link.length; end++) {
      expect(outcome(link.slice(0, end))).toBe(end < 'v=1'.length ? 'not-a-link' : 'link-damaged');
    }
  });

  test('any one slip in the maze says so', () => {
    const generated = encodeLink({ maze: generateMaze({ kind: 'caves', width: 12, height: 9, seed: 3 }) });
    for (const text of [link, generated]) {
      for (let at = text.indexOf('maze=') + 5; at < text.length; at++) {
        const typed = [...'0179abefxzAZ'].flatMap((key) => [key, key + text[at]]);
        for (const slip of ['', ...typed].filter((keys) => keys !== text[at])) {
          expect(outcome(text.slice(0, at) + slip + text.slice(at + 1))).toBe('link-damaged');
        }
      }
    }
  });

  test('refuses what would unpack past the limits', () => {
    const empty = deflateSync(Uint8Array.of(0, 0, 0));
    expect(outcome(forged('2x2', empty))).toMatchObject({ maze: { width: 2 } });
    expect(outcome(forged('99999x99999', empty))).toBe('too-large');
    expect(outcome(forged('5000x5000-prim-1', empty))).toBe('too-large');
    expect(outcome(forged('10x10', deflateSync(new Uint8Array(8_000_000))))).toBe('link-oversized');
    expect(outcome(forged('4096x4096', deflateSync(Uint8Array.of(0, 255, 255, 255, 7))))).toBe(
      'link-too-many-goals',
    );
    expect(outcome(forged('2x2', Buffer.concat([empty, Buffer.alloc(200_000)])))).toBe('link-damaged');
    expect(outcome(link.padEnd(2 ** 26 + 1))).toBe('link-oversized');
  });

  test.each([[undefined], [42], ['https://example.org/#install']])('%j is not a link', (text) => {
    expect(outcome(text)).toBe('not-a-link');
  });
});

// `outcome` rethrows anything but a MazeError.
describe('fuzzing gives a maze or a MazeError', () => {
  test('a mangled link never opens as a different maze', () => {
    const junk = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string(),
      fc.constantFrom('%', '&', '#', '=', '%25', '&compare='),
    );
    fc.assert(
      fc.property(fc.nat(link.length), fc.nat(6), junk, (at, lost, text) => {
        const opened = outcome(link.slice(0, at) + text + link.slice(at + lost));
        if (typeof opened !== 'string') expect(opened.maze).toEqual(maze);
      }),
      { ...SEEDED, numRuns: 3000 },
    );
  });

  test('any bytes behind a right checksum', () => {
    const names = fc.constantFrom(
      '1x1',
      '3x3',
      '0x4',
      '40x9-prim-1',
      '5x5-random-2-0.5',
      '5x5-caves-1-e',
      '5x5-new-1',
    );
    const plausible = fc.uint8Array({ max: 3, maxLength: 8 }).map((bytes) => deflateSync(bytes));
    const payloads = fc.oneof(
      fc.uint8Array({ size: 'medium' }),
      fc.uint8Array().map((bytes) => deflateSync(bytes)),
      plausible,
    );
    const outcomes = fc
      .sample(fc.tuple(names, payloads), { ...SEEDED, numRuns: 3000 })
      .map(([name, packed]) => outcome(forged(name, packed)));
    expect(outcomes).toContain('link-damaged');
    expect(outcomes).not.toContain('off-grid');
    expect(outcomes.some((opened) => typeof opened !== 'string')).toBe(true);
  });
});
