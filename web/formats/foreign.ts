// Files that people hand over for a maze, and that hold none as text.
import { type ReadErrorCode, readError } from './errors.js';

const HEAD = 2000;

export const isRosYaml = (text: string): boolean =>
  /^[ \t{"']*(?:occupied|free)_thresh["']?[ \t]*:/m.test(text.slice(0, HEAD));

/** Each signature has enough ASCII to be known by, however the other bytes were decoded. */
function documentKind(text: string): ReadErrorCode | undefined {
  const head = text.slice(0, HEAD);
  if (/^\s*%PDF-\d/.test(head)) return 'pdf-file';
  if (head.startsWith('{\\rtf')) return 'word-file';
  if (/^.PNG\r?\n|^GIF8[79]a|^.{6}(?:JFIF|Exif)\0|^RIFF.{1,4}WEBP/s.test(head)) return 'picture-file';
  // An office file is an archive, which names its parts. The older kind names them in UTF-16.
  const hasPart = (...names: string[]) => names.some((name) => text.includes(name));
  if (head.startsWith('PK\x03\x04') || head.startsWith('PK\x05\x06')) {
    if (hasPart('word/document', 'opendocument.text')) return 'word-file';
    return hasPart('xl/workbook', 'opendocument.spreadsheet') ? 'workbook-file' : 'zip-file';
  }
  if (head[2] === '\x11' && head.includes('\0')) {
    if (hasPart([...'WordDocument'].join('\0'))) return 'word-file';
    if (hasPart([...'Workbook'].join('\0'))) return 'workbook-file';
  }
  return undefined;
}

/** Names a file that failed to decode, if it is a picture, an archive or an office file. */
export function refuseDocument(bytes: Uint8Array): void {
  const kind = documentKind(new TextDecoder('latin1').decode(bytes));
  if (kind) throw readError(kind);
}

/** Says what such a file is, and what to do instead. */
export function refuseForeign(text: string): void {
  const isYaml = isRosYaml(text) && /\bimage["']?[ \t]*:/.test(text.slice(0, HEAD));
  const kind = documentKind(text) ?? (isYaml && 'ros-yaml');
  if (kind) throw readError(kind);
}
