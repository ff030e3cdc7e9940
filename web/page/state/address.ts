import type { AnyScene } from '../../model/graph.js';
import { type Bookmark, bookmarkFromText, bookmarkToText } from '../../model/scene/bookmark.js';
import { trimView } from '../../model/scene/view.js';
import type { Scene } from '../../model/types.js';
import type { AnyDrawing } from '../../session/any-drawing.js';
import { isSame, type Session, type SessionEvent } from '../../session/session.js';
import type { SiteKey } from '../texts/index.js';
import { PageError } from '../work/failure.js';
import type { Supervision } from '../work/run-job.js';
import type { Task } from '../work/task.js';
import { type Amendment, amended, amendmentTo } from './amendment.js';
import { Autosave } from './autosave.js';
import { type Content, contentOf, sameContent, withContent } from './content.js';
import { type DraftSettings, loadDraft } from './drafts.js';
import { type Browser, HistoryWriter } from './history-writer.js';
import { LONGEST_FOR_BROWSERS, sceneIn } from './links.js';
import { Notices } from './notices.js';

const SETTLES_MS = 200;
const LESSON = /^lessons?(?:=([\w-]+))?$/;
const DRAFT = /^saved=(\w+)(?:&(.*))?$/;

/** The way to a drawing. Every history entry has one as its state: a lesson's is the way back. */
type Place = { fragment: string; draft?: string; key?: string; amendment?: Amendment };

type Parts = { session: Session; browser: Browser; task: Task; example(): Scene; redraw(): void };

async function draftScene(id: string, fields: string | undefined): Promise<AnyScene> {
  const draft = await loadDraft(id).catch(() => undefined);
  if (!draft) throw new PageError('link.elsewhere');
  return { ...draft.scene, ...bookmarkFromText(Object.fromEntries(new URLSearchParams(fields))) };
}

const settingsOf = ({ setup, view }: Session): DraftSettings => ({ ...setup, view: trimView(view) });

/**
 * Keeps the session, the history entries and the drafts in step. An entry and a draft each belong to one
 * drawing: an edit rewrites them, and another drawing, however it came, gets others.
 */
export class Address {
  readonly notices: Notices;
  /** The lesson in view: '' for the list of them, undefined while the maze shows. */
  lesson: string | undefined;
  readonly #parts: Parts;
  readonly #writer: HistoryWriter<Place>;
  readonly #autosaves = new WeakMap<AnyDrawing, Autosave>();
  #place: Place = { fragment: '' };
  /** The maze or graph that the place leads to, unless that is still another drawing's or an edit too large to note. */
  #placed: Content | undefined;
  /** The entry is not that of the drawing on show: its link is still being read, or is bad. */
  #astray = true;
  /** Set while the session opens the entry's own drawing. */
  #arriving: { draft?: string; stored: Content } | undefined;
  #visits = 0;
  #writing = new AbortController();
  #bookmark: Bookmark = {};
  #settling: ReturnType<typeof setTimeout> | undefined;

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

