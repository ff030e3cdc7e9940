import { copyMaze } from '../../lib/maze.js';
import type { Maze, Scene } from '../../lib/types.js';
import type { Setup } from '../../session/session.js';
import type { Supervision } from '../work/run-job.js';
import { hasDraft, newId, saveDraft } from './drafts.js';
import { linksTo } from './links.js';

/** One drawing as its last finished edit left it, and the draft that keeps it. */
export class Autosave {
  /** Stands for the drawing in history entries, which cannot hold the object. */
  readonly key = newId();
  draft: string;
  /** Whether the visitor has changed the maze itself. An untouched preset or link needs no draft. */
  drawn = false;
  #latest: Scene;
  #links: ReturnType<typeof linksTo>;
  /** What the draft must still hold to be ours. */
  #stored: Maze;
  #saved: Scene | undefined;
  #saving = Promise.resolve(true);

  constructor(maze: Maze, setup: Setup, draft = newId()) {
    this.draft = draft;
    this.#stored = copyMaze(maze);
    this.#latest = { ...setup, maze: this.#stored };
    this.#links = linksTo(this.#stored);
  }

  redraw(maze: Maze): void {
    this.drawn = true;
    this.#latest = { ...this.#latest, maze: copyMaze(maze) };
    this.#links = linksTo(this.#latest.maze);
  }

  configure(setup: Setup): void {
    this.#latest = { ...this.#latest, ...setup };
  }

  link(moment: Pick<Scene, 'step' | 'view'>, supervision: Supervision): string | Promise<string> {
    return this.#links({ ...this.#latest, ...moment }, supervision);
  }

  /** False if the browser refuses. Saves run in turn and take the latest scene, so a burst costs two writes. */
  save(): Promise<boolean> {
    const write = async () => {
      const scene = this.#latest;
      if (scene !== this.#saved) this.draft = await saveDraft(this.draft, this.#stored, scene);
      this.#stored = scene.maze;
      this.#saved = scene;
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
