import type { AnyDrawing } from '../../session/any-drawing.js';
import type { Session } from '../../session/session.js';
import type { SiteKey } from '../texts/index.js';
import type { Autosave } from './autosave.js';

type Notice = {
  kind: 'note' | 'warning' | 'error';
  text: SiteKey;
  /** The failure that fills the text's `{reason}`. */
  cause?: unknown;
  /** The drawing that its Undo button brings back. */
  undoTo?: AnyDrawing;
  /** The draft that it speaks of. */
  draft?: string;
};

/** The one message above the figure, for as long as it is true. */
export class Notices {
  readonly #session: Session;
  readonly #redraw: () => void;
  #latest: Notice | undefined;

  constructor(session: Session, redraw: () => void) {
    this.#session = session;
    this.#redraw = redraw;
  }

  get current(): Notice | undefined {
    const undoTo = this.#latest?.undoTo;
    return undoTo && undoTo !== this.#session.undoReturnsTo ? undefined : this.#latest;
  }

  show(notice: Notice | undefined): void {
    this.#latest = notice;
    this.#redraw();
  }

  /** Gives way to any other notice. */
  async showKept(undoTo: AnyDrawing, autosave: Autosave | undefined): Promise<void> {
    if (!(await autosave?.isKept()) || this.current) return;
    this.show({ kind: 'note', text: 'drafts.kept', undoTo, draft: autosave?.draft });
  }

  draftDeleted(id: string): void {
    if (this.#latest?.draft === id) this.show(undefined);
  }
}
