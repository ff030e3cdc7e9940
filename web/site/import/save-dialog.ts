import { html } from 'lit';
import { importText } from '../../formats/texts/index.js';
import type { Language } from '../../language/catalogue.js';
import { describeError } from '../../model/describe-error.js';
import { openDialog } from '../../page/dialog.js';
import { download } from '../../page/download.js';
import type { Page } from '../../page/page.js';
import { button } from '../../ui/controls.js';
import { type Saving, type SavingGroup, savingsOf } from './savings.js';

type Output = { text: string; problem?: string; warning?: string };

const MOST_SHOWN = 20_000;

function write(saving: Saving, language: Language): Output {
  const output: Output = { text: '' };
  try {
    output.text = saving.write((loss) => {
      output.warning = describeError(loss, language);
    });
    if (!output.text) output.problem = importText(language)('nothing-to-copy');
  } catch (error) {
    output.problem = describeError(error, language);
  }
  return output;
}

export async function showSaveDialog(page: Page): Promise<void> {
  await page.figure.ready;
  const { scene, language } = page;
  const t = importText(language);
  // The path is the answer to a quiz.
  const groups = savingsOf(scene, page.figure.result?.path ?? [], language).filter(
    ({ isPath }) => !isPath || !page.session.withholding,
  );
  const savings = groups.flatMap((group) =>
    group.savings.map((saving) => ({ ...saving, isPath: group.isPath })),
  );
  let [choice] = savings;
  let output = write(choice, language);
  let status = '';

  const choose = ({ target }: Event) => {
    choice = savings[(target as HTMLSelectElement).selectedIndex];
    output = write(choice, language);
    status = '';
    dialog.redraw();
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(output.text);
      status = t('copied');
    } catch {
      status = t('copy-failed');
    }
    dialog.redraw();
  };
  const group = ({ label, savings }: SavingGroup) => html`<optgroup label=${label}>
    ${savings.map(({ format, label }) => html`<option value=${format}>${label}</option>`)}
  </optgroup>`;

  const dialog = openDialog({ title: t('save-title'), language, until: page.unchanged }, () => {
    const { text, problem = '', warning = '' } = output;
    return html`<div class="stack">
      <label class="field">${t('what')}
        <select @change=${choose}>${groups.map(group)}</select></label>
      <p class="error" role="alert" .textContent=${problem}></p>
      <p class="warning" role="alert" .textContent=${warning}></p>
      <textarea readonly rows="10" wrap=${choice.isPath ? 'soft' : 'off'} aria-label=${t('preview')}
        ?hidden=${!text} .value=${text.slice(0, MOST_SHOWN)}></textarea>
      <div class="actions">
        <span class="hint grow" role="status">${status || (text.length > MOST_SHOWN ? t('cut-preview') : '')}</span>
        ${button(t('copy'), copy, { disabled: !text })}
        ${button(t('download'), () => download(choice.file, text), { look: 'primary', disabled: !text })}
      </div>
    </div>`;
  });
}
