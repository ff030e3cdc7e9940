// A source file as text. A Python file may name its encoding in its first two lines.

import { decodeText } from '../../formats/decode-text.js';
import type { TextEncoding } from '../../formats/encodings.js';
import { type Language, translator } from '../../language/catalogue.js';
import type { Worded } from '../../model/describe-error.js';
import { MazeError } from '../../model/errors.js';
import { isCompiled } from '../program/compiled/types.js';
import { languageOfName } from './language.js';
import { codeOfNotebook, isNotebook } from './notebook.js';
import { en } from './texts/en.js';
import { zhHans } from './texts/zh-Hans.js';
import { zhHant } from './texts/zh-Hant.js';

const texts = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

/** As Python has it: a comment on the first line, or on the second after a comment or a blank. */
const CODING_LINE = /^(?:[ \t\f]*(?:#.*)?(?:\r\n?|\n))??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/;
const HEAD_BYTES = 1000;

/** Python's names for what `TextDecoder` calls otherwise. */
const LABELS = new Map(
  Object.entries({
    cp932: 'shift_jis',
    cp936: 'gbk',
    cp949: 'euc-kr',
    cp950: 'big5',
    cp65001: 'utf-8',
    ms936: 'gbk',
    'latin-1': 'latin1',
    'mac-roman': 'macintosh',
  }),
);

export class SourceFileError extends Error implements Worded {
  constructor(
    readonly file: string,
    readonly reason: keyof typeof en,
    readonly detail: string | number = '',
  ) {
    super(texts('en')(reason, { file, detail }));
  }

  inWords(language: Language): string {
    return texts(language)(this.reason, { file: this.file, detail: this.detail });
  }
}

function encodingNamed(file: string, coding: string): TextEncoding {
  const name = coding
    .toLowerCase()
    .replaceAll('_', '-')
    .replace(/-(sig|unix|dos|mac)$/, '');
  try {
    return new TextDecoder(LABELS.get(name) ?? name).encoding as TextEncoding;
  } catch {
    throw new SourceFileError(file, 'unknown-coding', coding);
  }
}

/** Most of a notebook is its pictures. */
export function checkSourceSize(file: string, bytes: number): void {
  const megabytes = isNotebook(file) ? 50 : 1;
  if (bytes > megabytes * 2 ** 20) throw new SourceFileError(file, 'too-large', megabytes);
}

function textOf(file: string, bytes: Uint8Array, given?: TextEncoding): string {
  const isPython = languageOfName(file) === 'python' && !isNotebook(file);
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  const coding = isPython && !given ? CODING_LINE.exec(head)?.[1] : undefined;
  try {
    return decodeText(bytes, coding ? encodingNamed(file, coding) : given);
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    if (error.code !== 'not-utf8') throw new SourceFileError(file, 'not-source');
    if (coding) throw new SourceFileError(file, 'not-as-declared', coding);
    if (given) throw new SourceFileError(file, 'not-in-encoding', given.toUpperCase());
    // A compiler takes any bytes in comments and strings. Dev-C++ and Visual Studio save Chinese as GBK.
    if (isCompiled(languageOfName(file)) && !bytes.includes(0))
      return new TextDecoder('gb18030').decode(bytes);
    throw new SourceFileError(file, isPython ? 'undeclared' : 'not-in-encoding', 'UTF-8');
  }
}

/** Throws a `SourceFileError`. An encoding that the user gives outranks the file's own word. */
export function decodeSource(file: string, bytes: Uint8Array, given?: TextEncoding): string {
  const text = textOf(file, bytes, given);
  const read = isNotebook(file) ? codeOfNotebook(text) : { code: text };
  if ('fault' in read) throw new SourceFileError(file, read.fault);
  return read.code;
}
