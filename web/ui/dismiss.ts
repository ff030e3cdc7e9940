/**
 * Calls `close` on a press outside the open menu, if `menu` gives one. Such a press on a board does
 * nothing else: it was meant to close the menu, not to draw.
 */
export function closeOnPressOutside(
  page: Document,
  menu: () => Element | null | undefined,
  close: () => void,
  signal?: AbortSignal,
): void {
  const press = (event: Event) => {
    const open = menu();
    const path = event.composedPath();
    if (!open || path.includes(open)) return;
    if ((path[0] as Element).localName === 'canvas') event.stopPropagation();
    close();
  };
  page.addEventListener('pointerdown', press, { capture: true, signal });
}
