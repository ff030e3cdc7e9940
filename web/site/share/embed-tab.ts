import { keyed } from 'lit/directives/keyed.js';
import { html } from 'lit/html.js';
import { PANELS } from '../../element/panels.js';
import { checkbox, chosen } from '../../page/controls.js';
import { button } from '../../ui/controls.js';
import type { dialogText } from '../texts/index.js';

import {
  type Embedding,
  frameAddress,
  frameHeight,
  SNIPPET_KINDS,
  snippet,
  type Target,
} from './snippets.js';

type Host = {
  t: ReturnType<typeof dialogText>;
  redraw(): void;
  copyable(label: string, text: string, rows: number): unknown;
  saveGif(): void;
  /** An animation would answer the quiz. */
  withholding: boolean;
};

/** Whether the tree shows is in the link. */
const OFFERED = PANELS.filter((name) => name !== 'tree');

/** Returns the tab's template, which remembers what was chosen in it. */
export function embedTab({ t, redraw, copyable, saveGif, withholding }: Host): (target: Target) => unknown {
  const embedding: Embedding = { kind: 'iframe', panels: ['controls', 'narration'], autoplay: false };
  const set = (change: Partial<Embedding>) => {
    Object.assign(embedding, change);
    redraw();
  };
  const panel = (name: (typeof OFFERED)[number]) =>
    checkbox(t(`panel.${name}`), embedding.panels.includes(name), (on) =>
      set({ panels: PANELS.filter((each) => (each === name ? on : embedding.panels.includes(each))) }),
    );
  // A new frame each time: changing its src would add to the page's history.
  const live = (src: string, height: number) => html`<fieldset class="checks" aria-label=${t('embed.show')}>
      ${OFFERED.map(panel)} ${checkbox(t('embed.autoplay'), embedding.autoplay, (autoplay) => set({ autoplay }))}
    </fieldset>
    ${keyed(src, html`<iframe class="embed-preview" title=${t('embed.preview')} height=${height} sandbox="allow-scripts" src=${src}></iframe>`)}`;
  const picture = html`<div class="note row">
    <span class="grow wide">${t('embed.pictureHint')}</span> ${button(t('export.gif'), saveGif)}
  </div>`;
  const chooseKind = (event: Event) => set({ kind: chosen(event) as Embedding['kind'] });
  return (target) => html`<select aria-label=${t('embed.kind')} @change=${chooseKind}>
      ${SNIPPET_KINDS.filter((kind) => kind !== 'picture' || !withholding).map((kind) => html`<option value=${kind} ?selected=${kind === embedding.kind}>${t(`embed.${kind}`)}</option>`)}
    </select>
    ${copyable(t('embed.snippet'), snippet(embedding, target), 3)}
    ${embedding.kind === 'picture' ? picture : live(frameAddress(embedding, target), frameHeight(embedding, target.scene))}`;
}
