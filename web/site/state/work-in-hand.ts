import { copyMaze } from '../../lib/maze.js';
import type { Maze, Scene } from '../../lib/types.js';
import { newDraftId, sameMaze, saveDraft } from './drafts.js';

const settingsOf = ({ options, compare = [] }: Scene) => JSON.stringify([options, compare]);

/** One maze, from when it is opened until another replaces it, and the draft that keeps it. */
export class WorkInHand {
  id: string;
  /** Whether the visitor has changed the maze itself. An untouched preset or link needs no draft. */
  drawn = false;
  /** False while the browser refuses to store it. */
  safe = true;
  #latest: Scene;
  #stored: Maze;
  #saved: Scene | undefined;
  #queue = Promise.resolve();

  constructor(scene: Scene, id = newDraftId()) {
    this.id = id;
    this.#latest = { ...scene, maze: copyMaze(scene.maze) };
    this.#stored = this.#latest.maze;
  }

  update(scene: Scene): 'maze' | 'settings' | 'none' {
    const redrawn = !sameMaze(scene.maze, this.#latest.maze);
    if (!redrawn && settingsOf(scene) === settingsOf(this.#latest)) return 'none';
    this.drawn ||= redrawn;
    this.#latest = { ...scene, maze: redrawn ? copyMaze(scene.maze) : this.#latest.maze };
    return redrawn ? 'maze' : 'settings';
  }

  /** Saves run in turn, and each takes the latest scene, so a burst of edits costs two writes. */
  save(): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      const scene = this.#latest;
      if (scene === this.#saved) return;
      try {
        this.id = await saveDraft(this.id, this.#stored, { ...scene, step: undefined });
        this.#stored = scene.maze;
        this.#saved = scene;
        this.safe = true;
      } catch {
        this.safe = false;
      }
    });
    return this.#queue;
  }
}
