import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { TEXT_ENCODINGS, type TextEncoding } from '../../formats/encodings.js';
import { looksLikeGraph } from '../../formats/graph/detect.js';
import type { ReadNote } from '../../formats/source.js';
import { type ImportText, importText } from '../../formats/texts/index.js';
import type { Language } from '../../language/catalogue.js';
import type { AnyScene, Graph } from '../../model/graph.js';
import type { Maze } from '../../model/types.js';
import { checkbox, chosen, noticeRow } from '../../page/controls.js';
import { type Dialog, openDialog } from '../../page/dialog.js';
import { describeFailure } from '../../page/work/failure.js';
import { button } from '../../ui/controls.js';
import { contents } from '../paste-and-drop.js';
import { dialogText } from '../texts/index.js';
import { type Bundle, filesIn, gatherFiles, LONG_TEXT, openBundle } from './files.js';
import { graphPreview } from './graph-preview.js';
import { canBeGraph } from './graph-readings.js';
import { parseText } from './parse-text.js';
import { Preview } from './preview.js';
import type { Candidate, GraphCandidate, ImportSource } from './source.js';
import { noChoices, textSource } from './text-source.js';

export type Imported = AnyScene | { maze: Maze } | { graph: Graph };

/** A longer text makes a text box crawl. */
const MOST_EDITABLE = 100_000;
const WARNINGS: ReadNote['key'][] = [
  'ros-unknown-floor',
  'tiled-ends',
  'tiled-missing',
  'picture-many-openings',
  'picture-blank',
  'picture-slanted',
  'picture-unenclosed',
  'picture-unclear',
  'picture-off-grid',
  'picture-closed',
];
const EXAMPLE = 'S . # .\n. . # .\n. . . E';

/** Shows what was read and assumed, and lets the user change it. */
export class ImportDialog {
  readonly #t: ImportText;
  readonly #preview: Preview;
  readonly #dialog: Dialog;
  /** Undefined where the input is no text, or too long to edit. */
  #text: string | undefined = '';
  #bundle: Bundle = {};
  #leftOut: File[] = [];
  /** Set once the files have proved not to be UTF-8. A wrong one may read without an error, so all stay on offer. */
  #encoding: TextEncoding | undefined;
  #source: ImportSource | undefined;
  #candidate: Candidate | undefined;
  #graphCandidate: GraphCandidate | undefined;
  /** The text was not plainly a maze, or not plainly a graph. */
  #mayBeEither = false;
  #problem = '';
  #choices = noChoices();
  /** The next input to the text box replaces its maze, and is no edit of it. */
  #isReplacing = false;
  #reading: AbortController | undefined;
  #accepted: Imported | undefined;

  constructor(
    private readonly language: Language,
    private readonly mazeOnPage: Maze | undefined,
  ) {
    this.#t = importText(language);
    this.#preview = new Preview(this.#t, () => this.#dialog.redraw());
    this.#dialog = openDialog({ title: this.#t('title'), language }, () => this.#template());
  }

  /** Resolves to undefined if the user cancels. */
  async ask(input: string | File[] | undefined): Promise<Imported | undefined> {
    const listening = new AbortController();
    const takeFiles = (event: Event, data: DataTransfer | null) => {
      const files = data && contents(data);
      if (!Array.isArray(files)) return;
      event.preventDefault();
      this.#takeFiles(files);
    };
    const { signal } = listening;
    document.addEventListener('drop', (event) => takeFiles(event, event.dataTransfer), { signal });
    document.addEventListener('paste', (event) => takeFiles(event, event.clipboardData), { signal });
    if (typeof input === 'string') this.#takeText(input);
    else if (input) this.#takeFiles(input);
    else this.#focus('.import-text');
    if (this.#isReady) this.#focus('.primary');
    await this.#dialog.closed;
    listening.abort();
    this.#reading?.abort();
    this.#preview.dispose();
    return this.#accepted;
  }

  get #isReady(): boolean {
    const graph = this.#graphCandidate;
    return this.#reading === undefined && (graph ? !graph.isUnsettled : this.#candidate !== undefined);
  }

