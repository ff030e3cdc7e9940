import { html, noChange, nothing, render, type TemplateResult } from 'lit/html.js';
import type { Maze } from '../../lib/types.js';
import { Announcer } from '../announcer.js';
import type { Tool } from '../editor.js';
import type { Figure } from '../figure.js';
import { handleKey } from '../keys.js';
import { Stage } from '../stage.js';
import { boards } from './boards.js';
import { codePanel } from './code-panel.js';
import { keyList } from './key-list.js';
import { listPanel } from './list-panel.js';
import { alertBox, noteBox, progressBox } from './notices.js';
import { playerBar } from './player-bar.js';
import { compareTable, resultPanel } from './result-panel.js';
import { narration, storyOf } from './story.js';
import { styles } from './styles.js';
import { topBar } from './top-bar.js';

const RACING_PANEL_MS = 100;
const HUGE_CELLS = 512 * 512;

export type Mode = 'neighbours' | 'layer' | 'quiz' | 'walker' | 'drift';

/** Scrolls one box, where `scrollIntoView` would move the page as well. */
function keepInView(row: HTMLElement): void {
  const box = row.closest<HTMLElement>('.scroll');
  if (!box) return;
  const top = row.getBoundingClientRect().top - box.getBoundingClientRect().top;
  const header = box.querySelector('thead')?.offsetHeight ?? 0;
  if (top < header - 1 || top + row.offsetHeight > box.clientHeight + 1)
    box.scrollTop += top - box.clientHeight / 3;
}

/** The layout, and the state that matters only to it. */
export class View {
  readonly announcer = new Announcer(() => this.redraw());
  readonly stage: Stage;
  list: 'open' | 'closed' = 'open';
  menuOpen = false;
  keysOpen = false;
  readonly #catchUp: () => void;
  #stale = false;
  #panelsShow: { step: number; time: number; maze?: Maze } = { step: 0, time: 0 };
  #drawn = { step: 0, time: 0 };
  /** What the panels were last scrolled for, so that they don't fight the reader. */
  #followed = '';

  constructor(
    readonly figure: Figure,
    readonly root: ShadowRoot,
    catchUp: () => void,
  ) {
    this.#catchUp = catchUp;
    root.adoptedStyleSheets = [styles];
    this.stage = new Stage(
      figure,
      () => this.redraw(),
      (text) => this.announcer.say(text),
    );
  }

  redraw(): void {
    if (this.#stale) return;
    this.#stale = true;
    queueMicrotask(() => {
      this.#catchUp();
      this.#stale = false;
      if (!this.root.isConnected) return;
      const due = this.#panelsDue();
      const takingTurns = this.#takesTurns();
      if (due || !takingTurns) render(this.#layout(due), this.root);
      if (!(due && takingTurns)) this.#finishDrawing();
    });
  }

  set(state: Partial<Pick<View, 'list' | 'menuOpen' | 'keysOpen'>>): void {
    Object.assign(this, state);
    this.redraw();
  }

  pick(tool: Tool): void {
    this.figure.editor.tool = tool;
    this.redraw();
  }

  isOn(mode: Mode): boolean {
    const { settings } = this.figure;
    if (mode === 'drift') return settings.walker === 'drift';
    return mode === 'layer' ? settings.layer === 'h' : Boolean(settings[mode]);
  }

  toggle(mode: Mode): void {
    const on = !this.isOn(mode);
    if (mode === 'drift') this.figure.host.setAttribute('walker', on ? 'drift' : '');
    else this.figure.host.setAttribute(mode, on ? (mode === 'layer' ? 'h' : '') : null);
  }

  showKeys(): void {
    this.set({ keysOpen: true });
  }

  /** The panels keep what they had while the trace is between steps, or racing faster than anyone reads. */
  #panelsDue(): boolean {
    const { workload, player, maze } = this.figure;
    const now = { step: player.step, time: performance.now(), maze };
    const old = this.#panelsShow;
    const racing = player.playing && now.step > old.step + 2 && now.time < old.time + RACING_PANEL_MS;
    if (!workload.settled || racing) return false;
    this.#panelsShow = now;
    return true;
  }

  /** While a huge search races, a frame gets either the board or the text: both together can overrun it. */
  #takesTurns(): boolean {
    const { player, workload, maze } = this.figure;
    const isHuge = (maze?.costs.length ?? 0) > HUGE_CELLS;
    const sincePrevious = performance.now() - this.#drawn.time;
    const isRacing = player.playing && player.step > this.#drawn.step + 2 && sincePrevious < RACING_PANEL_MS;
    return isHuge && isRacing && workload.settled;
  }

