const LINE = 20;

const hasMore = (box: Element) => box.scrollHeight - box.scrollTop - box.clientHeight > 2;

/** Phones draw no scroll bar, so a box that has more below says so: layout.css draws the sign. */
export function signalOverflow(box: Element | null): void {
  box?.toggleAttribute('data-more', hasMore(box));
}

/** A tap on such a box turns its page. A press on a button, or one that selects text, does not. */
export function turnPage(event: Event): void {
  const box = event.currentTarget as Element;
  const isBusy = (event.target as Element).closest('button') || box.ownerDocument.getSelection()?.toString();
  if (!isBusy && hasMore(box)) box.scrollTop += box.clientHeight - LINE;
}
