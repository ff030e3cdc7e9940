import { MODES } from '../../features/modes.js';
import type { Ends } from '../../model/cells.js';
import { VIEW_NAMES, type View } from '../../model/scene/view.js';
import type { Maze, Scene } from '../../model/types.js';
import { modeOf } from '../../session/modes.js';
import { isSame, type Session, type SessionEvent, type Setup } from '../../session/session.js';
import {
  END_ATTRIBUTES,
  parseStep,
  readSettings,
  type Settings,
  setupAttributes,
  viewAttribute,
} from './settings.js';

const NO_SETUP: Setup = { options: {}, compare: [] };

/** Turns changed attributes into a session's commands, and writes the session's other changes back. */
export class Attributes {
  /** As they were last taken in or written. */
  settings: Settings;
  /** Properties that were set before the first maze, as frameworks set them. They outrank a link too. */
  readonly mounted = { options: false, step: false };
  readonly #element: HTMLElement;
  readonly #session: Session;
  /** What came with a link or a file, under what the attributes say. */
  #inherited = NO_SETUP;
  #inheritedView: Partial<View> = {};
  /** The maze's own ends, under those of the attributes. */
  #ownEnds: Ends = { goals: [] };
  #stale = true;
  #applying = false;
  /** A `step` that is yet to be followed. */
  #step: { step: number; tried?: number; ofScene?: boolean } | undefined;

  constructor(element: HTMLElement, session: Session) {
    this.#element = element;
    this.#session = session;
    // A constructor may not look at its own attributes.
    this.settings = readSettings(document.createElement('div'), NO_SETUP);
    session.on((event) => this.#follow(event));
  }

  changed(name: string, value: string | null): void {
    this.#stale = true;
    try {
      if (name === 'step' && value !== null) this.#step = { step: parseStep(value) };
    } catch {
      // Reading the settings shows the message.
    }
  }

  /** Takes in a batch of changes at once, since one alone may make no sense. True if there were any. */
  flush(): boolean {
    if (!this.#stale) return false;
    const session = this.#session;
    const old = this.#read();
    const { setup, view, ends, autoplay, panels } = this.settings;
    session.autoplay = autoplay;
    session.workload.judgesEvery = panels.includes('result');
    this.#apply(() => {
      if (!isSame(setup, old.setup)) session.configure(setup);
      if (!isSame(ends, old.ends)) session.placeEnds({ ...this.#ownEnds, ...ends });
    });
    const changes = Object.entries(view).filter(([name, value]) => value !== old.view[name as keyof View]);
    session.changeView(Object.fromEntries(changes));
    if (autoplay && !old.autoplay && session.runs.main && !session.calm && session.pace !== 'reader')
      session.play();
    return true;
  }

  /** After the rest of its batch, which it outranks. It says where the first maze opens, and later it pauses. */
  followStep(first: boolean): void {
    if (this.#step === undefined) return;
    const session = this.#session;
    const { step, tried, ofScene = false } = this.#step;
    if (first || !session.drawing) session.cue(step, tried);
    else session.goTo(step, tried);
    // Most links are made once the search has ended, and from there autoplay would have nothing to play,
    // and a mode that an attribute adds would have nothing to ask.
    const asks = session.pace === 'reader' && !modeOf(MODES, this.#inheritedView);
    const plays = session.pace === 'player' && session.replays;
    session.player.rewindsAtEnd = ofScene && (asks ? 'waits' : plays && 'plays');
    if (session.drawing) this.forgetStep();
  }

  forgetStep(): void {
    this.#step = undefined;
  }

  /** Opens the scene that the markup gives, under the attributes. */
  open({ maze, options, compare = [], step, tried, zoom, view = {} }: Scene, linked: boolean): void {
    const session = this.#session;
    const first = !session.drawing;
    const { wanted } = session.player;
    const stays = this.#element.hasAttribute('step') || this.mounted.step || !linked;
    this.#inherited = { options: linked && this.mounted.options ? {} : options, compare };
    this.#inheritedView = { ...view };
    this.#read();
    const followed = step !== undefined && (first || !stays);
    if (followed) this.#step ??= { step, tried, ofScene: true };
    const scene = {
      ...this.settings.setup,
      maze: this.withEnds(maze),
      view: this.settings.view,
      step: first || stays ? undefined : step,
      zoom,
    };
    this.#apply(() => session.open(scene));
    if (!first && stays && !session.replays) session.cue(wanted);
  }

  withEnds(maze: Maze): Maze {
    this.#ownEnds = structuredClone({ start: maze.start, goals: maze.goals ?? [] });
    return { ...maze, ...this.settings.ends };
  }

  /** Throws on a bad setup, before it changes anything. */
  writeSetup(setup: Setup): void {
    for (const [name, text] of setupAttributes(setup)) this.#write(name, text);
    this.#inherited = NO_SETUP;
    this.settings = { ...this.settings, setup: readSettings(this.#element, NO_SETUP).setup };
    this.#stale = true;
  }

  dropEnds(): void {
    for (const name of END_ATTRIBUTES) this.#element.removeAttribute(name);
    this.settings = { ...this.settings, ends: {} };
  }

  /** Returns the settings before. */
  #read(): Settings {
    const old = this.settings;
    this.settings = readSettings(this.#element, this.#inherited, this.#inheritedView);
    this.#stale = false;
    return old;
  }

  #apply(commands: () => void): void {
    this.#applying = true;
    try {
      commands();
    } finally {
      this.#applying = false;
    }
  }

  #follow({ type }: SessionEvent): void {
    if (this.#applying) return;
    const { setup, view } = this.#session;
    if ((type === 'setup' || type === 'open') && !isSame(setup, this.settings.setup)) this.writeSetup(setup);
    if (type !== 'view') return;
    for (const name of VIEW_NAMES.filter((each) => view[each] !== this.settings.view[each])) {
      delete this.#inheritedView[name];
      this.#write(name, viewAttribute(name, view[name]));
    }
    this.settings = { ...this.settings, view };
  }

  #write(name: string, text: string | null): void {
    if (text === null) this.#element.removeAttribute(name);
    else this.#element.setAttribute(name, text);
  }
}
