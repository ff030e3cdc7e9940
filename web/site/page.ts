import type { StarMaze } from '../element/index.js';
import type { Scene } from '../lib/types.js';
import type { Language } from '../locales/catalogue.js';
import { siteText } from '../locales/site/index.js';
import { preferredLanguage, preferredTheme, type ThemeChoice } from './preferences.js';
import { Task } from './work/task.js';

export type Notice = {
  kind: 'note' | 'warning' | 'error';
  /** A function, so that the notice follows a change of language. */
  text: () => string;
  undoable?: boolean;
};

/** The state that the header, the dialogs and the address share. The scene itself lives in `figure`. */
export class Page {
  readonly figure: StarMaze;
  readonly redraw: () => void;
  readonly task: Task;
  language: Language = preferredLanguage();
  theme: ThemeChoice = preferredTheme();
  notice: Notice | undefined;
  /** The lesson in view: '' for the list of them, undefined while the maze shows. */
  lesson: string | undefined;
  /** Counts changes of the maze or its settings. */
  revision = 0;

  constructor(figure: StarMaze, redraw: () => void) {
    this.figure = figure;
    this.redraw = redraw;
    this.task = new Task(redraw);
  }

  /** False until the first maze has been read. */
  get hasMaze(): boolean {
    return this.revision > 0;
  }

  get t() {
    return siteText(this.language);
  }

  /** Not to be read before `hasMaze`. */
  get scene(): Scene {
    return this.figure.scene as Scene;
  }

  /** The scene without its step: set back with a change, it plays from the start. */
  get setup(): Scene {
    return { ...this.scene, step: undefined };
  }

  notify(notice: Notice | undefined): void {
    this.notice = notice;
    this.redraw();
  }
}
