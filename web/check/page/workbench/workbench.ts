// The learner's program as it is edited: the editor, the other files, and every way in which they are replaced and stored.
import { html, nothing } from 'lit/html.js';
import { noticeRow } from '../../../page/controls.js';
import type { Page } from '../../../page/page.js';
import { button } from '../../../ui/controls.js';
import { SourceFileError } from '../../files/decode.js';
import { LANGUAGE_BY_EXTENSION } from '../../files/language.js';
import { isWholeFile } from '../../files/whole-file.js';
import { type CheckKey, checkText } from '../texts/index.js';
import { CodeEditor } from './editor.js';
import { fileList } from './file-list.js';
import {
  focusedOn,
  isProgramFile,
  languageOfProgram,
  readSources,
  withOpened,
  withoutFile,
  withSource,
} from './files.js';
import { EXAMPLE_PROGRAMS, isExample, programMenu } from './menu.js';
import { type LearnerProgram, ProgramStore } from './store.js';

/** Up to this length, what is typed may still turn out to be in another language. */
const SETTLED_LENGTH = 1000;

/** A `note` tells of a change, which `undo` takes back. `insert` puts a pasted file into the old one after all. */
type Notice = { warning: CheckKey | SourceFileError } | { note: CheckKey; undo(): void; insert?(): void };

type Listener = {
  /** `anew`: it is another program, and no new version of the last. */
  changed(anew: boolean): void;
  submit(): void;
};

export class Workbench {
  readonly editor: CodeEditor;
  /** A new object after every change. */
  program: LearnerProgram;
  language: ReturnType<typeof languageOfProgram> = 'python';
  notice: Notice | undefined;
  readonly #store = new ProgramStore();
  #earlier: LearnerProgram[];
  #lastCopied = '';

  constructor(
    private readonly page: Page,
    private readonly listener: Listener,
  ) {
    this.program = this.#store.resume() ?? EXAMPLE_PROGRAMS.python;
    this.#earlier = this.#store.others();
    this.editor = new CodeEditor(this.program.source, {
      changed: (anew) => this.#edited(anew),
      submit: listener.submit,
      copied: (text) => {
        this.#lastCopied = text;
      },
    });
    this.findLanguage();
  }

  findLanguage(): void {
    this.language = languageOfProgram(this.program);
    // The editor takes no change while it tells of one.
    queueMicrotask(() => {
      this.editor.language = this.language;
    });
  }

  async openFiles(files: File[]): Promise<void> {
    try {
      // A project's pictures and data may be picked along with its code.
      const sources = await readSources(files.some(isProgramFile) ? files.filter(isProgramFile) : files);
      const old = this.program;
      const program = withOpened(old, sources);
      const onlyAdds = Object.entries(old.files).every(([name, text]) => program.files[name] === text);
      if (onlyAdds && program.source === old.source) this.#change(program, false);
      else this.#replace(program);
    } catch (error) {
      if (!(error instanceof SourceFileError)) throw error;
      this.notice = { warning: error.reason === 'not-program' ? 'file.notProgram' : error };
      this.page.redraw();
    }
  }

  /** A whole file replaces the old one, unless it goes over a selection or is only being moved. */
  takesPaste(pasted: string, event: Event): boolean {
    const source = pasted.replace(/\r\n?/g, '\n');
    const { from, to } = this.editor.selection;
    const old = this.program;
    const isInEditor = event.composedPath().includes(this.editor.element);
    if (isInEditor && (from !== to || source === this.#lastCopied)) return false;
    const isIntoOwn = isInEditor && !isExample(old.source);
    if (!isWholeFile(source, isIntoOwn ? old.source : undefined)) return false;
    this.#replace(withSource(old, source));
    if (isIntoOwn && this.notice && 'note' in this.notice) {
      const { undo } = this.notice;
      const insert = () => {
        undo();
        this.editor.insert(source, from);
      };
      this.notice = { note: 'paste.replaced', undo, insert };
    }
    return true;
  }

  addAdapter(adapter: string): void {
    const old = this.program;
    const gap = old.source.endsWith('\n') ? '\n' : '\n\n';
    this.editor.insert(`${gap}${adapter.trim()}\n`, old.source.length);
    this.notice ??= { note: 'adapter.added', undo: () => this.#change(old, false) };
  }

  toolsTemplate() {
    const { language } = this.page;
    const pick = (event: Event) => (event.target as Element).parentElement?.querySelector('input')?.click();
    const picked = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.files?.length) this.openFiles([...input.files]);
      input.value = '';
    };
    return html`${button(checkText(language)('openFile'), pick)}
      <input type="file" multiple hidden accept=${Object.keys(LANGUAGE_BY_EXTENSION).join()} @change=${picked}>
      ${programMenu(this.#earlier, language, (program) => this.#replace(program))}`;
  }

  editorTemplate() {
    const { page, program, editor } = this;
    editor.label = checkText(page.language)('program');
    const focus = (name: string) => {
      if (program.name === undefined) this.#replace(focusedOn(program, name));
      else this.#change(focusedOn(program, name), true, false);
    };
    const remove = (name: string) => {
      this.#change(withoutFile(program, name), false);
      this.notice ??= { note: 'files.removed', undo: () => this.#change(program, false) };
    };
    return [fileList(program, page.language, { focus, remove }), editor.element];
  }

  noticeTemplate() {
    const { notice, page } = this;
    const t = checkText(page.language);
    if (!notice) return undefined;
    if ('note' in notice) {
      const insert = notice.insert ? button(t('paste.insert'), notice.insert, { look: 'quiet' }) : nothing;
      return noticeRow('note', t(notice.note), [
        insert,
        button(page.t('undo'), notice.undo, { look: 'quiet' }),
      ]);
    }
    const { warning } = notice;
    return noticeRow(
      'warning',
      typeof warning === 'string' ? t(warning) : warning.inWords(page.language),
      nothing,
    );
  }

  #replace(program: LearnerProgram): void {
    const old = this.program;
    this.#change(program, true);
    if (isExample(old.source) || [program.source.trim(), ''].includes(old.source.trim())) return;
    this.notice ??= { note: 'replaced', undo: () => this.#change(old, true) };
  }

  #edited(anew: boolean): void {
    const { program } = this;
    const source = this.editor.text;
    if (source === program.source) return;
    // The editor's own Undo brings back only text, which may be that of another file or program.
    const file = Object.keys(program.files).find((name) => source !== '' && program.files[name] === source);
    const earlier = this.#earlier.find((each) => each.source === source);
    if (!anew) this.#change({ ...program, source }, false);
    else if (file) this.#change(focusedOn(program, file), true, program.name === undefined);
    else if (earlier) this.#change(earlier, true);
    else this.#change(withSource(program, source), true);
  }

  #change(program: LearnerProgram, anew: boolean, putsOldAside = anew): void {
    this.program = program;
    if (this.editor.text !== program.source) this.editor.text = program.source;
    if (anew || program.source.length < SETTLED_LENGTH) this.findLanguage();
    if (putsOldAside) this.#store.beginAnother();
    this.notice = isExample(program.source) || this.#store.save(program) ? undefined : { warning: 'notKept' };
    this.#earlier = this.#store.others();
    this.listener.changed(anew);
  }
}
