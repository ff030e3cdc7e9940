import { html } from 'lit';
import { writeScene } from '../../formats/scene-file.js';
import { importText } from '../../formats/texts/index.js';
import { formatMaze, MAZE_FORMATS, type MazeFormat } from '../../formats/write/index.js';
import { formatPath, PATH_FORMATS, type PathFormat } from '../../formats/write/path.js';
import type { Language } from '../../language/catalogue.js';
import { describeError } from '../../model/describe-error.js';
import type { Result, Scene } from '../../model/types.js';
import { chosen } from '../../page/controls.js';
import { openDialog } from '../../page/dialog.js';
import { download } from '../../page/download.js';
import type { Page } from '../../page/page.js';
import { button } from '../../ui/controls.js';

type Choice = MazeFormat | PathFormat | 'scene';
type Output = { text: string; problem?: string; warning?: string };

const GROUPS = { scene: ['scene'], maze: MAZE_FORMATS, path: PATH_FORMATS } as const;
const FILE_NAMES: Record<Choice, string> = {
  scene: 'maze.starmaze.json',
  text: 'maze.txt',
  python: 'maze.py',
  c: 'maze.c',
  csv: 'maze.csv',
  json: 'maze.json',
  movingai: 'maze.map',
  xy: 'path.txt',
  'row-column': 'path.txt',
  moves: 'moves.txt',
};
const MOST_SHOWN = 20_000;

const isPathFormat = (choice: Choice): choice is PathFormat => PATH_FORMATS.includes(choice as PathFormat);

function write(choice: Choice, scene: Scene, result: Result | undefined, language: Language): Output {
  if (isPathFormat(choice)) {
    const text = formatPath(result?.path ?? [], choice);
    return text ? { text } : { text, problem: importText(language)('nothing-to-copy') };
  }
  const output: Output = { text: '' };
  const onLoss = (loss: Error) => {
    output.warning = describeError(loss, language);
  };
  try {
    output.text = choice === 'scene' ? writeScene(scene) : formatMaze(scene.maze, choice, { onLoss });
  } catch (error) {
    output.problem = describeError(error, language);
  }
  return output;
}

export async function showSaveDialog(page: Page): Promise<void> {
  await page.figure.ready;
  const { scene, language } = page;
  const { result } = page.figure;
  const t = importText(language);
  let choice: Choice = 'scene';
  let output = write(choice, scene, result, language);
  let status = '';

  const choose = (event: Event) => {
    choice = chosen(event) as Choice;
    output = write(choice, scene, result, language);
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
  // The path is the answer to a quiz.
  const groups = page.session.withholding
    ? (['scene', 'maze'] as const)
    : (['scene', 'maze', 'path'] as const);
  const group = (name: keyof typeof GROUPS) => html`<optgroup label=${t(`group.${name}`)}>
    ${GROUPS[name].map((one) => html`<option value=${one}>${t(`format.${one}`)}</option>`)}
  </optgroup>`;

  const dialog = openDialog({ title: t('save-title'), language, until: page.unchanged }, () => {
    const { text, problem = '', warning = '' } = output;
    return html`<div class="stack">
      <label class="field">${t('what')}
        <select @change=${choose}>${groups.map(group)}</select></label>
      <p class="error" role="alert" .textContent=${problem}></p>
      <p class="warning" role="alert" .textContent=${warning}></p>
      <textarea readonly rows="10" wrap=${isPathFormat(choice) ? 'soft' : 'off'} aria-label=${t('preview')}
        ?hidden=${!text} .value=${text.slice(0, MOST_SHOWN)}></textarea>
      <div class="actions">
        <span class="hint grow" role="status">${status || (text.length > MOST_SHOWN ? t('cut-preview') : '')}</span>
        ${button(t('copy'), copy, { disabled: !text })}
        ${button(t('download'), () => download(FILE_NAMES[choice], text), { look: 'primary', disabled: !text })}
      </div>
    </div>`;
  });
}
