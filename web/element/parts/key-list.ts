import { html, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/controls.js';
import type { ElementKey } from '../figure.js';
import type { Context } from './context.js';

export function keyList(context: Context): TemplateResult {
  const { t, root } = context;
  const rows = (entries: [keys: string, meaning: ElementKey][]) =>
    html`<dl>
      ${entries.map(
        ([keys, meaning]) =>
          html`<dt>${keys.split(' ').map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${t(meaning)}</dd>`,
      )}
    </dl>`;
  // The `close` event comes a frame later, and a key pressed in between would be lost.
  const close = () => {
    root.querySelector('dialog')?.close();
    context.open({ keys: false });
  };
  return html`<dialog class="card keys" aria-label=${t('keys')} @cancel=${close}>
    <div class="heading">
      <span class="title">${t('keys')}</span>${button(t('close'), close)}
    </div>
    ${rows([
      [t('key.space'), 'keys.play'],
      [', . PgUp PgDn', 'keys.step'],
      ['Home End', 'keys.ends'],
      ['N H Q', 'keys.modes'],
      ['1 2 3 4', 'keys.tools'],
      ['Ctrl+Z Ctrl+Y', 'keys.undo'],
      ['?', 'keys.help'],
    ])}
    <div class="title">${t('keys.board')}</div>
    ${rows([
      ['← ↑ → ↓', 'keys.cursor'],
      ['Enter', 'keys.enter'],
      ['Shift+→', 'keys.stroke'],
      ['Delete', 'keys.erase'],
      ['S G', 'keys.jump'],
      ['Ctrl+→', 'keys.pan'],
      ['+ - 0', 'keys.zoom'],
    ])}
  </dialog>`;
}
