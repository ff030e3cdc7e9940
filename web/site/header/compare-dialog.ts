import { html, nothing } from 'lit/html.js';
import { MAX_COMPARED } from '../../model/limits.js';
import { fillOptions, optionsFromText, optionsToText } from '../../model/options/options.js';
import type { SpaceKind } from '../../model/options/schema.js';
import type { Algorithm, Options } from '../../model/types.js';
import { icon } from '../../page/controls.js';
import { openDialog } from '../../page/dialog.js';
import { type Form, optionField, otherFields } from '../../page/option-fields.js';
import type { Page } from '../../page/page.js';
import { Task } from '../../page/work/task.js';
import { sameSearch, setupOfBoards } from '../../session/comparison.js';
import { lineUp } from '../../solver/line-up.js';
import { withAlgorithm } from '../../solver/refusal.js';
import { button } from '../../ui/controls.js';
import { dialogText } from '../texts/index.js';

const FEWEST = 2;
const MOST = MAX_COMPARED + 1;
/** These run on any maze under any rules, and one is always left for another row. */
const RIVALS: Algorithm[] = ['astar', 'dijkstra', 'greedy', 'bfs'];
const FIRST_SHOWN: (keyof Options)[] = ['algorithm', 'heuristic', 'weight'];

/** A rival plays by the first board's rules, but does not make its mistakes. */
function withRival(rows: Options[], kind: SpaceKind): Options[] {
  const taken = rows.map((options) => fillOptions(options).algorithm);
  const [rival] = RIVALS.filter((algorithm) => !taken.includes(algorithm));
  return [...rows, withAlgorithm({ ...rows[0], mistakes: [] }, rival, kind)];
}

/** `drafted` are settings that were chosen here before, and have not been shown. */
export function showCompareDialog(page: Page, drafted?: Options[]): void {
  const { language, session, scene, evenTerrain } = page;
  const { kind } = session;
  const t = dialogText(language);
  // Without their defaults, which must not follow a row to another algorithm.
  const shown = lineUp(scene, kind).map((options) => optionsFromText(optionsToText(options, kind)));
  let rows = drafted ?? (shown.length < FEWEST ? withRival(shown, kind) : shown);
  const task = new Task(() => dialog.redraw());

  const edit = (edited: Options[]) => {
    rows = edited;
    dialog.redraw();
  };
  const show = (boards: Options[]) => {
    session.configure(setupOfBoards(boards, kind));
    dialog.close();
  };
  function repetition(): string | undefined {
    const firsts = rows.map((row) => rows.findIndex((other) => sameSearch(row, other, kind)));
    const at = firsts.findIndex((first, index) => first < index);
    return at < 0 ? undefined : t('compare.repeat', { one: firsts[at] + 1, other: at + 1 });
  }
  // The browser holds back a form with a field that is not valid, such as a weight below 0.
  const submit = (event: Event) => {
    event.preventDefault();
    if (!repetition()) show(rows);
  };
  async function experiment(event: Event) {
    if (!(event.target as HTMLButtonElement).form?.reportValidity() || repetition()) return;
    const part = await task.load(import('../../experiment/page/experiment-dialog.js'));
    if (!part) return;
    dialog.close();
    part.showExperimentDialog(page, rows, () => showCompareDialog(page, rows));
  }

  const card = (options: Options, index: number) => {
    const form: Form = {
      options,
      kind,
      evenTerrain,
      language,
      change: (next) => edit(rows.map((old, at) => (at === index ? next : old))),
    };
    const number = index + 1;
    return html`<div class="card setting" role="group" aria-label=${t('compare.setting', { number })}>
      <div class="fields">${FIRST_SHOWN.map((option) => optionField(option, form))}</div>
      <button type="button" class="button quiet" aria-label=${t('compare.remove', { number })}
        ?disabled=${rows.length <= FEWEST}
        @click=${() => edit(rows.filter((_, other) => other !== index))}>${icon('close')}</button>
      <details>
        <summary>${t('compare.more')}</summary>
        <div class="stack">${otherFields(FIRST_SHOWN, form)}</div>
      </details>
    </div>`;
  };

  // The alert always has its line, or the buttons would move under the click that commits a weight.
  const dialog = openDialog(
    { title: page.t('compare'), language, until: page.unchanged },
    () => html`<form class="stack" @submit=${submit}>
      <p class="hint">${t('compare.about')}</p>
      ${rows.map(card)}
      <p class="hint reason" role="alert">${repetition() ?? '\u00a0'}</p>
      <div class="actions">
        ${button(t('compare.add'), () => edit(withRival(rows, kind)), { disabled: rows.length >= MOST })}
        <span class="grow"></span>
        ${shown.length > 1 ? button(t('compare.stop'), () => show([scene.options])) : nothing}
        ${kind === 'maze' ? button(t('compare.experiment'), experiment) : nothing}
        <button type="submit" class="button primary">${t('compare.show')}</button>
      </div>
      ${task.template(language)}
    </form>`,
  );
  dialog.closed.then(() => task.cancel());
}
