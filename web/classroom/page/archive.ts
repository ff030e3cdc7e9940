// For the worker. On the page's own thread, the zip code would join the part of fflate that the first load has.
import { strToU8, unzipSync, zipSync } from 'fflate';
import { checkFileSize } from '../../formats/source.js';
import { MazeError } from '../../model/errors.js';

export const zip = (files: Map<string, string>): Uint8Array =>
  zipSync(Object.fromEntries([...files].map(([name, text]) => [name, strToU8(text)])));

/** The JSON files in an archive, by their names. A damaged one has none. */
export function unzipJson(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  try {
    return unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!name.endsWith('.json')) return false;
        size += originalSize;
        checkFileSize(size);
        return true;
      },
    });
  } catch (error) {
    if (error instanceof MazeError) throw error;
    return {};
  }
}
