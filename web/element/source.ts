import { MAX_FILE_BYTES } from '../lib/limits.js';
import { decodeLink } from '../lib/link/index.js';
import { decodeText, parseMaze } from '../lib/read/index.js';
import { isSceneFile, readScene } from '../lib/scene-file.js';
import type { Scene } from '../lib/types.js';
import { Problem } from './problem.js';

export const SOURCE_ATTRIBUTES = ['link', 'src', 'wall'];

type Receiver = {
  open(scene: Scene): void;
  fail(error: unknown): void;
  /** There is something new for `poll`. */
  wake(): void;
};

/** Takes away the indentation of the surrounding HTML, where a space could otherwise be floor. */
function dedent(text: string, startsBesideTag: boolean): string {
  const lines = text.split('\n');
  const indented = lines.slice(startsBesideTag ? 1 : 0).filter((line) => line.trim());
  const margin = indented.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return lines
    .map((line, row) => (startsBesideTag && row === 0 ? line.trimStart() : line.slice(margin)))
    .join('\n')
    .replace(/^\s*\n|\n\s*$/g, '');
}

async function download(src: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(src, { signal }).catch(() => {
    throw new Problem('problem.fetch', { src });
  });
  if (!response.ok) throw new Problem('problem.status', { src, status: response.status });
  const tooLarge = new Problem('problem.size', { src, limit: MAX_FILE_BYTES / 2 ** 20 });
  if (Number(response.headers.get('content-length')) > MAX_FILE_BYTES) throw tooLarge;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body?.getReader();
  for (let size = 0, part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > MAX_FILE_BYTES) throw tooLarge;
    chunks.push(part.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Reads the maze that the markup gives: `link`, or else `src`, or else the text inside. */
export class Source {
  readonly #element: HTMLElement;
  readonly #receiver: Receiver;
  readonly #observer = new MutationObserver(() => this.#childrenChanged());
  #stale = true;
  #text: string | undefined;
  #request: AbortController | undefined;

  constructor(element: HTMLElement, receiver: Receiver) {
    this.#element = element;
    this.#receiver = receiver;
    this.#observer.observe(element, { childList: true, characterData: true, subtree: true });
  }

  get loading(): boolean {
    return this.#request !== undefined;
  }

  attributeChanged(): void {
    this.#stale = true;
  }

  /** A maze was set as a property: it stands until the markup next changes. */
  overrule(): void {
    this.#abort();
    this.#stale = false;
    this.#text = this.#readText();
  }

  poll(): void {
    if (this.#observer.takeRecords().length > 0) this.#childrenChanged();
    if (!this.#stale) return;
    this.overrule();
    const [link, src] = SOURCE_ATTRIBUTES.map((name) => this.#element.getAttribute(name));
    try {
      if (link) this.#receiver.open(decodeLink(link));
      else if (src) void this.#fetch(src);
      else if (this.#text) this.#parse(this.#text);
      else if (!this.#element.hasAttribute('standalone')) throw new Problem('problem.empty');
    } catch (error) {
      this.#receiver.fail(error);
    }
  }

  #readText(): string {
    const pre = this.#element.querySelector('pre');
    const text = (pre ?? this.#element).textContent ?? '';
    return text.trim() && dedent(text, !pre && /^[ \t]*\S/.test(text));
  }

  #childrenChanged(): void {
    const text = this.#readText();
    const outranked = this.#element.getAttribute('link') || this.#element.getAttribute('src');
    if (outranked || !text || text === this.#text) return;
    this.#stale = true;
    this.#receiver.wake();
  }

  #parse(text: string): void {
    const wall = this.#element.getAttribute('wall');
    const given = wall ? { wall: /^-?\d+$/.test(wall) ? Number(wall) : wall } : {};
    this.#receiver.open(isSceneFile(text) ? readScene(text) : { maze: parseMaze(text, given), options: {} });
  }

  async #fetch(src: string): Promise<void> {
    const request = new AbortController();
    this.#request = request;
    try {
      const bytes = await download(src, request.signal);
      if (this.#request === request) this.#parse(decodeText(bytes));
    } catch (error) {
      if (this.#request === request) this.#receiver.fail(error);
    }
    if (this.#request === request) this.#abort();
    this.#receiver.wake();
  }

  #abort(): void {
    this.#request?.abort();
    this.#request = undefined;
  }
}
