import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { sentenceParts } from '../language/stress.js';

const ICONS = {
  play: 'M8 5.5v13l11-6.5z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
  back: 'm14 7-5 5 5 5',
  forward: 'm10 7 5 5-5 5',
  restart: 'M7 7v10M17 7l-6 5 6 5',
  undo: 'M9 6 5 10l4 4M5 10h9a4.5 4.5 0 0 1 0 9h-3',
  redo: 'm15 6 4 4-4 4M19 10h-9a4.5 4.5 0 0 0 0 9h3',
  zoomIn: 'M6 12h12M12 6v12',
  zoomOut: 'M6 12h12',
  fit: 'M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4',
  pan: 'M4 12h16M12 4v16M10 6l2-2 2 2M10 18l2 2 2-2M6 10l-2 2 2 2M18 10l2 2-2 2',
  more: 'M5 8h14M5 16h14M9 5.5v5M15 13.5v5',
};

type ButtonState = {
  /** A class, which the page's or the element's style sheet draws. */
  look?: 'primary' | 'quiet' | 'chip' | 'icon';
  /** Its name, where it shows no words. */
  label?: string;
  disabled?: boolean;
  /** Like `disabled`, but it keeps its place in the tab order, so the focus is not lost on reaching the last step. */
  idle?: boolean;
  pressed?: boolean;
  expanded?: boolean;
};

export function button(
  content: unknown,
  press: (event: Event) => void,
  state: ButtonState = {},
): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class="button ${state.look ?? ''}"
    aria-label=${state.label ?? nothing}
    title=${state.label ?? nothing}
    ?disabled=${state.disabled}
    aria-disabled=${state.idle ?? nothing}
    aria-pressed=${state.pressed ?? nothing}
    aria-expanded=${state.expanded ?? nothing}
    @click=${(event: Event) => state.idle || press(event)}
  >${content}</button>`;
}

export function iconButton(
  icon: keyof typeof ICONS,
  label: string,
  press: () => void,
  state?: ButtonState,
): TemplateResult {
  const picture = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>`;
  return button(picture, () => press(), { look: 'icon', label, ...state });
}

export function select(
  label: string,
  choices: [value: string, text: string][],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select
    aria-label=${label}
    title=${label}
    @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}
  >
    ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}

/** Turns the `<b>` marks of our own sentences into elements, and leaves everything else as text. */
export function stressed(sentence: string): unknown[] {
  return sentenceParts(sentence).map((part, place) => (place % 2 ? html`<b>${part}</b>` : part));
}

/** Large numbers, each over its name. */
export function statistics(entries: [name: string, value: string | undefined][]): TemplateResult {
  return html`<dl>${entries.map(([name, value]) => (value ? html`<div><dt>${name}</dt><dd>${value}</dd></div>` : nothing))}</dl>`;
}
