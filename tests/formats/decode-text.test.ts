import { beforeAll, expect, test } from 'vitest';
import { decodeText } from '../../web/formats/decode-text.js';
import { parseMaze } from '../../web/formats/read.js';
import { init } from '../../web/solver/wasm/wasm.js';

const hex = (digits) => Buffer.from(digits, 'hex');
const refusal = (code, details = {}) =>
  expect.objectContaining({ code, details: expect.objectContaining(details) });

beforeAll(init);

test.each([
  ['gbk', 'c7bdb1da', '墙壁'],
  ['big5', 'c0f0bec0', '牆壁'],
  ['shift_jis', '95c7', '壁'],
  ['windows-1252', '57e46e6465', 'Wände'],
  ['utf-16le', '53002e00', 'S.'],
])('%s is read when it is named, and never taken for UTF-8', (encoding, digits, text) => {
  expect(decodeText(hex(digits), encoding)).toBe(text);
  expect(() => decodeText(hex(digits))).toThrow(
    refusal('not-utf8', { encoding: 'UTF-8', others: expect.stringContaining(encoding) }),
  );
});

test.each(['efbbbfe5a299', 'fffe9958', 'feff5899'])(
  'the byte order mark of %s outranks a choice',
  (digits) => {
    expect(decodeText(hex(digits))).toBe('墙');
    expect(decodeText(hex(digits), 'gbk')).toBe('墙');
  },
);

test('bytes that do not fit the chosen encoding are refused in its name', () =>
  expect(() => decodeText(hex('c7bdb1'), 'gbk')).toThrow(refusal('not-utf8', { encoding: 'GBK' })));

test('parseMaze takes a file as bytes', () => {
  const file = Buffer.concat([Buffer.from('// 0'), hex('b1edcabec7bd'), Buffer.from('\n1 0\n1 1')]);
  expect([...parseMaze(file, { encoding: 'GBK' }).costs]).toEqual([1, 0, 1, 1]);
  expect(() => parseMaze(file)).toThrow(refusal('not-utf8'));
  expect(() => parseMaze(file, { encoding: 'ebcdic' })).toThrow(refusal('bad-choice'));
  expect(parseMaze(new TextEncoder().encode('S.E').buffer)).toEqual(parseMaze('S.E'));
});
