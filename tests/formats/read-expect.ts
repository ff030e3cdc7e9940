import { expect, test } from 'vitest';
import { parseMaze } from '../../web/formats/read.js';

/** Each text gives the maze of its rows, which are parted by slashes. */
export const reads = (cases: string[][], options = {}) =>
  test.each(cases)('%j', (text, rows) =>
    expect(parseMaze(text, options)).toEqual(parseMaze(rows.replaceAll('/', '\n'))),
  );

export const refuses = (cases: [string, string, number?][]) =>
  test.each(cases.map(([text, code, line]) => ({ text, code, line })))(
    '$text is $code',
    ({ text, code, line }) => {
      const details = expect.objectContaining(line ? { line } : {});
      expect(() => parseMaze(text)).toThrow(expect.objectContaining({ code, details }));
    },
  );
