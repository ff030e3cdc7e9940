import { decodeLink } from '../../formats/link/index.js';
import type { AnyScene } from '../../model/graph.js';
import { Problem } from '../problem.js';
import type { ReadingAttributes } from './read-text.js';
import { mazeFromRecipe } from './recipe.js';

export const SOURCE_ATTRIBUTES = ['link', 'src', 'generate', 'wall', 'map-layer', 'encoding', 'edges'];

let reader: typeof import('./read-text.js') | undefined;

export async function loadReader() {
  reader ??= await import('./read-text.js');
  return reader;
}

/** Takes away the indentation of the surrounding HTML, where a space could otherwise be floor. */
function dedent(text: string, startsBesideTag: boolean): string {
  const lines = text.split('\n');
  const indented = lines.slice(startsBesideTag ? 1 : 0).filter((line) => line.trim());
  const margin = indented.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  const rows = lines.map((line, row) =>
    startsBesideTag && row === 0 ? line.trimStart() : line.slice(margin),
  );
  const isWritten = (row: string) => row.trim() !== '';
  return rows.slice(rows.findIndex(isWritten), rows.findLastIndex(isWritten) + 1).join('\n');
}

/** Reads the maze or graph that the markup gives: `link`, or else `src`, or else `generate`, or else the text inside. */
export class MazeSource {
  /** Why the last maze could not be read. */
  error: unknown;
  /** A link that is to be read next, as if it were the attribute. */
  pendingLink: string | undefined;
  /** Whether the last maze was read from a link. */
  linked = false;
  readonly #element: HTMLElement;
  readonly #open: (scene: AnyScene) => void;
  /** Says that there is something new for `poll`. */
  readonly #wake: () => void;
  readonly #observer = new MutationObserver(() => this.#childrenChanged());
  #stale = true;
  #text: string | undefined;
  #request: AbortController | undefined;

  constructor(element: HTMLElement, open: (scene: AnyScene) => void, wake: () => void) {
    this.#element = element;
    this.#open = open;
    this.#wake = wake;
    this.#observer.observe(element, { childList: true, characterData: true, subtree: true });
  }

  get loading(): boolean {
    return this.#request !== undefined;
  }

  attributeChanged(): void {
    this.#stale = true;
  }

  setLink(link: string): void {
    this.pendingLink = link;
    this.#stale = true;
    this.#wake();
  }

  /** A maze was set as a property: it stands until the markup next changes. */
  overrule(): void {
    this.#abort();
    this.pendingLink = undefined;
    this.linked = false;
    this.#stale = false;
    this.#text = this.#readText();
  }

  /** True if there was something new to read. */
  poll(): boolean {
    if (this.#observer.takeRecords().length > 0) this.#childrenChanged();
    if (!this.#stale) return false;
    const [written, src, recipe, wall, layer, encoding, edges] = SOURCE_ATTRIBUTES.map((name) =>
      this.#element.getAttribute(name),
    );
    const reading = { wall, layer, encoding, edges };
    const link = this.pendingLink ?? written;
    this.overrule();
    this.linked = Boolean(link);
    try {
      if (link) this.#open(decodeLink<AnyScene>(link));
      else if (recipe && !src) this.#open({ maze: mazeFromRecipe(recipe), options: {} });
      else if (src || (this.#text && !reader)) void this.#readLater(src, reading);
      else if (this.#text && reader) this.#open(reader.sceneInText(this.#text, reading));
      else if (!this.#element.hasAttribute('standalone')) throw new Problem('problem.empty');
    } catch (error) {
      this.fail(error);
    }
    return true;
  }

  fail(error: unknown): void {
    this.error = error;
    this.#wake();
  }

  #readText(): string {
    const pre = this.#element.querySelector('pre');
    const text = (pre ?? this.#element).textContent ?? '';
    return text.trim() && dedent(text, !pre && /^[ \t]*\S/.test(text));
  }

  #childrenChanged(): void {
    const text = this.#readText();
    const outranked = ['link', 'src', 'generate'].some((name) => this.#element.getAttribute(name));
    if (outranked || !text || text === this.#text) return;
    this.#stale = true;
    this.#wake();
  }

  async #readLater(src: string | null, reading: ReadingAttributes): Promise<void> {
    const { encoding } = reading;
    const request = new AbortController();
    this.#request = request;
    try {
      const { fetchText, downloadLinked, sceneInText } = await loadReader();
      const text = src ? await fetchText(src, encoding, request.signal) : (this.#text ?? '');
      const files = src ? await downloadLinked(src, text, encoding, request.signal) : undefined;
      if (this.#request === request) this.#open(sceneInText(text, reading, files));
    } catch (error) {
      if (this.#request === request) this.fail(error);
    }
    if (this.#request === request) this.#abort();
    this.#wake();
  }

  #abort(): void {
    this.#request?.abort();
    this.#request = undefined;
  }
}
