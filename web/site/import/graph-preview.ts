import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Graph } from '../../model/graph.js';
import type { DialogText } from '../texts/index.js';

/** The graph as the page will draw it, before any search. */
export function graphPreview(graph: Graph, t: DialogText) {
  const size = { nodes: graph.nodes.length, edges: graph.edges.length };
  return html`<div>
    <star-maze class="import-graph" bare panels="" theme=${document.documentElement.dataset.theme ?? 'light'}
      .scene=${guard([graph], () => ({ graph, options: {} }))}></star-maze>
    <p class="hint import-caption"><b>${t('graph.size', size)}</b></p>
  </div>`;
}
