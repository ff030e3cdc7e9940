// The formats that the C++ core reads.
import { MazeError } from '../model/errors.js';
import { checkGoalCount, checkSize, MAX_CELLS, MAX_SIDE } from '../model/limits.js';
import type { Maze } from '../model/types.js';
import { readMazeInCore } from '../solver/wasm/wire.js';
import { lineAt } from './source.js';

/** The largest maze with its line ends and header. Wasm memory never shrinks, so no more is copied in. */
const LONGEST = MAX_CELLS + MAX_SIDE * 16;

/** Undefined for anything but faultless plain text, which leaves the rest to the general reader. */
export function readPlain(text: string): Maze | undefined {
  if (text.length > LONGEST || /[^.#SEG2-9\r\n]/.test(text)) return undefined;
  let goals = 0;
  for (const _ of text.matchAll(/[EG]/g)) checkGoalCount(++goals);
  try {
    return readMazeInCore(text, true);
  } catch (error) {
    if (error instanceof MazeError && error.code !== 'out-of-memory') return undefined;
    throw error;
  }
}

/** Undefined if the text does not begin with a Moving AI header, after a title or a code fence at most. */
export function readMovingAi(text: string): Maze | undefined {
  const head = text.slice(0, 1000);
  const start = head.search(/\btype[ \t]+\w+\s+(?:height|width)\b|(?<=^\s*)type octile/i);
  if (start < 0) return undefined;
  const [width, height] = [/\bwidth\s+(\d+)/i, /\bheight\s+(\d+)/i].map((side) =>
    Number(side.exec(head)?.[1]),
  );
  if (width > 0 && height > 0) checkSize(width, height);
  const fence = text.indexOf('```', start);
  const end = Math.min(fence < 0 ? text.length : fence, start + LONGEST);
  return readMazeInCore(text.slice(start, end), false, lineAt(text, start) - 1);
}
