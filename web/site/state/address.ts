import { sessionOf } from '../../element/star-maze.js';
import type { Scene } from '../../lib/types.js';
import type { Notice, Page } from '../page.js';
import { isPhone } from '../preferences.js';
import { SMALL_TRAP, sketchedMaze, TEXTBOOK, TRAP } from '../presets.js';
import { describeFailure } from '../work/task.js';
import { loadDraft } from './drafts.js';
import { HistoryWriter } from './history-writer.js';
import { isLarge, LONGEST_FOR_BROWSERS, linkTo, sceneIn } from './links.js';
import { WorkInHand } from './work-in-hand.js';

const STEP_SETTLES_MS = 200;
const LESSON = /^lessons?(?:=([\w-]+))?$/;
const DRAFT = /^saved=(\w+)(?:&step=(\d+))?$/;

const firstScene = (): Scene => ({ maze: sketchedMaze(isPhone() ? SMALL_TRAP : TRAP), options: TEXTBOOK });

/** Keeps the address bar and the page in step, both ways, and has what is drawn saved. */
export class Address {
  readonly #page: Page;
  readonly #writer = new HistoryWriter();
  /** By the figure's drawing, so that undo returns to the work together with its maze. */
  readonly #works = new WeakMap<object, WorkInHand>();
  #work: WorkInHand | undefined;
  /** The fragment that stands for what the figure shows. */
  #fragment: string | undefined;
  /** A bad link stays in the address bar, to be corrected, until the visitor changes something. */
  #holding = false;
  #writing = new AbortController();
  #stepTimer: ReturnType<typeof setTimeout> | undefined;
  #step: number | undefined;
  #visits = 0;

  constructor(page: Page) {
    this.#page = page;
    page.figure.addEventListener('change', () => this.#changed());
    page.figure.addEventListener('step', () => this.#watchStep());
    addEventListener('popstate', () => this.visit());
  }

  /** Shows what the address names. */
  async visit(): Promise<void> {
    const page = this.#page;
    const fragment = location.hash.slice(1);
    const visit = ++this.#visits;
    this.#stopWriting();
    page.task.cancel();
    const lesson = LESSON.exec(fragment);
    page.lesson = lesson ? (lesson[1] ?? '') : undefined;
    page.notify(undefined);
    this.#holding = lesson !== null || fragment !== this.#fragment;
    if (lesson && page.hasMaze) page.figure.pause();
    if (lesson) return;
    if (!this.#holding) return this.#write();

    const [, id, step] = DRAFT.exec(fragment) ?? [];
    await page.task.run('busy.loading', async (supervision) => {
      try {
        const read = id ? this.#draft(id, step) : fragment ? sceneIn(fragment, supervision) : firstScene();
        // A small maze shows at once, so that the figure's `ready` covers it.
        const scene = read instanceof Promise ? await read : read;
        supervision.signal.throwIfAborted();
        this.#fragment = fragment;
        this.#show(scene, id ?? history.state?.draft);
      } catch (error) {
        if (visit === this.#visits) this.#refuse(supervision.signal.aborted ? undefined : error);
      }
    });
  }

  /** Opens another maze as a new history entry. One that is `own` is saved even before it is drawn on. */
  open(scene: Scene, own = false): void {
    this.#newEntry();
    const work = this.#show(scene);
    work.drawn = own;
    if (own) this.#save(work);
    this.#write();
  }

  openDraft(id: string): void {
    this.#go(`saved=${id}`);
  }

  returnToMaze(): void {
    this.#go(this.#fragment ?? '');
  }

  #go(fragment: string): void {
    this.#newEntry(fragment);
    this.visit();
  }

  #newEntry(fragment = this.#fragment): void {
    this.#visits++;
    this.#stopWriting();
    history.pushState(null, '', fragment ? `#${fragment}` : location.pathname + location.search);
  }

  async #draft(id: string, step: string | undefined): Promise<Scene> {
    const draft = await loadDraft(id).catch(() => undefined);
    if (!draft) throw new Error(this.#page.t('link.elsewhere'));
    return { ...draft.scene, step: step === undefined ? undefined : Number(step) };
  }

  #show(scene: Scene, draftId?: string): WorkInHand {
    const page = this.#page;
    const left = this.#work;
    const work = new WorkInHand(scene, draftId);
    page.figure.scene = scene;
    this.#work = work;
    this.#works.set(sessionOf(page.figure).drawing as object, work);
    // The figure may have completed the maze, and that is not the visitor's drawing.
    work.update(page.scene);
    work.drawn = false;
    this.#holding = false;
    this.#step = scene.step;
    page.revision++;
    const kept: Notice = { kind: 'note', text: () => page.t('drafts.kept'), undoable: true };
    page.notify(left?.drawn && left.safe ? kept : undefined);
    return work;
  }

  /** Without an error, the visitor cancelled. */
  #refuse(error: unknown): void {
    const page = this.#page;
    const instead = this.#work ? 'link.kept' : 'link.example';
    if (!this.#work) this.#show({ ...firstScene(), step: 0 });
    this.#holding = true;
    const text = () => page.t(instead, { reason: describeFailure(error, page.language) });
    if (error) page.notify({ kind: 'error', text });
  }

  /** Pausing fires no event, so this keeps looking while the figure plays. */
  #watchStep(): void {
    clearTimeout(this.#stepTimer);
    this.#stepTimer = setTimeout(() => {
      if (this.#page.figure.playing) this.#watchStep();
      if (this.#page.scene.step !== this.#step) this.#write();
    }, STEP_SETTLES_MS);
  }

  #changed(): void {
    const { scene } = this.#page;
    const drawing = sessionOf(this.#page.figure).drawing as object;
    const work = this.#works.get(drawing) ?? new WorkInHand(scene);
    const switched = work !== this.#work;
    this.#work = work;
    this.#works.set(drawing, work);
    const change = work.update(scene);
    if (switched || change !== 'none') {
      this.#holding = false;
      this.#page.revision++;
      this.#page.notify(undefined);
    }
    if (work.drawn) this.#save(work);
    this.#write(change === 'maze');
  }

  async #save(work: WorkInHand): Promise<boolean> {
    const page = this.#page;
    await work.save();
    if (!work.safe) page.notify({ kind: 'warning', text: () => page.t('storageFailed') });
    return work.safe;
  }

  #stopWriting(): void {
    clearTimeout(this.#stepTimer);
    this.#writing.abort();
    this.#writer.forget();
  }

  async #write(redrawn = false): Promise<void> {
    const work = this.#work;
    if (!work || this.#holding || this.#page.lesson !== undefined) return;
    this.#writing.abort();
    this.#writing = new AbortController();
    const { signal } = this.#writing;
    const { scene } = this.#page;
    this.#step = scene.step;
    const replace = (fragment: string) => {
      if (signal.aborted) return;
      this.#fragment = fragment;
      this.#writer.replace(fragment, work.id);
    };
    const pointAtDraft = async () => {
      if (!(await this.#save(work))) return;
      replace(`saved=${work.id}${scene.step === undefined ? '' : `&step=${scene.step}`}`);
    };
    // A large maze's link takes a while to make, and a reload meanwhile must find the new walls.
    if (redrawn && isLarge(scene.maze)) await pointAtDraft();
    const link = await linkTo(scene, { signal }).catch(() => undefined);
    if (signal.aborted) return;
    if (link !== undefined && link.length <= LONGEST_FOR_BROWSERS) replace(link);
    else await pointAtDraft();
  }
}
