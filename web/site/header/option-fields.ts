// The controls for a search's options, shared by the rules menu and the Compare dialog.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { fillOptions, refusal, withAlgorithm } from '../../lib/options.js';
import {
  ALGORITHMS,
  type Algorithm,
  COST_MODELS,
  DIAGONALS,
  HEURISTICS,
  MISTAKES,
  type Mistake,
  type Options,
  TIE_BREAKS,
} from '../../lib/types.js';
import type { Language } from '../../locales/catalogue.js';
import { describeError } from '../../locales/errors.js';
import { en } from '../../locales/site/en.js';
import { type SiteKey, siteText } from '../../locales/site/index.js';
import { terms } from '../../locales/terms/index.js';

const CHOICES = {
  algorithm: ALGORITHMS,
  diagonal: DIAGONALS,
  costModel: COST_MODELS,
  heuristic: HEURISTICS,
  tieBreak: TIE_BREAKS,
};

type Term = Parameters<ReturnType<typeof terms>>[0];
export type Form = {
  options: Options;
  evenTerrain: boolean;
  language: Language;
  change: (options: Options) => void;
};

/** Why these options cannot run, in the page's words: the library's name its own flags. */
export function reasonAgainst(
  options: Options,
  evenTerrain: boolean,
  language: Language,
): string | undefined {
  const error = refusal(options, evenTerrain);
  if (!error) return undefined;
  const key = `why.${error.code}`;
  const algorithm = terms(language)(`algorithm.${fillOptions(options).algorithm}`);
  return key in en ? siteText(language)(key as SiteKey, { algorithm }) : describeError(error, language);
}

const reasons = (list: (string | undefined)[]) =>
  [...new Set(list)].map((reason) => (reason ? html`<span class="hint reason">${reason}</span>` : nothing));

export function choiceField(name: keyof typeof CHOICES, { options, evenTerrain, language, change }: Form) {
  const term = terms(language);
  const current = fillOptions(options)[name];
  const chosen = (value: string): Options =>
    name === 'algorithm' ? withAlgorithm(options, value as Algorithm) : { ...options, [name]: value };
  // Terrain counts against an algorithm alone: no other option could put it right.
  const even = evenTerrain || name !== 'algorithm';
  const refused = CHOICES[name].map((value) => reasonAgainst(chosen(value), even, language));
  const fixed = CHOICES[name].every((value, index) => value === current || refused[index]);
  return html`<label class="field">${term(`option.${name}`)}
    <select name=${name} ?disabled=${fixed}
      @change=${(event: Event) => change(chosen((event.target as HTMLSelectElement).value))}>
      ${CHOICES[name].map(
        (value, index) =>
          html`<option value=${value} .selected=${live(value === current)} ?disabled=${Boolean(refused[index])}>
            ${term(`${name}.${value}` as Term)}
          </option>`,
      )}
    </select>
    ${reasons(refused)}
  </label>`;
}

export function weightField({ options, language, change }: Form) {
  const refused = reasonAgainst({ ...options, weight: 2 }, true, language);
  const { weight } = fillOptions(options);
  const enter = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.reportValidity()) change({ ...options, weight: input.valueAsNumber });
  };
  return html`<label class="field">${terms(language)('option.weight')}
    <input name="weight" type="number" inputmode="decimal" min="0" step="any" required .value=${String(weight)}
      ?disabled=${Boolean(refused) && weight === 1} @change=${enter}>
    ${reasons([refused])}
  </label>`;
}

export function mistakeFields({ options, language, change }: Form) {
  const term = terms(language);
  const made = fillOptions(options).mistakes;
  const refused = reasonAgainst({ ...options, mistakes: [MISTAKES[0]] }, true, language);
  const toggle = (toggled: Mistake) =>
    change({ ...options, mistakes: MISTAKES.filter((each) => made.includes(each) !== (each === toggled)) });
  return html`<fieldset ?disabled=${Boolean(refused) && made.length === 0}>
    <legend>${siteText(language)('rules.mistakes')}</legend>
    ${reasons([refused])}
    ${MISTAKES.map(
      (mistake) =>
        html`<label class="check">
          <input type="checkbox" .checked=${live(made.includes(mistake))} @change=${() => toggle(mistake)}>
          ${term(`mistakes.${mistake}`)}
        </label>`,
    )}
  </fieldset>`;
}

export function nearestField({ options, language, change }: Form) {
  const { nearest } = fillOptions(options);
  return html`<label class="check">
    <input type="checkbox" .checked=${live(nearest)} @change=${() => change({ ...options, nearest: !nearest })}>
    <span>${terms(language)('option.nearest')}
      <span class="hint">${siteText(language)('rules.nearest')}</span></span>
  </label>`;
}
