// The form that describes a set of sheets, for making and for marking alike.
import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { elementText } from '../../element/texts/index.js';
import type { Language } from '../../language/catalogue.js';
import { fillOptions } from '../../model/options/options.js';
import { algorithmName, valueName } from '../../model/options/words.js';
import { VIEW_FIELDS } from '../../model/scene/view.js';
import { terms } from '../../model/texts/terms/index.js';
import type { Options } from '../../model/types.js';
import { chosen } from '../../page/controls.js';
import { optionField } from '../../page/option-fields.js';
import { MAX_SEED } from '../../solver/generate.js';
import { withAlgorithm } from '../../solver/refusal.js';
import { GRAPH_LEVELS, LEVEL_NAMES, LEVELS } from '../sheets/levels.js';
import { GRAPH_CHOICES, hasRounds, hasScores, PAPER_CHOICES, withPaperDefaults } from '../sheets/rules.js';
import { type Homework, MAX_SHEETS } from '../sheets/sheets.js';
import { isSameSet, madeSets } from './made-sets.js';
import { teachText } from './texts/index.js';

export type SettingsForm = {
  homework: Homework;
  language: Language;
  change(changes: Partial<Homework>): void;
};

function select<Value extends string>(
  label: string,
  values: readonly Value[],
  current: string,
  name: (value: Value) => string,
  choose: (value: Value) => void,
) {
  return html`<label class="field">${label}
    <select @change=${(event: Event) => choose(chosen(event) as Value)}>
      ${values.map((value) => html`<option value=${value} .selected=${live(value === current)}>${name(value)}</option>`)}
    </select>
  </label>`;
}

export function setName({ kind, options }: Homework, language: Language): string {
  const algorithm = algorithmName(options, language);
  return kind ? teachText(language)('onGraphs', { algorithm }) : algorithm;
}

/** `unmade` names the settings on show while they are none of those sets. */
export function earlierSets({ homework, language, change }: SettingsForm, unmade: string) {
  const t = teachText(language);
  const sets = madeSets();
  if (sets.length === 0) return nothing;
  const current = sets.findIndex((set) => isSameSet(set.homework, homework));
  const name = (place: string) => {
    if (place === '-1') return unmade;
    const { madeAt, homework: made } = sets[Number(place)];
    const date = new Date(madeAt).toLocaleDateString(language, { dateStyle: 'medium' });
    return t('made', {
      date,
      seed: made.seed,
      count: made.count,
      algorithm: setName(made, language),
    });
  };
  const places = [...(current < 0 ? [-1] : []), ...sets.keys()].map(String);
  return select(t('earlier'), places, String(current), name, (place) => change(sets[Number(place)].homework));
}

export function settingsFields({ homework, language, change }: SettingsForm) {
  const [t, term] = [teachText(language), terms(language)];
  const { options: given, kind } = homework;
  const choices = kind ? GRAPH_CHOICES : PAPER_CHOICES;
  const shown: Options = { ...withPaperDefaults(given, kind), order: given.order };
  const filled = fillOptions(shown, kind);
  const number = (name: 'count' | 'seed', least: number, most: number) => html`<label class="field">${t(name)}
    <input name=${name} type="number" inputmode="numeric" required min=${least} max=${most} .value=${Number.isNaN(homework[name]) ? '' : String(homework[name])}
      @input=${({ target }: Event) => change({ [name]: (target as HTMLInputElement).valueAsNumber })}>
  </label>`;
  // Only what the teacher chose is kept, so that the defaults go on following the moves.
  const option = (name: 'diagonal' | 'costModel' | 'heuristic' | 'weight' | 'order') =>
    optionField(name, {
      options: shown,
      evenTerrain: true,
      language,
      change: (options) => change({ options: { ...given, [name]: options[name] } }),
    });
  const levelName = (level: Homework['level']) => {
    const { width, height } = (kind ? GRAPH_LEVELS : LEVELS)[level];
    return `${t(`level.${level}`)} (${kind ? t('nodes', { count: width * height }) : `${width}×${height}`})`;
  };
  const rule = (name: 'tieBreak' | 'revisit', values: readonly string[]) =>
    select(
      term(`option.${name}`),
      values,
      filled[name],
      (value) => valueName(name, value, language),
      (value) => change({ options: { ...given, [name]: value } }),
    );
  const ties = hasScores(given) ? rule('tieBreak', choices.tieBreak) : nothing;
  const common = html`${select(
    t('kind'),
    ['maze', 'graph'] as const,
    kind ?? 'maze',
    (value) => t(`kind.${value}`),
    // The two have few rules in common.
    (value) => change({ kind: value === 'graph' ? value : undefined, options: {} }),
  )}
    ${number('count', 1, MAX_SHEETS)} ${number('seed', 0, MAX_SEED)}
    ${select(t('level'), LEVEL_NAMES, homework.level, levelName, (level) => change({ level }))}
    ${select(
      term('option.algorithm'),
      choices.algorithm,
      filled.algorithm,
      (value) => valueName('algorithm', value, language),
      (value) =>
        change({
          options: withAlgorithm(
            { ...given, tieBreak: undefined, weight: undefined, revisit: undefined },
            value,
            kind,
          ),
        }),
    )}`;
  // One template for both, so that the list of kinds keeps the focus.
  const own = kind
    ? [hasRounds(given) ? nothing : rule('revisit', GRAPH_CHOICES.revisit), ties]
    : [
        option('diagonal'),
        select(
          elementText(language)('coordinates'),
          VIEW_FIELDS.coordinates,
          homework.coordinates,
          (value) => elementText(language)(`coordinates.${value}`),
          (coordinates) => change({ coordinates }),
        ),
      ];
  const more = () => html`<details class="more-rules">
      <summary>${t('moreRules')}</summary>
      <div class="fields">${option('costModel')} ${option('heuristic')} ${option('weight')} ${ties}</div>
      ${option('order')}
    </details>`;
  return html`<div class="fields">${common} ${own}</div>${kind ? nothing : more()}`;
}
