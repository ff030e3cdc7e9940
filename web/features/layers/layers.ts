import { translator } from '../../language/catalogue.js';
import type { Deadline } from '../../model/slices.js';
import type { Feature, Host } from '../feature.js';
import { CostLayers } from './cost-layers.js';
import { en } from './texts/en.js';
import { zhHans } from './texts/zh-Hans.js';
import { zhHant } from './texts/zh-Hant.js';

const text = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

/** Shows the view's `layer` in place of the open and closed cells. */
export class Layers implements Feature {
  readonly #layers: CostLayers;

  constructor(private readonly host: Host) {
    this.#layers = new CostLayers(host.session.view.layer, host.session.withholding);
  }

  get busy(): string {
    return text(this.host.language)('busy');
  }

  work(deadline: Deadline): boolean {
    return this.#layers.work(this.host.session.runs, deadline);
  }

  frame(board: number) {
    const layer = this.#layers.of(board);
    return layer && { layer };
  }

  changed(): void {
    this.release();
  }

  release(): void {
    this.#layers.release();
  }
}
