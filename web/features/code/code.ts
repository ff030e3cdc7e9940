import { guard } from 'lit/directives/guard.js';
import { html, nothing } from 'lit/html.js';
import { isBasic } from '../../model/algorithms.js';
import { VIEW_FIELDS, viewFromText } from '../../model/scene/view.js';
import { mazeForUnit } from '../../solver/pathfinder.js';
import { button, select } from '../../ui/controls.js';
import type { Feature, Host } from '../feature.js';
import css from './code.css?raw';
import { PROGRAMS } from './fetched.js';
import type { ListingLine } from './listing.js';
import { pseudocode } from './pseudocode.js';
import { runningRoles } from './running.js';
import { codeText } from './texts/index.js';

/** The cells or nodes that the panel spells out. */
const MOST_LISTED = { maze: 64 * 64, graph: 64 };

/** The search as code, with the line that is running lit. */
export class Code implements Feature {
  readonly css = css;

  constructor(private readonly host: Host) {}

  panel(): unknown {
    const { session, language } = this.host;
    const { runs, player, drawing } = session;
    const trace = runs.main?.trace;
    if (!trace || !drawing) return nothing;
    const space = () =>
      drawing.kind === 'graph'
        ? drawing.graph
        : mazeForUnit(drawing.finder, drawing.maze, trace.options.size);
    const t = codeText(language);
    const chosen = session.view.code;
    const runnable = isBasic(trace.options.algorithm);
    const program = runnable ? PROGRAMS[chosen] : undefined;
    const { now, visited } = runningRoles(trace, player.byNeighbour);
    const listing = () => {
      const lines =
        program?.(trace, space(), drawing.nodeCount <= MOST_LISTED[drawing.kind], language) ??
        pseudocode(trace, language, drawing.kind === 'graph' ? drawing.graph : undefined);
      // Whole steps always rest on the same line, so a mistake is the one to keep in sight.
      const followed =
        lines.find(({ faulty }) => faulty && !player.byNeighbour) ?? lines.find(({ role }) => role === now);
      return lines.map((line) => {
        const { text, role, faulty } = line;
        const state = role === now ? 'now' : role && visited.includes(role) ? 'visited' : '';
        return html`<span class="line ${state} ${faulty ? 'faulty' : ''} ${line === followed ? 'followed' : ''}"
          .style=${`--indent:${Math.max(0, text.search(/\S/))}`} aria-current=${role === now || nothing}>${`${text}\n`}</span>`;
      });
    };
    const choices = VIEW_FIELDS.code.map((name): [string, string] => [name, t(`panel.${name}`)]);
    const shown = [runs, program, language, player.byNeighbour, now, [...new Set(visited)].sort().join()];
    return html`<div class="card code" part="panel code">
      <div class="heading">
        <span class="title">${t('panel')}</span>
        ${program ? button(t('copy'), () => this.#copy(program(trace, space(), true, language))) : nothing}
        ${select(t('panel.language'), choices, chosen, (value) => session.changeView(viewFromText('code', value)))}
      </div>
      <div class="scroll" tabindex="0" role="group" aria-label=${t('panel')}><code>${guard(shown, listing)}</code></div>
      ${chosen !== 'pseudocode' && !runnable ? html`<p class="detail">${t('panel.only')}</p>` : nothing}
    </div>`;
  }

  async #copy(lines: ListingLine[]): Promise<void> {
    const { host } = this;
    const tell = (key: 'copied' | 'copyFailed') => host.notify({ text: () => codeText(host.language)(key) });
    try {
      await navigator.clipboard.writeText(`${lines.map(({ text }) => text).join('\n')}\n`);
      tell('copied');
    } catch {
      getSelection()?.selectAllChildren(host.element.shadowRoot?.querySelector('code') as Node);
      tell('copyFailed');
    }
  }
}
