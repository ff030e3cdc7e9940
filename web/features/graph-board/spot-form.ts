import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Spot } from '../../board/graph/input/spots.js';
import { BOARD_LIMITS } from '../../board/graph/limits.js';
import { type Graph, MAX_EDGE_COST } from '../../model/graph.js';
import { formatCount } from '../../model/numbers.js';
import {
  EDGE_TURNS,
  type EdgeTurn,
  type Edited,
  renameNode,
  setEdgeCost,
  setEstimate,
  setStart,
  toggleGoal,
  turnEdge,
} from '../../session/graph-edits.js';
import { button, select } from '../../ui/controls.js';
import type { Host } from '../feature.js';
import type { EditRefusal, GraphEditor } from './graph-editor.js';
import { edgeTitle } from './spot-facts.js';
import { graphBoardText } from './texts/index.js';

type Field = 'name' | 'h' | 'cost';

const EDITS = { name: renameNode, h: setEstimate, cost: setEdgeCost };

export const refusalText = ({ language }: Host, refusal: EditRefusal): string =>
  graphBoardText(language)(`refusal.${refusal}`, { ...BOARD_LIMITS, most: formatCount(MAX_EDGE_COST) });

/** The fields of the node or edge that is picked. A value counts once it is entered or left; a bad one stays to be mended. */
export class SpotForm {
  #problem: { about: Spot; refusal: EditRefusal; field?: Field | undefined } | undefined;

  constructor(
    private readonly host: Host,
    private readonly editor: GraphEditor,
    /** Lets go of what is picked, and gives the focus back to the board. */
    private readonly close: () => void,
  ) {}

  render(graph: Graph, spot: Spot, side: 'top' | 'bottom'): unknown {
    const t = graphBoardText(this.host.language);
    const problem = this.#problem?.about === spot ? this.#problem : undefined;
    const isNode = spot.list === 'nodes';
    const remove = () => {
      this.#report(spot, this.editor.remove(spot));
      if (!this.#problem) this.close();
    };
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || event.isComposing) return;
      event.preventDefault();
      this.close();
    };
    const form = html`<div class="card spot-form at-${side}" role="group" aria-label=${t(`form.${spot.list}`)} @keydown=${closeOnEscape}>
      <div class="group">${isNode ? this.#nodeFields(graph, spot) : this.#edgeFields(graph, spot)}</div>
      <div class="group">
        ${isNode ? this.#endButtons(graph, spot) : nothing} ${button(t('remove'), remove)}
        ${button('✕', this.close, { label: t('close'), look: 'icon' })}
      </div>
      ${problem ? html`<p id="spot-problem" role="alert">${refusalText(this.host, problem.refusal)}</p>` : nothing}
    </div>`;
    return keyed(spot, form);
  }

  /** Enters what has been typed and not yet left. False if something in the form is refused. */
  flush(): boolean {
    const inputs = this.host.element.shadowRoot?.querySelectorAll<HTMLInputElement>('.spot-form input') ?? [];
    return [...inputs].every((input) => this.#enter(input));
  }

  #nodeFields(graph: Graph, spot: Spot): TemplateResult {
    const { name, h = 0 } = graph.nodes[spot.index];
    return html`${this.#field(spot, 'name', name)} ${this.#field(spot, 'h', String(h))}`;
  }

  #endButtons(graph: Graph, spot: Spot): TemplateResult {
    const t = graphBoardText(this.host.language);
    const { name } = graph.nodes[spot.index];
    const toggle = (label: string, pressed: boolean, edit: (graph: Graph, node: number) => Edited) =>
      button(
        label,
        () =>
          this.#report(
            spot,
            this.editor.apply((each) => edit(each, spot.index)),
          ),
        { pressed },
      );
    return html`${toggle(t('start'), name === graph.start, setStart)} ${toggle(t('goal'), graph.goals.includes(name), toggleGoal)}`;
  }

  #edgeFields(graph: Graph, spot: Spot): TemplateResult {
    const { from, to, cost, bothWays } = graph.edges[spot.index];
    const choices = EDGE_TURNS.map((turn): [string, string] => [
      turn,
      edgeTitle({
        ...(turn === 'backward' ? { from: to, to: from } : { from, to }),
        bothWays: turn === 'both',
      }),
    ]);
    const turn = (value: string) =>
      this.#report(
        spot,
        this.editor.apply((each) => turnEdge(each, spot.index, value as EdgeTurn)),
      );
    return html`${this.#field(spot, 'cost', String(cost))}
      ${select(graphBoardText(this.host.language)('direction'), choices, bothWays ? 'both' : 'forward', turn)}`;
  }

  #field(spot: Spot, field: Field, value: string): TemplateResult {
    const isBad = this.#problem?.about === spot && this.#problem.field === field;
    const closeOnEnter = ({ key, isComposing }: KeyboardEvent) =>
      key === 'Enter' && !isComposing && this.flush() && this.close();
    return html`<label class=${field}>${graphBoardText(this.host.language)(field)}
      <input name=${field} value=${value} inputmode=${field === 'name' ? 'text' : 'decimal'} enterkeyhint="done"
        autocomplete="off" autocapitalize="off" spellcheck="false"
        aria-invalid=${isBad} aria-describedby=${isBad ? 'spot-problem' : nothing}
        @change=${({ target }: Event) => this.editor.picked === spot && this.#enter(target as HTMLInputElement)}
        @keydown=${closeOnEnter} />
    </label>`;
  }

  #enter(input: HTMLInputElement): boolean {
    const [spot, field] = [this.editor.picked, input.name as Field];
    if (!spot) return true;
    const isNew = input.value !== input.defaultValue;
    const refusal = isNew
      ? this.editor.apply((graph) => EDITS[field](graph, spot.index, input.value))
      : undefined;
    if (refusal || this.#problem?.field === field) this.#report(spot, refusal, field);
    return !refusal;
  }

  #report(about: Spot, refusal: EditRefusal | undefined, field?: Field): void {
    this.#problem = refusal && { about, refusal, field };
    this.host.wake();
  }
}
