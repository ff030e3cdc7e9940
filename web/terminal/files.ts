import { type BigIntStats, createReadStream, fstatSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { decodeText } from '../formats/decode-text.js';
import { checkEncoding } from '../formats/encodings.js';
import { checkFileSize } from '../formats/source.js';
import { BadInput } from '../model/errors.js';
import { MAX_FILE_BYTES } from '../model/limits.js';
import { type Flags, UsageError } from './flags.js';

export const STANDARD_STREAM = '-';

export const nameOf = (file: string): string => (file === STANDARD_STREAM ? 'standard input' : file);

/** Puts the file's name before whatever is wrong with it. */
export async function aboutFile<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (!reason && !(error instanceof BadInput)) throw error;
    throw new UsageError(`${nameOf(file)}: ${reason ?? (error as BadInput).message}`);
  }
}

async function readStream(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  // Pages that are never written cost nothing, and joining chunks would hold the input twice.
  const bytes = Buffer.allocUnsafe(MAX_FILE_BYTES);
  let length = 0;
  for await (const chunk of stream) {
    checkFileSize(length + chunk.length);
    length += chunk.copy(bytes, length);
  }
  return bytes.subarray(0, length);
}

/** The same for every name of a file, and every link to it. */
export const identityOf = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

const filesRead = new Set<string>();

export const wasRead = (facts: BigIntStats): boolean => facts.isFile() && filesRead.has(identityOf(facts));

export function readBytes(file: string): Promise<Uint8Array> {
  return aboutFile(file, async () => {
    const isStream = file === STANDARD_STREAM;
    const facts = isStream ? fstatSync(0, { bigint: true }) : await stat(file, { bigint: true });
    filesRead.add(identityOf(facts));
    if (isStream) return readStream(process.stdin);
    if (!facts.isFile()) return readStream(createReadStream(file));
    checkFileSize(Number(facts.size));
    return readFile(file);
  });
}

/** A file's bytes as text, in the encoding that `--encoding` names. */
export function decodeFile(file: string, bytes: Uint8Array, flags: Flags): Promise<string> {
  const encoding = checkEncoding('--encoding', flags.encoding);
  return aboutFile(file, () => decodeText(bytes, encoding));
}

export const readText = async (file: string, flags: Flags): Promise<string> =>
  decodeFile(file, await readBytes(file), flags);