  /** The same, if the present entry is that drawing's. While another is being opened, it is not. */
  get #addressed(): Autosave | undefined {
    const { autosave } = this;
    return !this.#astray && autosave?.key === this.#place.key ? autosave : undefined;
  }

  /** Shows what the address names. */
  async visit(): Promise<void> {
    const { session, task, example } = this.#parts;
    const { fragment, state } = this.#writer.read();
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
    const [, id, fields] = DRAFT.exec(fragment) ?? [];
    const draft = id ?? state.draft;
    const read = (supervision: Supervision) =>
      id ? draftScene(id, fields) : fragment ? sceneIn(fragment, supervision) : example();
    await task.run('busy.loading', async (supervision) => {
      try {
        const reading = read(supervision);
        // A small maze shows at once, so that the figure's `ready` covers it.
        const scene = reading instanceof Promise ? await reading : reading;
        supervision.signal.throwIfAborted();
        this.#resume(scene, { fragment, draft, amendment: state.amendment });
      } catch (cause) {
        if (visit !== this.#visits) return;
        const text: SiteKey = session.drawing ? 'link.kept' : 'link.example';
        if (!session.drawing) this.#arrive({ ...example(), step: 0 });
        if (!supervision.signal.aborted) this.notices.show({ kind: 'error', text, cause });
      }
    });
  }

  /** What is imported is the visitor's own, and so is saved even before it is drawn on. */
  import(scene: AnyScene): void {
    const { session } = this.#parts;
    const undoTo = session.drawing;
    session.open(scene);
    (this.autosave as Autosave).drawn = true;
    this.#changed();
    this.notices.show({ kind: 'note', text: 'graph' in scene ? 'imported.graph' : 'imported', undoTo });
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

  /** Opens the scene that a place's fragment names, with whatever had been changed since. */
  #resume(named: AnyScene, place: Place): void {
    const scene = amended(named, place.amendment);
    this.#arrive(scene, place.draft, contentOf(named));
    const autosave = this.autosave as Autosave;
    const amendment = scene === named ? undefined : place.amendment;
    if (amendment && !sameContent(contentOf(scene), contentOf(named))) autosave.redraw(contentOf(scene));
    this.#placed = autosave.content;
    this.#claim({ ...place, amendment, key: autosave.key });
    if (amendment) this.#store(autosave);
  }

  #arrive(scene: AnyScene, draft?: string, stored = contentOf(scene)): void {
    this.#arriving = { draft, stored };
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
    if (event.type === 'edit') this.autosave?.redraw(contentOf(event.drawing));
    if (event.type === 'edit' || event.type === 'setup') this.#changed(event.type === 'edit');
    const moved =
      (event.type === 'position' || event.type === 'zoom') && !isSame(session.bookmark, this.#bookmark);
    const autosave = this.#addressed;
    if (!autosave || !(moved || event.type === 'view')) return;
    if (event.type === 'view') this.#store(autosave);
    this.#amend(autosave);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#write(), SETTLES_MS);
  }

  #opened(drawing: AnyDrawing, left: AnyDrawing | undefined): void {
    const { draft, stored = contentOf(drawing) } = this.#arriving ?? {};
    if (!this.autosave)
      this.#autosaves.set(drawing, new Autosave(stored, settingsOf(this.#parts.session), draft));
    this.notices.show(undefined);
    if (left) this.notices.showKept(left, this.#autosaves.get(left));
    if (this.#arriving) return;
    this.#addEntry();
    this.#write();
  }

  #changed(redrawn = false): void {
    const { autosave } = this;
    if (!autosave) return;
    this.notices.show(undefined);
    if (this.#astray && !this.#arriving) this.#addEntry();
    this.#write(redrawn);
    this.#store(autosave);
  }

  async #store(autosave: Autosave): Promise<void> {
    const { draft } = autosave;
    // The draft is another if a second tab had drawn on the first.
    if ((await this.#save(autosave)) && autosave.draft !== draft) this.#write();
  }

  #addEntry(): void {
    if (this.#astray) this.#parts.task.cancel();
    this.#visits++;
    this.#astray = false;
    this.lesson = undefined;
    // The old fragment stands in until the link is made.
    this.#place = { fragment: this.#place.fragment, key: this.autosave?.key };
    this.#placed = undefined;
    this.#writer.push(this.#place.fragment, this.#place);
  }

  /** Makes the present entry that of the drawing on show. */
  #claim(place: Place): void {
    this.#astray = false;
    this.#point(place);
    this.#write();
  }

  #point(place: Place, how: 'replace' | 'note' = 'replace'): void {
    const { hash } = this.#parts.browser.location;
    this.#place = place;
    this.#writer[how](this.lesson === undefined ? place.fragment : hash.slice(1), place);
  }

  /** Notes at once what the fragment does not say yet, for a reload that comes before it does. */
  #amend({ content }: Autosave): void {
    const { session } = this.#parts;
    this.#bookmark = session.bookmark;
    const scene = withContent({ ...settingsOf(session), ...this.#bookmark }, content);
    const amendment = this.#placed && amendmentTo(scene, this.#placed, this.#place.amendment);
    this.#placed = amendment && content;
    if (amendment) this.#point({ ...this.#place, amendment }, 'note');
  }

  async #save(autosave: Autosave, needed = false): Promise<boolean> {
    autosave.configure(settingsOf(this.#parts.session));
    const saved = await autosave.save(needed);
    if (!saved && (needed || autosave.drawn)) this.notices.show({ kind: 'warning', text: 'storageFailed' });
    return saved;
  }

  async #write(redrawn = false): Promise<void> {
    const { autosave } = this;
    if (!autosave || this.#astray) return;
    this.#writing.abort();
    this.#writing = new AbortController();
    const { signal } = this.#writing;
    const { session } = this.#parts;
    const { bookmark } = session;
    const settings = settingsOf(session);
    this.#bookmark = bookmark;
    const pointAt = (fragment: string) => {
      if (signal.aborted) return;
      this.#placed = autosave.content;
      this.#point({ fragment, draft: autosave.draft, key: autosave.key });
      // The reader may have moved on while the fragment was being made.
      if (!isSame([settings, bookmark], [settingsOf(session), session.bookmark])) this.#amend(autosave);
    };
    const pointAtDraft = async () => {
      if (await this.#save(autosave, true))
        pointAt([`saved=${autosave.draft}`, ...bookmarkToText(bookmark)].join('&'));
    };
    let link: string | undefined | Promise<string> = autosave.link({ ...settings, ...bookmark }, { signal });
    if (link instanceof Promise || link.length > LONGEST_FOR_BROWSERS) this.#amend(autosave);
    // A large maze's link takes longer to make than its draft.
    if (link instanceof Promise)
      [link] = await Promise.all([link.catch(() => undefined), redrawn && pointAtDraft()]);
    if (link !== undefined && link.length <= LONGEST_FOR_BROWSERS) pointAt(link);
    else if (!signal.aborted) await pointAtDraft();
  }
}
