import type { Scene } from '../../lib/types.js';
import type { SiteKey } from '../../locales/site/index.js';
import type { Drawing } from '../../session/drawing.js';
import type { Session, SessionEvent } from '../../session/session.js';
import { PageError } from '../work/failure.js';
import type { Supervision } from '../work/run-job.js';
import type { Task } from '../work/task.js';
import { Autosave } from './autosave.js';
import { loadDraft } from './drafts.js';
import { type Browser, HistoryWriter } from './history-writer.js';
import { LONGEST_FOR_BROWSERS, sceneIn } from './links.js';
import { Notices } from './notices.js';

const STEP_SETTLES_MS = 200;
const LESSON = /^lessons?(?:=([\w-]+))?$/;
const DRAFT = /^saved=(\w+)(?:&step=(\d+))?$/;

/** The way to a drawing. Every history entry has one as its state: a lesson's is the way back. */
type Place = { fragment: string; draft?: string; key?: string };

type Parts = { session: Session; browser: Browser; task: Task; example(): Scene; redraw(): void };

async function draftScene(id: string, step: string | undefined): Promise<Scene> {
  const draft = await loadDraft(id).catch(() => undefined);
  if (!draft) throw new PageError('link.elsewhere');
  return { ...draft.scene, step: step === undefined ? undefined : Number(step) };
}

/**
 * Keeps the session, the history entries and the drafts in step. An entry and a draft each belong to one
 * drawing: an edit rewrites them, and another drawing, however it came, gets others.
 */
export class Address {
  readonly notices: Notices;
  /** The lesson in view: '' for the list of them, undefined while the maze shows. */
  lesson: string | undefined;
  readonly #parts: Parts;
  readonly #writer: HistoryWriter;
  readonly #autosaves = new WeakMap<Drawing, Autosave>();
  #place: Place = { fragment: '' };
  /** The entry is not that of the drawing on show: its link is still being read, or is bad. */
  #astray = true;
  /** Set while the session opens the entry's own drawing. */
  #arriving: Pick<Place, 'draft'> | undefined;
  #visits = 0;
  #writing = new AbortController();
  #step: number | undefined;
  #stepTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#writer = new HistoryWriter(parts.browser);
    this.notices = new Notices(parts.session, parts.redraw);
    parts.session.on((event) => this.#follow(event));
    parts.browser.addEventListener('popstate', () => this.visit());
  }

  /** Of the drawing on show. */
  get autosave(): Autosave | undefined {
    const { drawing } = this.#parts.session;
    return drawing && this.#autosaves.get(drawing);
  }

  /** Shows what the address names. */
  async visit(): Promise<void> {
    const { session, browser, task, example } = this.#parts;
    const fragment = browser.location.hash.slice(1);
    const state: Partial<Place> = browser.history.state ?? {};
    const visit = ++this.#visits;
    const lesson = LESSON.exec(fragment);
    this.#writing.abort();
    this.#writer.forget();
    task.cancel();
    this.notices.show(undefined);
    this.lesson = lesson ? (lesson[1] ?? '') : undefined;
    if (lesson && session.drawing) session.pause();
    else if (lesson) this.#place = { ...this.#place, ...state };
    if (lesson || (state.key && state.key === this.autosave?.key)) return this.#claim(this.#place);

    this.#astray = true;
    const [, id, step] = DRAFT.exec(fragment) ?? [];
    const draft = id ?? state.draft;
    const read = (supervision: Supervision) =>
      id ? draftScene(id, step) : fragment ? sceneIn(fragment, supervision) : example();
    await task.run('busy.loading', async (supervision) => {
      try {
        const reading = read(supervision);
        // A small maze shows at once, so that the figure's `ready` covers it.
        const scene = reading instanceof Promise ? await reading : reading;
        supervision.signal.throwIfAborted();
        this.#arrive(scene, draft);
        this.#claim({ fragment, draft, key: this.autosave?.key });
      } catch (cause) {
        if (visit !== this.#visits) return;
        const text: SiteKey = session.drawing ? 'link.kept' : 'link.example';
        if (!session.drawing) this.#arrive({ ...example(), step: 0 });
        if (!supervision.signal.aborted) this.notices.show({ kind: 'error', text, cause });
      }
    });
  }

  /** An imported maze is the visitor's own, and so is saved even before it is drawn on. */
  import(scene: Scene): void {
    const { session } = this.#parts;
    const undoTo = session.drawing;
    session.open(scene);
    (this.autosave as Autosave).drawn = true;
    this.#changed();
    this.notices.show({ kind: 'note', text: 'imported', undoTo });
  }

  openDraft(id: string): void {
    this.#go({ fragment: `saved=${id}` });
  }

  returnToMaze(): void {
    this.#go(this.#place);
  }

  #go(place: Place): void {
    this.#writer.push(place.fragment, place);
    this.visit();
  }

