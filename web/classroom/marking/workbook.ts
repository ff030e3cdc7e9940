// The cells of an .xlsx file. Load it on first use, and on the page in the worker.
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { MAX_UNPACKED_BYTES, type Workbook } from './workbook-table.js';

/** Of the rectangles from A1 to each worksheet's last value, all of which the library fills. */
const MAX_AREA = 5_000_000;
const ADDRESS = /<(?:\w+:)?(?:c|row)\s[^<>]{0,300}?\br=["']([A-Z]*)(\d+)["'][^<>]{0,300}>/g;

function areaOf(xml: string): number {
  let [width, height] = [1, 0];
  for (const [tag, letters, row] of xml.matchAll(ADDRESS)) {
    height = Math.max(height, Number(row));
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    if (!tag.endsWith('/>')) width = Math.max(width, column);
  }
  return width * height;
}

/** A student's number keeps every digit, and 2.021001E6 is 2021001. */
const parseNumber = (stored: string) => (/^\d+$/.test(stored) ? stored : String(Number(stored)));
const textOf = (value: unknown) => (value instanceof Date ? value.toJSON() : String(value ?? ''));

export async function readWorkbook(bytes: Uint8Array): Promise<Workbook> {
  try {
    let size = 0;
    const parts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!/\.(xml|rels)$/.test(name)) return false;
        size += originalSize;
        return size <= MAX_UNPACKED_BYTES;
      },
    });
    if (size > MAX_UNPACKED_BYTES) return 'workbook-too-large';
    const area = Object.values(parts).reduce((sum, part) => sum + areaOf(strFromU8(part)), 0);
    if (area > MAX_AREA) return 'workbook-too-large';
    // The library would inflate without a limit, in workers that the page's policy forbids.
    const worksheets = await readXlsx(zipSync(parts, { level: 0 }).buffer as ArrayBuffer, { parseNumber });
    return worksheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
  } catch {
    return 'bad-workbook';
  }
}
