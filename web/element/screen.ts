import { html, noChange, nothing, render, type TemplateResult } from 'lit/html.js';
import type { Feature, Note } from '../features/feature.js';
import { Features } from '../features/features.js';
import { plainSentence } from '../language/stress.js';
import { MazeError } from '../model/errors.js';
import type { AnyDrawing } from '../session/any-drawing.js';
import type { Session } from '../session/session.js';
import { textsFor } from '../session/wording.js';
import { adoptStyles } from '../ui/adopt-styles.js';
import { closeOnPressOutside } from '../ui/dismiss.js';
import { Announcer } from './announcer.js';
import type { Panel, Settings } from './host/settings.js';
import type { Surroundings } from './host/surroundings.js';
import { handleKey } from './keys.js';
import { boards } from './parts/boards.js';
import type { Context, Opened } from './parts/context.js';
import { keyList } from './parts/key-list.js';
import { listPanel } from './parts/list-panel.js';
import { notice } from './parts/notices.js';
import { signalOverflow, turnPage } from './parts/overflow.js';
import { playerBar } from './parts/player-bar.js';
import { compareTable, resultPanel } from './parts/result-panel.js';
import { narration, storyOf } from './parts/story.js';
import { FIGURE_CSS } from './parts/styles.js';
import { topBar } from './parts/top-bar.js';
import { Stage } from './stage.js';
import { elementText } from './texts/index.js';

const RACING_PANEL_MS = 100;
const HUGE_CELLS = 512 * 512;

type Moment = { step: number; time: number; drawing?: AnyDrawing };

const placeOf = ({ player }: Session) => (player.playing ? 'playing' : player.wanted);

/** Scrolls one box, where `scrollIntoView` would move the page as well. */
function keepInView(row: HTMLElement): void {
  const box = row.closest<HTMLElement>('.scroll');
  if (!box) return;
  const seen = box.getBoundingClientRect();
  // In the box's own pixels, which a transform may have magnified.
  const top = ((row.getBoundingClientRect().top - seen.top) * box.offsetHeight) / seen.height;
  const header = box.querySelector('thead')?.offsetHeight ?? 0;
  if (top < header - 1 || top + row.offsetHeight > box.clientHeight + 1)
    box.scrollTop += top - box.clientHeight / 3;
}

