import { strFromU8, strToU8 } from 'fflate';

const LATIN1 = true;

/** Reads either alphabet, padded or not. Throws on anything else. */
export function fromBase64(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), LATIN1);
}

/** In the URL alphabet, without padding. */
export function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, LATIN1)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}
