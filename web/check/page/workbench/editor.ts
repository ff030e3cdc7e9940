import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { cppLanguage } from '@codemirror/lang-cpp';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Compartment, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import styles from './editor.css?raw';

const SYNTAX = {
  python: [pythonLanguage, indentUnit.of('    ')],
  javascript: [javascriptLanguage],
  c: [cppLanguage, indentUnit.of('    ')],
  cpp: [cppLanguage, indentUnit.of('    ')],
  other: [],
};

const blame = StateEffect.define<number[]>();

/** The lines at fault, until the text changes. */
const blamedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marked, { effects, docChanged }) {
    const effect = effects.find((each) => each.is(blame));
    if (!effect) return docChanged ? Decoration.none : marked;
    const mark = Decoration.line({ class: 'blamed' });
    return Decoration.set(
      effect.value.map((at) => mark.range(at)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

type Listener = {
  /** `anew`: most of the old text is gone, so this is another program. */
  changed(anew: boolean): void;
  submit(): void;
  /** After a copy or a cut. */
  copied(text: string): void;
};

/** CodeMirror, in a shadow root: only there does it style itself in a way that the page's policy allows. */
export class CodeEditor {
  readonly element = document.createElement('div');
  readonly #view: EditorView;
  readonly #syntax = new Compartment();

  constructor(text: string, listener: Listener) {
    const root = this.element.attachShadow({ mode: 'open' });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    this.element.className = 'editor';
    const submit = () => {
      listener.submit();
      return true;
    };
    for (const type of ['copy', 'cut'] as const)
      this.element.addEventListener(type, ({ clipboardData }) =>
        listener.copied(clipboardData?.getData('text/plain') ?? ''),
      );
    this.#view = new EditorView({
      doc: text,
      root,
      parent: root,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        // Tab is left to move the focus.
        keymap.of([{ key: 'Mod-Enter', run: submit }, ...defaultKeymap, ...historyKeymap]),
        blamedLine,
        this.#syntax.of([]),
        EditorView.contentAttributes.of({ tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, changes }) => {
          let kept = 0;
          changes.iterGaps((_from, _to, length) => {
            kept += length;
          });
          if (docChanged) listener.changed(kept <= changes.length / 2);
        }),
      ],
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  set text(insert: string) {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert },
      selection: { anchor: 0 },
      annotations: isolateHistory.of('full'),
    });
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  set language(language: keyof typeof SYNTAX) {
    if (SYNTAX[language] !== this.#syntax.get(this.#view.state))
      this.#view.dispatch({ effects: this.#syntax.reconfigure(SYNTAX[language]) });
  }

  get selection(): { from: number; to: number } {
    return this.#view.state.selection.main;
  }

  /** Puts text at a place, as one step of Undo, and takes the learner there. */
  insert(insert: string, from: number): void {
    this.#view.focus();
    this.#view.dispatch({
      changes: { from, insert },
      selection: { anchor: from + insert.length },
      annotations: isolateHistory.of('full'),
      scrollIntoView: true,
    });
  }

  set label(label: string) {
    this.#view.contentDOM.setAttribute('aria-label', label);
  }

  /** Marks lines, counted from 1, and scrolls the editor to the first. The page stays where it is. */
  blame(lines: number[]): void {
    const view = this.#view;
    const starts = lines.map((line) => this.#startOf(line));
    const [at] = starts;
    view.dispatch({ effects: blame.of(starts) });
    if (at === undefined) return;
    view.requestMeasure({
      read: () => view.lineBlockAt(at).top - view.scrollDOM.clientHeight / 2,
      write: (top) => view.scrollDOM.scrollTo(0, top),
    });
  }

  goTo(line: number): void {
    const anchor = this.#startOf(line);
    this.#view.focus();
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
  }

  #startOf(line: number): number {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(Math.floor(line) || 1, doc.lines))).from;
  }
}
