// The files that a map names: tilesets, templates and levels.
import { MazeError } from '../../model/errors.js';
import { readError } from '../errors.js';
import { baseName } from '../scenarios.js';
import { checkMazeText, excerpt } from '../source.js';
import { type Part, readDocument } from './document.js';
import { type Passage, passagesOfClasses } from './passage.js';

/** Their texts, by the path that the map gives or by their bare names. */
export type FileTexts = Readonly<Record<string, string>>;

export class LinkedFiles {
  /** The paths that were asked for in vain, from the map's folder. */
  readonly missing = new Set<string>();
  /** From the project's file, which no map names. */
  readonly classes: Map<string, Passage | undefined>;
  readonly #opened = new Map<string, Part>();
  readonly #texts: FileTexts;
  /** A caller that passes no files at all leaves the tilesets out on purpose, and is not asked for them. */
  readonly areWanted: boolean;

  constructor(given: FileTexts | undefined) {
    const texts = given ?? {};
    [this.#texts, this.areWanted] = [texts, given !== undefined];
    const projects = Object.keys(texts).filter((name) => name.endsWith('.tiled-project'));
    this.classes = new Map(projects.flatMap((name) => passagesOfClasses(this.open(name) ?? {})));
  }

  open(path: string): Part | undefined {
    const name = [path, baseName(path)].find((key) => Object.hasOwn(this.#texts, key));
    if (name === undefined) return void this.missing.add(path);
    try {
      if (!this.#opened.has(name)) {
        checkMazeText(this.#texts[name]);
        this.#opened.set(name, readDocument(this.#texts[name]));
      }
    } catch (error) {
      throw error instanceof MazeError
        ? readError('bad-linked-file', { name: excerpt(baseName(name)) })
        : error;
    }
    return this.#opened.get(name);
  }
}
