import { html, nothing } from 'lit/html.js';
import { recipeOf } from '../../model/maze.js';
import { checkbox } from '../../page/controls.js';
import { openDialog } from '../../page/dialog.js';
import type { Page } from '../../page/page.js';
import { blankMaze } from '../../page/presets.js';
import { Task } from '../../page/work/task.js';
import { DEFAULT_DENSITY, MAX_SEED, MAZE_KINDS } from '../../solver/generate.js';
import { button } from '../../ui/controls.js';
import { generate, openMaze } from '../mazes.js';
import { dialogText } from '../texts/index.js';

const KINDS = [...MAZE_KINDS, 'blank'] as const;
const SIZES = [
  [21, 13],
  [41, 25],
  [161, 97],
  [1024, 1024],
  [4096, 4096],
];
const SMALLEST_SIDE = 3;
const LARGEST_SIDE = 4096;

export function showGenerateDialog(page: Page): void {
  const { language } = page;
  const t = dialogText(language);
  const { mazeDrawing } = page.session;
  const last = mazeDrawing && recipeOf(mazeDrawing.maze);
  const task = new Task(() => dialog.redraw());
  let kind = KINDS.find((each) => each === last?.kind) ?? 'backtracker';
  let terrain = last?.terrain ?? false;

  const seeded = () => kind !== 'blank' && (kind !== 'warehouse' || terrain);
  const fill = (event: Event, values: Record<string, number>) => {
    const { elements } = (event.target as HTMLButtonElement).form as HTMLFormElement;
    for (const [name, value] of Object.entries(values)) {
      (elements.namedItem(name) as HTMLInputElement).valueAsNumber = value;
    }
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const entered = new FormData(event.target as HTMLFormElement);
    const [width, height, seed] = ['width', 'height', 'seed'].map((name) => Number(entered.get(name)));
    const density = entered.get('density') ? Number(entered.get('density')) / 100 : undefined;
    task.run('busy.generating', async (supervision) => {
      openMaze(
        page,
        kind === 'blank'
          ? blankMaze(width, height)
          : await generate({ kind, width, height, seed, density, terrain }, supervision),
      );
    });
  };
  const chooseKind = (event: Event) => {
    kind = KINDS[(event.target as HTMLSelectElement).selectedIndex];
    dialog.redraw();
  };
  const chooseTerrain = (isOn: boolean) => {
    terrain = isOn;
    dialog.redraw();
  };
  const side = (name: 'width' | 'height', value: number) => html`<label class="field">${t(`generate.${name}`)}
    <input name=${name} type="number" inputmode="numeric" required min=${SMALLEST_SIDE} max=${LARGEST_SIDE} value=${value}>
  </label>`;
  const size = ([width, height]: number[]) =>
    button(`${width}×${height}`, (event) => fill(event, { width, height }), { look: 'chip' });
  const shuffle = (event: Event) => fill(event, { seed: Math.floor(Math.random() * 100_000) });

  const dialog = openDialog(
    { title: t('generate'), language, narrow: true, until: page.unchanged },
    () => html`<form class="stack" @submit=${submit}>
      <label class="field">${t('generate.kind')}
        <select name="kind" @change=${chooseKind}>
          ${KINDS.map((each) => html`<option value=${each} ?selected=${each === kind}>${t(`kind.${each}`)}</option>`)}
        </select>
      </label>
      <div class="fields">${side('width', last?.width ?? 41)} ${side('height', last?.height ?? 25)}</div>
      <div class="row chips">${SIZES.map(size)}</div>
      <div class="fields">
        <label class="field">${t('generate.seed')}
          <input name="seed" type="number" inputmode="numeric" required min="0" max=${MAX_SEED}
            value=${last?.seed ?? 1} ?disabled=${!seeded()}>
        </label>
        <label class="field">${t('generate.density')}
          <input name="density" type="number" inputmode="numeric" min="0" max="100" placeholder=${t('generate.usual')}
            value=${last?.kind === kind && last.density !== undefined ? Math.round(last.density * 100) : ''}
            ?disabled=${!(kind in DEFAULT_DENSITY)}>
        </label>
      </div>
      ${kind === 'blank' ? nothing : checkbox(t('generate.terrain'), terrain, chooseTerrain)}
      ${task.template(language)}
      <div class="actions">
        ${button(t('generate.shuffle'), shuffle, { disabled: !seeded() })}
        <button type="submit" class="button primary">${t('generate.go')}</button>
      </div>
    </form>`,
  );
  dialog.closed.then(() => task.cancel());
}
