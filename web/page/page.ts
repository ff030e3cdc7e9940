import type { StarMaze } from '../element/index.js';
import { screenOf } from '../element/star-maze.js';
import type { Language } from '../language/catalogue.js';
import type { AnyScene } from '../model/graph.js';
import { hasEvenTerrain } from '../model/maze.js';
import type { Options, Scene } from '../model/types.js';
import type { Session } from '../session/session.js';
import { isPhone, preferredLanguage, preferredTheme, type ThemeChoice, wasChecking } from './preferences.js';
import { SMALL_TRAP, sketchedMaze, TEXTBOOK, TRAP } from './presets.js';
import { Address } from './state/address.js';
import { siteText } from './texts/index.js';
import { Task } from './work/task.js';

/** A lap that is not one of the scene's searches brings its own `names`. */
export type Lap = { options: Options; milliseconds: number; names?: Record<Language, string> };

const example = (): Scene => ({
  maze: sketchedMaze(isPhone() ? SMALL_TRAP : TRAP),
  options: TEXTBOOK,
  view: { rulers: true },
});

/** The state that the header, the notices and the dialogs share. */
export class Page {
  readonly session: Session;
  readonly task: Task;
  readonly address: Address;
  language: Language = preferredLanguage();
  theme: ThemeChoice = preferredTheme();
  /** The race's times, if this scene has been timed. */
  laps: Lap[] = [];
  /** Whether Check is open beside the maze. */
  checking = wasChecking();
  #unchanged = new AbortController();

  constructor(
    readonly figure: StarMaze,
    readonly redraw: () => void,
  ) {
    this.session = screenOf(figure).session;
    this.task = new Task(redraw);
    this.address = new Address({ session: this.session, browser: window, task: this.task, example, redraw });
    this.session.on(({ type }) => {
      if (type !== 'open' && type !== 'edit' && type !== 'setup') return;
      this.laps = [];
      this.#outdate();
    });
    addEventListener('popstate', () => this.#outdate());
  }

  get t() {
    return siteText(this.language);
  }

  /** Not to be read before the session has a drawing. Its maze or graph is live. */
  get scene(): AnyScene {
    return this.session.scene as AnyScene;
  }

  /** A graph has no terrain. */
  get evenTerrain(): boolean {
    const { mazeDrawing } = this.session;
    return !mazeDrawing || hasEvenTerrain(mazeDrawing.maze);
  }

  /** Aborts when the maze or its setup changes or is left. Whatever holds a scene must end with it. */
  get unchanged(): AbortSignal {
    return this.#unchanged.signal;
  }

  #outdate(): void {
    this.#unchanged.abort();
    this.#unchanged = new AbortController();
    this.redraw();
  }
}
