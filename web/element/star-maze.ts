import { MODES } from '../features/modes.js';
import { decodeLink, encodeLink } from '../formats/link/index.js';
import { MazeError } from '../model/errors.js';
import { type AnyScene, copyGraph, type Graph, type GraphResult, isGraph } from '../model/graph.js';
import { copyMaze } from '../model/maze.js';
import { bookmarkOf } from '../model/scene/bookmark.js';
import { trimView } from '../model/scene/view.js';
import type { Maze, Options, Point, Result } from '../model/types.js';
import { Session } from '../session/session.js';
import { init } from '../solver/wasm/wasm.js';
import type { StarMaze } from './api.js';
import { Clock } from './clock.js';
import { Events } from './events.js';
import { Attributes, spaceIn } from './host/attributes.js';
import { givenHighlights, givenSpace } from './host/given.js';
import { parseStep, SETTING_ATTRIBUTES, setupAttributes } from './host/settings.js';
import { MazeSource, SOURCE_ATTRIBUTES } from './host/source.js';
import { Surroundings } from './host/surroundings.js';
import { handleKey } from './keys.js';
import { Screen } from './screen.js';

/** What searching may take of a frame. Drawing and the panels have the rest of 16 ms. */
const WORK_MS = { playing: 6, still: 10 };
/** In the order in which they are applied if they were set before the element was defined. */
const SETTABLE = ['link', 'scene', 'maze', 'graph', 'options', 'step'] as const;

let preload: (() => Promise<unknown>) | undefined;

/** For the page, which keeps a figure's drawings and draws on it. It is no part of the element's interface. */
export let screenOf: (element: HTMLElement) => Pick<Screen, 'session' | 'admit'>;

/** A figure is not ready before `parts` are. Any others are fetched on first use. */
export function defineElement(parts?: () => Promise<unknown>): void {
  preload = parts;
  customElements.define('star-maze', StarMazeElement);
}

