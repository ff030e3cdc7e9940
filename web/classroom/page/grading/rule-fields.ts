// What the teacher fixes once for the whole class.
import { html } from 'lit/html.js';
import { selectField } from '../../../check/page/parts.js';
import { CONVENTION_VALUES, NONE_OF_THESE } from '../../../check/program/choices.js';
import { type ConventionName, describeConvention } from '../../../check/program/index.js';
import { TEXT_ENCODINGS } from '../../../formats/encodings.js';
import type { Language } from '../../../language/catalogue.js';
import { checkbox, chosen } from '../../../page/controls.js';
import { MAX_SEED } from '../../../solver/generate.js';
import type { GradingRules } from '../../grading/grader.js';
import { gradeText } from './texts/index.js';

const TYPED = ['call', 'wall', 'floor'] as const;

export function ruleFields(rules: GradingRules, language: Language, change: (rules: GradingRules) => void) {
  const t = gradeText(language);
  const words = (name: ConventionName, value = '') => describeConvention(name, value, language);
  const fix = (name: ConventionName, value: string) => {
    const given = Object.entries({ ...rules.conventions, [name]: value }).filter(([, each]) => each !== '');
    change({ ...rules, conventions: Object.fromEntries(given) });
  };
  const choice = (name: ConventionName) => {
    const values = CONVENTION_VALUES[name].filter((value) => value !== NONE_OF_THESE);
    return selectField(
      words(name).name,
      [['', t('inferred')], ...values.map((value): [string, string] => [value, words(name, value).value])],
      rules.conventions[name] ?? '',
      (value) => fix(name, value),
    );
  };
  const typed = (name: (typeof TYPED)[number]) => html`<label class="field">${words(name).name}
    <input name=${name} autocapitalize="off" spellcheck="false" placeholder=${t('inferred')} .value=${rules.conventions[name] ?? ''}
      @change=${(event: Event) => fix(name, chosen(event).trim())}>
  </label>`;
  const setSeed = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.reportValidity()) change({ ...rules, seed: input.valueAsNumber });
  };
  const fixed = Object.entries(rules.conventions).map(
    ([name, value]) => words(name as ConventionName, value).value,
  );
  return html`${checkbox(t('terrain'), rules.terrain, (terrain) => change({ ...rules, terrain }))}
    <details>
      <summary>${t('rules')} <span class="hint">${fixed.join(' · ')}</span></summary>
      <div class="fields">
        ${(Object.keys(CONVENTION_VALUES) as ConventionName[]).map(choice)} ${TYPED.map(typed)}
        <label class="field">${t('seed')}
          <input name="seed" type="number" inputmode="numeric" required min="0" max=${MAX_SEED} .value=${String(rules.seed)} @change=${setSeed}>
        </label>
        ${selectField(
          t('encoding'),
          TEXT_ENCODINGS.filter((name) => !name.startsWith('utf')).map((name) => [name, name.toUpperCase()]),
          rules.encoding,
          (encoding) => change({ ...rules, encoding }),
        )}
      </div>
    </details>`;
}
