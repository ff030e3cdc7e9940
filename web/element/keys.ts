import type { Context } from './parts/context.js';
import { flip, switchesOf } from './parts/switches.js';
import { toolsOf } from './parts/top-bar.js';

function commandFor(context: Context, event: KeyboardEvent, target: Element): (() => void) | undefined {
  const { session, settings } = context;
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if ((key !== 'z' && key !== 'y') || !settings.editable) return undefined;
    return () => session[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
  }
  const tool = settings.editable ? toolsOf(context)[Number(key) - 1] : undefined;
  if (tool) return tool.pick;
  const toggle = switchesOf(session).find((each) => each.key === key);
  if (toggle) return () => flip(context, toggle);
  const back = () => session.stepBy('back');
  const forward = () => session.stepBy('forward');
  const anywhere: Record<string, () => void> = {
    ',': back,
    '.': forward,
    pageup: back,
    pagedown: forward,
    '?': () => context.open({ keys: true }),
  };
  // Buttons, sliders and scrolling lists have their own uses for these.
  const outsideControls: Record<string, () => void> = {
    ' ': () => (session.player.playing ? session.pause() : session.withholding || session.play()),
    home: () => session.scrub(0),
    end: () => session.withholding || session.scrub(Infinity),
    arrowleft: back,
    arrowright: forward,
  };
  return anywhere[key] ?? (target.matches('canvas, body') ? outsideControls[key] : undefined);
}

/** For keys pressed inside the element and, when it is the whole page, with nothing in focus. */
export function handleKey(context: Context, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as Element;
  const hasOwnKeys = target.closest('select, dialog, textarea, [contenteditable], input:not([type=range])');
  if (event.defaultPrevented || hasOwnKeys) return;
  const command = commandFor(context, event, target);
  if (!command) return;
  event.preventDefault();
  command();
}
