import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { decodeText } from '../../formats/decode-text.js';
import type { TextEncoding } from '../../formats/encodings.js';
import { MazeError } from '../../model/errors.js';
import type { AnyScene } from '../../model/graph.js';
import { chosen } from '../../page/controls.js';
import { download } from '../../page/download.js';
import type { Page } from '../../page/page.js';
import { resolveTheme } from '../../page/preferences.js';
import { runJob } from '../../page/work/run-job.js';
import { button } from '../../ui/controls.js';
import { ClassroomError } from '../errors.js';
import { type ClassAnswers, readClassAnswers } from '../marking/answers.js';
import type { ChosenColumns } from '../marking/columns.js';
import { type Marked, Marker, marksFile } from '../marking/mark.js';
import { nodeNamesOf } from '../marking/name-fields.js';
import { checkAnswersSize } from '../marking/spreadsheet.js';
import { isArchive, tableOfWorkbook } from '../marking/workbook-table.js';
import { SHEET_NODE_NAMES } from '../sheets/graphs.js';
import { type Homework, makeSheets, sheetCountOf } from '../sheets/sheets.js';
import { columnFields } from './column-fields.js';
import { marksList } from './marks-list.js';
import { earlierSets, setName, settingsFields } from './settings.js';
import { holdsSheets, readSheetFiles } from './sheet-files.js';
import { teachText } from './texts/index.js';
import { gatherInSlices, type HomeworkBench } from './workbench.js';

const TYPING_MS = 250;
const OTHER_ENCODINGS = ['gbk', 'big5', 'shift_jis', 'windows-1252', 'utf-16le'] as const;

/** These outlast the dialog, but not the visit: students' names are never stored. */
const given: {
  answers: string;
  sheets?: Map<number, AnyScene>;
  /** The teacher's choice holds while the table has these headings. */
  choice?: { headings: string; columns: ChosenColumns };
} = { answers: '' };

const lacksSeed = ({ seed, maze }: Homework) => !maze && Number.isNaN(seed);

function readGiven({ kind }: Homework): ClassAnswers {
  const names = given.sheets ? nodeNamesOf(given.sheets) : kind && SHEET_NODE_NAMES;
  const found = readClassAnswers(given.answers, {}, names);
  if (given.choice?.headings !== found.headings.join()) given.choice = undefined;
  return given.choice ? readClassAnswers(given.answers, given.choice.columns, names) : found;
}

export class MarkingTab {
  readonly #asksForSeed: boolean;
  #table: ClassAnswers | undefined;
  #marks: Marked[] = [];
  #opened: Marked | undefined;
  /** A file that is waiting to be told its encoding. */
  #undecoded: Uint8Array | undefined;
  #made: { homework: unknown; sheets: Map<number, AnyScene> } | undefined;

  constructor(
    private readonly bench: HomeworkBench,
    private readonly page: Page,
  ) {
    this.#asksForSeed = lacksSeed(bench.homework);
  }