/** Connects a session to the page: attributes and properties in, events out. api.ts says what each means. */
class StarMazeElement
  extends HTMLElement
  implements Omit<StarMaze<Maze | Graph>, 'addEventListener' | 'removeEventListener'>
{
  static readonly observedAttributes = [...SETTING_ATTRIBUTES, ...SOURCE_ATTRIBUTES];

  static {
    screenOf = (element) => (element as StarMazeElement).#screen;
  }

  readonly #wake = () => {
    if (!this.#awake) queueMicrotask(() => this.#round());
    this.#awake = true;
  };
  readonly #session = new Session(MODES);
  readonly #surroundings = new Surroundings(this, this.#wake);
  readonly #attributes = new Attributes(this, this.#session);
  readonly #source: MazeSource = new MazeSource(
    this,
    (scene) => this.#open(() => this.#attributes.open(scene, this.#source.linked)),
    this.#wake,
  );
  readonly #events = new Events(this, this.#session);
  readonly #screen = new Screen(
    this,
    this.#session,
    this.#attributes,
    this.#source,
    this.#surroundings,
    this.#wake,
  );
  readonly #clock = new Clock((seconds) => this.#tick(seconds));
  #phase: 'new' | 'starting' | 'running' | 'failed' = 'new';
  #awake = false;
  /** Takes back a `step = 0` that was set just now. */
  #takeBackStep: (() => void) | undefined;
  /** Commands to the player that came before the maze that they are meant for. */
  readonly #early: (() => void)[] = [];
  readonly #waiting: (() => void)[] = [];

  constructor() {
    super();
    this.#session.setSearching(false);
    this.#session.on(({ type }) => {
      if (type === 'open' || type === 'edit') this.#source.error = undefined;
      this.#wake();
    });
  }

  get ready(): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      void this.#start();
      this.#wake();
    });
  }

  get maze(): Maze | undefined {
    const drawing = this.#current.mazeDrawing;
    return drawing && copyMaze(drawing.maze);
  }

  set maze(given: Maze | Graph | null | undefined) {
    if (given == null) return;
    const space = givenSpace(given);
    this.#replace(() => this.#attributes.set(space));
  }

  get graph(): Graph | undefined {
    const drawing = this.#current.graphDrawing;
    return drawing && copyGraph(drawing.graph);
  }

  set graph(graph: Graph | null | undefined) {
    if (graph != null && !isGraph(graph)) throw new MazeError('bad-graph');
    this.maze = graph;
  }

  get options(): Options {
    return structuredClone(this.#current.setup.options);
  }

  set options(options: Options | null | undefined) {
    if (options == null) return;
    const { mounted } = this.#attributes;
    this.#command((session) => {
      this.#attributes.writeSetup({ ...session.setup, options });
      mounted.options ||= !session.drawing;
      // A script that changes the options as it goes expects its next link to replace them.
      this.#source.linked &&= mounted.options;
      session.configure(this.#attributes.settings.setup);
    });
  }

  get scene(): AnyScene | undefined {
    const { scene } = this.#current;
    if (!scene || 'graph' in scene) return structuredClone(scene);
    const { maze, ...rest } = scene;
    return { maze: copyMaze(maze), ...structuredClone(rest) };
  }

  set scene(scene: AnyScene | null | undefined) {
    if (scene == null) return;
    const { options = {}, compare = [] } = scene;
    const space = givenSpace(spaceIn(scene));
    setupAttributes({ options, compare });
    const { code } = scene.view ?? {};
    const view = scene.view && { ...trimView(scene.view), ...(code && { code }) };
    const step = scene.step === undefined ? undefined : parseStep(scene.step);
    const bookmark = bookmarkOf({ ...scene, step: step === Infinity ? undefined : step });
    const attributes = this.#attributes;
    this.#replace((session) => {
      if (step !== undefined) attributes.forgetStep();
      attributes.dropEnds();
      attributes.writeSetup({ options, compare }, isGraph(space) ? 'graph' : 'maze');
      session.open({
        ...attributes.settings.setup,
        ...attributes.withEnds(space),
        ...bookmark,
        step,
        view,
      });
    });
  }

  get link(): string {
    const { scene } = this.#current;
    return scene && this.#phase === 'running' ? encodeLink(scene) : (this.#source.pendingLink ?? '');
  }

  /** A figure that lives on links takes each as it would the attribute, which is what frameworks mean by it. */
  set link(link: string | null | undefined) {
    if (!link) return;
    if (!this.#current.drawing || this.#source.linked || this.#phase !== 'running')
      this.#source.setLink(link);
    else this.#showLink(link);
  }

  get step(): number {
    const { player, runs } = this.#current;
    return player.wanted === Infinity || (runs.main && runs.measured) ? player.step : player.wanted;
  }

  set step(step: number | 'end' | null | undefined) {
    if (step == null) return;
    // Prose that steps back from the first step means to stay there.
    const wanted = parseStep(typeof step === 'number' ? Math.max(0, step) : step);
    const takeBack = wanted === 0 ? this.#positionKeeper() : undefined;
    this.#direct((session) => session.goTo(wanted));
    this.#attributes.mounted.step ||= !this.#session.drawing;
    this.#takeBackStep = takeBack;
    if (this.#phase !== 'running') return;
    // Each step that a script sets is told at once, though only the last is drawn.
    this.#work();
    this.#events.fire(this.#screen.features);
  }

  get steps(): number {
    return this.#current.runs.steps;
  }

  get result(): Result | GraphResult | undefined {
    return this.#current.runs.main?.result;
  }

  get playing(): boolean {
    return this.#current.player.playing && this.#attributes.settings.searches;
  }

  play(): void {
    this.#direct((session) => session.play());
    this.#events.expectFinish();
  }

  pause(): void {
    this.#direct((session) => session.pause());
  }

  highlight(places: Iterable<Point | string> | null = []): void {
    const { cells, names } = givenHighlights(this.#current, places ?? []);
    this.#screen.stage.highlights = cells;
    this.#screen.stage.highlightedNames = names;
    this.#wake();
  }

  undo(): void {
    this.#command((session) => session.undo());
  }

  redo(): void {
    this.#command((session) => session.redo());
  }

  /** Vue turns an undefined `step` into `step = 0`, and then this call. */
  override removeAttribute(name: string): void {
    if (name === 'step' && !this.hasAttribute(name)) this.#takeBackStep?.();
    super.removeAttribute(name);
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value && name !== 'step') return;
    if (SOURCE_ATTRIBUTES.includes(name)) this.#source.attributeChanged();
    this.#attributes.changed(name, value);
    this.#wake();
  }

  connectedCallback(): void {
    this.#surroundings.connect(this.#pageKey);
    for (const name of SETTABLE) this.#adoptEarlyProperty(name);
    void this.#start();
    this.#wake();
  }

  disconnectedCallback(): void {
    this.#surroundings.disconnect();
    // A move within the page connects it again before the next round, which then frees nothing.
    this.#wake();
  }

  /** A board watches its size in one window only, so each is made again. */
  adoptedCallback(): void {
    this.#screen.stage.keepOnly([]);
  }

  readonly #pageKey = (event: KeyboardEvent) => {
    const inFigure = event.target instanceof StarMazeElement;
    if (this.#attributes.settings.standalone && this.#surroundings.onScreen && !inFigure)
      handleKey(this.#screen, event);
  };

  /**
   * The session, once it has been given any markup that a script has just changed. Attributes and text
   * change one at a time and are meant together, so they wait for the end of the task or for this.
   */
  get #current(): Session {
    const session = this.#session;
    const running = this.#phase === 'running';
    this.#takeBackStep = undefined;
    session.calm = this.#surroundings.reducedMotion;
    const flushed = this.#attributes.flush();
    const opened = running && this.#source.poll();
    this.#attributes.followStep(false);
    session.setSearching(running && this.#attributes.settings.searches);
    if (flushed || opened) session.workload.measureAtOnce();
    return session;
  }

  #command(command: (session: Session) => void): void {
    command(this.#current);
    this.#current.workload.measureAtOnce();
  }

  #direct(command: (session: Session) => void): void {
    this.#command(command);
    if (!this.#session.drawing || this.#source.pendingLink) this.#early.push(() => command(this.#session));
  }

  /** Returns the way back to the player's present position. */
  #positionKeeper(): () => void {
    const { wanted, playing } = this.#current.player;
    const [queued, { step }] = [this.#early.length, this.#attributes.mounted];
    return () => {
      Object.assign(this.#current.player, { wanted, playing });
      this.#early.length = queued;
      this.#attributes.mounted.step = step;
    };
  }

  #showLink(link: string): void {
    try {
      this.scene = decodeLink<AnyScene>(link);
    } catch (error) {
      this.#replace(() => this.#source.fail(error));
    }
  }

  /** A maze that is set as a property stands until the markup next changes. */
  #replace(command: (session: Session) => void): void {
    this.#source.overrule();
    this.#command((session) => this.#open(() => command(session)));
  }

  #open(command: () => void): void {
    const first = !this.#session.drawing;
    command();
    this.#attributes.followStep(first);
    if (this.#session.drawing) for (const early of this.#early.splice(0)) early();
  }

  #adoptEarlyProperty(name: (typeof SETTABLE)[number]): void {
    if (!Object.hasOwn(this, name)) return;
    const value = this[name];
    Reflect.deleteProperty(this, name);
    try {
      Reflect.set(this, name, value);
    } catch (error) {
      this.#source.fail(error);
    }
  }

  async #start(): Promise<void> {
    if (this.#phase !== 'new') return;
    this.#phase = 'starting';
    try {
      await Promise.all([init(), preload?.()]);
      this.#phase = 'running';
    } catch (error) {
      this.#phase = 'failed';
      this.#source.fail(error);
    }
    this.#wake();
  }

  #work(): void {
    const session = this.#session;
    this.#screen.updateFeatures();
    session.work(performance.now() + WORK_MS[session.player.playing ? 'playing' : 'still']);
    this.#screen.updateFeatures();
  }

  /** Takes in every change since the last round, does a frame's share of the work, and shows it. */
  #round(): void {
    const session = this.#current;
    this.#awake = false;
    if (this.#phase === 'running') this.#work();
    const { settled, pending } = session.workload;
    if (this.isConnected) this.#screen.draw();
    else if (!pending) this.#screen.release();
    this.#askForFrame();
    const started = this.#phase === 'running' || this.#phase === 'failed';
    if (started && settled && !this.#source.loading && !this.#screen.loading) {
      for (const resolve of this.#waiting.splice(0)) resolve();
    }
    if (this.#phase === 'running') this.#events.fire(this.#screen.features);
  }

  #tick(seconds: number): void {
    if (this.#surroundings.onScreen) this.#session.tick(seconds, this.#attributes.settings.speed);
    if (this.#session.workload.pending) this.#wake();
    else if (!this.#awake) this.#askForFrame();
  }

  #askForFrame(): void {
    if (this.#session.workload.pending) this.#clock.request('work');
    else if (this.#session.moving && this.#surroundings.onScreen) this.#clock.request('animation');
    else this.#clock.stop();
  }
}
