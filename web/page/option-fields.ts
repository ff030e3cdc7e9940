// The controls for a search's options, shared by the rules menu and the Compare dialog.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { describeProblem } from '../element/problem.js';
import type { Language } from '../language/catalogue.js';
import { isAnyAngle, isBasic } from '../model/algorithms.js';
import { fillOptions, triedDirections, unusualOptions } from '../model/options/options.js';
import {
  entryOf,
  OPTION_NAMES,
  OPTIONS,
  type OptionEntry,
  type OptionName,
  type OptionOfKind,
  type SpaceKind,
} from '../model/options/schema.js';
import { optionWords, valueName } from '../model/options/words.js';
import { terms } from '../model/texts/terms/index.js';
import type { Algorithm, Direction, Options } from '../model/types.js';
import { refusal, withAlgorithm } from '../solver/refusal.js';
import { siteText } from './texts/index.js';

export type Form = {
  options: Options;
  /** A maze, unless it says otherwise. */
  kind?: SpaceKind;
  evenTerrain: boolean;
  language: Language;
  change: (options: Options) => void;
  /** Where a list of choices is to hold only these. */
  offered?: readonly string[];
};

/** Why these options cannot run, in the page's words: the library's name its own flags. */
export function reasonAgainst(
  options: Options,
  { evenTerrain, kind, language }: Pick<Form, 'evenTerrain' | 'kind' | 'language'>,
): string | undefined {
  const error = refusal(options, evenTerrain, kind);
  return error && describeProblem(error, language);
}

/** Terrain counts against an algorithm alone: no other option could put it right. */
const reasonAgainstRule = (name: OptionName, value: unknown, form: Form) =>
  reasonAgainst({ ...form.options, [name]: value }, { ...form, evenTerrain: true });

/** A* takes every rule that the space has. What it refuses is left out, and not merely greyed. */
export function suitsSpace(name: OptionName, value: unknown, kind: SpaceKind = 'maze'): boolean {
  if (name === 'algorithm') return kind === 'maze' || isBasic(value as Algorithm);
  return !refusal({ [name]: value }, true, kind);
}

function hasChoiceIn(name: OptionName, kind?: SpaceKind): boolean {
  const entry = entryOf(name);
  const suits = (value: unknown) => suitsSpace(name, value, kind);
  if (entry.kind === 'choice') return entry.values.filter(suits).length > 1;
  if (entry.kind === 'number') return suits(entry.default + 1);
  if (entry.kind === 'flag') return suits(true);
  // The usual first direction is no choice at all.
  return entry.values.slice(entry.kind === 'sequence' ? 1 : 0).some((value) => suits([value]));
}

/** A value's name in a list of choices, where there is room for more than on a board. */
export function choiceName(name: OptionName, value: string, { kind, language }: Form): string {
  if (name === 'algorithm' && value === 'dijkstra') return siteText(language)('name.dijkstra');
  if (name === 'heuristic' && value === 'auto' && kind === 'graph')
    return siteText(language)('rules.ownEstimates');
  return valueName(name, value, language);
}

const reasons = (list: (string | undefined)[]) =>
  [...new Set(list)].map((reason) => (reason ? html`<span class="hint reason">${reason}</span>` : nothing));

function choiceField(name: OptionOfKind<'choice'>, form: Form) {
  const { options, kind, language, change } = form;
  const current = fillOptions(options, kind)[name];
  // The rules that such an algorithm accepts all come to the same.
  const isMoot = name === 'diagonal' && isAnyAngle(options.algorithm) && !refusal(options, true);
  const values: readonly string[] = isMoot
    ? [current]
    : (form.offered ?? OPTIONS[name].values).filter(
        (value) => value === current || suitsSpace(name, value, kind),
      );
  const chosen = (value: string): Options =>
    name === 'algorithm' ? withAlgorithm(options, value as Algorithm, kind) : { ...options, [name]: value };
  const refused = values.map((value) =>
    name === 'algorithm' ? reasonAgainst(chosen(value), form) : reasonAgainstRule(name, value, form),
  );
  const fixed = values.every((value, index) => value === current || refused[index]);
  return html`<label class="field">${terms(language)(`option.${name}`)}
    <select name=${name} ?disabled=${fixed}
      @change=${(event: Event) => change(chosen((event.target as HTMLSelectElement).value))}>
      ${values.map(
        (value, index) =>
          html`<option value=${value} .selected=${live(value === current)} ?disabled=${Boolean(refused[index])}>
            ${isMoot ? terms(language)('anyAngle') : choiceName(name, value, form)}
          </option>`,
      )}
    </select>
    ${reasons(refused)}
  </label>`;
}

function numberField(name: OptionOfKind<'number'>, form: Form) {
  const { options, language, change } = form;
  const { default: usual, whole }: OptionEntry & { kind: 'number' } = OPTIONS[name];
  const refused = reasonAgainstRule(name, usual + 1, form);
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

function listField(name: OptionOfKind<'list'>, form: Form) {
  const { options, kind, language, change } = form;
  const values = OPTIONS[name].values.filter((value) => suitsSpace(name, [value], kind));
  const chosen: readonly string[] = fillOptions(options)[name];
  const refused = reasonAgainstRule(name, [values[0]], form);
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
function orderField(name: 'order', form: Form) {
  const { options, language, change } = form;
  const { order } = fillOptions(options);
  const tried = triedDirections(options);
  const named = order.filter((each) => tried.includes(each));
  const refused = reasonAgainstRule(name, ['N'], form);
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

/** Nothing, for an option that the space does not have. */
export const optionField = (name: OptionName, form: Form) =>
  hasChoiceIn(name, form.kind) ? FIELDS[OPTIONS[name].kind](name as never, form) : nothing;

/** The controls of every option but those that the caller has `placed` itself: short ones first, side by side. */
export function otherFields(placed: OptionName[], form: Form) {
  const fields = (...kinds: (keyof typeof FIELDS)[]) =>
    OPTION_NAMES.filter((name) => kinds.includes(OPTIONS[name].kind) && !placed.includes(name)).map((name) =>
      optionField(name, form),
    );
  return html`<div class="fields">${fields('choice', 'number')}</div> ${fields('sequence')} ${fields('flag')} ${fields('list')}`;
}

/** The rules in which courses differ most. */
const NAMED_RULES: Record<SpaceKind, OptionName[]> = {
  maze: OPTION_NAMES.filter((name) => entryOf(name).basic && name !== 'algorithm'),
  graph: ['revisit'],
};

/** What the rules button says: the basic rules, and how many others are set. */
export function rulesLabel(options: Options, language: Language, kind: SpaceKind) {
  const filled = fillOptions(options, kind);
  const words = (names: OptionName[]) => names.flatMap((name) => optionWords(name, filled, language));
  const named = NAMED_RULES[kind];
  const basic = words(named);
  const others = words(
    unusualOptions(options, kind).filter((name) => name !== 'algorithm' && !named.includes(name)),
  ).length;
  return html`<span class="clipped">${basic.join(' · ')}</span>
    ${others > 0 ? html`<span class="count" title=${siteText(language)('rules.others')}>+${others}</span>` : nothing}`;
}
