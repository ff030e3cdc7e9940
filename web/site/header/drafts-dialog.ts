import { ref } from 'lit/directives/ref.js';
import { html } from 'lit/html.js';
import { PALETTES, type Palette } from '../../board/paint/palette.js';
import type { AnyScene } from '../../model/graph.js';
import type { Maze } from '../../model/types.js';
import { icon } from '../../page/controls.js';
import { openDialog } from '../../page/dialog.js';
import type { Page } from '../../page/page.js';
import { resolveTheme } from '../../page/preferences.js';
import { deleteDraft, listDraftIds, loadDraft, nameDraft } from '../../page/state/drafts.js';
import { button } from '../../ui/controls.js';
import { type DialogText, dialogText } from '../texts/index.js';
import { THUMBNAIL_ROOM, thumbnail } from './thumbnail.js';

const LONGEST_NAME = 80;

/** Holds no cells: a list of huge mazes must not keep them all in memory. */
type Entry = {
  id: string;
  savedAt: number;
  name?: string;
  size: string;
  picture: HTMLCanvasElement;
  /** Set while it is deleted. Its row stays, so that nothing moves under the pointer. */
  restore?: () => Promise<string>;
};

function pictureOf(maze: Maze, palette: Palette): HTMLCanvasElement {
  const { width, height, pixels } = thumbnail(maze, palette);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const image = new ImageData(width, height);
  new Uint32Array(image.data.buffer).set(pixels);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

async function summaryOf(
  scene: AnyScene,
  palette: Palette,
  t: DialogText,
): Promise<Pick<Entry, 'size' | 'picture'>> {
  if ('maze' in scene)
    return { size: `${scene.maze.width} × ${scene.maze.height}`, picture: pictureOf(scene.maze, palette) };
  const { graph } = scene;
  const { graphThumbnail } = await import('./graph-thumbnail.js');
  const size = t('graph.size', { nodes: graph.nodes.length, edges: graph.edges.length });
  return { size, picture: graphThumbnail(graph, palette, THUMBNAIL_ROOM) };
}

export async function showDraftsDialog(page: Page): Promise<void> {
  const { language } = page;
  const t = dialogText(language);
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  const entries: Entry[] = [];
  let state: 'loading' | 'listed' | 'failed' = 'loading';
  let asking: { entry: Entry; about: 'name' | 'delete' } | undefined;
  let storing = false;

  const ask = (question: typeof asking) => {
    asking = question;
    dialog.redraw();
  };
  const store = async (change: () => Promise<unknown>) => {
    if (storing) return;
    storing = true;
    await change().catch(() => {
      state = 'failed';
    });
    storing = false;
    ask(undefined);
  };
  const open = (id: string) => {
    dialog.close();
    page.address.openDraft(id);
  };
  const focus = (field?: Element) => queueMicrotask(() => (field as HTMLElement | undefined)?.focus());

  function nameForm(entry: Entry) {
    const save = (event: SubmitEvent) => {
      event.preventDefault();
      entry.name = String(new FormData(event.target as HTMLFormElement).get('name')).trim();
      store(() => nameDraft(entry.id, entry.name ?? ''));
    };
    return html`<form class="draft" @submit=${save}>
      <input name="name" aria-label=${t('drafts.name')} maxlength=${LONGEST_NAME} .value=${entry.name ?? ''} ${ref(focus)}>
      <button class="button primary">${t('drafts.save')}</button>
    </form>`;
  }

  /** The last button always takes back the one pressed before it, so no double click can delete. */
  function row(entry: Entry) {
    const { id, savedAt, name, size, picture, restore } = entry;
    const about = asking?.entry === entry && asking.about;
    if (about === 'name') return nameForm(entry);
    const remove = async () => Object.assign(entry, { restore: await deleteDraft(id) });
    const putBack = async () => Object.assign(entry, { id: await restore?.(), restore: undefined });
    const [rest, last] = restore
      ? [
          html`<span class="grow hint" role="status">${t('drafts.deleted', { name: name || size })}</span>`,
          button(page.t('undo'), () => store(putBack)),
        ]
      : about
        ? [
            html`${picture}<span class="grow"></span>${button(t('drafts.confirm'), () => store(remove), { look: 'primary' })}`,
            button(t('drafts.keep'), () => ask(undefined), { look: 'quiet' }),
          ]
        : [
            html`<button type="button" class="item draft grow" @click=${() => open(id)}>
                ${picture} <span>${name || size} <span class="hint">${name ? `${size} · ` : ''}${dates.format(savedAt)}</span></span>
              </button>
              <button type="button" class="button quiet" aria-label=${t('drafts.rename')} title=${t('drafts.rename')}
                @click=${() => ask({ entry, about: 'name' })}>${icon('pencil')}</button>`,
            button(t('drafts.delete'), () => ask({ entry, about: 'delete' }), { look: 'quiet' }),
          ];
    return html`<div class="draft">${rest}${last}</div>`;
  }

  const dialog = openDialog(
    { title: t('drafts'), language, narrow: true, until: page.unchanged },
    () => html`<div class="stack">
      <p class="hint">${t('drafts.about')}</p>
      <div>${entries.map(row)}</div>
      <p class="note" ?hidden=${state !== 'listed' || entries.length > 0}>${t('drafts.none')}</p>
      <p class="warning" ?hidden=${state !== 'failed'}>${page.t('storageFailed')}</p>
    </div>`,
  );

  try {
    for (const id of await listDraftIds()) {
      const draft = await loadDraft(id);
      if (!draft) continue;
      const { size, picture } = await summaryOf(draft.scene, PALETTES[resolveTheme(page.theme)], t);
      picture.className = 'preview';
      entries.push({ id, savedAt: draft.savedAt, name: draft.name, size, picture });
      dialog.redraw();
    }
    state = 'listed';
  } catch {
    state = 'failed';
  }
  dialog.redraw();
}
