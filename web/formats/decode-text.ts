// The one place where people's files become text.
import { notInEncoding, type TextEncoding } from './encodings.js';
import { refuseDocument } from './foreign.js';
import { checkFileSize } from './source.js';

const BYTE_ORDER_MARKS: Record<string, string | undefined> = {
  '239,187': 'utf-8',
  '255,254': 'utf-16le',
  '254,255': 'utf-16be',
};

/** Throws `not-utf8` unless all the bytes are text in the encoding. A byte order mark names the encoding itself. */
export function decodeText(file: Uint8Array | ArrayBuffer, encoding: TextEncoding = 'utf-8'): string {
  checkFileSize(file.byteLength);
  const bytes = ArrayBuffer.isView(file) ? file : new Uint8Array(file);
  const label = BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()] ?? encoding;
  try {
    const text = new TextDecoder(label, { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  refuseDocument(bytes);
  throw notInEncoding(label);
}
