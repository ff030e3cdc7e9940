import { html, nothing } from 'lit/html.js';
import { closeOnPressOutside } from '../../ui/dismiss.js';

type MenuSpec = {
  name: string;
  label: unknown;
  /** Read out before the label, or in place of an icon. */
  title?: string;
  /** At the right-hand end of the bar. */
  end?: boolean;
  content: () => unknown;
};

type ItemSpec = {
  label: string;
  hint?: string;
  /** Why it cannot be chosen. It stays focusable, so that the reason is read out. */
  refused?: string;
  current?: boolean;
  lang?: string;
  choose: () => void;
};

const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The header's drop-down panels, one open at a time. */
export class Menus {
  readonly #redraw: () => void;
  readonly #chosen: () => void;
  #open: { name: string; button: HTMLElement } | undefined;

  /** `chosen` hears of each item before it acts. */
  constructor(redraw: () => void, chosen: () => void) {
    this.#redraw = redraw;
    this.#chosen = chosen;
    const openMenu = () => this.#open?.button.parentElement;
    closeOnPressOutside(document, openMenu, () => this.#show(undefined));
    document.addEventListener('focusin', ({ target }) => {
      if (openMenu()?.contains(target as Node) === false) this.#show(undefined);
    });
    document.addEventListener('keydown', (event) => this.#press(event));
  }

  menu({ name, label, title, end, content }: MenuSpec) {
    const open = this.#open?.name === name;
    const toggle = (event: Event) =>
      this.#show(open ? undefined : { name, button: event.currentTarget as HTMLElement });
    return html`<div class="menu ${name} ${end ? 'end' : ''}">
      <button type="button" id=${name} class="button ${end ? 'quiet' : ''}" aria-expanded=${open} @click=${toggle}>
        ${title ? html`<span class="unseen">${title}</span>` : nothing} ${label}
      </button>
      ${open ? html`<div class="panel" role="group" aria-labelledby=${name}>${content()}</div>` : nothing}
    </div>`;
  }

  item({ label, hint, refused, current, lang, choose }: ItemSpec) {
    const click = () => {
      if (refused) return;
      this.finish();
      choose();
    };
    const note = refused ?? hint;
    return html`<button type="button" class="item" lang=${lang ?? nothing} aria-current=${current ? 'true' : nothing}
      aria-disabled=${refused ? 'true' : nothing} @click=${click}>
      ${label} ${note ? html`<span class="hint ${refused ? 'reason' : ''}">${note}</span>` : nothing}
    </button>`;
  }

  /** Closes the menu, as choosing one of its items does. */
  finish(): void {
    this.#close();
    this.#chosen();
  }

  #show(open: { name: string; button: HTMLElement } | undefined): void {
    this.#open = open;
    this.#redraw();
  }

  #close(): void {
    this.#open?.button.focus();
    this.#show(undefined);
  }

  #press(event: KeyboardEvent): void {
    if (event.key === 'Escape') this.#close();
    if (!this.#open) return;
    const items = [...(this.#open.button.parentElement?.querySelectorAll<HTMLElement>('.item') ?? [])];
    const direction = ARROWS[event.key];
    if (!direction || items.length === 0) return;
    event.preventDefault();
    const from = items.indexOf(event.target as HTMLElement);
    items.at(((from < 0 && direction < 0 ? 0 : from) + direction) % items.length)?.focus();
  }
}
