// Shows which columns of the class's spreadsheet were taken, and lets the teacher change them.
import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import type { Language } from '../../language/catalogue.js';
import { chosen } from '../../page/controls.js';
import type { ClassAnswers } from '../marking/answers.js';
import { type ChosenColumns, columnLabel, labelsOf } from '../marking/columns.js';
import { teachText } from './texts/index.js';

export function columnFields(
  { headings, columns }: ClassAnswers,
  language: Language,
  choose: (changes: ChosenColumns) => void,
) {
  const t = teachText(language);
  const places = [...headings.keys()];
  const field = (role: 'name' | 'sheet' | 'steps') => {
    const taken = columns[role];
    const current = taken.length === 1 ? String(taken[0]) : '';
    const change = (event: Event) =>
      choose({ [role]: chosen(event) === '' ? taken : [Number(chosen(event))] });
    // None is taken yet, or several are: a name in two parts, or a column for each step.
    const unlisted = html`<option value="" .selected=${live(true)}>${labelsOf(taken, headings) || '–'}</option>`;
    return html`<label class="field">${t(`column.${role}`)}
      <select name="${role}-column" @change=${change}>
        ${current === '' ? unlisted : nothing}
        ${places.map((place) => html`<option value=${place} .selected=${live(String(place) === current)}>${columnLabel(place, headings)}</option>`)}
      </select>
    </label>`;
  };
  const { name, sheet, steps, kept } = columns;
  const others = places.filter(
    (place) => kept.includes(place) || ![...name, ...sheet, ...steps].includes(place),
  );
  const box = (place: number) => {
    const toggle = () => choose({ kept: places.filter((each) => kept.includes(each) !== (each === place)) });
    return html`<label class="check"><input type="checkbox" .checked=${live(kept.includes(place))} @change=${toggle}>${columnLabel(place, headings)}</label>`;
  };
  const keptColumns = html`<details>
    <summary>${t('column.kept', { columns: labelsOf(kept, headings) || '–' })}</summary>
    <div class="row">${others.map(box)}</div>
  </details>`;
  return html`<div class="fields columns">${field('name')} ${field('sheet')} ${field('steps')}</div>
    ${others.length > 0 ? keptColumns : nothing}`;
}
