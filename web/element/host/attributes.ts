import { MODES } from '../../features/modes.js';
import type { Ends } from '../../model/cells.js';
import { type AnyScene, type Graph, isGraph } from '../../model/graph.js';
import type { SpaceKind } from '../../model/options/schema.js';
import { VIEW_NAMES, type View } from '../../model/scene/view.js';
import type { Maze } from '../../model/types.js';
import { modeOf } from '../../session/modes.js';
import { isSame, type Session, type SessionEvent, type Setup } from '../../session/session.js';
import { END_ATTRIBUTES, namedEnds } from './ends.js';
import { parseStep, readSettings, type Settings, setupAttributes, viewAttribute } from './settings.js';

const NO_SETUP: Setup = { options: {}, compare: [] };

export const spaceIn = (scene: AnyScene): Maze | Graph => ('graph' in scene ? scene.graph : scene.maze);

const kindOf = (space: Maze | Graph): SpaceKind => (isGraph(space) ? 'graph' : 'maze');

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
  #ownNames: Pick<Graph, 'start' | 'goals'> = { goals: [] };
  /** An attribute names an end that the graph does not have. */
  #misnamed: unknown;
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
      if (isSame(ends, old.ends)) return;
      const graph = session.graphDrawing?.graph;
      if (graph) session.placeNamedEnds(this.#endsIn(graph));
      else session.placeEnds({ ...this.#ownEnds, ...ends.cells });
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
  open(given: AnyScene, linked: boolean): void {
    const { options, compare = [], step, tried, zoom, view = {} } = given;
    const session = this.#session;
    const first = !session.drawing;
    const { wanted } = session.player;
    const stays = this.#element.hasAttribute('step') || this.mounted.step || !linked;
    this.#inherited = { options: linked && this.mounted.options ? {} : options, compare };
    this.#inheritedView = { ...view };
    this.#read(kindOf(spaceIn(given)));
    const followed = step !== undefined && (first || !stays);
    if (followed) this.#step ??= { step, tried, ofScene: true };
    const scene = {
      ...this.settings.setup,
      ...this.withEnds(spaceIn(given)),
      view: this.settings.view,
      step: first || stays ? undefined : step,
      zoom,
    };
    this.#apply(() => session.open(scene));
    if (!first && stays && !session.replays) session.cue(wanted);
  }

  /** A maze in place of a maze is an edit, as is a graph in place of a graph. Anything else is opened. */
  set(space: Maze | Graph): void {
    const session = this.#session;
    const kind = kindOf(space);
    if (kind === this.settings.kind) {
      const placed = this.withEnds(space);
      if ('graph' in placed) session.setGraph(placed.graph, 'set');
      else session.setMaze(placed.maze);
      return;
    }
    // What came with the other space's link need not suit this one.
    [this.#inherited, this.#inheritedView] = [NO_SETUP, {}];
    this.#read(kind);
    const view = session.drawing && this.settings.view;
    this.#apply(() => session.open({ ...this.settings.setup, ...this.withEnds(space), view }));
  }

  /** The part of a scene that holds the space. */
  withEnds(space: Maze | Graph): { maze: Maze } | { graph: Graph } {
    if (isGraph(space)) {
      this.#ownNames = { start: space.start, goals: [...(space.goals ?? [])] };
      return { graph: { ...space, ...this.#endsIn(space) } };
    }
    this.#ownEnds = structuredClone({ start: space.start, goals: space.goals ?? [] });
    return { maze: { ...space, ...this.settings.ends.cells } };
  }

  /** Throws on a bad setup, before it changes anything. */
  writeSetup(setup: Setup, kind = this.settings.kind): void {
    for (const [name, text] of setupAttributes(setup, kind)) this.#write(name, text);
    this.#inherited = NO_SETUP;
    const written = readSettings(this.#element, NO_SETUP, {}, kind);
    this.settings = { ...this.settings, kind, setup: written.setup };
    this.#stale = true;
  }

  dropEnds(): void {
    for (const name of END_ATTRIBUTES) this.#element.removeAttribute(name);
    this.settings = { ...this.settings, ends: {} };
    this.#misnamed = undefined;
  }

  /** The attributes' ends, over those of the graph's own that it still has. */
  #endsIn(graph: Graph): Pick<Graph, 'start' | 'goals'> {
    const names = new Set(graph.nodes.map(({ name }) => name));
    const { start = '', goals } = this.#ownNames;
    const own = {
      start: names.has(start) ? start : graph.start,
      goals: goals.filter((name) => names.has(name)),
    };
    let named = {};
    this.#misnamed = undefined;
    try {
      named = namedEnds(graph, this.settings.ends.names);
    } catch (error) {
      this.#misnamed = error;
    }
    this.#read();
    return { ...own, ...named };
  }

  /** Returns the settings before. */
  #read(kind = this.settings.kind): Settings {
    const old = this.settings;
    this.settings = readSettings(this.#element, this.#inherited, this.#inheritedView, kind);
    const error = this.settings.error ?? (kind === 'graph' ? this.#misnamed : undefined);
    if (error) this.settings = { ...this.settings, error, searches: false };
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
    const { setup, view, drawing } = this.#session;
    // The same attributes mean other things in the other space.
    const crossed = drawing?.kind !== this.settings.kind;
    if (type === 'open' && crossed && this.settings.kind) this.dropEnds();
    if ((type === 'setup' || type === 'open') && (crossed || !isSame(setup, this.settings.setup)))
      this.writeSetup(setup, drawing?.kind);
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
