// A program's own search, which a picture shows in place of the scene's.
import type { LegendEntry } from '../board/legend.js';
import { graphRouteFrames, type ReplayFrames, type Route, routeFrames, swatchesOf } from '../board/replay.js';
import type { Language } from '../language/catalogue.js';
import type { AnyScene } from '../model/graph.js';
import { formatCount } from '../model/numbers.js';
import type { NodeId } from '../model/space.js';
import { exportTexts } from './texts/index.js';

/** Cells on a maze, and names on a graph. `caption` is plain text, in the picture's language. */
export type ReplaySettings = { route: Route | Route<string>; caption: string };

export const REPLAY_FORMATS = ['png', 'svg', 'gif'] as const;
export type ReplayFormat = (typeof REPLAY_FORMATS)[number];

export class ExportedReplay {
  readonly steps: number;
  private readonly frames: ReplayFrames;
  private step = 0;

  constructor(
    scene: AnyScene,
    readonly settings: ReplaySettings,
  ) {
    const { route } = settings;
    this.frames =
      'graph' in scene
        ? graphRouteFrames(
            route as Route<string>,
            (name) => scene.graph.nodes.findIndex((node) => node.name === name) as NodeId,
          )
        : routeFrames(route as Route);
    this.steps = this.frames.steps;
  }

  get frame() {
    return this.frames.frame?.(this.step);
  }

  get graphFrame() {
    return this.frames.graphFrame?.(this.step);
  }

  seek(step: number): void {
    this.step = Math.min(step, this.steps);
  }

  status(language: Language): string {
    const t = exportTexts(language);
    const { path, reads = [] } = this.settings.route;
    if (this.step < this.steps) return t('step', { step: this.step, steps: this.steps - 1 });
    const counts = [
      path.length > 0 && t('replay.moves', { count: formatCount(path.length - 1) }),
      reads.length > 0 && t('replay.reads', { count: formatCount(reads.length) }),
    ];
    return counts.filter(Boolean).join(' · ');
  }

  legend(language: Language): LegendEntry[] {
    const drawn = swatchesOf(this.settings.route);
    return (Object.keys(drawn) as (keyof typeof drawn)[])
      .filter((swatch) => drawn[swatch])
      .map((swatch) => ({ swatch, text: exportTexts(language)(`replay.${swatch}`), minor: false }));
  }
}
