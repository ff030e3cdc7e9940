// Where the page's files come from. A site has them beside the page. starmaze.html holds them itself, each
// gzipped in an element that tools/build/lone-file.mjs writes.

const TYPES: Record<string, string> = { js: 'text/javascript', html: 'text/html' };

export const isLoneFile = (): boolean => document.documentElement.hasAttribute('data-lone');

/** Without its query or fragment. A place on a disk is no address: it is private, and nobody else can open it. */
export const pageAddress = (): string | undefined =>
  /^https?:$/.test(location.protocol) ? location.origin + location.pathname : undefined;

/** The page starts before the browser has read to its end. An element is whole once something follows it. */
async function packedText(name: string): Promise<string | undefined> {
  const holder = () => document.querySelector(`script[data-file="${name}"]`);
  if (!holder()?.nextSibling && document.readyState === 'loading')
    await new Promise((read) => document.addEventListener('DOMContentLoaded', read));
  return holder()?.textContent;
}

/** As `fetch` would, for a file that lies beside the page. */
export async function fetchOwnFile(name: string, signal?: AbortSignal): Promise<Response> {
  if (!isLoneFile()) return fetch(name, { signal });
  const packed = await packedText(name);
  if (packed === undefined) return new Response(null, { status: 404 });
  const { body } = await fetch(`data:;base64,${packed}`, { signal });
  return new Response(body?.pipeThrough(new DecompressionStream('gzip'), { signal }));
}

const addresses = new Map<string, Promise<string>>();

async function unpackedAddress(name: string): Promise<string> {
  const response = await fetchOwnFile(name);
  if (!response.ok) throw new Error(`This page lacks ${name}`);
  return URL.createObjectURL(new Blob([await response.blob()], { type: TYPES[name.split('.')[1]] }));
}

/** What to give a script, a frame or a worker as its source. */
export async function ownFileAddress(name: string): Promise<string> {
  if (!isLoneFile()) return name;
  const address = addresses.get(name) ?? unpackedAddress(name);
  addresses.set(name, address);
  return address;
}

/** Chromium starts no module worker for a page on a disk. */
export const startOwnWorker = async (name: string): Promise<Worker> =>
  new Worker(await ownFileAddress(name), { type: isLoneFile() ? 'classic' : 'module' });