/** Lays out a session's boards and panels in the element's shadow root. */
export class Screen implements Context {
  readonly root: ShadowRoot;
  readonly stage = new Stage(this, (text) => this.#announcer.say(text));
  opened: Opened = { list: 'open', menu: undefined, keys: false };
  readonly #features = new Features(this);
  readonly #announcer = new Announcer(() => this.wake());
  /** A note is about the searches that were on show when it was made, and ends when the player moves on. */
  #note: (Note & { about: object; place: number | 'playing' }) | undefined;
  #whileMenuIsOpen: AbortController | undefined;
  /** The figure has found a maze, and the button that asked for it may be a screen away from the board. */
  #found = false;
  #panelsShow: Moment = { step: 0, time: 0 };
  #boardsShow: Moment = { step: 0, time: 0 };
  /** What the panels were last scrolled for, so that they don't fight the reader. */
  #followed = '';
  #said: string | undefined;

  constructor(
    readonly element: HTMLElement,
    readonly session: Session,
    private readonly attributes: { settings: Settings },
    private readonly source: { error: unknown },
    private readonly surroundings: Surroundings,
    readonly wake: () => void,
  ) {
    this.root = element.attachShadow({ mode: 'open' });
    session.on((event) => {
      if (event.type === 'position' && this.#note?.place !== placeOf(session)) this.#note = undefined;
      if (event.type === 'open') this.#found = event.cause === 'found';
    });
  }

  get settings(): Settings {
    return this.attributes.settings;
  }

  get panels(): Panel[] {
    return this.settings.panels;
  }

  get features(): Feature[] {
    return this.#features.all;
  }

  get loading(): boolean {
    return this.#features.loading;
  }

  get language() {
    return this.surroundings.language;
  }

  get coordinates() {
    return this.session.view.coordinates;
  }

  get t() {
    return textsFor(elementText, this.language, this.session.kind);
  }

  get theme() {
    return this.settings.theme === 'auto' ? this.surroundings.colours.theme : this.settings.theme;
  }

  get palette() {
    return this.surroundings.colours.palette(this.theme);
  }

  get error(): unknown {
    const missing = this.#features.failed ? new MazeError('not-ready') : undefined;
    return this.source.error ?? this.settings.error ?? this.session.error ?? missing;
  }

  get note(): Note | undefined {
    return this.#note?.about === this.session.runs ? this.#note : undefined;
  }

  notify(note: Note): void {
    this.#note = { ...note, about: this.session.runs, place: placeOf(this.session) };
    this.wake();
  }

  open(changes: Partial<Opened>): void {
    this.opened = { ...this.opened, ...changes };
    this.#whileMenuIsOpen?.abort();
    if (this.opened.menu) {
      this.#whileMenuIsOpen = new AbortController();
      closeOnPressOutside(
        this.element.ownerDocument,
        () => this.root.querySelector('.more'),
        () => this.open({ menu: undefined }),
        this.#whileMenuIsOpen.signal,
      );
    }
    this.wake();
  }

  admit(guest: Feature): () => void {
    return this.#features.admit(guest);
  }

  updateFeatures(): void {
    this.#features.update();
  }

  draw(): void {
    const { player, workload, drawing } = this.session;
    const now = { step: player.step, time: performance.now(), drawing };
    const racesPast = (old: Moment) =>
      player.playing && now.step > old.step + 2 && now.time < old.time + RACING_PANEL_MS;
    // The panels keep what they had while the trace is between steps, or racing faster than anyone reads.
    const panelsDue = workload.settled && !racesPast(this.#panelsShow);
    // While a huge search races, a frame gets either the board or the text: both together can overrun it.
    const takesTurns =
      (drawing?.nodeCount ?? 0) > HUGE_CELLS && workload.settled && racesPast(this.#boardsShow);
    if (panelsDue) this.#panelsShow = now;
    adoptStyles(this.root, FIGURE_CSS, ...this.features.flatMap((feature) => feature.css ?? []));
    if (panelsDue || !takesTurns) render(this.#layout(panelsDue), this.root);
    if (panelsDue && takesTurns) return;
    this.#boardsShow = now;
    this.stage.draw([...this.root.querySelectorAll('canvas')]);
    this.#guideReader();
  }

  release(): void {
    this.stage.keepOnly([]);
    this.#announcer.reset();
    if (this.opened.menu) this.open({ menu: undefined });
    this.session.release();
  }

  #layout(due: boolean): TemplateResult {
    const { drawing, runs, workload, editor } = this.session;
    const shows = (panel: Panel) => drawing !== undefined && this.panels.includes(panel);
    const outdated = workload.task === 'search' && (workload.slow || this.#panelsShow.drawing !== drawing);
    const atRest = (part: (context: Context) => unknown) =>
      due ? part(this) : outdated ? nothing : noChange;
    const narrates = shows('narration') || this.features.some(({ story }) => story);
    const tells = narrates && runs.main && !runs.main.error;
    const urgent = notice(this);
    const hasSide = shows('open-list') || shows('code');
    // Lit knows a card by its place in the list. Were another feature to move it, it would lose its scrolling.
    const carded = this.features.filter((feature) => feature.panel);
    const beside = this.features.find((feature) => feature.beside);
    const table = runs.all.length > 1 ? compareTable(this) : nothing;
    const result = shows('result') ? atRest(resultPanel) : nothing;
    return html`<div
      class="root ${this.theme} ${hasSide && shows('controls') && shows('narration') ? 'full' : ''}"
      lang=${this.language}
      @keydown=${(event: KeyboardEvent) => handleKey(this, event)}
    >
      <div class="main">
        ${!drawing ? nothing : editor.inGesture ? noChange : topBar(this)}
        <div class="pair ${beside ? 'split' : ''}">
          ${boards(this)} ${beside ? atRest(() => beside.beside?.()) : nothing}
        </div>
        <div class="card player" part="panel controls" ?hidden=${!(shows('controls') || narrates || urgent)}>
          ${shows('controls') ? playerBar(this) : nothing}
          <div class="words ${narrates ? 'steady' : ''}" tabindex="0" role="group" aria-label=${this.t('story')} ?hidden=${!(narrates || urgent)}
            @scroll=${(event: Event) => signalOverflow(event.target as Element)} @click=${turnPage}>
            ${urgent}
            <p class="story" part="narration" ?hidden=${!tells || Boolean(urgent)}>${tells ? atRest(narration) : nothing}</p>
          </div>
        </div>
        ${hasSide ? nothing : table} ${hasSide ? nothing : result}
      </div>
      ${
        hasSide
          ? html`<div class="side">
              ${table} ${shows('open-list') ? atRest(listPanel) : nothing}
              ${atRest(() => carded.map((feature) => feature.panel?.()))} ${result}
            </div>`
          : nothing
      }
      <div class="unseen" role="status">${this.#announcer.text}</div>
      ${this.opened.keys ? keyList(this) : nothing}
    </div>`;
  }

  #showWordsFromTop(): void {
    const words = this.root.querySelector('.words');
    if (words && words.textContent !== this.#said) words.scrollTop = 0;
    this.#said = words?.textContent;
    signalOverflow(words);
  }

  /** Moves the focus, speaks, and scrolls the panels to what matters. */
  #guideReader(): void {
    const { player, workload, editor, runs } = this.session;
    const dialog = this.root.querySelector('dialog');
    if (dialog && !dialog.open) dialog.showModal();
    if (this.#found) this.root.querySelector('.boards')?.scrollIntoView({ block: 'nearest' });
    this.#found = false;
    if (player.playing) this.#announcer.hush();
    else if (runs.main && workload.settled && !editor.inGesture) {
      const sentences = [this.note?.text() ?? [], storyOf(this)].flat();
      this.#announcer.follow(plainSentence(sentences.join(' ')));
    }
    this.#showWordsFromTop();
    const rows = [...this.root.querySelectorAll<HTMLElement>('.followed, tr.pointed:not(:hover)')];
    const following = rows.map((row) => `${row.textContent}${row.parentElement?.childElementCount}`).join();
    if (following !== this.#followed) rows.forEach(keepInView);
    this.#followed = following;
  }
}
