import { html, nothing, render } from 'lit/html.js';
import { icon } from '../../page/controls.js';
import type { Page } from '../../page/page.js';
import { CHECKING_KEY } from '../../page/preferences.js';
import { adoptStyles } from '../../ui/adopt-styles.js';
import { AnswerTab } from './answer-tab.js';
import styles from './desk.css?raw';
import { ProgramTab } from './program-tab.js';
import { Showcase } from './showcase.js';
import { keep, recall } from './storage.js';
import { checkText } from './texts/index.js';
import { isProgramFile } from './workbench/files.js';

adoptStyles(document, styles);

const TABS = ['program', 'answer'] as const;
const TAB_KEY = 'starmaze.v1.check.tab';

/** The side panels make way for the desk. */
const panels = () => `${matchMedia('(height <= 460px)').matches ? '' : 'tools '}controls narration`;

/** Check: the panel beside the board, where a learner hands in a program or an answer. */
export class Desk {
  readonly #page: Page;
  readonly #container: HTMLElement;
  readonly #showcase: Showcase;
  readonly #tabs: { program: ProgramTab; answer: AnswerTab };
  readonly #usualPanels: string;
  #tab = TABS.find((tab) => tab === recall('sessionStorage', TAB_KEY)) ?? TABS[0];
  #open = false;
  #wasShown = false;

  constructor(page: Page, container: HTMLElement) {
    this.#page = page;
    this.#container = container;
    this.#showcase = new Showcase(page);
    this.#tabs = {
      program: new ProgramTab(page, this.#showcase),
      answer: new AnswerTab(page, this.#showcase),
    };
    this.#usualPanels = page.figure.getAttribute('panels') ?? '';
    container.setAttribute('role', 'region');
    container.setAttribute('aria-labelledby', 'desk-title');
    matchMedia('(height <= 460px)').addEventListener('change', page.redraw);
    // Before the page's importer and the editor, which would each take them.
    addEventListener('drop', (event) => this.#drop(event), true);
    addEventListener('paste', (event) => this.#paste(event), true);
  }

  get #shown(): boolean {
    return this.#page.checking && this.#page.address.lesson === undefined;
  }

  get #inFront(): boolean {
    return this.#shown && !document.querySelector('dialog[open]');
  }

  /** In place of the line that introduces the search. */
  introduction(): unknown {
    const t = checkText(this.#page.language);
    if (!this.#shown) return undefined;
    const onGraph = this.#tab === 'answer' && this.#page.session.kind === 'graph';
    return html`<p class="intro"><span>${t(onGraph ? 'intro.graph' : `intro.${this.#tab}`)}</span> <a href="#lesson=check">${t('lesson')} →</a></p>`;
  }

  draw(): void {
    const { checking, figure, language } = this.#page;
    const shown = this.#shown;
    const arrived = shown && !this.#wasShown;
    const wanted = checking ? panels() : this.#usualPanels;
    this.#wasShown = shown;
    if (checking !== this.#open) this.#toggled(checking);
    if (figure.getAttribute('panels') !== wanted) figure.setAttribute('panels', wanted);
    this.#container.closest('.page')?.classList.toggle('checking', shown);
    this.#container.hidden = !shown;
    if (!shown) return;
    if (this.#tab === 'program') document.body.dataset.dropHint = checkText(language)('dropHint');
    render(this.#template(), this.#container);
    if (!arrived) return;
    this.#container.querySelector('h2')?.focus({ preventScroll: true });
    if (!this.#showcase.exhibit) this.#container.scrollIntoView({ block: 'nearest' });
  }

  #toggled(open: boolean): void {
    this.#open = open;
    keep('sessionStorage', CHECKING_KEY, String(open));
    if (open) return;
    const url = new URL(location.href);
    url.searchParams.delete('check');
    history.replaceState(history.state, '', url);
    this.#leave();
    scrollTo(0, 0);
  }

  #leave(): void {
    for (const tab of TABS) this.#tabs[tab].leave();
    this.#showcase.clear();
  }

  #choose(tab: (typeof TABS)[number]): void {
    if (tab === this.#tab) return;
    this.#tab = tab;
    keep('sessionStorage', TAB_KEY, tab);
    this.#leave();
    // An answer is about the learner's own maze.
    if (tab === 'answer') this.#showcase.returnToOwnMaze();
    this.#page.redraw();
  }

  #template() {
    const page = this.#page;
    const t = checkText(page.language);
    const close = () => {
      page.checking = false;
      page.redraw();
      // On a phone the header's button is folded away.
      for (const button of document.querySelectorAll<HTMLElement>('header .more, #check')) button.focus();
    };
    const tab = (name: (typeof TABS)[number]) =>
      html`<button type="button" class="button quiet tab" aria-pressed=${name === this.#tab}
        @click=${() => this.#choose(name)}>${t(`tab.${name}`)}</button>`;
    return html`<div class="desk-title row">
        <h2 id="desk-title" tabindex="-1">${page.t('check')}</h2>
        ${TABS.map(tab)}
        <button type="button" class="button quiet" aria-label=${page.t('close')} @click=${close}>${icon('close')}</button>
      </div>
      ${this.#tab === 'program' ? this.#tabs.program.template() : nothing}
      ${this.#tab === 'answer' ? this.#tabs.answer.template() : nothing}`;
  }

  /** Anything else that is dropped beside the desk is still a maze. */
  #drop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || !this.#inFront) return;
    const isProgram = files.some(isProgramFile);
    const onDesk = event.composedPath().includes(this.#container);
    if (!onDesk && !(this.#tab === 'program' && isProgram)) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.remove('dropping');
    if (isProgram) this.#choose('program');
    if (this.#tab === 'program') this.#tabs.program.workbench.openFiles(files);
    else this.#tabs.answer.openFile(files[0]);
  }

  #paste(event: ClipboardEvent): void {
    if (!this.#inFront || this.#tab !== 'program') return;
    const { workbench } = this.#tabs.program;
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (files.some(isProgramFile)) workbench.openFiles(files);
    else if (!workbench.takesPaste(text, event)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
