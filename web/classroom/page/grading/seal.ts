// Chromium gives all pages on a disk one storage, so a student's report.html could read or change the grades.
// There they are encrypted, with a key that only this tab has and that outlasts a reload.
import { pageAddress } from '../../../page/own-files.js';

type Sealed = { iv: Uint8Array<ArrayBuffer>; bytes: ArrayBuffer };
export type Stored<Value> = Value | Sealed;

const KEY_NAME = 'starmaze.grades.key';

export const isKeptByTab = (): boolean => pageAddress() === undefined;

function tabKey(): Promise<CryptoKey> {
  const key = sessionStorage.getItem(KEY_NAME) ?? String(crypto.getRandomValues(new Uint8Array(32)));
  sessionStorage.setItem(KEY_NAME, key);
  return crypto.subtle.importKey('raw', Uint8Array.from(key.split(','), Number), 'AES-GCM', false, [
    'encrypt',
    'decrypt',
  ]);
}

export async function sealed<Value>(value: Value): Promise<Stored<Value>> {
  if (!isKeptByTab()) return value;
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const plain = new TextEncoder().encode(JSON.stringify(value));
  return { iv, bytes: await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, await tabKey(), plain) };
}

/** Rejects if another tab sealed it, or it has been changed. */
export async function unsealed<Value>(stored: Stored<Value>): Promise<Value> {
  if (!isKeptByTab()) return stored as Value;
  const { iv, bytes } = stored as Sealed;
  return JSON.parse(
    new TextDecoder().decode(await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, await tabKey(), bytes)),
  );
}
