// The small parts that the header, the notices and the dialogs are made of.
import { html } from 'lit/html.js';

const PATHS = {
  close: 'M5 5l10 10M15 5L5 15',
  pencil: 'M4 16l1-4 8-8 3 3-8 8z',
  menu: 'M3 5h14M3 10h14M3 15h14',
  theme: 'M17 11.5A7.2 7.2 0 1 1 8.5 3a5.6 5.6 0 0 0 8.5 8.5z',
};

export const icon = (name: keyof typeof PATHS) =>
  html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;

export const chosen = (event: Event): string => (event.target as HTMLInputElement).value;

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => void) {
  const change = (event: Event) => set((event.target as HTMLInputElement).checked);
  return html`<label class="check"><input type="checkbox" .checked=${checked} @change=${change}>${label}</label>`;
}

export const noticeRow = (kind: 'note' | 'warning' | 'error', text: string, buttons: unknown) =>
  html`<div class="${kind} notice row">
    <span class="grow" role=${kind === 'note' ? 'status' : 'alert'}>${text}</span>${buttons}
  </div>`;
