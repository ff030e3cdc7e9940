// A model-written class with planted faults, and zips as course sites and Windows write them.
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';

const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/programs/${name}`, import.meta.url), 'utf8');

export const RIGHT = fixture('astar.py');
export const RIGHT_JS = fixture('astar.js');

export function planted(from: string, to: string): string {
  if (!RIGHT.includes(from)) throw new Error(`The program has no ${from}`);
  return RIGHT.replace(from, to);
}

export const GREEDY = planted('cost + estimate(near, goal)', 'estimate(near, goal)');
export const THROUGH_EDGES = planted('0 <= r < len(grid) and 0 <= c <', '-1 <= r < len(grid) and 0 <= c <');
export const CRASHES = planted('    return None', '    return parents[goal]');
export const HANGS = planted('    return None', '    while True:\n        pass');

/** 张三 and 谢伟. The second's bytes are valid UTF-8 too. */
const GBK = { 张三: 'd5c5c8fd', 谢伟: 'd0bbceb0' };

export const zipOf = (files: Record<string, string | Uint8Array>): Buffer =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]),
      ),
    ),
  );

/** With no flag for UTF-8: each name is written in ASCII of the same length, and then overwritten. */
export function gbkZipOf(files: Record<string, string | Uint8Array>): Buffer {
  const names = Object.entries(GBK).map(([name, hex], at) => ({ name, hex, mask: `@@${at}@` }));
  const masked = Object.entries(files).map(([path, data]) => [
    names.reduce((text, { name, mask }) => text.replaceAll(name, mask), path),
    data,
  ]);
  const bytes = names.reduce(
    (text, { hex, mask }) => text.replaceAll(mask, Buffer.from(hex, 'hex').toString('latin1')),
    zipOf(Object.fromEntries(masked)).toString('latin1'),
  );
  return Buffer.from(bytes, 'latin1');
}

/** Makes the first file of a zip state this size. */
export function stating(zip: Buffer, size: number): Buffer {
  zip.writeUInt32LE(size, 22);
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

export const rowsOf = (csv: string) =>
  Object.fromEntries(Papa.parse(csv.trim(), { header: true }).data.map((row) => [row.student, row]));
