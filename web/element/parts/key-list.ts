import { html, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/controls.js';
import type { Context } from './context.js';
import { toolsOf } from './top-bar.js';

export function keyList(context: Context): TemplateResult {
  const { t, root } = context;
  const tools = toolsOf(context);
  const rows = (entries: [keys: string, meaning: string][]) =>
    html`<dl>
      ${entries.map(
        ([keys, meaning]) =>
          html`<dt>${keys.split(' ').map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${meaning}</dd>`,
      )}
    </dl>`;
  const onMaze: [string, string][] = [
    ['← ↑ → ↓', t('keys.cursor')],
    ['Enter', t('keys.enter')],
    ['Shift+→', t('keys.stroke')],
    ['Delete', t('keys.erase')],
  ];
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
      [t('key.space'), t('keys.play')],
      [', . PgUp PgDn', t('keys.step')],
      ['Home End', t('keys.ends')],
      ['N H Q', t('keys.modes')],
      context.stage.ground
        ? ['1 2 3', tools.map(({ label }) => label).join(' · ')]
        : ['1 2 3 4', t('keys.tools')],
      ['Ctrl+Z Ctrl+Y', t('keys.undo')],
      ['?', t('keys.help')],
    ])}
    <div class="title">${t('keys.board')}</div>
    ${rows([
      ...(context.stage.ground?.keyList ?? onMaze),
      ['S G', t('keys.jump')],
      ['Ctrl+→', t('keys.pan')],
      ['+ - 0', t('keys.zoom')],
    ])}
  </dialog>`;
}
