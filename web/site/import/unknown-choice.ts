import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ImportText } from '../../formats/texts/index.js';
import { UNKNOWNS, type Unknown } from '../../formats/unknown.js';

/** Asks what becomes of whatever a file leaves neither wall nor floor. */
export function unknownChoice(
  legend: string,
  value: Unknown | undefined,
  set: (value: Unknown) => void,
  t: ImportText,
) {
  const option = (one: Unknown) =>
    html`<label class="check"><input type="radio" name="import-unknown" .checked=${live(one === value)}
      @change=${() => set(one)}>${t(`role.${one}`)}</label>`;
  return html`<fieldset><legend>${legend}</legend><div class="import-tiles">${UNKNOWNS.map(option)}</div></fieldset>`;
}
