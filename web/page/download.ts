/** The browser reads the object URL some time after the click. */
const KEEP_MS = 60_000;

export function download(name: string, data: Blob | string | Uint8Array): void {
  const url = URL.createObjectURL(data instanceof Blob ? data : new Blob([data as BlobPart]));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_MS);
}
