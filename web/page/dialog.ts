import { html, render } from 'lit/html.js';
import type { Language } from '../language/catalogue.js';
import { adoptStyles } from '../ui/adopt-styles.js';
import { icon } from './controls.js';
import styles from './dialogs.css?raw';
import { siteText } from './texts/index.js';

adoptStyles(document, styles);

export type Dialog = { redraw(): void; close(): void; closed: Promise<unknown> };
type DialogSpec = {
  title: string;
  language: Language;
  narrow?: boolean;
  /** Closes it. */
  until?: AbortSignal;
};

/** A modal dialog that Escape, its close button or a click outside closes. */
export function openDialog({ title, language, narrow, until }: DialogSpec, content: () => unknown): Dialog {
  const dialog = document.createElement('dialog');
  const close = () => dialog.close();
  const redraw = () =>
    render(
      html`<div class="dialog-title">
          <h2>${title}</h2>
          <button type="button" class="button quiet" aria-label=${siteText(language)('close')} @click=${close}>
            ${icon('close')}
          </button>
        </div>
        <div class="dialog-body">${content()}</div>`,
      dialog,
    );
  dialog.className = narrow ? 'dialog narrow' : 'dialog';
  dialog.lang = language;
  dialog.setAttribute('aria-label', title);
  redraw();

  // A text selection dragged out of the dialog also ends in a click on the backdrop.
  let pressedOutside = false;
  dialog.addEventListener('pointerdown', (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener('click', (event) => pressedOutside && event.target === dialog && close());
  dialog.addEventListener('close', () => dialog.remove());
  until?.addEventListener('abort', close);
  document.body.append(dialog);
  dialog.showModal();
  return { redraw, close, closed: new Promise((resolve) => dialog.addEventListener('close', resolve)) };
}
