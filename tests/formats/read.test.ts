import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { decodeText } from '../../web/formats/decode-text.js';
import { parseMaze, readMaze } from '../../web/formats/read.js';
import { checkScenarioFits, matchesPublished, parseScenarios } from '../../web/formats/scenarios.js';
import { withEnds } from '../../web/formats/text/ends.js';
import { MAX_FILE_BYTES } from '../../web/model/limits.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { SAMPLES_WITH_ENDS, SAMPLES_WITHOUT_ENDS, spell, WITH_ENDS, WITHOUT_ENDS } from './read-samples.js';

const INPUTS = 'tests/fixtures/inputs';
const fixture = (name: string) => decodeText(readFileSync(`${INPUTS}/${name}`));
const costs = (text: string, wall?: number | string) => [...parseMaze(text, { wall }).costs].join(' ');
const refusal = (code: string, details = {}) =>
  expect.objectContaining({ name: 'MazeError', code, details: expect.objectContaining(details) });

beforeAll(init);

describe('one maze in many spellings', () => {
  test.each(readdirSync(INPUTS).filter((name) => !name.startsWith('refuse')))('%s', (name) => {
    expect(parseMaze(fixture(name))).toEqual(name.startsWith('no-ends') ? WITHOUT_ENDS : WITH_ENDS);
  });
  test.each(Object.entries(SAMPLES_WITH_ENDS))('%s', (_, text) => expect(parseMaze(text)).toEqual(WITH_ENDS));
  test.each(Object.entries(SAMPLES_WITHOUT_ENDS))('%s', (_, text) =>
    expect(parseMaze(text)).toEqual(WITHOUT_ENDS),
  );
});

