import { html, nothing } from 'lit/html.js';
import { type EstimateReview, reviewEstimates } from '../../board/graph/estimates.js';
import { drawnName, givenNumber } from '../../board/graph/layout/sizes.js';
import { BOARD_LIMITS } from '../../board/graph/limits.js';
import type { Graph } from '../../model/graph.js';
import { formatCount } from '../../model/numbers.js';
import type { NodeId } from '../../model/space.js';
import type { Sentences } from '../../session/narration.js';
import { stressed } from '../../ui/controls.js';
import type { Feature, Host } from '../feature.js';
import css from './graph-estimates.css?raw';
import { rangeTexts, tellEstimates } from './sentences.js';
import { estimatesText } from './texts/index.js';

/** `rows`: the nodes that the table lists, those at fault first. */
type Found = { graph: Graph; review: EstimateReview; atFault: Set<number>; rows: number[] };

/** Is this h admissible? Consistent? Marks what is at fault, says so, and gives each h its range. */
export class GraphEstimates implements Feature {
  readonly css = css;
  #reviewed: Graph | undefined;
  #found: Found | undefined;

  constructor(private readonly host: Host) {}

  work(): boolean {
    const drawing = this.host.session.graphDrawing;
    if (!drawing || drawing.graph === this.#reviewed) return true;
    const { graph, state } = drawing;
    const review = reviewEstimates(drawing);
    this.#reviewed = graph;
    if (!review) return true;
    const ends = review.inconsistent.flatMap(({ from, to }) => [state.nodeNamed(from), state.nodeNamed(to)]);
    const atFault = new Set([...review.faults.tooHigh.keys(), ...ends]);
    const first = [...graph.nodes.slice(0, BOARD_LIMITS.nodes).keys()];
    this.#found = {
      graph,
      review,
      atFault,
      rows: [...new Set([...atFault, ...first])].slice(0, BOARD_LIMITS.nodes),
    };
    return true;
  }

  changed(): void {
    if (this.host.session.graphDrawing?.graph !== this.#reviewed) this.#found = this.#reviewed = undefined;
  }

  graphFrame(board: number) {
    return board === 0 && this.#found ? { estimates: this.#found.review.faults } : undefined;
  }

  get caption(): string {
    return estimatesText(this.host.language)('title');
  }

  /** In the middle of a search, its steps are still told, after the verdict. */
  story(told: Sentences): Sentences {
    const { session, language } = this.host;
    if (!this.#found) return told;
    const sentences = tellEstimates(this.#found.graph, this.#found.review, language);
    return session.player.step === 0 || session.player.atEnd ? sentences : [sentences[0], ...told];
  }

  nodeFacts(node: NodeId): string[] {
    const { language } = this.host;
    const range = this.#found?.review.ranges[node];
    if (!range) return [];
    const [admissible, consistent] = rangeTexts(range, language);
    const t = estimatesText(language);
    return [t('fact.admissible', { range: admissible }), t('fact.consistent', { range: consistent })];
  }

  panel(): unknown {
    if (!this.#found) return nothing;
    const { language } = this.host;
    const { graph, review, atFault, rows } = this.#found;
    const t = estimatesText(language);
    const row = (node: number) => {
      const { name, h = 0 } = graph.nodes[node];
      const [admissible, consistent] = rangeTexts(review.ranges[node], language);
      const cell = (range: string, isOutside: boolean) =>
        isOutside
          ? html`<td class="longer"><span role="img" aria-label=${t('outside')}>✗</span> ${range}</td>`
          : html`<td>${range}</td>`;
      const { least, most } = review.ranges[node];
      return html`<tr>
        <th scope="row" title=${name}>${drawnName(name)}</th><td>${givenNumber(h)}</td>
        ${cell(admissible, review.faults.tooHigh.has(node))} ${cell(consistent, atFault.has(node) && (h < least || h > most))}
      </tr>`;
    };
    const unlisted = graph.nodes.length - rows.length;
    const heads = [t('column.node'), 'h', t('column.admissible'), t('column.consistent')];
    return html`<div class="card estimates" part="panel">
      <p class="verdict ${review.consistent ? 'shortest' : 'longer'}">${stressed(tellEstimates(graph, review, language)[0])}</p>
      <div class="scroll" tabindex="0" role="group" aria-label=${t('title')}>
        <table>
          <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
          <tbody>${rows.map(row)}</tbody>
        </table>
        <p class="detail">${unlisted > 0 ? t('unlisted', { count: formatCount(unlisted) }) : nothing} ${t('ranges')}</p>
      </div>
    </div>`;
  }
}
