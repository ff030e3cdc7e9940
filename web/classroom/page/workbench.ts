// What the two tabs share.
import type { SettingsForm } from './settings.js';

export type HomeworkBench = SettingsForm & {
  redraw(): void;
  /** Cancels the work before it. */
  run(work: (signal: AbortSignal) => Promise<unknown>): void;
  /** Of that work, or why it failed. */
  progress(): unknown;
};

const SLICE_MS = 30;

/** `Array.from`, which lets the page answer meanwhile. */
export async function gatherInSlices<Item, Made = Item>(
  items: Iterable<Item>,
  signal: AbortSignal,
  make = (item: Item) => item as unknown as Made,
): Promise<Made[]> {
  const made: Made[] = [];
  let deadline = performance.now() + SLICE_MS;
  for (const item of items) {
    made.push(make(item));
    if (performance.now() < deadline) continue;
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    deadline = performance.now() + SLICE_MS;
  }
  return made;
}
