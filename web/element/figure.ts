import type { Theme } from '../board/palette.js';
import { Pyramid } from '../board/pyramid.js';
import { lineUp } from '../lib/line-up.js';
import { copyMaze } from '../lib/maze.js';
import type { Maze, Point } from '../lib/types.js';
import type { Translate, Values } from '../locales/catalogue.js';
import type { en } from '../locales/element/en.js';
import { elementText } from '../locales/element/index.js';
import { Clock } from './clock.js';
import { Editor } from './editor.js';
import { Player } from './player.js';
import { Quiz } from './quiz.js';
import { Searches } from './searches.js';
import type { Ends, SceneOptions, Settings } from './settings.js';
import type { Surroundings } from './surroundings.js';
import { Walker } from './walker.js';
import { Workload } from './workload.js';

/** What searching may take of a frame. Drawing and the panels have the rest of 16 ms. */
const WORK_MS = { playing: 6, still: 10 };

export type TextKey = keyof typeof en;

/** What the figure asks of its element. */
export interface Host {
  /** Brings everything up to date before the next paint. */
  wake(): void;
  swapOptions(options: SceneOptions): SceneOptions;
  setAttribute(name: string, value: string | null): void;
  /** The figure has done a round of work. */
  refreshed(): void;
}

/** The state behind one element: it ties the maze, the settings, the searches and the player together. */
export class Figure {
  readonly searches = new Searches();
  readonly player = new Player(this.searches);
  readonly workload = new Workload(this);
  readonly editor = new Editor({
    edited: (cells) => this.#edited(cells),
    replaced: () => this.#rearrange(),
    swapOptions: (options) => this.host.swapOptions(options),
  });
  quiz: Quiz | undefined;
  walker: Walker | undefined;
  /** From reading the maze, and from reading the attributes. */
  sourceError: unknown;
  settingsError: unknown;
  /** A remark that stands until the next change. */
  note: { key: TextKey; values?: Values } | undefined;
  /** Counts the changes to the maze and the options. */
  revision = 0;
  /** The step or the playing was set on purpose since the last change, so autoplay must leave it be. */
  directed = false;
  readonly #clock = new Clock((seconds) => this.#tick(seconds));
  #arranged = false;
  #begun = false;
  #ownEnds: Ends = { goals: [] };
  #appliedEnds = '{}';

  constructor(
    readonly host: Host,
    readonly surroundings: Surroundings,
    public settings: Settings,
  ) {}

  get maze(): Maze | undefined {
    return this.editor.maze;
  }

  get t(): Translate<TextKey> {
    return elementText(this.surroundings.language);
  }

  get theme(): Theme {
    return this.settings.theme === 'auto' ? this.surroundings.theme : this.settings.theme;
  }

  get error(): unknown {
    return this.sourceError ?? this.settingsError ?? this.searches.error ?? this.walker?.error;
  }

  get finished(): boolean {
    const { workload, walker, searches, player } = this;
    return workload.settled && (walker?.arrived ?? (searches.main?.result !== undefined && player.atEnd));
  }

  open(maze: Maze, drawing: object, options?: SceneOptions): void {
    const copy = copyMaze(maze);
    this.#ownEnds = { start: copy.start, goals: copy.goals };
    this.#appliedEnds = '{}';
    this.editor.replace(copy, drawing, options);
  }

