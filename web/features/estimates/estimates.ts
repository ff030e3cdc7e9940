import { costField } from '../../lib/pathfinder.js';
import { type Deadline, inSlices } from '../../lib/slices.js';
import type { CostField } from '../../lib/trace-types.js';
import { translator } from '../../locales/catalogue.js';
import { queryOf } from '../../session/run.js';
import type { Feature, Host } from '../feature.js';
import { en } from './texts/en.js';
import { zhHans } from './texts/zh-Hans.js';
import { zhHant } from './texts/zh-Hant.js';

const text = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

/** Shows h on every cell, and marks where it exceeds the true remaining cost. */
export class Estimates implements Feature {
  #field: CostField | undefined;
  #done = false;

  constructor(private readonly host: Host) {}

  get busy(): string {
    return text(this.host.language)('busy');
  }

  work(deadline: Deadline): boolean {
    const run = this.host.session.runs.main;
    if (!run || run.error) return true;
    const field = this.#field ?? costField(run.drawing.finder, queryOf(run.drawing, run.options));
    this.#field = field;
    this.#done ||= inSlices(deadline, (cells) => field.advance(cells));
    return this.#done;
  }

  frame(board: number) {
    return board === 0 && this.#field ? { field: this.#field } : undefined;
  }

  changed(): void {
    this.release();
  }

  release(): void {
    this.#field?.dispose();
    this.#field = undefined;
    this.#done = false;
  }
}