  #arrive(scene: Scene, draft?: string): void {
    this.#arriving = { draft };
    try {
      // An address without a view means the usual one, so that Back undoes a change of it.
      this.#parts.session.open({ view: {}, ...scene });
    } finally {
      this.#arriving = undefined;
    }
  }

  #follow(event: SessionEvent): void {
    const { session } = this.#parts;
    if (event.type === 'open') this.#opened(event.drawing, event.left);
    if (event.type === 'edit') this.autosave?.redraw(event.drawing.maze);
    if (event.type === 'setup') this.autosave?.configure(session.setup);
    if (event.type === 'edit' || event.type === 'setup') this.#changed(event.type === 'edit');
    if (event.type === 'view' || (event.type === 'position' && session.stepAtRest !== this.#step)) {
      this.#step = session.stepAtRest;
      clearTimeout(this.#stepTimer);
      this.#stepTimer = setTimeout(() => this.#write(), STEP_SETTLES_MS);
    }
  }

  #opened(drawing: Drawing, left: Drawing | undefined): void {
    const { setup } = this.#parts.session;
    if (!this.autosave)
      this.#autosaves.set(drawing, new Autosave(drawing.maze, setup, this.#arriving?.draft));
    this.notices.show(undefined);
    if (left) this.notices.showKept(left, this.#autosaves.get(left));
    if (this.#arriving) return;
    this.#addEntry();
    this.#write();
  }

  async #changed(redrawn = false): Promise<void> {
    const { autosave } = this;
    if (!autosave) return;
    this.notices.show(undefined);
    if (this.#astray && !this.#arriving) this.#addEntry();
    this.#write(redrawn);
    const { draft } = autosave;
    // The draft is another if a second tab had drawn on the first.
    if (autosave.drawn && (await this.#save(autosave)) && autosave.draft !== draft) this.#write();
  }

  #addEntry(): void {
    if (this.#astray) this.#parts.task.cancel();
    this.#visits++;
    this.#astray = false;
    this.lesson = undefined;
    // The old fragment stands in until the link is made.
    this.#place = { fragment: this.#place.fragment, key: this.autosave?.key };
    this.#writer.push(this.#place.fragment, this.#place);
  }

  /** Makes the present entry that of the drawing on show. */
  #claim(place: Place): void {
    this.#astray = false;
    this.#point(place);
    this.#write();
  }

  #point(place: Place): void {
    const { hash } = this.#parts.browser.location;
    this.#place = place;
    this.#writer.replace(this.lesson === undefined ? place.fragment : hash.slice(1), place);
  }

  async #save(autosave: Autosave): Promise<boolean> {
    const saved = await autosave.save();
    if (!saved) this.notices.show({ kind: 'warning', text: 'storageFailed' });
    return saved;
  }

  async #write(redrawn = false): Promise<void> {
    const { autosave } = this;
    if (!autosave || this.#astray) return;
    this.#writing.abort();
    this.#writing = new AbortController();
    const { signal } = this.#writing;
    const { stepAtRest: step, view } = this.#parts.session;
    this.#step = step;
    const pointAt = (fragment: string) => {
      if (!signal.aborted) this.#point({ fragment, draft: autosave.draft, key: autosave.key });
    };
    const pointAtDraft = async () => {
      if (await this.#save(autosave))
        pointAt(`saved=${autosave.draft}${step === undefined ? '' : `&step=${step}`}`);
    };
    let link: string | undefined | Promise<string> = autosave.link({ step, view }, { signal });
    // A large maze's link takes a while to make, and a reload meanwhile must find the new walls.
    if (link instanceof Promise)
      [link] = await Promise.all([link.catch(() => undefined), redrawn && pointAtDraft()]);
    if (link !== undefined && link.length <= LONGEST_FOR_BROWSERS) pointAt(link);
    else if (!signal.aborted) await pointAtDraft();
  }
}
