import { html, nothing } from 'lit/html.js';
import { MAX_COMPARED } from '../../lib/limits.js';
import { lineUp } from '../../lib/line-up.js';
import { hasEvenTerrain } from '../../lib/maze.js';
import { differingOptions, fillOptions, withAlgorithm } from '../../lib/options.js';
import type { Algorithm, Options } from '../../lib/types.js';
import { icon } from '../icons.js';
import { openLiveDialog } from '../live-dialog.js';
import type { Page } from '../page.js';
import { type Form, optionField, otherFields } from './option-fields.js';

const FEWEST = 2;
const MOST = MAX_COMPARED + 1;
/** These run on any maze under any rules. */
const RIVALS: Algorithm[] = ['astar', 'dijkstra', 'greedy', 'bfs'];
const FIRST_SHOWN: (keyof Options)[] = ['algorithm', 'heuristic', 'weight'];

function nextRival(settings: Options[]): Options {
  const taken = settings.map((options) => fillOptions(options).algorithm);
  return withAlgorithm(settings[0], RIVALS.find((algorithm) => !taken.includes(algorithm)) ?? 'astar');
}

/** What `options` sets otherwise than `base`, defaults included. */
function differences(base: Options, options: Options): Options {
  const to = fillOptions(options);
  return Object.fromEntries(differingOptions(base, options).map((name) => [name, to[name]]));
}

export function showCompareDialog(page: Page): void {
  const { t, language, setup } = page;
  const evenTerrain = hasEvenTerrain(setup.maze);
  const compared = setup.compare ?? [];
  let settings = lineUp(setup);
  if (settings.length < FEWEST) settings.push(nextRival(settings));

  const edit = (edited: Options[]) => {
    settings = edited;
    dialog.redraw();
  };
  const show = ([options, ...others]: Options[]) => {
    page.figure.scene = {
      maze: setup.maze,
      options,
      compare: others.map((other) => differences(options, other)),
    };
    dialog.close();
  };

  const card = (options: Options, index: number) => {
    const form: Form = {
      options,
      evenTerrain,
      language,
      change: (next) => edit(settings.map((old, at) => (at === index ? next : old))),
    };
    const name = t('compare.setting', { number: index + 1 });
    return html`<div class="card setting" role="group" aria-label=${name}>
      <div class="fields">${FIRST_SHOWN.map((option) => optionField(option, form))}</div>
      <button type="button" class="button quiet" aria-label=${t('compare.remove', { number: index + 1 })}
        ?disabled=${settings.length <= FEWEST}
        @click=${() => edit(settings.filter((_, other) => other !== index))}>${icon('close')}</button>
      <details>
        <summary>${t('compare.more')}</summary>
        <div class="stack">${otherFields(FIRST_SHOWN, form)}</div>
      </details>
    </div>`;
  };

  const stop = html`<button type="button" class="button" @click=${() => show([setup.options])}>
    ${t('compare.stop')}
  </button>`;
  const dialog = openLiveDialog(
    { title: t('compare'), language },
    () => html`<div class="stack">
      <p class="hint">${t('compare.about')}</p>
      ${settings.map(card)}
      <div class="actions">
        <button type="button" class="button" ?disabled=${settings.length >= MOST}
          @click=${() => edit([...settings, nextRival(settings)])}>${t('compare.add')}</button>
        <span class="grow"></span>
        ${compared.length > 0 ? stop : nothing}
        <button type="button" class="button primary" @click=${() => show(settings)}>${t('compare.show')}</button>
      </div>
    </div>`,
  );
}
