// What the two tabs share.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { decodeText } from '../../formats/decode-text.js';
import { chosen } from '../../page/controls.js';
import type { CheckKey } from './texts/index.js';

export type Tone = 'good' | 'bad' | 'unsure';

const SIGNS: Record<Tone, string> = { good: '✓ ', bad: '✗ ', unsure: '' };

export const verdictCard = (tone: Tone, headline: string, content: unknown = nothing) =>
  html`<div class="verdict stack ${tone}">
    <h3><span aria-hidden="true">${SIGNS[tone]}</span>${headline}</h3>
    ${content}
  </div>`;

export const paragraphs = (sentences: string[]) => sentences.map((sentence) => html`<p>${sentence}</p>`);

export function selectField<Value extends string>(
  label: string,
  choices: [value: Value, text: string][],
  current: Value,
  choose: (value: Value) => void,
  classes = '',
) {
  return html`<label class="field ${classes}">${label}
    <select @change=${(event: Event) => choose(chosen(event) as Value)}>
      ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === current)}>${text}</option>`)}
    </select>
  </label>`;
}

/** Takes a screen reader to the verdict, and scrolls the desk to it once it has been drawn. */
export function revealOutcome(): void {
  requestAnimationFrame(() => {
    const outcome = document.querySelector<HTMLElement>('.desk .outcome');
    const desk = outcome?.parentElement;
    if (!outcome || !desk) return;
    desk.scrollTop = Math.max(0, outcome.offsetTop + Math.min(outcome.offsetHeight, 240) - desk.clientHeight);
    const { top } = outcome.getBoundingClientRect();
    if (top < 0) scrollTo(0, 0);
    // This also puts away a phone's keyboard, which would cover the verdict.
    outcome.focus({ preventScroll: true });
  });
}

/** The file's text, or the key of why it is refused. */
export async function readFile(
  file: File,
  mostBytes: number,
): Promise<{ text: string } | { refusal: CheckKey }> {
  if (file.size > mostBytes) return { refusal: 'file.tooLarge' };
  const text = await file
    .arrayBuffer()
    .then(decodeText)
    .catch(() => undefined);
  return text === undefined ? { refusal: 'file.notText' } : { text };
}
