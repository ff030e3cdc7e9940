import { html, nothing } from 'lit/html.js';
import type { Language } from '../../../language/catalogue.js';
import { icon } from '../../../page/controls.js';
import { checkText } from '../texts/index.js';
import type { LearnerProgram } from './store.js';

type Actions = { focus(name: string): void; remove(name: string): void };

/** The files of a program that has several. The one in the editor is the one that is checked. */
export function fileList({ name, files }: LearnerProgram, language: Language, { focus, remove }: Actions) {
  const t = checkText(language);
  const others = Object.keys(files);
  if (others.length === 0) return nothing;
  const item = (file: string) =>
    file === name
      ? html`<li aria-current="true"><span>${file}</span></li>`
      : html`<li>
          <button type="button" class="button quiet" title=${t('files.focus', { file })} @click=${() => focus(file)}>${file}</button>
          <button type="button" class="button quiet" aria-label=${t('files.remove', { file })} @click=${() => remove(file)}>${icon('close')}</button>
        </li>`;
  return html`<ul class="program-files" aria-label=${t('files')}>${[name ?? [], others].flat().sort().map(item)}</ul>`;
}
