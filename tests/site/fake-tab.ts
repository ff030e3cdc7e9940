// A browser tab for tests in Node: its history, and the page's state on a session.
import { MODES } from '../../web/features/modes.js';
import { blankMaze } from '../../web/page/presets.js';
import { Address } from '../../web/page/state/address.js';
import { Task } from '../../web/page/work/task.js';
import { Session } from '../../web/session/session.js';

export const SIDE = 8;

export class FakeTab {
  entries: { hash: string; state: unknown }[];
  index = 0;
  session: Session;
  address: Address;
  #popstate: () => void;
  #storage = new Map<string, string>();
  #loads = 0;

  constructor(hash = '', state: unknown = null) {
    this.entries = [{ hash, state }];
    this.reload();
  }

  get entry() {
    return this.entries[this.index];
  }

  reload(): void {
    const tab = this;
    const load = ++this.#loads;
    // A page that has gone writes nothing more, though its timers and promises live on here.
    const live =
      (write) =>
      (...given) =>
        load === this.#loads && write(...given);
    const entryOf = (state, url: string) => ({
      hash: url.startsWith('#') ? url : '',
      state: structuredClone(state),
    });
    const browser = {
      location: {
        pathname: '/',
        search: '',
        get hash() {
          return tab.entry.hash;
        },
      },
      history: {
        get state() {
          return tab.entry.state;
        },
        pushState: live((state, _, url) => this.entries.splice(++this.index, Infinity, entryOf(state, url))),
        replaceState: live((state, _, url) => this.entries.splice(this.index, 1, entryOf(state, url))),
      },
      sessionStorage: {
        getItem: (key) => this.#storage.get(key) ?? null,
        setItem: live((key, value) => this.#storage.set(key, value)),
        removeItem: live((key) => this.#storage.delete(key)),
      },
      addEventListener: (_, listener) => {
        this.#popstate = listener;
      },
    };
    const redraw = () => {};
    const example = () => ({ maze: blankMaze(SIDE, SIDE), options: {} });
    this.session?.release();
    this.session = new Session(MODES);
    this.address = new Address({ session: this.session, browser, task: new Task(redraw), example, redraw });
    this.address.visit();
  }

  /** Back is -1 and Forward 1. */
  go(distance: number): void {
    this.index += distance;
    this.#popstate();
  }

  /** As a click on a link does. */
  follow(fragment: string): void {
    this.entries.splice(this.index + 1, Infinity, { hash: `#${fragment}`, state: null });
    this.go(1);
  }

  /** Adds a wall, or takes it away, in one stroke. */
  toggle(cell: number): void {
    const erase = this.session.drawing.maze.costs[cell] === 0;
    this.session.editor.paint([{ x: cell % SIDE, y: Math.floor(cell / SIDE) }], erase);
    this.session.editor.finish(false);
  }
}
