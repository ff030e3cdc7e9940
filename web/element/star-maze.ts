import { decodeLink, encodeLink } from '../lib/link/index.js';
import { checkMaze, copyMaze } from '../lib/maze.js';
import type { Maze, Options, Point, Result, Scene } from '../lib/types.js';
import { checkPoint } from '../lib/validate.js';
import { init } from '../lib/wasm.js';
import { loadLanguage } from '../locales/languages.js';
import type { StarMaze } from './api.js';
import { Figure } from './figure.js';
import { handleKey } from './keys.js';
import {
  END_ATTRIBUTES,
  parseStep,
  readSettings,
  type SceneOptions,
  SETTING_ATTRIBUTES,
  toAttributes,
} from './settings.js';
import { SOURCE_ATTRIBUTES, Source } from './source.js';
import { Surroundings } from './surroundings.js';

import { View } from './view/view.js';

/** Up to this size, reading a property finishes the search first. Beyond it, await `ready`. */
const AT_ONCE_CELLS = 512 * 512;
/** In the order in which they are applied if they were set before the element was defined. */
const SETTABLE = ['link', 'scene', 'maze', 'options', 'step'] as const;

function documentParsed(): Promise<unknown> | undefined {
  if (document.readyState !== 'loading') return undefined;
  return new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));
}

/** Connects a Figure to the page: attributes and properties in, events out. api.ts says what each means. */
export class StarMazeElement extends HTMLElement implements Omit<StarMaze, 'addEventListener'> {
  static readonly observedAttributes = [...SETTING_ATTRIBUTES, ...SOURCE_ATTRIBUTES];

  /** For the page, which keeps each drawing apart. Not public. */
  static drawingOf(element: HTMLElement): object {
    return (element as StarMazeElement).#figure.editor.drawing;
  }

