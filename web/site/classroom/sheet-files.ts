import { unzipSync } from 'fflate';
import { ClassroomError } from '../../classroom/errors.js';
import { readSheet, sheetNumberOf } from '../../classroom/files.js';
import { checkFileSize, decodeText } from '../../lib/read/source.js';
import type { Scene } from '../../lib/types.js';

export const holdsSheets = ({ name }: File): boolean => /\.(zip|json)$/i.test(name);

/** The sheets in 1.json, 2.json and so on, or in an archive of them. */
export async function readSheetFiles(files: File[]): Promise<Map<number, Scene>> {
  const sheets = new Map<number, Scene>();
  let size = 0;
  const admit = (name: string, bytes: number) => {
    if (!sheetNumberOf(name)) return false;
    size += bytes;
    checkFileSize(size);
    return true;
  };
  for (const file of files) {
    checkFileSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const entries = /\.zip$/i.test(file.name)
      ? unzipSync(bytes, { filter: ({ name, originalSize }) => admit(name, originalSize) })
      : admit(file.name, file.size) && { [file.name]: bytes };
    for (const [name, content] of Object.entries(entries)) {
      const sheet = sheetNumberOf(name) as number;
      if (sheets.has(sheet)) throw new ClassroomError('sheet-twice', { sheet });
      sheets.set(sheet, readSheet(decodeText(content)));
    }
  }
  if (sheets.size === 0) throw new ClassroomError('no-sheets');
  return sheets;
}
