import type { Ends } from '../model/cells.js';
import { type AnyScene, copyGraph, type Graph } from '../model/graph.js';
import { copyMaze } from '../model/maze.js';
import { optionsFromText, optionsToText } from '../model/options/options.js';
import type { SpaceKind } from '../model/options/schema.js';
import type { Bookmark, Zoom } from '../model/scene/bookmark.js';
import { DEFAULT_VIEW, type View, viewField } from '../model/scene/view.js';
import type { Deadline } from '../model/slices.js';
import type { Maze, Options, Point, Scene } from '../model/types.js';
import { lineUp } from '../solver/line-up.js';
import type { Activity, Pilot, Speed, Track } from './activity.js';
import { type AnyDrawing, drawingOf } from './any-drawing.js';
import type { Drawing } from './drawing.js';
import { Editor } from './editor.js';
import type { GraphDrawing } from './graph-drawing.js';
import { type Edit, History, type Travel } from './history.js';
import { changedView, type Mode, modeOf, type Pace } from './modes.js';
import { Player } from './player.js';
import { Runs } from './runs.js';
import { Workload } from './workload.js';

/** What is searched for: the options that differ from the defaults, and the comparison. */
export type Setup = { options: Options; compare: Options[] };

/** Why another drawing is on show. A `found` one was made by the figure itself. */
export type OpenCause = 'opened' | 'found' | Travel;

/** A maze or graph that is `set` plays again under autoplay, as a new one would. */
type Replacing = 'drawn' | 'set';

export type SessionEvent =
  | { type: 'open'; drawing: AnyDrawing; left: AnyDrawing | undefined; cause: OpenCause }
  /** A gesture, `setMaze`, `setGraph`, or the undoing of one, has ended and left the drawing changed. */
  | { type: 'edit'; drawing: AnyDrawing }
  /** `position`: the step, or whether it plays. `stale`: only the picture. */
  | { type: 'setup' | 'view' | 'zoom' | 'position' | 'stale' };

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const setupOf = ({ options, compare = [] }: Pick<Scene, 'options' | 'compare'>, kind: SpaceKind): Setup => ({
  options: optionsFromText(optionsToText(options, kind)),
  compare,
});

/**
 * A scene, its runs, its player and its undo history. Commands go in and events come out; the searching
 * is left to `work`, so that its owner decides when it is done.
 */