test('any maze reads the same in any spelling', () => {
  const inside = fc
    .tuple(fc.integer({ min: 3, max: 12 }), fc.constantFrom('.#', '...#', '.###'))
    .chain(([width, mix]) => {
      const row = fc.string({ unit: fc.constantFrom(...mix), minLength: width, maxLength: width });
      return fc.array(row, { minLength: 2, maxLength: 9 });
    });
  const symbols = fc.constantFrom('.#SE', '01SE', ' #SE', ' *st', 'oxsg', '□■起终', '-XSG', ' █AB', '.@SG');
  const separator = fc.constantFrom('', ' ', ',', ', ', ';', '\t');
  const title = fc.constantFrom('', 'Maze\n', 'Level 12 (hard)\n\n', '迷宫：\n', 'SIZE\n');
  const property = fc.property(inside, symbols, separator, title, (middle, spelling, between, above) => {
    const border = '#'.repeat(middle[0].length - 2);
    const rows = [`#S.${border}#`, ...middle.map((row) => `#${row}#`), `#${border}.E#`];
    const size = `${rows.length}${between || ' '}${rows[0].length}`;
    const text = above.replace('SIZE', size) + spell(spelling, between, rows).join('\n');
    expect(parseMaze(text), text).toEqual(parseMaze(rows.join('\n')));
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});

describe('meaning', () => {
  test.each([
    ['terrain in plain text', 'S29\n#.E', '1 2 9 0 1 1'],
    ['terrain under a title', 'Swamp\n23\n45', '2 3 4 5'],
    ['spaced terrain', 'S . 12\n# 255 E', '1 1 12 0 255 1'],
    ['a single row', 'S . # E', '1 1 0 1'],
    ['a single column', '0\n1\n0', '1 0 1'],
    ['a single cell', '[[0]]', '1'],
    ['a size line as wide as the maze', '3 3\nS..\n.#.\n..E', '1 1 1 1 0 1 1 1 1'],
    ['a size line above two columns', '3 2\n0 1\n0 0\n1 0', '1 0 1 1 0 1'],
    ['a drawing in bars', '+-+-+\nS   |\n+-+E+', '0 0 0 0 0 1 1 1 1 0 0 0 0 1 0'],
    ['a drawing in box characters', '┌─┐\nS E\n└─┘', '0 0 0 1 1 1 0 0 0'],
    ['an empty line where floor is blank', 'S #\n\n# E', '1 1 0 1 1 1 0 1 1'],
    ['blank cells at the edge of a selection', 'S\t1\t\n\tE\t\n\t\t', '1 0 1 1 1 1 1 1 1'],
    ['a blank cell among zeros', '0,1,0\n0,,0\n0,1,0', '1 0 1 1 1 1 1 0 1'],
    ['rows that begin in different columns', ',0,1\n1,0,', '1 1 0 0 1 1'],
    ['zeros between crosses', '0x0\n000', '1 0 1 1 1 1'],
    ['ones around blank floor', '11111\n1S E1\n11111', '0 0 0 0 0 0 1 1 1 0 0 0 0 0 0'],
    ['infinity as the wall', '[[1, inf], [5, 1]]', '1 0 5 1'],
    ['a tiny maze beside its moves', 'd = [(0,1),(1,0),(0,-1),(-1,0)]\nm = [[0,1],[0,0]]', '1 0 1 1'],
  ])('%s', (_, text, expected) => expect(costs(text)).toBe(expected));

  test('wall names the wall, and the other numbers are costs', () => {
    expect(costs(fixture('refuse-which-value-is-wall.txt'), 1)).toBe('1 1 0 1 1 2 0 1 1 2 1 1');
    expect(costs('0 1\n1 1', 0)).toBe('0 1 1 1');
    expect(costs('29\n22', 9)).toBe('2 0 2 2');
    expect(costs('-1 0 200', -1)).toBe('0 1 200');
    expect(costs('// 0 = wall\n0 1', 1)).toBe('1 0');
  });

  test('wall may name symbols, and the rest are then floor', () => {
    expect(costs('S#*\n.*E', '#')).toBe('1 0 1 1 1 1');
    expect(costs('S#*\n.*E', '#*')).toBe('1 0 0 1 0 1');
    expect(costs('qzq\nqqz', 'z')).toBe('1 0 1 1 1 0');
  });

  test('several goals come in reading order', () => {
    const goals = [
      { x: 2, y: 0 },
      { x: 0, y: 1 },
    ];
    for (const text of ['S.G\nE..', 's . g\ne . .']) expect(parseMaze(text).goals).toEqual(goals);
  });

  test('what was assumed is reported', () => {
    expect(readMaze('Maze one\n2 3\nS #\n  E').notes).toEqual([
      { key: 'size-line', values: { line: 2 } },
      { key: 'skipped', values: { count: 1, line: 1, text: 'Maze one' } },
      { key: 'blank-floor' },
    ]);
    expect(readMaze(fixture('plain.txt')).notes).toEqual([]);
  });
});

describe('refusals name the cause and the line', () => {
  test.each([
    [fixture('refuse-cut-short.map'), 'cut-short', { line: 6, found: 2, expected: 4 }],
    [fixture('refuse-ragged-row-3.txt'), 'ragged-row', { line: 3, found: 3, expected: 4 }],
    [fixture('refuse-two-starts.txt'), 'two-starts', { line: 2, first: 1 }],
    [fixture('refuse-which-value-is-wall.txt'), 'which-wall', { line: 2, values: '0, 1, 2' }],
    ['', 'no-maze', {}],
    ['Dear reader, there is nothing here.', 'no-maze', {}],
    ['hello', 'no-maze', {}],
    ['S..\n..', 'ragged-row', { line: 2 }],
    ['S.#\n....\n...E', 'ragged-row', { line: 1 }],
    ['0 1\n0 0 1\n0 0 0', 'ragged-row', { line: 1 }],
    ['0010\n0000\n001', 'ragged-row', { line: 3 }],
    ['0,0,1\n0,0,0\n0,1', 'ragged-row', { line: 3 }],
    ['0,0,1,0\n0,0,0,0\n0 0,1 0', 'ragged-row', { line: 3 }],
    ['####\n#SE#\n###', 'ragged-row', { line: 3 }],
    ['m = [\n[0,0,1],\n\n[0,1],\n[0,0,0]]', 'ragged-row', { line: 4 }],
    ['m = [0 0 1 % a row\n0 0 0\n0 1]', 'ragged-row', { line: 3 }],
    ['S?E\n.#.\n...', 'unknown-symbol', { line: 1, symbol: '?' }],
    ['S..\n..?\n..E', 'unknown-symbol', { line: 2, symbol: '?' }],
    ['S.#.\n.#..\n.zqE', 'unknown-symbol', { line: 3, symbol: 'Z' }],
    ['0 0 1\n0 O 1', 'unknown-symbol', { line: 2, symbol: 'O' }],
    ['S#*\n.*E', 'unknown-symbol', { line: 1, symbol: '*' }],
    ['qzq\nqqz\nzzq', 'which-wall', { values: 'Q, Z' }],
    ['1 2\n2 1', 'which-wall', { values: '1, 2' }],
    ['. # 256', 'bad-cost', { line: 1, symbol: '256' }],
    ['. # .\n. 1.5 .', 'bad-cost', { line: 2, symbol: '1.5' }],
    ['4 3\nS..\n..E', 'wrong-size', { line: 1, height: 2 }],
    ['m = [\n[0,0,1],\n[0,1,0],\n[0,', 'unbalanced', { line: 4 }],
    ['m = [\n[0,0,1],\n[0,1,0],\n', 'unbalanced', { line: 1 }],
    ['[[0,0,1],\n0,1,0],\n[0,0,0],\n[0,0,0]]', 'unbalanced', { line: 4 }],
    ['a = [[0,0],[0,1]]\nb = [[1,0],[0,0]]', 'two-grids', { first: 1, line: 2 }],
    ['[[0 0 ... 0 1]\n [0 0 ... 0 1]]', 'elided', { line: 1 }],
    ['[[0 0]\n [0 1]\n ...\n [0 1]]', 'elided', { line: 4 }],
    ['start = {x: 5, y: 0}\n[[0,0],[0,1]]', 'off-grid', { x: 5 }],
    ['S\0.\0E\0', 'not-utf8', {}],
    ['\ufffd\ufffd\ufffd\n\ufffd\ufffd\ufffd', 'not-utf8', {}],
    ['A map\ntype octile\nheight 1\nwidth 2\nmap\n.?', 'bad-tile', { line: 6, found: 2 }],
    ['type octile\nheight 1\nmap\n..', 'bad-header', { line: 3 }],
  ])('%j', (text, code, details) => expect(() => parseMaze(text)).toThrow(refusal(code, details)));

  test('an option is never ignored', () => {
    expect(() => parseMaze('S.#E', { wall: 1 })).toThrow(refusal('wall-unused'));
    expect(() => parseMaze('type octile\nheight 1\nwidth 1\nmap\n.', { wall: 1 })).toThrow(
      refusal('wall-unused'),
    );
    expect(() => parseMaze('0 1', { wall: Number.NaN })).toThrow(refusal('bad-wall'));
    expect(() => parseMaze('0 1', { walls: 1 })).toThrow(refusal('unknown-option'));
    expect(() => parseMaze(undefined)).toThrow(refusal('not-text'));
  });
});

describe('limits', () => {
  test.each([
    ['a huge text', () => '.'.repeat(MAX_FILE_BYTES + 1), 'file-too-large'],
    ['a header that claims a huge map', () => 'type octile\nheight 99999\nwidth 99999\nmap\n..', 'too-large'],
    ['a size line that claims a huge maze', () => '99999 99999\nS..\n..E', 'too-large'],
    ['a long row', () => '.'.repeat(16_385), 'too-large'],
    ['an endless row', () => '0,'.repeat(1e6), 'past-limits'],
    ['many rows', () => '0 1\n'.repeat(16_385), 'too-large'],
    ['endless rows', () => '0 1\n'.repeat(1e6), 'past-limits'],
    ['endless bracketed rows', () => '[0,1],'.repeat(1e6), 'past-limits'],
    ['many cells', () => `${'.'.repeat(4097)}\n`.repeat(4097), 'too-large'],
    ['deep nesting', () => '['.repeat(1e6), 'too-deep'],
  ])('%s', (_, make, code) => expect(() => parseMaze(make())).toThrow(refusal(code)));

  test('the longest side is read', () => {
    expect(parseMaze('0,1\n'.repeat(16_384)).height).toBe(16_384);
    expect(parseMaze(`[[${'0,'.repeat(16_384)}]]`).width).toBe(16_384);
  });
});

describe('withEnds', () => {
  test('places missing ends on the floor nearest opposite corners', () => {
    expect(withEnds(parseMaze('##.\n...\n.##'))).toMatchObject({
      start: { x: 0, y: 1 },
      goals: [{ x: 2, y: 1 }],
    });
  });
  test('keeps the ends that there are, and stays off them', () => {
    expect(withEnds(WITH_ENDS)).toEqual(WITH_ENDS);
    expect(withEnds(parseMaze('..S')).goals).toEqual([{ x: 1, y: 0 }]);
    expect(withEnds(parseMaze('E..')).start).toEqual({ x: 1, y: 0 });
  });
  test('copes without floor', () => {
    expect(withEnds(parseMaze('##'))).toMatchObject({ start: { x: 0, y: 0 }, goals: [{ x: 0, y: 0 }] });
  });
});

describe('scenarios', () => {
  test('are read with their published lengths', () => {
    const [reachable, walledIn] = parseScenarios(
      'version 1\n3\t地图/a.map\t7\t5\t0\t1\t2\t3\t2.83\n0 a.map 7 5 0 0 1 1 0',
    );
    expect(reachable).toMatchObject({ line: 2, bucket: 3, map: '地图/a.map', width: 7, height: 5 });
    expect(reachable).toMatchObject({ start: { x: 0, y: 1 }, goal: { x: 2, y: 3 } });
    expect([2 * Math.SQRT2, 2.84, Infinity].map((cost) => matchesPublished(reachable, cost))).toEqual([
      true,
      false,
      false,
    ]);
    expect([Infinity, 0].map((cost) => matchesPublished(walledIn, cost))).toEqual([true, false]);
  });
  test('are refused when broken or meant for another map', () => {
    expect(() => parseScenarios('version 1\n0 a.map 1')).toThrow(refusal('bad-scenario', { line: 2 }));
    const [other, outside] = parseScenarios('0 a.map 9 9 0 0 1 1 2\n0 a.map 0 0 7 1 2');
    expect(() => checkScenarioFits(other, WITH_ENDS)).toThrow(refusal('scenario-size', { line: 1 }));
    expect(() => checkScenarioFits(outside, WITH_ENDS)).toThrow(/Line 2: goal \(7, 1\) is outside/);
  });
});
