import { TOOLS } from './editor.js';
import type { View } from './view/view.js';

function commandFor(view: View, event: KeyboardEvent, target: Element): (() => void) | undefined {
  const { figure } = view;
  const { editor, settings, player } = figure;
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if ((key !== 'z' && key !== 'y') || !settings.editable) return undefined;
    return () => editor.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }
  const tool = settings.editable ? TOOLS[Number(key) - 1] : undefined;
  if (tool) return () => view.pick(tool);
  const back = () => figure.stepBy('back');
  const forward = () => figure.stepBy('forward');
  const anywhere: Record<string, () => void> = {
    ',': back,
    '.': forward,
    n: () => view.toggle('neighbours'),
    h: () => view.toggle('layer'),
    q: () => view.toggle('quiz'),
    '?': () => view.showKeys(),
  };
  // Buttons, sliders and scrolling lists have their own uses for these.
  const outsideControls: Record<string, () => void> = {
    ' ': () => (player.playing ? figure.pause() : figure.play()),
    home: () => figure.direct(() => player.goTo(0)),
    end: () => figure.direct(() => player.goTo(Infinity)),
    arrowleft: back,
    arrowright: forward,
  };
  return anywhere[key] ?? (target.matches('canvas, body') ? outsideControls[key] : undefined);
}

/** For keys pressed inside the element and, when it is the whole page, with nothing in focus. */
export function handleKey(view: View, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as Element;
  if (event.defaultPrevented || target.closest('select, dialog, textarea, input:not([type=range])')) return;
  const command = commandFor(view, event, target);
  if (!command) return;
  event.preventDefault();
  command();
}