export class Session {
  readonly player = new Player();
  readonly history = new History();
  readonly #activities = new Set<Activity>();
  readonly workload: Workload = new Workload(this.player, this.#activities);
  readonly editor: Editor = new Editor({
    drawing: () => this.mazeDrawing,
    isOccupied: (cell) => [...this.#activities].some((activity) => activity.occupies?.(cell)),
    redrawn: (cells) => this.#redrawn(cells),
    edited: (reversal) => this.#edited(reversal),
  });
  /** Whether each new maze or option plays from the start. */
  autoplay = false;
  /** The reader asks for reduced motion: nothing starts to move by itself. */
  calm = false;
  readonly #listeners = new Set<(event: SessionEvent) => void>();
  #drawing: AnyDrawing | undefined;
  #setup: Setup = { options: {}, compare: [] };
  #view: View = DEFAULT_VIEW;
  #zoom: Zoom | undefined;
  #searching = true;
  #toldStep: number | undefined;

  constructor(private readonly modes: readonly Mode[] = []) {}

  get drawing(): AnyDrawing | undefined {
    return this.#drawing;
  }

  get mazeDrawing(): Drawing | undefined {
    return this.#drawing?.kind === 'maze' ? this.#drawing : undefined;
  }

  get graphDrawing(): GraphDrawing | undefined {
    return this.#drawing?.kind === 'graph' ? this.#drawing : undefined;
  }

  /** The space whose defaults the setup leaves out. */
  get kind(): SpaceKind {
    return this.#drawing?.kind ?? 'maze';
  }

  get setup(): Setup {
    return this.#setup;
  }

  get view(): View {
    return this.#view;
  }

  /** Undefined while the whole maze shows. */
  get zoom(): Zoom | undefined {
    return this.#zoom;
  }

  get pace(): Pace {
    return modeOf(this.modes, this.#view)?.pace ?? 'player';
  }

  /** A new object after every change to the maze or the setup. */
  get runs(): Runs {
    return this.player.runs;
  }

  get pilot(): Pilot {
    return [...this.#activities].find((activity) => activity.pilot)?.pilot ?? this.player;
  }

  get track(): Track {
    return this.pilot.track ?? this.player;
  }

  /** Its maze or graph is the drawing's own, not a copy. */
  get scene(): AnyScene | undefined {
    const { player, runs } = this;
    const { options, compare } = this.#setup;
    const held = !player.playing && player.wanted !== Infinity;
    const step = runs.main && runs.measured ? player.step : player.wanted;
    const drawing = this.#drawing;
    return (
      drawing && {
        ...(drawing.kind === 'maze' ? { maze: drawing.maze } : { graph: drawing.graph }),
        options,
        ...(held && { step }),
        ...(held && player.neighbours !== undefined && { tried: player.neighbours }),
        ...(this.#zoom && { zoom: this.#zoom }),
        ...(compare.length > 0 && { compare }),
        ...viewField(this.#view),
      }
    );
  }

  /** The step that a link to this moment names: unlike the scene's, the last one too. */
  get stepAtRest(): number | undefined {
    const { player, runs } = this;
    const atLast = this.pace === 'player' && !player.playing && runs.main?.result && runs.measured;
    return atLast ? player.step : this.scene?.step;
  }

  /** What a link to this moment holds beside the maze, the setup and the view. */
  get bookmark(): Bookmark {
    return { step: this.stepAtRest, tried: this.scene?.tried, zoom: this.#zoom };
  }

  get error(): unknown {
    return this.runs.error ?? this.workload.failures.values().next().value;
  }

  get finished(): boolean {
    return this.workload.settled && !this.#lacksPilot && this.pilot.atEnd && this.pilot.result !== undefined;
  }

  /** The reader is still foreseeing the steps: nothing may show how the search ends, or when. */
  get withholding(): boolean {
    return this.pace === 'reader' && this.pilot === this.player && !this.player.atEnd;
  }

  /** Whether time should be passed to `tick`. */
  get moving(): boolean {
    return this.player.playing && this.runs.main !== undefined && !this.#lacksPilot && !this.pilot.waiting;
  }

  /** Under autoplay, or where the reader takes the steps, another search is shown from its start. */
  get replays(): boolean {
    return (this.autoplay && !this.calm) || this.pace === 'reader';
  }

  /** The drawing that the next undo would bring back, unless it would undo an edit of this one. */
  get undoReturnsTo(): AnyDrawing | undefined {
    return this.history.next('undo')?.opens;
  }

  /** The mode's feature is still being fetched, or has failed. The player is no stand-in for its pilot. */
  get #lacksPilot(): boolean {
    return this.pace === 'pilot' && this.pilot === this.player;
  }

  /** Listeners hear of a command before it returns. Returns the way to stop listening. */
  on(listener: (event: SessionEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Returns the way to end the activity. */
  attach(activity: Activity): () => void {
    this.#activities.add(activity);
    this.workload.stopped = false;
    return () => {
      this.#activities.delete(activity);
      this.workload.failures.delete(activity);
      activity.release?.();
    };
  }

  /** Shows a copy of the maze or graph as a new drawing: with the scene's view and zoom, and paused at its step, if it has them. */
  open(scene: AnyScene, cause: OpenCause = 'opened'): AnyDrawing {
    const drawing = drawingOf(scene);
    const setup = setupOf(scene, drawing.kind);
    this.editor.finish(false);
    if (this.#drawing) this.history.record(this.#opening(this.#drawing, this.#setup));
    this.#show(drawing, setup, cause, () => {
      // The code's language is the reader's own, until a scene names one.
      if (scene.view) this.changeView({ ...DEFAULT_VIEW, code: this.#view.code, ...scene.view });
      this.#zoom = scene.zoom;
      if (scene.step !== undefined) return this.player.goTo(scene.step, scene.tried);
      this.player.wanted = this.player.playing ? 0 : Infinity;
      this.#replay();
    });
    return drawing;
  }

  /** An edit of the present drawing, even if the size is another. */
  setMaze(maze: Maze): void {
    this.editor.finish(false);
    const drawing = this.mazeDrawing;
    if (drawing) this.#edited(this.#replace(drawing, copyMaze(maze), 'set'));
    else this.open({ ...this.#setup, maze });
  }

  /** An edit of the present graph. The answer follows one that is `drawn`, as it does a stroke on a maze. */
  setGraph(graph: Graph, how: Replacing = 'drawn'): void {
    const drawing = this.graphDrawing;
    if (drawing) this.#edited(this.#replace(drawing, copyGraph(graph), how));
    else this.open({ ...this.#setup, graph });
  }

  /** Moves the ends outside the undo history, as attributes do. */
  placeEnds(ends: Ends): void {
    if (!this.mazeDrawing) return;
    this.mazeDrawing.apply({ costs: new Map(), ends });
    this.#restart();
    this.#edited();
  }

  /** As `placeEnds`, in a graph. */
  placeNamedEnds(ends: Pick<Graph, 'start' | 'goals'>): void {
    const drawing = this.graphDrawing;
    if (!drawing) return;
    this.release();
    drawing.replace(copyGraph({ ...drawing.graph, ...ends }));
    this.#restart();
    this.#edited();
  }

  configure(given: Pick<Scene, 'options' | 'compare'>): void {
    const setup = setupOf(given, this.kind);
    if (isSame(setup, this.#setup)) return;
    this.#setup = setup;
    this.#restart();
    this.changeView({});
    this.#replay();
    this.#emit({ type: 'setup' });
  }

  changeView(changes: Partial<View>): void {
    const { player, pace: oldPace } = this;
    const view = changedView(this.modes, this.#view, changes, this.#setup.options, this.kind);
    if (isSame(view, this.#view)) return;
    this.#view = view;
    this.workload.keepsOrder = view.labels === 'order';
    player.byNeighbour = view.neighbours && this.pace !== 'reader';
    if (!player.byNeighbour) player.neighbours = undefined;
    const entered = this.pace !== oldPace || modeOf(this.modes, changes) !== undefined;
    if (entered && this.runs.main) {
      if (this.pace === 'reader') player.goTo(player.atEnd ? 0 : player.step);
      else player.playing = this.pace === 'pilot' && !this.calm;
    }
    this.#emit({ type: 'view' });
  }

  zoomTo(zoom: Zoom | undefined): void {
    if (isSame(zoom, this.#zoom)) return;
    this.#zoom = zoom;
    this.#emit({ type: 'zoom' });
  }

  /** Without searching, the maze is shown bare. */
  setSearching(searching: boolean): void {
    if (searching === this.#searching) return;
    const { neighbours } = this.player;
    this.#searching = searching;
    this.#restart();
    this.player.neighbours = neighbours;
  }

  undo(): void {
    this.editor.finish(false);
    this.history.travel('undo');
  }

  redo(): void {
    this.editor.finish(false);
    this.history.travel('redo');
  }

  /** From the end, it starts again: where the reader takes the steps, by waiting at the first. */
  play(): void {
    const { pilot } = this;
    if (this.pace === 'reader' && pilot === this.player && pilot.atEnd) {
      this.goTo(0);
      return;
    }
    if (pilot.atEnd && pilot.track) pilot.track.goTo(0);
    else if (pilot.atEnd && pilot !== this.player) pilot.back();
    this.workload.stopped &&= this.runs.measured;
    this.player.play();
    this.#emit({ type: 'position' });
  }

  pause(): void {
    this.player.playing = this.player.rewindsAtEnd = false;
    this.#emit({ type: 'position' });
  }

  /** Infinity stays at the end, wherever that turns out to be. */
  goTo(step: number, tried?: number): void {
    this.player.goTo(step, tried);
    this.#emit({ type: 'position' });
  }

  /** Like `goTo`, but along the pilot's own track, if it has one. */
  scrub(step: number): void {
    this.track.goTo(step);
    this.pause();
  }

  /** Like `goTo`, but play goes on. */
  cue(step: number, tried?: number): void {
    const { playing } = this.player;
    this.player.goTo(step, tried);
    this.player.playing = playing;
    this.#emit({ type: 'position' });
  }

  stepBy(direction: 'forward' | 'back'): void {
    this.pilot[direction]();
    this.pause();
  }

  tick(seconds: number, speed: Speed): void {
    if (this.moving && this.workload.settled && this.pilot.tick(seconds, speed))
      this.#emit({ type: 'position' });
  }

  /** Brings the runs nearer to what should be on show. `workload.pending` says if there is more to do. */
  work(deadline: Deadline): void {
    this.workload.advance(deadline, this.editor.inGesture);
    const hasFailed = this.error && (this.#lacksPilot || !this.pilot.result);
    if (this.player.playing && (this.finished || hasFailed)) this.pause();
    // Where the last step lies is known only now.
    if (this.stepAtRest !== this.#toldStep) this.#emit({ type: 'position' });
  }

  /** Gives back the wasm memory. Everything returns with the next `work`. */
  release(): void {
    for (const activity of this.#activities) activity.release?.();
    this.runs.release();
    this.#drawing?.release();
  }

  #emit(event: SessionEvent): void {
    if (event.type === 'position') this.#toldStep = this.stepAtRest;
    if (event.type === 'position' || event.type === 'view')
      for (const activity of this.#activities) activity.moved?.();
    for (const listener of this.#listeners) listener(event);
  }

  #opening(drawing: AnyDrawing, setup: Setup): Edit {
    const apply = (direction: Travel) => {
      const reversal = this.#opening(this.#drawing as AnyDrawing, this.#setup);
      this.#show(drawing, setup, direction, () => this.#replay());
      return reversal;
    };
    return { bytes: drawing.bytes, opens: drawing, apply };
  }

  #show(drawing: AnyDrawing, setup: Setup, cause: OpenCause, placePlayer: () => void): void {
    const left = this.#drawing;
    this.release();
    this.#drawing = drawing;
    this.#zoom = undefined;
    this.#setup = setup;
    this.#restart();
    this.changeView({});
    placePlayer();
    this.#emit({ type: 'open', drawing, left, cause });
  }

  #replace<Space>(
    drawing: { bytes: number; replace(space: Space): Space },
    space: Space,
    how: Replacing,
  ): Edit {
    const { bytes } = drawing;
    this.release();
    const old = drawing.replace(space);
    if (how === 'drawn') this.#redrawn([]);
    else {
      this.#restart();
      this.#replay();
    }
    const apply = () => {
      const reversal = this.#replace(drawing, old, how);
      this.#edited();
      return reversal;
    };
    return { bytes, apply };
  }

  #edited(reversal?: Edit): void {
    if (reversal) this.history.record(reversal);
    if (this.#drawing) this.#emit({ type: 'edit', drawing: this.#drawing });
  }

  #redrawn(cells: Point[]): void {
    const { player } = this;
    // The answer follows the edit, unless the user has stopped at a step to study it.
    const studying = !player.playing && !player.atEnd && player.step > 0;
    if (this.pace === 'player' && !studying && this.runs.measured) player.goTo(Infinity);
    if (this.pace === 'reader') player.goTo(0);
    this.#restart(cells);
  }

  #replay(): void {
    if (!this.replays || !this.#drawing) return;
    this.player.goTo(0);
    this.player.playing = this.pace !== 'reader';
  }

  #restart(cells: Point[] = []): void {
    const drawing = this.#searching ? this.#drawing : undefined;
    this.runs.release();
    this.player.runs = new Runs(drawing, drawing && lineUp(this.#setup, drawing.kind));
    this.player.neighbours = undefined;
    this.workload.resume();
    for (const activity of this.#activities) activity.changed?.(cells);
    this.#emit({ type: 'stale' });
  }
}
