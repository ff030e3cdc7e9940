import { html } from 'lit/html.js';

const PATHS = {
  close: 'M5 5l10 10M15 5L5 15',
  menu: 'M3 5h14M3 10h14M3 15h14',
  theme: 'M17 11.5A7.2 7.2 0 1 1 8.5 3a5.6 5.6 0 0 0 8.5 8.5z',
};

export const icon = (name: keyof typeof PATHS) =>
  html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
