import type { Theme } from '../board/palette.js';
import { inSlices } from '../lib/slices.js';
import type { Scene } from '../lib/types.js';
import type { Language } from '../locales/catalogue.js';

export type ExportSettings = {
  /** The way back to the live figure: a URL, or a bare fragment. */
  link?: string;
  language?: Language;
  theme?: Theme;
  /** The text of starmaze.js, which `html` needs. */
  script?: string;
  /** Letters `gif` and `png` in the system's fonts. Without one they are lettered in English. */
  canvas?: OffscreenCanvas;
  /** Hears the share done, from 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
};

const SLICE_MS = 30;

/** One export: what was asked for, and the means to report progress and be cancelled. */
export class ExportRequest {
  readonly language: Language;
  readonly theme: Theme;
  private deadline = 0;

  constructor(
    readonly scene: Scene,
    readonly settings: ExportSettings,
  ) {
    this.language = settings.language ?? 'en';
    this.theme = settings.theme ?? 'light';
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

  /** Calls `advance` until it returns true. */
  async finish(advance: (amount: number) => boolean): Promise<void> {
    while (!inSlices(this.deadline, advance)) await this.checkpoint();
  }
}