  #layout(due: boolean): TemplateResult {
    const { figure } = this;
    const { settings, maze, searches, quiz, walker } = figure;
    const shows = (panel: (typeof settings.panels)[number]) =>
      maze !== undefined && settings.panels.includes(panel);
    const outdated =
      figure.workload.task === 'search' && (figure.workload.slow || this.#panelsShow.maze !== maze);
    const atRest = (panel: (view: View) => unknown) => (due ? panel(this) : outdated ? nothing : noChange);
    const tells = (shows('narration') || quiz || walker) && searches.main && !searches.main.error;
    const progress = progressBox(this);
    const comparing = searches.runs.length > 1;
    const hasSide = shows('open-list') || shows('code');
    const result = shows('result') ? atRest(resultPanel) : nothing;
    return html`<div
      class="root ${figure.theme}"
      lang=${figure.surroundings.language}
      @keydown=${(event: KeyboardEvent) => handleKey(this, event)}
    >
      <div class="main">
        ${!maze ? nothing : figure.editor.inGesture ? noChange : topBar(this)} ${maze ? boards(this, maze) : nothing}
        ${alertBox(this)}
        <div class="card player" ?hidden=${!(shows('controls') || tells || progress || figure.note)}>
          ${shows('controls') ? playerBar(this) : nothing} ${progress}
          <p class="story ${figure.player.playing ? 'steady' : ''}" ?hidden=${!tells || Boolean(progress)}>${tells ? atRest(narration) : nothing}</p>
          ${noteBox(this)}
        </div>
        ${comparing ? compareTable(this) : nothing} ${hasSide ? nothing : result}
      </div>
      ${
        hasSide
          ? html`<div class="side">
              ${shows('open-list') ? atRest(listPanel) : nothing} ${shows('code') ? atRest(codePanel) : nothing}
              ${result}
            </div>`
          : nothing
      }
      <div class="unseen" role="status">${this.announcer.text}</div>
      ${this.keysOpen ? keyList(this) : nothing}
    </div>`;
  }

  #finishDrawing(): void {
    const { root, figure } = this;
    const { player, workload, editor, searches, settings, revision } = figure;
    this.#drawn = { step: player.step, time: performance.now() };
    this.stage.draw([...root.querySelectorAll('canvas')]);
    const dialog = root.querySelector('dialog');
    if (dialog && !dialog.open) dialog.showModal();
    if (player.playing) this.announcer.hush();
    else if (searches.main && workload.settled && !editor.inGesture) {
      const note = figure.note ? [figure.t(figure.note.key, figure.note.values)] : [];
      this.announcer.follow([...note, ...storyOf(figure)].join(' ').replace(/<\/?b>/g, ''));
    }
    // Whole steps always rest on the same line, so a mistake is the one to keep in sight.
    const faulty = player.byNeighbour ? null : root.querySelector<HTMLElement>('.faulty');
    const code = faulty ?? root.querySelector<HTMLElement>('.now');
    const row = root.querySelector<HTMLElement>('tr.pointed:not(:hover)');
    const following = [code?.textContent, row?.textContent, settings.code, revision].join();
    if (following !== this.#followed) for (const each of [code, row]) if (each) keepInView(each);
    this.#followed = following;
  }

  release(): void {
    this.stage.keepOnly([]);
    this.announcer.reset();
  }
}
