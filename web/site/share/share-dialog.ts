import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import { PANELS } from '../../element/panels.js';
import { LONGEST_FOR_CHAT } from '../../lib/limits.js';
import type { Scene } from '../../lib/types.js';
import type { SiteKey } from '../../locales/site/index.js';
import { button, checkbox, chosen } from '../controls.js';
import { openDialog } from '../dialog.js';
import { download } from '../download.js';
import type { Page } from '../page.js';
import { resolveTheme } from '../preferences.js';
import { LONGEST_FOR_BROWSERS, linkTo } from '../state/links.js';
import { Task } from '../work/task.js';
import { exportAs, FILE_NAMES, type Format } from './exports.js';
import { qrCode } from './qr.js';
import {
  type Embedding,
  FRAME_HEIGHT,
  frameAddress,
  isPrivate,
  SNIPPET_KINDS,
  snippet,
  type Target,
} from './snippets.js';

const TABS = ['link', 'embed', 'export'] as const;

export function showShareDialog(page: Page): void {
  page.figure.pause();
  new ShareDialog(page).open();
}

class ShareDialog {
  readonly #page: Page;
  readonly #moment: Scene;
  readonly #base = new URL(location.pathname, location.href).href;
  readonly #linking = new Task(() => this.#redraw());
  readonly #exporting = new Task(() => this.#redraw());
  readonly #embedding: Embedding = { kind: 'iframe', panels: ['controls', 'narration'], autoplay: false };
  #redraw = () => {};
  #tab: (typeof TABS)[number] = 'link';
  #atStep = true;
  #link: string | undefined;
  #linked: Promise<unknown> = Promise.resolve();
  #copy: { text: string; outcome: SiteKey } | undefined;

  constructor(page: Page) {
    this.#page = page;
    this.#moment = page.scene;
  }

  async open(): Promise<void> {
    const { t, language } = this.#page;
    const dialog = openDialog({ title: t('share'), language }, () => this.#template());
    this.#redraw = dialog.redraw;
    this.#makeLink();
    await dialog.closed;
    this.#linking.cancel();
    this.#exporting.cancel();
  }

  get #scene(): Scene {
    return this.#atStep ? this.#moment : { ...this.#moment, step: undefined };
  }

