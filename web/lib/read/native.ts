// The formats that the C++ core reads.
import { type ErrorCode, MazeError } from '../errors.js';
import { checkSize, MAX_CELLS, MAX_SIDE } from '../limits.js';
import type { Maze } from '../types.js';
import { core, guarded } from '../wasm.js';
import { lineAt } from './source.js';

// In the order of ReadFault in core/maze/formats.hpp.
const FAULTS: ErrorCode[] = [
  'no-maze',
  'too-large',
  'ragged-row',
  'bad-tile',
  'two-starts',
  'bad-header',
  'cut-short',
  'extra-row',
  'bad-scenario',
];

/** Runs a reader of the core, and throws what it refuses once the core has tidied up. */
export function callReader(read: (refuse: (...fields: number[]) => void) => void, linesAbove = 0): void {
  let refusal: number[] | undefined;
  guarded(() =>
    read((...fields) => {
      refusal = fields;
    }),
  );
  if (!refusal) return;
  const [fault, line, found, expected] = refusal;
  if (FAULTS[fault] === 'too-large') checkSize(found, expected);
  throw new MazeError(FAULTS[fault], { line: line + linesAbove, found, expected });
}

function readInCore(text: string, plain: boolean, linesAbove = 0): Maze {
  const maze: Maze = { width: 0, height: 0, costs: new Uint8Array(), goals: [] };
  const receive = (width: number, costs: Uint8Array, ends: Int32Array) => {
    Object.assign(maze, { width, height: costs.length / width, costs: costs.slice() });
    if (ends[0] >= 0) maze.start = { x: ends[0], y: ends[1] };
    for (let at = 2; at < ends.length; at += 2) maze.goals.push({ x: ends[at], y: ends[at + 1] });
  };
  callReader((refuse) => core().readMazeInto(text, plain, receive, refuse), linesAbove);
  return maze;
}

/** The largest maze with its line ends and header. Wasm memory never shrinks, so no more is copied in. */
const LONGEST = MAX_CELLS + MAX_SIDE * 16;

/** Undefined for anything but faultless plain text, which leaves the rest to the general reader. */
export function readPlain(text: string): Maze | undefined {
  if (text.length > LONGEST || /[^.#SEG2-9\r\n]/.test(text)) return undefined;
  try {
    return readInCore(text, true);
  } catch (error) {
    if (error instanceof MazeError) return undefined;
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
  return readInCore(text.slice(start, end), false, lineAt(text, start) - 1);
}
