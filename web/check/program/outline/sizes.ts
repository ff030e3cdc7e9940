import type { Size } from '../../../model/cells.js';
import { isVast } from '../ways.js';
import type { GridMark } from '../wire.js';

const LONGEST_SIDE = 5000;

/** A bound is a side, or the last index along one. Two bounds may be the two sides. */
function sizesFrom(bounds: number[]): Size[] {
  const [first, second] = bounds;
  const squares = bounds.slice(0, 2).map((side) => [side, side]);
  const oblongs = second
    ? [
        [first, second],
        [second, first],
      ]
    : [];
  return [...squares, ...oblongs].flatMap(([width, height]) =>
    [0, 1].map((more) => ({ width: width + more, height: height + more })),
  );
}

const COMPARED = /(?:[<>]=?|[!=]==?|range\((?:0,)?)\s*(\d+)\b/g;
const numbersIn = (code: string, pattern: RegExp) =>
  [...code.matchAll(pattern)].map(([, digits]) => Number(digits));

/** The demo's size, if the code tests for it: a fault is then to be shown at that size. */
export function writtenSize(code: string, demo?: GridMark[][]): Size | undefined {
  const isSide = (bound: number) =>
    [demo?.length, demo?.[0].length].some((side) => side === bound || side === bound + 1);
  const isWritten = numbersIn(code, /[<>]=?\s*(\d+)\b/g).some((bound) => bound >= 4 && isSide(bound));
  return demo && isWritten ? { width: demo[0].length, height: demo.length } : undefined;
}

/** The sizes that a program may have written into its code, the likeliest first. */
export function likelySizes(code: string, demo?: GridMark[][]): Size[] {
  const compared = numbersIn(code, COMPARED);
  const bounds = [
    ...new Set([...compared, ...numbersIn(code, /(?:\w ?=|\w ?= ?\(?\d+,)\s*(\d+)\b/g)]),
  ].filter((side) => side >= 4 && side < LONGEST_SIDE);
  const isLong = (side: number) => isVast({ width: side, height: side });
  const mixed = sizesFrom(
    compared.filter((side, at) => bounds.includes(side) && compared.indexOf(side) === at),
  );
  const sizes = demo
    ? [{ width: demo[0].length, height: demo.length }, ...mixed.filter(isVast)]
    : [...sizesFrom(bounds.filter((side) => !isLong(side))), ...mixed, ...sizesFrom(bounds.filter(isLong))];
  return [...new Map(sizes.map((size) => [`${size.width} ${size.height}`, size])).values()];
}
