// What the text around a grid says about it. Only spellings with one possible meaning count.
import type { Point } from '../types.js';
import { toSymbol } from './vocabulary.js';

export type Legend = {
  wall?: string;
  start?: Point;
  goals: Point[];
  /** The width and height, as `width = 7` or `maze[5][7]` gives them. */
  size?: [number, number];
};

// As a comment says it, or as this library's own `costs` do.
const ZERO_IS_WALL =
  /0(?<![\w=:.-]0|[=:] 0) ?(?:[=:-]|is|means|表示|代表|为|為|是) ?(?:an? )?(?:wall|obstacle|block|墙|牆|障)|"costs" ?:/i;
const POINT = /[^\w\-.]{0,24}\.?x\W{1,4}?(-?\d+)\W{1,24}y\W{1,4}?(-?\d+)/iy;

/** A bare `(4, 6)` is never read: it is as often row and column as x and y. */
function pointsAfter(text: string, name: RegExp): Point[] {
  const points: Point[] = [];
  for (const match of text.matchAll(name)) {
    POINT.lastIndex = match.index + match[0].length;
    for (let point = POINT.exec(text); point; point = POINT.exec(text)) {
      points.push({ x: Number(point[1]), y: Number(point[2]) });
    }
    if (points.length > 0) break;
  }
  return points;
}

export function readLegend(text: string): Legend {
  const wall = /(?:\bwall"? ?[=:] ?|#define WALL +)(-?\d+)(?=\s?[,;}]|[ \t]{0,40}(?:$|#|\/\/))/im.exec(text);
  const [width, height] = ['width', 'height'].map((name) =>
    Number(new RegExp(`\\b${name}"? ?[=:] ?(\\d+)`, 'i').exec(text)?.[1]),
  );
  const declared = /\w\[(\d{1,5})(?:\]\[| ?\* ?)(\d{1,5})\]\s?=\s{0,40}\{/.exec(text);
  return {
    wall: wall ? toSymbol(wall[1]) : ZERO_IS_WALL.test(text) ? '0' : undefined,
    start: pointsAfter(text, /\bstart\b/gi)[0],
    goals: pointsAfter(text, /\b(?:goals?(?:\[\])?|end)(?!\w)/gi),
    size:
      width && height ? [width, height] : declared ? [Number(declared[2]), Number(declared[1])] : undefined,
  };
}
