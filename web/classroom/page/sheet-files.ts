import { decodeText } from '../../formats/decode-text.js';
import { checkFileSize } from '../../formats/source.js';
import type { AnyScene } from '../../model/graph.js';
import { runJob } from '../../page/work/run-job.js';
import { ClassroomError } from '../errors.js';
import { readSheet, sheetNumberOf } from '../sheets/files.js';

export const holdsSheets = ({ name }: File): boolean => /\.(zip|json)$/i.test(name);

/** The sheets in 1.json, 2.json and so on, or in an archive of them. */
export async function readSheetFiles(files: File[]): Promise<Map<number, AnyScene>> {
  const sheets = new Map<number, AnyScene>();
  checkFileSize(files.reduce((sum, { size }) => sum + size, 0));
  for (const file of files) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const entries = /\.zip$/i.test(file.name) ? await runJob('unzip', bytes) : { [file.name]: bytes };
    for (const [name, content] of Object.entries(entries)) {
      const sheet = sheetNumberOf(name);
      if (!sheet) continue;
      if (sheets.has(sheet)) throw new ClassroomError('sheet-twice', { sheet });
      sheets.set(sheet, readSheet(decodeText(content)));
    }
  }
  if (sheets.size === 0) throw new ClassroomError('no-sheets');
  return sheets;
}
