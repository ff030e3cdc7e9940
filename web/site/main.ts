import { html, nothing, render } from 'lit/html.js';
import type { Desk } from '../check/page/desk.js';
import { defineElement } from '../element/star-maze.js';
import { MODES } from '../features/modes.js';
import { loadLanguage } from '../language/lazy.js';
import { noticeRow } from '../page/controls.js';
import { Page } from '../page/page.js';
import { preferredLanguage, resolveTheme, systemIsDark } from '../page/preferences.js';
import { onDraftDeleted } from '../page/state/drafts.js';
import { describeFailure } from '../page/work/failure.js';
import { modeOf } from '../session/modes.js';
import { init } from '../solver/wasm/wasm.js';
import { button, stressed } from '../ui/controls.js';
import { headerOf } from './header/header.js';
import type { Lessons } from './lessons/lessons.js';
import { importMaze } from './mazes.js';
import { acceptPasteAndDrop } from './paste-and-drop.js';
import { raceStrip } from './race-strip.js';

defineElement();

/** Any copy's address, or the code that Share gives where there is none. */
const PASTED_LINK = /^(?:(?:https?|file):\/\/[^\s#]+#|#?(?=v=\d+&))(\S+)$/;

const root = document.documentElement;
const part = (id: string) => document.getElementById(id) as HTMLElement;

function noticeTemplate(page: Page) {
  const { t, language, session, address } = page;
  const notice = address.notices.current;
  if (!notice) return nothing;
  return noticeRow(notice.kind, t(notice.text, { reason: describeFailure(notice.cause, language) }), [
    notice.undoTo ? button(t('undo'), () => session.undo(), { look: 'quiet' }) : nothing,
    button(t('close'), () => address.notices.show(undefined), { look: 'quiet' }),
  ]);
}

const INTRODUCTIONS = {
  maze: { text: 'intro', lesson: 'first-paths' },
  graph: { text: 'intro.graph', lesson: 'graphs' },
} as const;

function introduction({ t, session, language }: Page) {
  const { text, lesson } = INTRODUCTIONS[session.kind];
  const mode = modeOf(MODES, session.view);
  const hint = session.kind === 'graph' ? mode?.graphHint : mode?.hint;
  return html`<p class="intro"><span>${stressed(hint?.[language] ?? t(text))}</span> <a href="#lesson=${lesson}">${t(`${text}.lesson`)} →</a></p>`;
}

function start(): void {
  const figure = part('maze') as HTMLElementTagNameMap['star-maze'];
  const page = new Page(figure, redraw);
  const { address, session } = page;
  const header = headerOf(page);
  let lessons: Lessons | undefined;
  let lessonsAsked = false;
  let desk: Desk | undefined;
  let deskAsked = false;
  let scheduled = false;

  function redraw(): void {
    if (!scheduled) queueMicrotask(draw);
    scheduled = true;
  }

  function loadLessons(): void {
    lessonsAsked = true;
    // Made inside the task, since going on to another lesson meanwhile cancels it.
    const made = import('./lessons/lessons.js').then(({ Lessons }) => {
      lessons ??= new Lessons(page, part('lessons'));
    });
    page.task.load(made);
  }

  async function loadDesk(): Promise<void> {
    deskAsked = true;
    try {
      // Not as the page's task, which would cancel the reading of a link.
      desk = new (await import('../check/page/desk.js')).Desk(page, part('desk'));
    } catch {
      page.checking = deskAsked = false;
      address.notices.show({ kind: 'error', text: 'loadFailed' });
    }
    redraw();
  }

  function draw(): void {
    scheduled = false;
    const reading = address.lesson !== undefined;
    const theme = resolveTheme(page.theme);
    if (root.lang !== page.language) root.lang = page.language;
    if (figure.getAttribute('theme') !== theme) figure.setAttribute('theme', theme);
    root.dataset.theme = theme;
    document.title = page.t('title');
    document.body.dataset.dropHint = page.t('dropHint');
    part('page').classList.toggle('reading', reading);
    part('lessons').hidden = !reading;
    figure.hidden = reading;
    // A hidden figure must not answer the keys that scroll a lesson.
    figure.toggleAttribute('standalone', !reading);
    if (page.checking && session.drawing && !deskAsked) loadDesk();
    render(header(), part('header'));
    render(
      html`${reading ? nothing : (raceStrip(page) ?? desk?.introduction() ?? introduction(page))}
        <div class="notices" id="notices">${deskAsked && !desk ? noticeRow('note', page.t('busy.loading'), nothing) : noticeTemplate(page)}${page.task.template(page.language)}</div>`,
      part('strip'),
    );
    if (reading && !lessons && !lessonsAsked) loadLessons();
    lessonsAsked &&= reading;
    lessons?.draw();
    desk?.draw();
  }

  onDraftDeleted((id) => address.notices.draftDeleted(id));
  session.on(({ type }) => type === 'view' && redraw());
  systemIsDark().addEventListener('change', redraw);
  acceptPasteAndDrop({
    listening: () =>
      !!session.drawing && address.lesson === undefined && !document.querySelector('dialog[open]'),
    receive(source) {
      const link = typeof source === 'string' && PASTED_LINK.exec(source.trim());
      if (link) location.hash = link[1];
      else importMaze(page, source);
    },
  });
  address.visit();
}

function giveUp(error: unknown): never {
  root.classList.remove('supported');
  throw error;
}

if (root.classList.contains('supported')) {
  // If the language cannot be fetched, the page still works in English.
  const language = loadLanguage(preferredLanguage()).catch(() => loadLanguage('en'));
  Promise.all([init(), language]).then(start).catch(giveUp);
}
