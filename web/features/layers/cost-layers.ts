import type { Layer } from '../../board/paint/sheet.js';
import type { View } from '../../model/scene/view.js';
import { type Deadline, inSlices } from '../../model/slices.js';
import type { Options } from '../../model/types.js';
import { type Runs, rulesOf } from '../../session/runs.js';
import { costField } from '../../solver/pathfinder.js';
import type { CostField } from '../../solver/trace/types.js';
import { arrowLayer } from './arrows.js';
import { estimateLayer } from './estimates.js';

/** A way to picture the cost from every cell to the goals. */
type LayerKind = {
  /** The options of a board's field; undefined for a board that keeps its search. */
  rules(options: Options, board: number): Options | undefined;
  layer(field: CostField): Layer;
  /** Whether it has anything to show without the true costs. */
  estimates: boolean;
};

const KINDS: Partial<Record<View['layer'], LayerKind>> = {
  h: {
    rules: (options, board) => (board === 0 ? options : undefined),
    layer: estimateLayer,
    estimates: true,
  },
  field: { rules: rulesOf, layer: arrowLayer, estimates: false },
};

/** The layers of a scene's boards, for the element and the exports alike. Boards with the same rules share one. */
export class CostLayers {
  readonly #fields = new Map<string, { field: CostField; layer: Layer; done: boolean }>();
  #layers: Layer[] = [];

  /** The true costs are the answer, so while that is `withheld` they are not worked out at all. */
  constructor(
    private readonly name: View['layer'],
    private readonly withheld = false,
  ) {}

  work(runs: Runs, deadline: Deadline): boolean {
    const kind = KINDS[this.name];
    return runs.all.every(({ drawing, options, error }, board) => {
      if (drawing.kind !== 'maze') return true;
      const rules = !error && kind?.rules(options, board);
      if (!kind || !rules || (this.withheld && !kind.estimates)) return true;
      const key = JSON.stringify(rules);
      let held = this.#fields.get(key);
      if (!held) {
        const field = costField(drawing.finder, drawing.query(rules));
        held = { field, layer: kind.layer(field), done: this.withheld };
        this.#fields.set(key, held);
      }
      const { field, layer } = held;
      this.#layers[board] = layer;
      held.done ||= inSlices(deadline, (cells) => field.advance(cells));
      return held.done;
    });
  }

  of(board: number): Layer | undefined {
    return this.#layers[board];
  }

  release(): void {
    for (const { field } of this.#fields.values()) field.dispose();
    this.#fields.clear();
    this.#layers = [];
  }
}