  /** Marks afresh, after `prepare` has changed what is given. */
  mark(prepare?: (signal: AbortSignal) => unknown): void {
    const { bench } = this;
    this.#marks = [];
    bench.run(async (signal) => {
      await prepare?.(signal);
      signal.throwIfAborted();
      this.#table = undefined;
      if (given.answers.trim() === '') return;
      this.#table = readGiven(bench.homework);
      const { answers, doubt } = this.#table;
      if (doubt) throw doubt;
      const marker = new Marker(given.sheets ?? (await this.#madeSheets(signal)), bench.language);
      this.#marks = marker.flagShared(await gatherInSlices(answers, signal, (answer) => marker.mark(answer)));
    });
  }

  receive(files: File[]): void {
    const [sheetFiles, table] = [
      files.filter(holdsSheets),
      files.find((file) => !holdsSheets(file) && !/\.html$/.test(file.name)),
    ];
    this.mark(async (signal) => {
      if (sheetFiles.length > 0) given.sheets = await readSheetFiles(sheetFiles);
      if (!table) return;
      checkAnswersSize(table.size);
      const bytes = new Uint8Array(await table.arrayBuffer());
      this.#undecoded = undefined;
      if (isArchive(bytes)) given.answers = tableOfWorkbook(await runJob('workbook', bytes, { signal }));
      else this.#decode(bytes, 'utf-8');
    });
  }

  template(): unknown {
    const { bench } = this;
    const { language } = bench;
    const t = teachText(language);
    const type = (event: Event) => {
      given.answers = chosen(event);
      this.#undecoded = undefined;
      this.mark(() => new Promise((resume) => setTimeout(resume, TYPING_MS)));
    };
    const save = () => download('starmaze-marks.csv', marksFile(this.#marks, language));
    return html`${this.#sheetsChoice()}
      <label class="field">${t('answers')}
        <textarea name="answers" rows="5" wrap="off" spellcheck="false" placeholder=${t(bench.homework.kind ? 'example.graph' : 'example')}
          .value=${live(given.answers)} @input=${type}></textarea>
      </label>
      <div class="row">
        ${this.#picker(t('openAnswers'), '')} ${this.#picker(t('openSheets'), '.zip,.json')} <span class="grow"></span>
        ${button(t('saveMarks'), save, { look: 'primary', disabled: this.#marks.length === 0 })}
      </div>
      ${bench.progress()} ${this.#encodings()} ${this.#columns()} ${this.#marks.length > 0 ? this.#list() : nothing}`;
  }

  async #madeSheets(signal: AbortSignal): Promise<Map<number, AnyScene>> {
    const { homework } = this.bench;
    if (lacksSeed(homework)) throw new ClassroomError('no-seed');
    if (this.#made?.homework !== homework) {
      const sheets = await gatherInSlices(makeSheets(homework), signal);
      this.#made = { homework, sheets: new Map(sheets.map((sheet, index) => [index + 1, sheet])) };
    }
    return this.#made.sheets;
  }

  #decode(bytes: Uint8Array, encoding: TextEncoding): void {
    try {
      given.answers = decodeText(bytes, encoding);
      // The wrong one of GBK and Big5 may read without an error, so the choice stays on offer.
      this.#undecoded = encoding === 'utf-8' ? undefined : bytes;
    } catch (error) {
      this.#undecoded = error instanceof MazeError && error.code === 'not-utf8' ? bytes : undefined;
      throw error;
    }
  }

  #encodings(): unknown {
    const bytes = this.#undecoded;
    if (!bytes) return nothing;
    const t = teachText(this.bench.language);
    const choice = (encoding: (typeof OTHER_ENCODINGS)[number]) =>
      button(t(`readAs.${encoding}`), () => this.mark(() => this.#decode(bytes, encoding)));
    return html`<div class="row">${OTHER_ENCODINGS.map(choice)}</div>`;
  }

  #columns(): unknown {
    const table = this.#table;
    if (!table) return nothing;
    return columnFields(table, this.bench.language, (changes) =>
      this.mark(() => {
        given.choice = { headings: table.headings.join(), columns: { ...given.choice?.columns, ...changes } };
      }),
    );
  }

  #picker(label: string, accept: string): unknown {
    return button(label, () => {
      const input = Object.assign(document.createElement('input'), {
        type: 'file',
        accept,
        multiple: accept !== '',
      });
      input.addEventListener('change', () => this.receive([...(input.files ?? [])]));
      input.click();
    });
  }

  #sheetsChoice(): unknown {
    const { bench } = this;
    const t = teachText(bench.language);
    const forget = () =>
      this.mark(() => {
        given.sheets = undefined;
      });
    if (given.sheets) {
      return html`<div class="note notice row">
        <span class="grow">${t('fromFiles', { count: given.sheets.size })}</span> ${button(t('useSettings'), forget, { look: 'quiet' })}
      </div>`;
    }
    const { seed, maze } = bench.homework;
    const count = sheetCountOf(bench.homework);
    const algorithm = setName(bench.homework, bench.language);
    return html`${earlierSets(bench, t('unmade'))}
      <details ?open=${this.#asksForSeed}>
        <summary>${lacksSeed(bench.homework) ? t('whichSheets') : t(maze ? 'fromSettings.own' : 'fromSettings', { seed, count, algorithm })}</summary>
        <div class="stack">${settingsFields(bench)}</div>
      </details>`;
  }

  #list(): unknown {
    const { bench, page } = this;
    return marksList(this.#marks, {
      language: bench.language,
      theme: resolveTheme(page.theme),
      opened: this.#opened,
      open: (mark) => {
        this.#opened = mark;
        bench.redraw();
      },
      showOnBoard: (scene) => page.session.open({ view: {}, ...scene }),
    });
  }
}
