import type { Scene } from '../../model/types.js';
import { isSame } from '../../session/session.js';
import type { Supervision } from '../work/run-job.js';
import { type Content, snapshotOf, withContent } from './content.js';
import { type DraftSettings, hasDraft, newId, saveDraft, saveDraftSettings } from './drafts.js';
import { linksTo } from './links.js';

/** One drawing as its last finished edit left it, and the draft that keeps it. */
export class Autosave {
  /** Stands for the drawing in history entries, which cannot hold the object. */
  readonly key = newId();
  draft: string;
  /** Whether the visitor has changed the maze or graph itself. An untouched preset or link needs no draft. */
  drawn = false;
  #content: Content;
  #settings: DraftSettings;
  #links: ReturnType<typeof linksTo>;
  /** What the draft must still hold to be ours. */
  #stored: Content;
  #saved: { content?: Content; settings?: DraftSettings } = {};
  #saving = Promise.resolve(true);

  constructor(content: Content, settings: DraftSettings, draft = newId()) {
    this.draft = draft;
    this.#content = this.#stored = snapshotOf(content);
    this.#settings = settings;
    this.#links = linksTo(this.#content);
  }

  /** Another object after each edit. */
  get content(): Content {
    return this.#content;
  }

  redraw(content: Content): void {
    this.drawn = true;
    this.#content = snapshotOf(content);
    this.#links = linksTo(this.#content);
  }

  configure(settings: DraftSettings): void {
    if (!isSame(settings, this.#settings)) this.#settings = settings;
  }

  link(settings: Omit<Scene, 'maze'>, supervision: Supervision): string | Promise<string> {
    return this.#links(settings, supervision);
  }

  /**
   * Stores what was drawn, or any drawing if it is `needed`. Other settings alone only bring a draft that exists up to
   * date. False if the browser refuses. Saves run in turn and take the latest scene, so a burst costs two writes.
   */
  save(needed = false): Promise<boolean> {
    const write = async () => {
      const [content, settings, saved] = [this.#content, this.#settings, this.#saved];
      if (content === saved.content && settings === saved.settings) return true;
      if (needed || (this.drawn && content !== saved.content)) {
        this.draft = await saveDraft(this.draft, this.#stored, withContent(settings, content));
        this.#stored = content;
      } else if (!(await saveDraftSettings(this.draft, this.#stored, settings))) return true;
      this.#saved = { content, settings };
      return true;
    };
    this.#saving = this.#saving.then(write).catch(() => false);
    return this.#saving;
  }

  /** Asks the storage, since another tab may have deleted the draft. */
  async isKept(): Promise<boolean> {
    return this.drawn && (await this.#saving) && hasDraft(this.draft).catch(() => false);
  }
}
