import { repeat } from 'lit/directives/repeat.js';
import { html } from 'lit/html.js';
import { PALETTES } from '../../board/palette.js';
import type { Maze } from '../../lib/types.js';
import { dialogText } from '../../locales/dialogs/index.js';
import { button } from '../controls.js';
import { openDialog } from '../dialog.js';
import type { Page } from '../page.js';
import { resolveTheme } from '../preferences.js';
import { deleteDraft, listDraftIds, loadDraft } from '../state/drafts.js';

const THUMBNAIL_SIDE = 96;

/** Holds no cells: a list of huge mazes must not keep them all in memory. */
type Entry = { id: string; savedAt: number; size: string; picture: HTMLCanvasElement };

function thumbnail(maze: Maze, theme: 'light' | 'dark'): HTMLCanvasElement {
  const colours = PALETTES[theme];
  const stride = Math.ceil(Math.max(maze.width, maze.height) / THUMBNAIL_SIDE);
  const canvas = document.createElement('canvas');
  canvas.className = 'preview';
  canvas.width = Math.ceil(maze.width / stride);
  canvas.height = Math.ceil(maze.height / stride);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const paint = (x: number, y: number, colour: string) => {
    context.fillStyle = colour;
    context.fillRect(Math.floor(x / stride), Math.floor(y / stride), 1, 1);
  };
  for (let y = 0; y < maze.height; y += stride) {
    for (let x = 0; x < maze.width; x += stride) {
      paint(x, y, [colours.wall, colours.floor][maze.costs[y * maze.width + x]] ?? colours.terrain);
    }
  }
  if (maze.start) paint(maze.start.x, maze.start.y, colours.start);
  for (const goal of maze.goals) paint(goal.x, goal.y, colours.goal);
  return canvas;
}

export async function showDraftsDialog(page: Page): Promise<void> {
  const { language } = page;
  const t = dialogText(language);
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  let entries: Entry[] = [];
  let state: 'loading' | 'listed' | 'failed' = 'loading';
  /** Deleting cannot be undone, so it takes a second press. */
  let doomed: string | undefined;

  const remove = async (id: string) => {
    if (doomed === id) {
      await deleteDraft(id);
      entries = entries.filter((entry) => entry.id !== id);
    }
    doomed = id;
    dialog.redraw();
  };
  const open = (id: string) => {
    dialog.close();
    page.address.openDraft(id);
  };
  const row = ({ id, savedAt, size, picture }: Entry) => html`<div class="draft">
    <button type="button" class="item draft grow" @click=${() => open(id)}>
      ${picture} <span>${size} <span class="hint">${dates.format(savedAt)}</span></span>
    </button>
    ${button(t(doomed === id ? 'drafts.confirm' : 'drafts.delete'), () => remove(id), doomed === id ? 'primary' : 'quiet')}
  </div>`;

  const dialog = openDialog(
    { title: t('drafts'), language, narrow: true, until: page.unchanged },
    () => html`<div class="stack">
      <p class="hint">${t('drafts.about')}</p>
      <div>${repeat(entries, ({ id }) => id, row)}</div>
      <p class="note" ?hidden=${state !== 'listed' || entries.length > 0}>${t('drafts.none')}</p>
      <p class="warning" ?hidden=${state !== 'failed'}>${page.t('storageFailed')}</p>
    </div>`,
  );

  try {
    for (const id of await listDraftIds()) {
      const draft = await loadDraft(id);
      if (!draft) continue;
      const { maze } = draft.scene;
      const picture = thumbnail(maze, resolveTheme(page.theme));
      entries.push({ id, savedAt: draft.savedAt, size: `${maze.width} × ${maze.height}`, picture });
      dialog.redraw();
    }
    state = 'listed';
  } catch {
    state = 'failed';
  }
  dialog.redraw();
}
