import { html, nothing } from 'lit/html.js';
import { programInCheck } from '../../check/page/current-program.js';
import { SandboxError } from '../../check/page/sandbox/failure.js';
import { checkText } from '../../check/page/texts/index.js';
import type { Request } from '../../check/program/index.js';
import { recipeOf } from '../../model/maze.js';
import { comparedNames } from '../../model/options/words.js';
import type { Options } from '../../model/types.js';
import { checkbox } from '../../page/controls.js';
import { openDialog } from '../../page/dialog.js';
import type { Page } from '../../page/page.js';
import { resolveTheme } from '../../page/preferences.js';
import { describeFailure, loaded } from '../../page/work/failure.js';
import { runJob } from '../../page/work/run-job.js';
import { Task } from '../../page/work/task.js';
import { DEFAULT_DENSITY, MAX_SEED, MAZE_KINDS } from '../../solver/generate.js';
import { adoptStyles } from '../../ui/adopt-styles.js';
import { button } from '../../ui/controls.js';
import { EXPERIMENT_LIMITS, type ExperimentPlan } from '../plan.js';
import { conductExperiment, type Experiment } from '../run.js';
import { experimentText } from '../texts/index.js';
import styles from './experiment.css?raw';
import { experimentResults } from './results.js';

adoptStyles(document, styles);

/** The last one that was finished. A stray click closes a dialog, and a program's row may have taken minutes. */
let finished: Experiment | undefined;
/** The fields as they were last left. */
let entered: { recipe: ExperimentPlan['recipe']; count: number; withProgram: boolean } | undefined;

function firstEntries({ session, evenTerrain }: Page): NonNullable<typeof entered> {
  const shown = session.mazeDrawing && recipeOf(session.mazeDrawing.maze);
  const kind = MAZE_KINDS.find((each) => each === shown?.kind) ?? 'random';
  return {
    recipe: { kind, width: 50, height: 50, seed: 1, terrain: !evenTerrain },
    count: 100,
    withProgram: false,
  };
}

/** `goBack` returns to where the settings were chosen. */
export function showExperimentDialog(page: Page, settings: Options[], goBack: () => void): void {
  // A search that plays behind the dialog would compete with those that are timed.
  page.session.pause();
  const { language } = page;
  const t = experimentText(language);
  const task = new Task(
    () => dialog.redraw(),
    (error) =>
      error instanceof SandboxError
        ? checkText(language)(`failure.${error.reason}`)
        : describeFailure(error, language),
  );
  const inCheck = programInCheck();
  entered ??= firstEntries(page);
  const form = entered;
  const resultsOf = (experiment: Experiment) =>
    experimentResults(experiment, language, resolveTheme(page.theme));
  let results = finished && resultsOf(finished);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const plan = { recipe: form.recipe, count: form.count, settings };
    const experiment = await task.run('busy.racing', async ({ signal, onProgress }) => {
      let program: Request | undefined;
      if (form.withProgram && inCheck)
        program = (await loaded(import('./program-request.js'))).programRequest(inCheck, signal);
      return conductExperiment(plan, {
        measure: (job, report) => runJob('experiment', job, { signal, onProgress: report }),
        program,
        onProgress,
      });
    });
    if (!experiment) return;
    finished = experiment;
    results = resultsOf(experiment);
    dialog.redraw();
    const section = document.querySelector<HTMLElement>('.experiment-results');
    section?.focus({ preventScroll: true });
    section?.scrollIntoView();
  }

  const change = (recipe: Partial<ExperimentPlan['recipe']>, rest: Partial<typeof form> = {}) => {
    Object.assign(form, rest, { recipe: { ...form.recipe, ...recipe } });
    dialog.redraw();
  };
  const numberIn = (event: Event) => (event.target as HTMLInputElement).valueAsNumber;
  const whole = (name: 'count' | 'width' | 'height' | 'seed', least: number, most: number) => {
    const value = name === 'count' ? form.count : form.recipe[name];
    const set = (event: Event) => {
      if (!(event.target as HTMLInputElement).validity.valid) return;
      if (name === 'count') change({}, { count: numberIn(event) });
      else change({ [name]: numberIn(event) });
    };
    return html`<label class="field">${t(`field.${name}`)}
      <input type="number" inputmode="numeric" required min=${least} max=${most} value=${value} @input=${set}>
    </label>`;
  };
  const chooseKind = (event: Event) => {
    const select = event.target as HTMLSelectElement;
    (select.form?.elements.namedItem('density') as HTMLInputElement).value = '';
    change({ kind: MAZE_KINDS[select.selectedIndex], density: undefined });
  };
  const chooseDensity = (event: Event) =>
    change({ density: Number.isNaN(numberIn(event)) ? undefined : numberIn(event) / 100 });

  const { mazes, shortestSide, longestSide } = EXPERIMENT_LIMITS;
  const content = () => {
    const { kind, density, terrain = false } = form.recipe;
    return html`<div class="stack"><form class="stack" @submit=${submit}>
      <p class="hint">${t('about')}</p>
      <ol class="experiment-settings">${comparedNames(settings, language).map((name) => html`<li>${name}</li>`)}</ol>
      <div class="fields experiment-fields">
        <label class="field">${t('field.kind')}
          <select @change=${chooseKind}>
            ${MAZE_KINDS.map((each) => html`<option value=${each} ?selected=${each === kind}>${t(`kind.${each}`)}</option>`)}
          </select>
        </label>
        <label class="field">${t('field.density')}
          <input name="density" type="number" inputmode="numeric" min="0" max="100" placeholder=${t('field.usual')}
            value=${density === undefined ? '' : Math.round(100 * density)}
            ?disabled=${!(kind in DEFAULT_DENSITY)} @input=${chooseDensity}>
        </label>
        ${whole('width', shortestSide, longestSide)} ${whole('height', shortestSide, longestSide)}
        ${whole('count', 1, mazes)} ${whole('seed', 0, MAX_SEED)}
      </div>
      <div class="checks">
        ${checkbox(t('field.terrain'), terrain, (isOn) => change({ terrain: isOn }))}
        ${inCheck ? checkbox(t('field.program'), form.withProgram, (withProgram) => change({}, { withProgram })) : nothing}
      </div>
      ${inCheck ? nothing : html`<p class="hint">${t('field.noProgram')}</p>`}
      <div class="actions">
        ${button(t('back'), () => {
          dialog.close();
          goBack();
        })}
        <span class="grow"></span>
        <button type="submit" class="button primary">${t('run')}</button>
      </div>
      <div class="queue">${task.template(language)}</div>
    </form>${results}</div>`;
  };
  const dialog = openDialog({ title: t('title'), language, until: page.unchanged }, content);
  dialog.closed.then(() => task.cancel());
}