  configure(settings: Settings, error: unknown): void {
    const searched = (of: Settings) => JSON.stringify([of.options, of.compare]);
    const old = this.settings;
    const changed = searched(settings) !== searched(old) || !error !== !this.settingsError;
    this.settings = settings;
    this.settingsError = error;
    const { player } = this;
    player.byNeighbour = settings.neighbours && !settings.quiz;
    if (!player.byNeighbour) player.neighbours = undefined;
    if (changed) this.#rearrange(this.sourceError);
    if (settings.layer !== old.layer) this.workload.stopped = false;
    if (settings.walker !== old.walker) {
      this.#dropWalker();
      if (this.#begun) player.playing = settings.walker !== undefined && !this.surroundings.reducedMotion;
    }
    if (settings.quiz !== old.quiz) {
      this.quiz = settings.quiz ? new Quiz() : undefined;
      if (settings.quiz && this.#begun) player.goTo(player.atEnd ? 0 : player.step);
    }
    if (settings.autoplay && !old.autoplay && this.#begun) this.#autoplay();
  }

  /** Runs a command from the user or the page. */
  direct(command: (player: Player) => void): void {
    command(this.player);
    this.directed = true;
    if (this.quiz) this.quiz.answer = undefined;
    this.host.wake();
  }

  play(): void {
    if (this.walker?.arrived) this.#dropWalker();
    this.workload.stopped &&= this.searches.measured;
    this.direct((player) => player.play());
  }

  pause(): void {
    this.direct((player) => {
      player.playing = false;
    });
  }

  stepBy(direction: 'forward' | 'back'): void {
    this.pause();
    if (!this.walker) this.player[direction]();
    else if (direction === 'forward') this.walker.step();
    else this.#dropWalker();
  }

  guess(cell: Point): void {
    const { quiz, maze, player } = this;
    const trace = this.searches.main?.trace;
    if (!quiz || !maze || !trace || trace.done || !this.workload.settled) return;
    player.playing = false;
    if (quiz.guess(trace, maze, cell)) player.forward();
  }

  /** Does a frame's share of the work, and asks for another frame if there is more. */
  refresh(): void {
    const { workload, player } = this;
    this.#prepare();
    workload.advance(performance.now() + WORK_MS[player.playing ? 'playing' : 'still']);
    if (workload.breaker && !workload.task) this.#showBreakingMaze();
    if (player.playing && (this.finished || (this.error && !this.searches.main?.result))) {
      player.playing = false;
      // For the work that waited until play was over.
      this.host.wake();
    }
    if (workload.pending) this.#clock.request('work');
    else if (this.#animating) this.#clock.request('animation');
    else this.#clock.stop();
    this.host.refreshed();
  }

  /** Gives back the wasm memory. Everything returns with the next `refresh`. */
  release(): void {
    this.#clock.stop();
    this.#dropWalker();
    this.searches.release();
  }

  get #animating(): boolean {
    return this.player.playing && this.surroundings.onScreen && !this.walker?.waiting && !!this.searches.main;
  }

  #tick(seconds: number): void {
    const { workload, walker, settings } = this;
    if (this.#animating && workload.settled && (walker || this.searches.measured)) {
      if (walker) walker.tick(seconds, settings.speed);
      else if (!this.player.tick(seconds, settings.speed) && !workload.pending) {
        this.#clock.request('animation');
        return;
      }
    }
    this.refresh();
  }

  #prepare(): void {
    const { maze, settings } = this;
    if (!maze) return;
    const ends = JSON.stringify(settings.ends);
    if (ends !== this.#appliedEnds) {
      this.#appliedEnds = ends;
      Object.assign(maze, this.#ownEnds, settings.ends);
      this.#edited([]);
    }
    if (!this.#arranged) {
      this.searches.arrange(maze, this.settingsError ? [] : lineUp(settings));
      this.#place();
      this.#arranged = this.#begun = true;
    }
    this.directed = false;
    if (settings.walker && !this.settingsError && maze.start) {
      const drifting = settings.walker === 'drift';
      this.walker ??= new Walker(maze, settings.options, drifting);
    }
  }

  /** Chooses the step at which a new maze or new options are shown. */
  #place(): void {
    const { player, settings } = this;
    const autoplay = settings.autoplay && !this.directed;
    if (this.#begun && !this.directed && (autoplay || this.quiz)) player.wanted = undefined;
    player.neighbours = undefined;
    const still = !player.playing && (!settings.autoplay || this.surroundings.reducedMotion);
    player.wanted ??= still && !this.quiz ? Infinity : 0;
    if (autoplay) player.playing = !this.surroundings.reducedMotion && !this.quiz;
  }

  #autoplay(): void {
    if (!this.surroundings.reducedMotion) this.player.play();
  }

  #changed(): void {
    this.revision++;
    this.note = undefined;
    if (this.quiz) this.quiz.answer = undefined;
    this.workload.invalidate();
    this.host.wake();
  }

  #rearrange(sourceError?: unknown): void {
    this.sourceError = sourceError;
    this.#arranged = false;

    this.#dropWalker();
    this.#changed();
  }

  #edited(cells: Point[]): void {
    const { player } = this;
    // The answer follows the edit, unless the user has stopped at a step to study it.
    const studying = !player.playing && !player.atEnd && player.step > 0;
    const byUser = this.#arranged && (this.editor.inGesture || cells.length > 0);
    if (byUser && !this.walker && !this.quiz && !studying && this.searches.measured) player.goTo(Infinity);
    player.neighbours = undefined;
    this.sourceError = undefined;
    this.searches.restart(cells);
    if (cells.length > 0) this.walker?.edited(cells);
    else this.#dropWalker();
    if (this.maze && cells.length > 0) Pyramid.of(this.maze).patch(cells);
    this.#changed();
  }

  #dropWalker(): void {
    this.walker?.dispose();
    this.walker = undefined;
  }

  #showBreakingMaze(): void {
    const { found, tried = 0 } = this.workload.breaker ?? {};
    this.workload.breaker = undefined;
    if (found) {
      this.editor.replace(found, {});
      this.direct((player) => player.goTo(Infinity));
      this.#prepare();
      this.workload.advance(Infinity);
    }
    this.note = found ? { key: 'break.found' } : { key: 'break.none', values: { count: tried } };
  }
}
