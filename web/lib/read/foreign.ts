// Files that people hand over for a maze, and that hold none as text.
import { type ErrorCode, MazeError } from '../errors.js';

const HEAD = 2000;

export const isRosYaml = (text: string): boolean =>
  /^[ \t{"']*(?:occupied|free)_thresh["']?[ \t]*:/m.test(text.slice(0, HEAD));

/** Bytes that are not UTF-8 have become U+FFFD, but each signature has enough ASCII to be known by. */
function foreignKind(text: string): ErrorCode | undefined {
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
  return isRosYaml(head) && /\bimage["']?[ \t]*:/.test(head) ? 'ros-yaml' : undefined;
}

/** Says what such a file is, and what to do instead. */
export function refuseForeign(text: string): void {
  const kind = foreignKind(text);
  if (kind) throw new MazeError(kind);
}
