import { html, nothing, render } from 'lit/html.js';
import { defineElement } from '../element/star-maze.js';
import { init } from '../lib/wasm.js';
import { loadLanguage } from '../locales/languages.js';
import { Header } from './header/header.js';
import type { Lessons } from './lessons/lessons.js';
import { Mazes } from './mazes.js';
import { Page } from './page.js';
import { acceptPasteAndDrop } from './paste-and-drop.js';
import { preferredLanguage, resolveTheme, systemIsDark } from './preferences.js';
import { RaceStrip } from './race-strip.js';
import { Address } from './state/address.js';

defineElement();

const root = document.documentElement;
const part = (id: string) => document.getElementById(id) as HTMLElement;

function noticeTemplate(page: Page) {
  const { notice, t } = page;
  if (!notice) return nothing;
  const undo = () => {
    page.notify(undefined);
    page.figure.undo();
  };
  return html`<div class="${notice.kind} notice row">
    <span class="grow" role=${notice.kind === 'note' ? 'status' : 'alert'}>${notice.text()}</span>
    ${notice.undoable ? html`<button type="button" class="button quiet" @click=${undo}>${t('undo')}</button>` : nothing}
    <button type="button" class="button quiet" @click=${() => page.notify(undefined)}>${t('close')}</button>
  </div>`;
}

function start(): void {
  const figure = part('maze') as HTMLElementTagNameMap['star-maze'];
  const page = new Page(figure, redraw);
  const address = new Address(page);
  const race = new RaceStrip(page);
  const mazes = new Mazes(page, address, race);
  const header = new Header(page, address, mazes);
  let lessons: Lessons | undefined;
  let lessonsAsked = false;
  let scheduled = false;

  function redraw(): void {
    if (!scheduled) queueMicrotask(draw);
    scheduled = true;
  }

  async function loadLessons(): Promise<void> {
    lessonsAsked = true;
    const module = await page.task.load(import('./lessons/lessons.js'));
    lessons = module && new module.Lessons(page, address, part('lessons'));
  }

  function draw(): void {
    scheduled = false;
    const reading = page.lesson !== undefined;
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
    render(header.template(), part('header'));
    render(
      [noticeTemplate(page), page.task.template(page.language), reading ? nothing : race.template()],
      part('notices'),
    );
    if (reading && !lessons && !lessonsAsked) loadLessons();
    lessonsAsked &&= reading;
    lessons?.draw();
  }

  figure.addEventListener('change', redraw);
  systemIsDark().addEventListener('change', redraw);
  acceptPasteAndDrop({
    listening: () => page.hasMaze && page.lesson === undefined && !document.querySelector('dialog[open]'),
    receive(source) {
      const link = typeof source === 'string' && /^\s*https?:\/\/[^\s#]+#(\S+)\s*$/.exec(source);
      if (link) location.hash = link[1];
      else mazes.import(source);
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
  const language = loadLanguage(preferredLanguage()).catch(() => {});
  Promise.all([init(), language]).then(start).catch(giveUp);
}