  readonly #surroundings = new Surroundings(this, () => this.#wake());
  /** The options that came with a link, under those of the attributes. */
  #inherited: SceneOptions = { options: {} };
  readonly #figure: Figure = new Figure(
    {
      wake: () => this.#wake(),
      swapOptions: (options) => this.#swapOptions(options),
      setAttribute: (name, value) => this.#write(name, value),
      refreshed: () => this.#report(),
    },
    this.#surroundings,
    // A constructor may not look at its own attributes.
    readSettings(document.createElement('div'), this.#inherited).settings,
  );
  readonly #view: View = new View(this.#figure, this.attachShadow({ mode: 'open' }), () => this.#sync());
  readonly #source = new Source(this, {
    open: (scene) => this.#openFromMarkup(scene),
    fail: (error) => this.#fail(error),
    wake: () => this.#wake(),
  });
  #phase: 'new' | 'starting' | 'running' | 'failed' = 'new';
  #awake = false;
  #attributesStale = true;
  #earlyLink: string | undefined;
  #waiting: (() => void)[] = [];
  #reported: { revision: number; step: number; finished: boolean } | undefined;
  #snapshot: { revision: number; maze: Maze } | undefined;

  get ready(): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      void this.#start();
      this.#wake();
    });
  }

  get maze(): Maze | undefined {
    this.#catchUp();
    const { maze, revision } = this.#figure;
    if (maze && this.#snapshot?.revision !== revision) this.#snapshot = { revision, maze: copyMaze(maze) };
    return this.#snapshot?.maze;
  }

  set maze(maze: Maze | undefined) {
    if (maze == null) return;
    checkMaze(maze);
    this.#overruleMarkup();
    this.#figure.open(maze, this.#figure.editor.drawing);
  }

  get options(): Options {
    return readSettings(this, this.#inherited).settings.options;
  }

  set options(options: Options) {
    this.#catchUp();
    this.#swapOptions({ options, compare: readSettings(this, this.#inherited).settings.compare });
  }

  get scene(): Scene | undefined {
    const { maze } = this;
    const { player } = this.#figure;
    const { options, compare } = readSettings(this, this.#inherited).settings;
    const held = !player.playing && player.wanted !== Infinity;
    const step = this.#figure.searches.measured ? player.step : player.wanted;
    return maze && { maze, options, ...(held && { step }), ...(compare.length > 0 && { compare }) };
  }

  set scene(scene: Scene | undefined) {
    if (scene == null) return;
    const { maze, options = {}, compare } = scene;
    checkMaze(maze);
    toAttributes({ options, compare });
    const step = scene.step === undefined ? undefined : parseStep(scene.step);
    this.#overruleMarkup();
    for (const name of END_ATTRIBUTES) this.removeAttribute(name);
    this.#figure.open(maze, {}, { options, compare });
    this.#openAt(step);
  }

  get link(): string {
    const { scene } = this;
    return scene && this.#phase === 'running' ? encodeLink(scene) : (this.#earlyLink ?? '');
  }

  set link(link: string) {
    if (!link) return;
    if (this.#phase !== 'running') {
      // A generated maze is unpacked by the wasm.
      this.#earlyLink = link;
      return;
    }
    try {
      this.scene = decodeLink(link);
    } catch (error) {
      this.#overruleMarkup();
      this.#fail(error);
    }
  }

  get step(): number {
    this.#catchUp();
    const { player, searches } = this.#figure;
    const asked = player.wanted !== Infinity && !(searches.main && searches.measured);
    return asked ? (player.wanted ?? 0) : player.step;
  }

  set step(step: number | 'end') {
    // Prose that steps back from the first step means to stay there.
    const wanted = parseStep(typeof step === 'number' ? Math.max(0, step) : step);
    this.#catchUp();
    this.#figure.direct((player) => player.goTo(wanted));
    this.#catchUp();
  }

  get steps(): number {
    this.#catchUp();
    return this.#figure.searches.steps;
  }

  get result(): Result | undefined {
    this.#catchUp();
    return this.#figure.searches.main?.result;
  }

  get playing(): boolean {
    this.#catchUp();
    return this.#figure.player.playing;
  }

  play(): void {
    this.#catchUp();
    this.#figure.play();
    if (this.#reported) this.#reported.finished = false;
  }

  pause(): void {
    this.#catchUp();
    this.#figure.pause();
  }

  highlight(points: Iterable<Point> | null = []): void {
    this.#catchUp();
    const cells = [...(points ?? [])];
    const bounds = this.#figure.maze ?? { width: Infinity, height: Infinity };
    for (const cell of cells) checkPoint('highlight', cell, bounds);
    this.#view.stage.highlights = cells.map(({ x, y }) => ({ x, y }));
    this.#view.redraw();
  }

  undo(): void {
    this.#figure.editor.travel('undo');
  }

  redo(): void {
    this.#figure.editor.travel('redo');
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'step' && value !== null) this.#followStepAttribute(value);
    if (old === value) return;
    if (SOURCE_ATTRIBUTES.includes(name)) this.#source.attributeChanged();
    this.#attributesStale = true;
    this.#wake();
  }

  connectedCallback(): void {
    this.#surroundings.connect();
    document.addEventListener('keydown', this.#pageKey);
    for (const name of SETTABLE) this.#adoptEarlyProperty(name);
    void this.#start();
    this.#wake();
  }

  disconnectedCallback(): void {
    this.#surroundings.disconnect();
    document.removeEventListener('keydown', this.#pageKey);
    // A move within the page connects it again before the next round, which then frees nothing.
    this.#wake();
  }

  readonly #pageKey = (event: KeyboardEvent) => {
    const inFigure = event.target instanceof StarMazeElement;
    if (this.#figure.settings.standalone && this.#surroundings.onScreen && !inFigure)
      handleKey(this.#view, event);
  };

  #adoptEarlyProperty(name: (typeof SETTABLE)[number]): void {
    if (!Object.hasOwn(this, name)) return;
    const value = this[name];
    Reflect.deleteProperty(this, name);
    try {
      Reflect.set(this, name, value);
    } catch (error) {
      this.#fail(error);
    }
  }

  async #start(): Promise<void> {
    if (this.#phase !== 'new') return;
    this.#phase = 'starting';
    try {
      await Promise.all([
        init(),
        documentParsed(),
        loadLanguage(this.#surroundings.language).catch(() => {}),
      ]);
      this.#phase = 'running';
      const { directed, player } = this.#figure;
      const { wanted, playing } = player;
      this.link = this.#earlyLink ?? '';
      if (directed)
        this.#figure.direct(() => Object.assign(player, { wanted: wanted ?? player.wanted, playing }));
    } catch (error) {
      this.#phase = 'failed';
      this.#fail(error);
    }
    this.#wake();
  }

  #wake(): void {
    if (this.#awake) return;
    this.#awake = true;
    queueMicrotask(() => this.#sync());
  }

  /** Takes in everything that has changed since the last round, however many changes there were. */
  #sync(): void {
    if (!this.#awake) return;
    if (this.#phase === 'running') this.#source.poll();
    if (this.#attributesStale) {
      const { settings, error } = readSettings(this, this.#inherited);
      this.#figure.configure(settings, error);
    }
    this.#awake = this.#attributesStale = false;
    if (this.#phase === 'running') this.#figure.refresh();
    else this.#report();
  }

  #catchUp(): void {
    if (this.#phase !== 'running') return;
    this.#source.poll();
    this.#sync();
    const { maze, searches, workload } = this.#figure;
    if (searches.measured || workload.stopped || !maze || maze.costs.length > AT_ONCE_CELLS) return;
    searches.measure(Infinity);
    this.#figure.refresh();
  }

  /** Tells the page what a round of work changed. */
  #report(): void {
    const { player, workload, editor, searches, finished, revision, maze } = this.#figure;
    this.#view.redraw();
    if (!this.isConnected && !workload.pending) {
      this.#view.release();
      this.#figure.release();
    }
    const started = this.#phase === 'running' || this.#phase === 'failed';
    if (started && workload.settled && !this.#source.loading) {
      // The redraw is queued ahead of whoever waits.
      for (const resolve of this.#waiting.splice(0)) resolve();
    }
    if (!maze || this.#phase !== 'running') return;
    const old = this.#reported ?? {
      revision,
      step: player.step,
      finished: finished && !this.#figure.settings.autoplay,
    };
    const now = {
      revision: editor.inGesture ? old.revision : revision,
      step: workload.settled ? player.step : old.step,
      finished: workload.settled ? finished : old.finished,
    };
    this.#reported = now;
    if (now.revision !== old.revision) this.#emit('change');
    if (now.step !== old.step) this.#emit('step', { step: now.step });
    if (now.finished && !old.finished)
      this.#emit('finish', { result: this.#figure.walker?.plan ?? searches.main?.result });
  }

  #emit(type: string, detail?: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  #fail(error: unknown): void {
    this.#figure.sourceError = error;
    this.#wake();
  }

  #write(name: string, value: string | null): void {
    if (value === null) this.removeAttribute(name);
    else this.setAttribute(name, value);
  }

  #swapOptions(next: SceneOptions): SceneOptions {
    const { options, compare } = readSettings(this, this.#inherited).settings;
    for (const [name, value] of toAttributes(next)) this.#write(name, value);
    if (next.options.algorithm !== 'dstar-lite') this.removeAttribute('walker');
    this.#inherit({ options: {} });
    return { options, compare };
  }

  #inherit(options: SceneOptions): void {
    this.#inherited = options;
    this.#attributesStale = true;
    this.#wake();
  }

  #overruleMarkup(): void {
    this.#earlyLink = undefined;
    this.#source.overrule();
  }

  #openAt(step: number | undefined): void {
    const figure = this.#figure;
    if (step !== undefined) figure.direct((player) => player.goTo(step));
    else if (this.#reported) {
      figure.player.wanted = undefined;
      figure.directed = false;
    }
  }

  #openFromMarkup({ maze, options, compare, step }: Scene): void {
    const { player } = this.#figure;
    this.#inherit({ options, compare });
    this.#figure.open(maze, {});
    if (!this.#reported) player.wanted ??= step;
    else if (!this.hasAttribute('step') && this.hasAttribute('link')) this.#openAt(step);
  }

  #followStepAttribute(text: string): void {
    try {
      const step = parseStep(text);
      if (this.#reported) this.#figure.direct((player) => player.goTo(step));
      else this.#figure.player.wanted = step;
    } catch {
      // Reading the settings shows the message.
    }
  }
}
