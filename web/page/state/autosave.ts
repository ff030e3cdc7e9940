import { copyMaze } from '../../model/maze.js';
import type { Maze, Scene } from '../../model/types.js';
import { isSame } from '../../session/session.js';
import type { Supervision } from '../work/run-job.js';
import { type DraftSettings, hasDraft, newId, saveDraft, saveDraftSettings } from './drafts.js';
import { linksTo } from './links.js';

/** One drawing as its last finished edit left it, and the draft that keeps it. */
export class Autosave {
  /** Stands for the drawing in history entries, which cannot hold the object. */
  readonly key = newId();
  draft: string;
  /** Whether the visitor has changed the maze itself. An untouched preset or link needs no draft. */
  drawn = false;
  #maze: Maze;
  #settings: DraftSettings;
  #links: ReturnType<typeof linksTo>;
  /** What the draft must still hold to be ours. */
  #stored: Maze;
  #saved: { maze?: Maze; settings?: DraftSettings } = {};
  #saving = Promise.resolve(true);

  constructor(maze: Maze, settings: DraftSettings, draft = newId()) {
    this.draft = draft;
    this.#maze = this.#stored = copyMaze(maze);
    this.#settings = settings;
    this.#links = linksTo(this.#maze);
  }

  /** Another object after each edit. */
  get maze(): Maze {
    return this.#maze;
  }

  redraw(maze: Maze): void {
    this.drawn = true;
    this.#maze = copyMaze(maze);
    this.#links = linksTo(this.#maze);
  }

  configure(settings: DraftSettings): void {
    if (!isSame(settings, this.#settings)) this.#settings = settings;
  }

  link(settings: Omit<Scene, 'maze'>, supervision: Supervision): string | Promise<string> {
    return this.#links({ ...settings, maze: this.#maze }, supervision);
  }

  /**
   * Stores what was drawn, or any maze if it is `needed`. Other settings alone only bring a draft that exists up to
   * date. False if the browser refuses. Saves run in turn and take the latest scene, so a burst costs two writes.
   */
  save(needed = false): Promise<boolean> {
    const write = async () => {
      const [maze, settings, saved] = [this.#maze, this.#settings, this.#saved];
      if (maze === saved.maze && settings === saved.settings) return true;
      if (needed || (this.drawn && maze !== saved.maze)) {
        this.draft = await saveDraft(this.draft, this.#stored, { ...settings, maze });
        this.#stored = maze;
      } else if (!(await saveDraftSettings(this.draft, this.#stored, settings))) return true;
      this.#saved = { maze, settings };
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
