import { html, render } from 'lit/html.js';
import type { Language } from '../locales/catalogue.js';
import { siteText } from '../locales/site/index.js';
import { icon } from './icons.js';

export type Dialog = { close(): void; closed: Promise<void> };
type DialogSpec = { title: string; language: Language; content: HTMLElement; narrow?: boolean };

/** A modal dialog that Escape, its close button or a click outside closes. */
export function openDialog({ title, language, content, narrow = false }: DialogSpec): Dialog {
  const dialog = document.createElement('dialog');
  const close = () => dialog.close();
  dialog.className = narrow ? 'dialog narrow' : 'dialog';
  dialog.lang = language;
  dialog.setAttribute('aria-label', title);
  render(
    html`<div class="dialog-title">
        <h2>${title}</h2>
        <button type="button" class="button quiet" aria-label=${siteText(language)('close')} @click=${close}>
          ${icon('close')}
        </button>
      </div>
      <div class="dialog-body">${content}</div>`,
    dialog,
  );

  // A text selection dragged out of the dialog also ends in a click on the backdrop.
  let pressedOutside = false;
  dialog.addEventListener('pointerdown', (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener('click', (event) => {
    if (pressedOutside && event.target === dialog) close();
  });

  const closed = new Promise<void>((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve();
    });
  });
  document.body.append(dialog);
  dialog.showModal();
  return { close, closed };
}
