import { keyed } from 'lit/directives/keyed.js';
import { html } from 'lit/html.js';
import { PANELS } from '../../element/panels.js';
import { checkbox, chosen } from '../../page/controls.js';
import { button } from '../../ui/controls.js';
import type { DialogKey, dialogText } from '../texts/index.js';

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
  saveScript(): void;
  /** The address beside which embed.html and starmaze.js lie, if there is one. */
  base: string | undefined;
  /** An animation would answer the quiz. */
  withholding: boolean;
};

/** Whether the tree shows is in the link. */
const OFFERED = PANELS.filter((name) => name !== 'tree');

/** Returns the tab's template, which remembers what was chosen in it. */
export function embedTab(host: Host): (target: Target) => unknown {
  const { t, redraw, copyable, saveGif, saveScript, base, withholding } = host;
  const kinds = SNIPPET_KINDS.filter(
    (kind) => (kind !== 'picture' || !withholding) && (kind !== 'iframe' || base),
  );
  const embedding: Embedding = { kind: kinds[0], panels: ['controls', 'narration'], autoplay: false };
  const set = (change: Partial<Embedding>) => {
    Object.assign(embedding, change);
    redraw();
  };
  const panel = (name: (typeof OFFERED)[number]) =>
    checkbox(t(`panel.${name}`), embedding.panels.includes(name), (on) =>
      set({ panels: PANELS.filter((each) => (each === name ? on : embedding.panels.includes(each))) }),
    );
  const choices = () => html`<fieldset class="checks" aria-label=${t('embed.show')}>
    ${OFFERED.map(panel)} ${checkbox(t('embed.autoplay'), embedding.autoplay, (autoplay) => set({ autoplay }))}
  </fieldset>`;
  const toUpload = (hint: DialogKey, label: DialogKey, save: () => void) => html`<div class="note row">
    <span class="grow wide">${t(hint)}</span> ${button(t(label), save)}
  </div>`;
  function below(target: Target) {
    if (embedding.kind === 'picture')
      return toUpload(base ? 'embed.pictureHint' : 'embed.plainPictureHint', 'export.gif', saveGif);
    if (!base) return [choices(), toUpload('embed.scriptHint', 'embed.saveScript', saveScript)];
    const src = frameAddress(embedding, target, base);
    const height = frameHeight(embedding, target.scene);
    // A new frame each time: changing its src would add to the page's history.
    const preview = html`<iframe class="embed-preview" title=${t('embed.preview')} height=${height} sandbox="allow-scripts" src=${src}></iframe>`;
    return [choices(), keyed(src, preview)];
  }
  const chooseKind = (event: Event) => set({ kind: chosen(event) as Embedding['kind'] });
  return (target) => html`<select aria-label=${t('embed.kind')} @change=${chooseKind}>
      ${kinds.map((kind) => html`<option value=${kind} ?selected=${kind === embedding.kind}>${t(`embed.${kind}`)}</option>`)}
    </select>
    ${copyable(t('embed.snippet'), snippet(embedding, target, base), 3)} ${below(target)}`;
}
