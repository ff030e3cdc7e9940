import { type EstimateReview, reviewEstimates } from '../board/graph/estimates.js';
import type { Theme } from '../board/paint/palette.js';
import { CostLayers } from '../features/layers/cost-layers.js';
import { MODES } from '../features/modes.js';
import type { Language } from '../language/catalogue.js';
import type { AnyScene } from '../model/graph.js';
import { DEFAULT_VIEW, trimView, type View } from '../model/scene/view.js';
import type { Deadline } from '../model/slices.js';
import type { AnyDrawing, ResultOf } from '../session/any-drawing.js';
import { Drawing } from '../session/drawing.js';
import { GraphDrawing } from '../session/graph-drawing.js';
import { modeOf, turnedOff } from '../session/modes.js';
import type { Run } from '../session/run.js';
import { Runs } from '../session/runs.js';
import { lineUp } from '../solver/line-up.js';
import type { PicturePanel } from './picture-panels.js';
import { ExportedReplay, type ReplaySettings } from './replay.js';

export type ExportSettings = {
  /** Shown in place of the scene's search. It is for `png`, `svg` and `gif`, without `panels`. */
  replay?: ReplaySettings;
  /** What a picture shows besides its boards. */
  panels?: readonly PicturePanel[];
  /** The way back to the live figure: a URL, or a bare fragment. */
  link?: string;
  language?: Language;
  theme?: Theme;
  /** The text of starmaze.js, which `html` needs. */
  script?: string;
  /** Letters `gif` and `png` in the system's fonts. Without one they are lettered in English, and names in other scripts are refused. */
  canvas?: OffscreenCanvas;
  /** Hears the share done, from 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
};

const SLICE_MS = 30;

/** One export: what was asked for, its searches, and the means to report progress and be cancelled. */
export class ExportRequest {
  readonly language: Language;
  readonly theme: Theme;
  readonly drawing: AnyDrawing;
  readonly runs: Runs;
  readonly replay: ExportedReplay | undefined;
  /** The scene's, less what takes a reader to work it. */
  readonly view: View;
  /** Ready from the first `seek`. */
  layers: CostLayers;
  /** A still of a step that the reader is to foresee keeps the search's order, length and outcome to itself. */
  withholding = false;
  /** How many neighbours of its step the picture shows as tried; undefined for a whole step. */
  tried: number | undefined;
  private review: EstimateReview | undefined;
  private deadline = 0;

  constructor(
    readonly scene: AnyScene,
    readonly settings: ExportSettings,
  ) {
    this.language = settings.language ?? 'en';
    this.theme = settings.theme ?? 'light';
    this.view = {
      ...DEFAULT_VIEW,
      ...trimView(scene.view ?? {}),
      neighbours: false,
      ...turnedOff(MODES),
      // A graph has no rows and columns.
      ...('graph' in scene && { coordinates: 'xy', rulers: false }),
    };
    this.layers = new CostLayers(this.view.layer);
    this.drawing = 'graph' in scene ? new GraphDrawing(scene.graph) : new Drawing(scene.maze);
    this.runs = new Runs(this.drawing, lineUp(scene, this.drawing.kind));
    this.replay = settings.replay && new ExportedReplay(scene, settings.replay);
  }

  /** Reports progress, lets other work run if it is due, and throws if the export was cancelled. */
  async checkpoint(share?: number): Promise<void> {
    if (share !== undefined) this.settings.onProgress?.(share);
    if (performance.now() >= this.deadline) {
      await new Promise((resume) => setTimeout(resume));
      this.deadline = performance.now() + SLICE_MS;
    }
    this.settings.signal?.throwIfAborted();
  }

  /** Calls `work` on the runs until it returns true, and throws whatever stopped one of them. */
  async finish(work: (deadline: Deadline) => boolean): Promise<void> {
    while (!work(this.deadline)) await this.checkpoint();
    if (this.runs.error) throw this.runs.error;
  }

  shows(panel: PicturePanel): boolean {
    return this.settings.panels?.includes(panel) ?? false;
  }

  /** Readies a still: the scene's moment, or else the last step or a quiz's first. */
  seekBookmark(): Promise<void> {
    const { view = {}, tried } = this.scene;
    const asks = modeOf(MODES, view)?.pace === 'reader';
    const { step = asks ? 0 : Infinity } = this.scene;
    this.withholding = asks && step < this.runs.steps;
    this.layers = new CostLayers(this.view.layer, this.withholding);
    return this.seek(step, view.neighbours && !asks && step !== Infinity ? tried : undefined);
  }

  /** Readies all that a picture shows of a step of the common clock. */
  async seek(step: number, tried?: number): Promise<void> {
    if (this.replay) return this.replay.seek(step);
    this.tried = tried;
    await this.finish((deadline) => this.layers.work(this.runs, deadline));
    await this.finish((deadline) => this.runs.seek(step, this.tried, deadline));
  }

  /** Whether this board stands between two neighbours. Only the first one steps by them. */
  isMidStep(run: Run): boolean {
    return this.tried !== undefined && run === this.runs.main && !run.trace?.done;
  }

  /** What is wrong with a graph's h, where this board shows that. The true costs would give a quiz away. */
  reviewOf(run: Run): EstimateReview | undefined {
    if (this.view.layer !== 'h' || this.withholding || run !== this.runs.main || !run.onGraph())
      return undefined;
    this.review ??= reviewEstimates(run.drawing);
    return this.review;
  }

  /** The shortest path, where this run found a longer one. */
  better<Drawn extends AnyDrawing>(run: Run<Drawn>): ResultOf<Drawn> | undefined {
    const truth = this.runs.truth(run);
    return truth?.excess ? (truth.best as ResultOf<Drawn>) : undefined;
  }
}
