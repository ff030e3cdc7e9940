// The files that were handed in, from a folder or a zip. None is read until it is wanted, and none is unpacked onto a disk.
import { BlobReader, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { TextEncoding } from '../../formats/encodings.js';
import { GradingError } from './errors.js';

/** `path` has the folders and then the file's name. */
export type HandedFile = { path: string[]; size: number; open(): Promise<Blob> };

export const MOST_HANDED_FILES = 20_000;
const MOST_ZIP_MEGABYTES = 500;
const MOST_UNPACKED_MEGABYTES = 1000;

const CLUTTER = /^(\..*|~\$.*|__MACOSX|__pycache__|node_modules|site-packages|Thumbs\.db|desktop\.ini)$/is;

/** What systems and tools leave beside people's work. */
export const isClutter = (name: string): boolean => CLUTTER.test(name);

export const isZipName = (name: string): boolean => /\.zip$/i.test(name);

export function checkHandedCount(file: string, count: number): void {
  if (count > MOST_HANDED_FILES) throw new GradingError('too-many-files', { file, most: MOST_HANDED_FILES });
}

/** A zip may lie about a size, so no more than it states is taken. */
async function unpacked(entry: FileEntry): Promise<Blob> {
  const bytes = new Uint8Array(entry.uncompressedSize);
  let length = 0;
  const write = (chunk: Uint8Array) => {
    bytes.set(chunk, length);
    length += chunk.length;
  };
  await entry.getData(new WritableStream({ write }), { checkSignature: true });
  return new Blob([bytes]);
}

async function entriesOf(file: string, zip: Blob): Promise<FileEntry[]> {
  if (zip.size > MOST_ZIP_MEGABYTES * 2 ** 20)
    throw new GradingError('zip-too-large', { file, most: MOST_ZIP_MEGABYTES });
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, filenameValidation: 'tolerant' });
  const entries: FileEntry[] = [];
  let [count, size] = [0, 0];
  for await (const entry of reader.getEntriesGenerator()) {
    checkHandedCount(file, ++count);
    size += entry.uncompressedSize;
    if (size > MOST_UNPACKED_MEGABYTES * 2 ** 20)
      throw new GradingError('unpacks-too-large', { file, most: MOST_UNPACKED_MEGABYTES });
    if (entry.encrypted) throw new GradingError('locked', { file });
    if (!entry.directory) entries.push(entry);
  }
  return entries;
}

/** Windows writes names in its own `encoding`, and macOS in UTF-8. Neither says so. */
export async function filesInZip(file: string, zip: Blob, encoding: TextEncoding): Promise<HandedFile[]> {
  const entries = await entriesOf(file, zip).catch((error) => {
    throw error instanceof GradingError ? error : new GradingError('not-zip', { file });
  });
  // One name in GBK may be valid UTF-8 by chance, but hardly a whole class's.
  const isUtf8 = entries.every(({ filenameUTF8 }) => filenameUTF8);
  const decoder = new TextDecoder(encoding);
  return entries.flatMap((entry) => {
    const isKnown = isUtf8 || entry.bitFlag?.languageEncodingFlag || entry.extraFieldUnicodePath?.valid;
    const name = isKnown ? entry.filename : decoder.decode(entry.rawFilename);
    const path = name.split(/[/\\]/).filter((step) => !['', '.', '..'].includes(step));
    const isWanted = path.length > 0 && !path.some(isClutter);
    return isWanted ? { path, size: entry.uncompressedSize, open: () => unpacked(entry) } : [];
  });
}