  /** Undefined until it is made, and where no browser could open it. */
  get #target(): Target | undefined {
    const { t, language } = this.#page;
    if (this.#link === undefined || this.#link.length > LONGEST_FOR_BROWSERS) return undefined;
    return { base: this.#base, link: this.#link, title: t('share.figureTitle'), language };
  }

  #makeLink(): void {
    this.#link = undefined;
    this.#linked = this.#linking.run('busy.linking', async (supervision) => {
      this.#link = await linkTo(this.#scene, supervision);
    });
  }

  /** An event handler that makes a change and shows it. */
  #then(change: () => void) {
    return () => {
      change();
      this.#redraw();
    };
  }

  async #export(format: Format): Promise<void> {
    const { language, theme } = this.#page;
    const file = await this.#exporting.run('busy.exporting', async (supervision) => {
      await this.#linked;
      const link = this.#target && `${this.#base}#${this.#target.link}`;
      return exportAs(format, this.#scene, { link, language, theme: resolveTheme(theme) }, supervision);
    });
    if (file !== undefined) download(FILE_NAMES[format], file);
  }

  #template() {
    const { t, language } = this.#page;
    const { step } = this.#moment;
    const tab = (name: (typeof TABS)[number]) => {
      const choose = this.#then(() => {
        this.#tab = name;
      });
      return html`<button type="button" class="button" aria-pressed=${name === this.#tab} @click=${choose}>
        ${t(`share.${name}`)}
      </button>`;
    };
    const toggleStep = () => {
      this.#atStep = !this.#atStep;
      this.#makeLink();
    };
    const target = this.#target;
    return html`<div class="stack">
      <div class="row">
        ${TABS.map(tab)} <span class="grow"></span>
        ${step === undefined ? nothing : this.#check(t('share.atStep', { step }), this.#atStep, toggleStep)}
      </div>
      ${this.#linking.template(language)} ${this.#exporting.template(language)}
      ${this.#tab === 'export' ? this.#exportTemplate() : this.#warning()}
      ${target && this.#tab === 'link' ? this.#linkTemplate(target) : nothing}
      ${target && this.#tab === 'embed' ? this.#embedTemplate(target) : nothing}
    </div>`;
  }

  #check(label: string, checked: boolean, toggle: () => void) {
    return checkbox(label, checked, this.#then(toggle));
  }

  #warning() {
    if (this.#link === undefined) return nothing;
    const { t, language } = this.#page;
    const length = this.#base.length + 1 + this.#link.length;
    const values = { length: length.toLocaleString(language), host: location.hostname };
    const tooLongForChat = this.#tab === 'link' && length > LONGEST_FOR_CHAT;
    const warnings: SiteKey[] = this.#target ? [] : ['share.tooLarge'];
    if (this.#target && tooLongForChat) warnings.push('share.tooLong');
    if (this.#target && isPrivate(new URL(this.#base))) warnings.push('share.private');
    if (warnings.length === 0) return nothing;
    return html`<div class="warning row">
      <div class="grow wide">${warnings.map((warning) => html`<p>${t(warning, values)}</p>`)}</div>
      ${button(t('share.fileInstead'), () => this.#export('html'))}
    </div>`;
  }

  #copyable(label: string, text: string, rows: number) {
    const { t } = this.#page;
    const copy = async (event: Event) => {
      const field = (event.target as Element).parentElement?.querySelector('textarea');
      try {
        await navigator.clipboard.writeText(text);
        this.#copy = { text, outcome: 'share.copied' };
      } catch {
        // Pages served over plain http have no clipboard.
        field?.select();
        this.#copy = { text, outcome: 'share.copyByHand' };
      }
      this.#redraw();
    };
    return html`<div class="copyable">
      <textarea readonly rows=${rows} aria-label=${label} .value=${text}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
      ${button(t('share.copy'), copy, 'primary')}
      <span class="hint" role="status">${this.#copy?.text === text ? t(this.#copy.outcome) : ''}</span>
    </div>`;
  }

  #linkTemplate({ base, link }: Target) {
    const { t } = this.#page;
    const address = `${base}#${link}`;
    return html`${this.#copyable(t('share.link'), address, 2)}
      ${address.length <= LONGEST_FOR_CHAT ? qrCode(address, t('share.qr')) : nothing}`;
  }

  #embedTemplate(target: Target) {
    const { t } = this.#page;
    const embedding = this.#embedding;
    const chooseKind = (event: Event) => {
      embedding.kind = chosen(event) as Embedding['kind'];
      this.#redraw();
    };
    const panel = (name: (typeof PANELS)[number]) =>
      this.#check(t(`panel.${name}`), embedding.panels.includes(name), () => {
        embedding.panels = PANELS.filter((each) => embedding.panels.includes(each) !== (each === name));
      });
    const autoplay = this.#check(t('embed.autoplay'), embedding.autoplay, () => {
      embedding.autoplay = !embedding.autoplay;
    });
    const address = frameAddress(embedding, target);
    // A new frame each time: changing its src would add to the page's history.
    const preview = keyed(
      address,
      html`<iframe class="embed-preview" title=${t('embed.preview')} height=${FRAME_HEIGHT}
        sandbox="allow-scripts" src=${address}></iframe>`,
    );
    const live = html`<fieldset class="checks" aria-label=${t('embed.show')}>${PANELS.map(panel)} ${autoplay}</fieldset>
      ${preview}`;
    const picture = html`<div class="note row">
      <span class="grow wide">${t('embed.pictureHint')}</span>
      ${button(t('export.gif'), () => this.#export('gif'))}
    </div>`;
    return html`<select aria-label=${t('embed.kind')} @change=${chooseKind}>
        ${SNIPPET_KINDS.map(
          (kind) =>
            html`<option value=${kind} ?selected=${kind === embedding.kind}>${t(`embed.${kind}`)}</option>`,
        )}
      </select>
      ${this.#copyable(t('embed.snippet'), snippet(embedding, target), 3)}
      ${embedding.kind === 'picture' ? picture : live}`;
  }

  #exportTemplate() {
    const { t } = this.#page;
    const tile = (
      format: Format,
    ) => html`<button type="button" class="item" @click=${() => this.#export(format)}>
      ${t(`export.${format}`)} <span class="hint">${t(`export.${format}.about`)}</span>
    </button>`;
    return html`<div class="tiles">${(Object.keys(FILE_NAMES) as Format[]).map(tile)}</div>`;
  }
}