  async #takeFiles(files: File[]): Promise<void> {
    if (files.length === 0) return;
    const signal = this.#startReading();
    const bundle = await gatherFiles(this.#bundle, files, this.#text);
    if (signal.aborted) return;
    this.#bundle = bundle;
    this.#leftOut = files.filter((file) => !filesIn(bundle).includes(file));
    this.#encoding = undefined;
    await this.#openFiles(signal);
  }

  #startReading(): AbortSignal {
    this.#reading?.abort();
    this.#reading = new AbortController();
    this.#dialog.redraw();
    return this.#reading.signal;
  }

  async #openFiles(signal: AbortSignal): Promise<void> {
    const openMazes = [this.#candidate?.maze ?? [], this.mazeOnPage ?? []].flat();
    const opened = await openBundle(this.#bundle, openMazes, this.language, signal, this.#encoding).catch(
      (error): ImportSource => ({
        read: () => {
          if (error?.code !== 'not-utf8') throw error;
          this.#encoding ??= 'utf-8';
          throw new Error(this.#t('encoding.needed', error.details));
        },
      }),
    );
    // A later input may have overtaken this one.
    if (!signal.aborted) this.#open(opened);
  }

  #focus(selector: string): void {
    document.querySelector<HTMLElement>(`.import ${selector}`)?.focus({ preventScroll: true });
  }

  #takeText(text: string, isEdit = false): void {
    this.#bundle = {};
    this.#leftOut = [];
    this.#encoding = undefined;
    if (text.length > LONG_TEXT) this.#takeFiles([new File([text], '')]);
    else this.#open(text, isEdit);
  }

  #open(input: ImportSource | string, isEdit = false): void {
    if (!isEdit) this.#choices = noChoices();
    const isText = typeof input === 'string';
    this.#reading?.abort();
    this.#reading = undefined;
    this.#text = isText && input.length <= MOST_EDITABLE ? input : undefined;
    this.#source = undefined;
    this.#mayBeEither =
      !!this.#text &&
      (this.#choices.asGraph !== undefined || looksLikeGraph(this.#text) !== canBeGraph(this.#text));
    this.#read(() => {
      if (!isText) this.#source = input;
      else if (/\S/.test(input) || this.#bundle.main)
        this.#source = textSource(parseText(input, this.#choices.asGraph), this.language, this.#choices);
    }, !isEdit);
  }

  /** Reads the source as its controls now stand, after `replace` has put a new one in its place. */
  #read(replace?: () => void, isNew = false): void {
    this.#candidate = this.#graphCandidate = undefined;
    this.#problem = '';
    try {
      replace?.();
      const candidate = this.#source?.read();
      if (candidate && 'graph' in candidate) this.#graphCandidate = candidate;
      else this.#candidate = candidate;
    } catch (error) {
      this.#problem = describeFailure(error, this.language);
    }
    this.#preview.show(this.#candidate, isNew, this.#text !== undefined);
    this.#dialog.redraw();
  }

  #accept(): void {
    const { maze } = this.#preview;
    const { graph, settings } = this.#graphCandidate ?? {};
    this.#accepted = graph ? { ...settings, graph } : maze && { ...this.#candidate?.settings, maze };
    this.#dialog.close();
  }

  #inputs() {
    const t = this.#t;
    const choose = ({ target }: Event) => {
      const picker = target as HTMLInputElement;
      this.#takeFiles([...(picker.files ?? [])]);
      picker.value = '';
    };
    const browse = ({ target }: Event) => ((target as Element).nextElementSibling as HTMLElement).click();
    const paste = ({ target }: Event) => {
      const { selectionStart, selectionEnd, value } = target as HTMLTextAreaElement;
      this.#isReplacing = selectionEnd - selectionStart === value.length;
    };
    const type = (event: Event) => {
      this.#takeText(chosen(event), !this.#isReplacing && chosen(event) !== '');
      this.#isReplacing = false;
    };
    const names = filesIn(this.#bundle).flatMap((file) => file.name || []);
    const box = html`<label class="field">${t('paste')}
      <textarea class="import-text" rows="4" wrap="off" spellcheck="false" autocapitalize="off" placeholder=${EXAMPLE}
        .value=${live(this.#text ?? '')} @paste=${paste} @input=${type}></textarea></label>`;
    return html`<div class="stack">${this.#text === undefined ? nothing : box}
      <div class="row">
        ${button(t('choose'), browse)}
        <input type="file" multiple hidden @change=${choose}>
        <span class="hint grow import-names">${this.#reading ? t('reading') : names.join(', ') || t('kinds')}</span>
      </div>
      ${this.#reading ? html`<progress aria-label=${t('reading')}></progress>` : nothing}</div>`;
  }

  #encodings() {
    if (!this.#encoding) return nothing;
    const choice = (encoding: TextEncoding) => {
      if (encoding === 'utf-8') return nothing;
      const choose = () => {
        this.#encoding = encoding;
        this.#openFiles(this.#startReading());
      };
      return html`<button type="button" class="button chip" aria-pressed=${encoding === this.#encoding}
        @click=${choose}>${this.#t(`encoding.${encoding}`)}</button>`;
    };
    return html`<div class="row">${TEXT_ENCODINGS.map(choice)}</div>`;
  }

  #otherReadings() {
    const buttons = (this.#candidate?.otherReadings ?? []).map(({ label, choose }) =>
      button(label, () => {
        choose();
        this.#read();
      }),
    );
    return buttons.length > 0 && this.#preview.startsOnWall
      ? noticeRow('warning', this.#t('other-reading'), buttons)
      : nothing;
  }

  #mazeOrGraph() {
    const text = this.#text;
    if (!text || !this.#mayBeEither) return nothing;
    const asGraph = this.#choices.asGraph ?? looksLikeGraph(text);
    return html`<div>${checkbox(dialogText(this.language)('graph.readAs'), asGraph, (isOn) => {
      this.#choices.asGraph = isOn;
      this.#open(text, true);
    })}</div>`;
  }

  #template() {
    const t = this.#t;
    const graph = this.#graphCandidate?.graph;
    const { notes = [] } = this.#candidate ?? {};
    const { remark } = this.#graphCandidate ?? this.#candidate ?? {};
    const word = ({ key, values }: ReadNote) => t(`note.${key}`, values);
    const warnings = notes.filter(({ key }) => WARNINGS.includes(key));
    const assumptions = [
      ...(this.#leftOut.length > 0
        ? [t('unused-files', { names: this.#leftOut.map((file) => file.name).join(', ') })]
        : []),
      ...(remark ? [remark] : []),
      ...notes.filter((note) => !warnings.includes(note)).map(word),
      ...this.#preview.remarks,
    ];
    return html`<div class="stack import">
      <div class=${this.#text ? 'import-top beside' : 'import-top'}>
        ${this.#inputs()} ${graph ? graphPreview(graph, dialogText(this.language)) : this.#preview.board()}
        <p class="error" role="alert" .textContent=${this.#problem}></p>
      </div>
      ${this.#mazeOrGraph()} ${this.#otherReadings()}
      <p class="warning" role="alert" .textContent=${warnings.map(word).join(' ')}></p>
      <p class="warning" role="alert" .textContent=${this.#preview.offGrid.join(' ')}></p>
      ${assumptions.length > 0 ? html`<ul class="note import-notes">${assumptions.map((text) => html`<li>${text}</li>`)}</ul>` : nothing}
      ${this.#source?.controls?.(() => this.#read())}
      ${this.#preview.endFields()} ${this.#encodings()}
      <div class="actions import-actions">
        ${button(t('cancel'), () => this.#dialog.close())}
        ${button(graph ? dialogText(this.language)('graph.use') : t('use'), () => this.#accept(), { look: 'primary', disabled: !this.#isReady })}
      </div>
    </div>`;
  }
}
