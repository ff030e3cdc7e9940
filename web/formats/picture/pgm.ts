import { checkSize } from '../../model/limits.js';
import { readError } from '../errors.js';
import { checkFileSize } from '../source.js';
import type { Pixels } from './pixels.js';

const [HASH, ZERO, LINE_FEED, RETURN, SPACE] = [...'#0\n\r '].map((character) => character.charCodeAt(0));

export const isPgm = (bytes: Uint8Array): boolean =>
  /^P[25][\s#]/.test(String.fromCharCode(...bytes.subarray(0, 3)));

/** Reads a Netpbm grey map, as text (P2) or binary (P5), and scales its values to 0–255. */
export function readPgm(bytes: Uint8Array): Pixels {
  checkFileSize(bytes.length);
  let at = 0;
  const refuse = () => readError('bad-pgm', { offset: at });
  if (!isPgm(bytes)) throw refuse();
  at = 2;
  const isDigit = () => bytes[at] >= ZERO && bytes[at] <= ZERO + 9;
  const nextNumber = () => {
    for (let inComment = false; at < bytes.length; at++) {
      if (bytes[at] === HASH) inComment = true;
      else if (bytes[at] === LINE_FEED || bytes[at] === RETURN) inComment = false;
      else if (!inComment && bytes[at] > SPACE) break;
    }
    if (!isDigit()) throw refuse();
    let number = 0;
    while (isDigit()) number = number * 10 + bytes[at++] - ZERO;
    return number;
  };

  const [width, height] = [nextNumber(), nextNumber()];
  checkSize(width, height);
  const most = nextNumber();
  if (most < 1 || most > 65_535) throw refuse();
  let next = nextNumber;
  if (bytes[1] === ZERO + 5) {
    const size = width * height * (most > 255 ? 2 : 1);
    // One blank ends the header, unless a Windows program wrote two.
    at += bytes[at] === RETURN && bytes[at + 1] === LINE_FEED && bytes.length - at - 2 >= size ? 2 : 1;
    next = most > 255 ? () => bytes[at++] * 256 + bytes[at++] : () => bytes[at++];
  }
  const greys = new Uint8Array(width * height);
  for (let pixel = 0; pixel < greys.length; pixel++) {
    const value = next();
    if (!(value <= most)) throw refuse();
    greys[pixel] = Math.round((value * 255) / most);
  }
  return { width, height, greys };
}
