// The controls for a search's options, shared by the rules menu and the Compare dialog.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { describeProblem } from '../element/problem.js';
import type { Language } from '../language/catalogue.js';
import { isAnyAngle } from '../model/algorithms.js';
import { fillOptions, triedDirections, unusualOptions } from '../model/options/options.js';
import {
  entryOf,
  OPTION_NAMES,
  OPTIONS,
  type OptionEntry,
  type OptionName,
  type OptionOfKind,
} from '../model/options/schema.js';
import { optionWords, valueName } from '../model/options/words.js';
import { terms } from '../model/texts/terms/index.js';
import type { Algorithm, Direction, Options } from '../model/types.js';
import { refusal, withAlgorithm } from '../solver/refusal.js';
import { siteText } from './texts/index.js';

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
  return error && describeProblem(error, language);
}

const reasons = (list: (string | undefined)[]) =>
  [...new Set(list)].map((reason) => (reason ? html`<span class="hint reason">${reason}</span>` : nothing));

function choiceField(name: OptionOfKind<'choice'>, { options, evenTerrain, language, change }: Form) {
  const current = fillOptions(options)[name];
  // The rules that such an algorithm accepts all come to the same.
  const isMoot = name === 'diagonal' && isAnyAngle(options.algorithm) && !refusal(options, true);
  const values: readonly string[] = isMoot ? [current] : OPTIONS[name].values;
  const chosen = (value: string): Options =>
    name === 'algorithm' ? withAlgorithm(options, value as Algorithm) : { ...options, [name]: value };
  // Terrain counts against an algorithm alone: no other option could put it right.
  const even = evenTerrain || name !== 'algorithm';
  const refused = values.map((value) => reasonAgainst(chosen(value), even, language));
  const fixed = values.every((value, index) => value === current || refused[index]);
  return html`<label class="field">${terms(language)(`option.${name}`)}
    <select name=${name} ?disabled=${fixed}
      @change=${(event: Event) => change(chosen((event.target as HTMLSelectElement).value))}>
      ${values.map(
        (value, index) =>
          html`<option value=${value} .selected=${live(value === current)} ?disabled=${Boolean(refused[index])}>
            ${isMoot ? terms(language)('anyAngle') : valueName(name, value, language)}
          </option>`,
      )}
    </select>
    ${reasons(refused)}
  </label>`;
}

function numberField(name: OptionOfKind<'number'>, { options, language, change }: Form) {
  const { default: usual, whole }: OptionEntry & { kind: 'number' } = OPTIONS[name];
  const refused = reasonAgainst({ ...options, [name]: usual + 1 }, true, language);
  const current = fillOptions(options)[name];
  const enter = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.reportValidity()) change({ ...options, [name]: input.valueAsNumber });
  };
  return html`<label class="field">${terms(language)(`option.${name}`)}
    <input name=${name} type="number" inputmode=${whole ? 'numeric' : 'decimal'} min=${whole?.[0] ?? 0} max=${whole?.[1] ?? nothing}
      step=${whole ? 1 : 'any'} required .value=${String(current)}
      ?disabled=${Boolean(refused) && current === usual} @change=${enter}>
    ${reasons([refused])}
  </label>`;
}

function flagField(name: OptionOfKind<'flag'>, { options, language, change }: Form) {
  const isOn = fillOptions(options)[name];
  return html`<label class="check">
    <input type="checkbox" .checked=${live(isOn)} @change=${() => change({ ...options, [name]: !isOn })}>
    <span>${terms(language)(`option.${name}`)}
      <span class="hint">${siteText(language)(`rules.${name}`)}</span></span>
  </label>`;
}

function listField(name: OptionOfKind<'list'>, { options, language, change }: Form) {
  const { values } = OPTIONS[name];
  const chosen: readonly string[] = fillOptions(options)[name];
  const refused = reasonAgainst({ ...options, [name]: [values[0]] }, true, language);
  const toggle = (toggled: string) =>
    change({ ...options, [name]: values.filter((each) => chosen.includes(each) !== (each === toggled)) });
  return html`<fieldset ?disabled=${Boolean(refused) && chosen.length === 0}>
    <legend>${siteText(language)(`rules.${name}`)}</legend>
    ${reasons([refused])}
    ${values.map(
      (value) =>
        html`<label class="check">
          <input type="checkbox" .checked=${live(chosen.includes(value))} @change=${() => toggle(value)}>
          ${valueName(name, value, language)}
        </label>`,
    )}
  </fieldset>`;
}

/** Arrows that keep their places, each with its turn. A tap gives one the next turn, or takes that back. */
function orderField(name: 'order', { options, language, change }: Form) {
  const { order } = fillOptions(options);
  const tried = triedDirections(options);
  const named = order.filter((each) => tried.includes(each));
  const refused = reasonAgainst({ ...options, order: ['N'] }, true, language);
  const tap = (tapped: Direction) =>
    change({
      ...options,
      order: named.includes(tapped) ? named.filter((each) => each !== tapped) : [...named, tapped],
    });
  return html`<fieldset name=${name} ?disabled=${Boolean(refused) && order.length === 0}>
    <legend>${terms(language)(`option.${name}`)}</legend>
    <span class="hint">${refused ?? siteText(language)(`rules.${name}`)}</span>
    <div class="turns">${triedDirections({ ...options, order: [] }).map(
      (each) =>
        html`<button type="button" class="button" value=${each} aria-pressed=${named.includes(each)}
          @click=${() => tap(each)}>${valueName(name, each, language)} ${tried.indexOf(each) + 1}</button>`,
    )}</div>
  </fieldset>`;
}

const FIELDS = {
  choice: choiceField,
  number: numberField,
  flag: flagField,
  list: listField,
  sequence: orderField,
};

export const optionField = (name: OptionName, form: Form) => FIELDS[OPTIONS[name].kind](name as never, form);

/** The controls of every option but those that the caller has `placed` itself: short ones first, side by side. */
export function otherFields(placed: OptionName[], form: Form) {
  const fields = (...kinds: (keyof typeof FIELDS)[]) =>
    OPTION_NAMES.filter((name) => kinds.includes(OPTIONS[name].kind) && !placed.includes(name)).map((name) =>
      optionField(name, form),
    );
  return html`<div class="fields">${fields('choice', 'number')}</div> ${fields('sequence')} ${fields('flag')} ${fields('list')}`;
}

/** What the rules button says: the basic rules, and how many others are set. */
export function rulesLabel(options: Options, language: Language) {
  const words = (names: OptionName[]) => names.flatMap((name) => optionWords(name, options, language));
  const basic = words(OPTION_NAMES.filter((name) => entryOf(name).basic && name !== 'algorithm'));
  const others = words(unusualOptions(options).filter((name) => !entryOf(name).basic)).length;
  return html`<span class="clipped">${basic.join(' · ')}</span>
    ${others > 0 ? html`<span class="count" title=${siteText(language)('rules.others')}>+${others}</span>` : nothing}`;
}
