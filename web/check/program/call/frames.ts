// Finds the mazes that a program is meant for: their size, and whether they have a wall all around.
import type { Maze } from '../../../model/types.js';
import { solves } from '../judge/solves.js';
import { likelySizes, writtenSize } from '../outline/sizes.js';
import type { Reader } from '../read/readers.js';
import type { Bench } from '../trials/bench.js';
import { alongEdges } from '../trials/mazes.js';
import { isVast, type MazeFrame, type Way } from '../ways.js';

export const innerSize = ({ fixed = { width: 0, height: 0 }, walled }: MazeFrame) => ({
  width: fixed.width - (walled ? 2 : 0),
  height: fixed.height - (walled ? 2 : 0),
});

/** Corridors that lead to the far edges of a frame. */
function corridorsIn(frame: MazeFrame): Maze[] {
  if (!frame.fixed) return [3, 13].flatMap((side) => alongEdges({ width: side, height: side }));
  const { width, height } = innerSize(frame);
  if (!isVast(frame.fixed)) return alongEdges({ width, height });
  return [alongEdges({ width, height: 3 })[0], alongEdges({ width: 3, height })[1]];
}

async function copes(bench: Bench, way: Way, reader: Reader): Promise<boolean> {
  const trials = await bench.attempt(way, corridorsIn(way.frame), 'brief', 1);
  return trials.length > 0 && trials.every((trial) => solves(trial, reader));
}

/** Whether a demo takes both small and large mazes, as it may not if it has its own size in a place that was not seen. */
export async function copesWithAnySize(bench: Bench, way: Way, reader: Reader): Promise<boolean> {
  const open = { ...way, frame: { ...way.frame, walled: false } };
  const smallest = await bench.attempt(open, alongEdges({ width: 2, height: 2 }), 'brief', 1);
  return !smallest.some(({ outcome }) => outcome.unreached) && copes(bench, way, reader);
}

/** The probes are square, so they can't tell whether its "width" counts the columns or the rows. */
export async function withSidesSettled(bench: Bench, way: Way, reader: Reader): Promise<Way> {
  if (!('swapped' in way) || way.frame.square || way.frame.fixed) return way;
  const other = { ...way, swapped: !way.swapped };
  const oblongs = alongEdges({ width: 6, height: 3 });
  const solvesOblongs = async (each: Way) =>
    (await bench.attempt(each, oblongs, 'brief', 1)).every((trial) => solves(trial, reader));
  return !(await solvesOblongs(way)) && (await solvesOblongs(other)) ? other : way;
}

const MEANT_FOR_SQUARES = /square (grid|maze|matrix|map|board)|\bn ?[x×*] ?n\b|方阵|方陣|正方形/i;
/** As `n = len(grid)` does, where no row is ever measured. */
const NAMES_ONE_SIDE = /\b(n|\w*size|dim\w*|side)\s*=\s*(len\([\w.]+\)|[\w.]+\.(length|shape\[0\]))/i;
const MEASURES_A_ROW = /len\([\w.]+\[|\]\.length|\.shape(?!\[0)/;
/** Neither a test for an empty list nor a loop over a range is a look at the edge. */
const LOOKS_AT_EDGES =
  /(?<!(\)|length|size)\s*)[<>]=?\s*(0|-1)\b|\)\s*(>=|<)\s*0|(0|-1)\s*[<>]|(?<!for \w+ )\bin range\b|\btry\b|\?\.|undefined/;

/** The mazes that the program is meant for. `isSure` is false if it may, or may not, count on a wall all around. */
export async function inferFrame(
  bench: Bench,
  { way, readers }: { way: Way; readers: Reader[] },
): Promise<{ frame: MazeFrame; isSure: boolean }> {
  const { subject } = bench;
  const given = subject.declared ? ({ sizes: 'any', border: 'open', ...bench.given } as const) : bench.given;
  const { demo, code, source } = subject;
  const saysSquare =
    MEANT_FOR_SQUARES.test(source) || (NAMES_ONE_SIDE.test(code) && !MEASURES_A_ROW.test(code));
  const square = given.sizes ? given.sizes === 'square' : way.frame.square || saysSquare;
  const sizes = [...(way.frame.fixed ? [way.frame.fixed] : []), ...likelySizes(code, demo)];
  const fixedSizes =
    given.sizes === 'fixed' && sizes.length > 0 ? sizes : given.sizes ? [undefined] : [undefined, ...sizes];
  const hasBorder = demo?.every((row, y) =>
    row.every((mark, x) => mark === way.wall || (x % (row.length - 1) > 0 && y % (demo.length - 1) > 0)),
  );
  const mayBeWalled = hasBorder || way.isEndless || (way.ends === 'corners' && way.frame.walled);
  const borders = given.border
    ? [given.border === 'walled']
    : mayBeWalled
      ? [...(way.isEndless || !LOOKS_AT_EDGES.test(code) ? [] : [false]), true]
      : [false];
  const frames = borders.flatMap((walled) => fixedSizes.map((fixed) => ({ walled, square, fixed })));
  for (const frame of frames)
    if (await copes(bench, { ...way, frame }, readers[0])) return { frame, isSure: true };
  const frame = {
    walled: borders.includes(true),
    square,
    fixed: given.sizes ? fixedSizes[0] : (way.frame.fixed ?? writtenSize(code, demo)),
  };
  return {
    frame,
    isSure: frame.walled || !!given.border || !!demo || code === '' || LOOKS_AT_EDGES.test(code),
  };
}
