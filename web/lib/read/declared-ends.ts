// Reads the start and the goals that the text around a grid gives as coordinates.
import { checkGoalCount } from '../limits.js';
import type { Point } from '../types.js';

export type Pair = [number, number];

export type DeclaredEnds = {
  /** As written: they may be fractions, or lack a coordinate. */
  start?: Point;
  goals: Point[];
  /** A bare `(4, 6)` is as often row and column as x and y, so only a person can place it. */
  pairs: { start?: Pair; goal?: Pair };
};

const X = 'x|col|column';
const Y = 'y|row';
const FIELD = String.raw`\.?(?:${X}|${Y})\b[^\w.]{1,4}?[-+\w.]{1,24}`;
/** The inside of a pair of brackets, or two fields without any. */
const PLACE = String.raw`(?:(?:new )?[A-Z]\w{0,20} ?)?[{(]([^{}()]{1,200})[})]|(${FIELD}\W{1,24}?${FIELD})`;
const FIRST_PLACE = new RegExp(String.raw`[^\w.]{0,40}?(?:${PLACE})`, 'iy');
const NEXT_PLACE = new RegExp(String.raw`[ ,/]{1,4}(?:\s{1,40})?(?:${PLACE})|\s{1,40}- (?:${PLACE})`, 'iy');
const [X_FIELD, Y_FIELD] = [X, Y].map(
  (name) =>
    new RegExp(String.raw`\b(?:${name})\b[^\w.,]{1,4}?([-+]?[\w.]+(?:[-+]\d+)?)(?![\w.]| ?[-+*] ?\w)`, 'i'),
);

/** Undefined where the fields are a program's expressions, since nothing is evaluated. */
function pointIn(fields: string): Point | undefined {
  const values = [X_FIELD, Y_FIELD].map((field) => field.exec(fields)?.[1]);
  const [x, y] = values.map((value) => Number(value?.replace(/(?<=\d)f$/, '')));
  const isData = /^\s*"/.test(fields) && values.some(Boolean) && !/: ?(?!null)[a-z]|\d ?[-+*]/i.test(fields);
  return isData || !Number.isNaN(x + y) ? { x, y } : undefined;
}

function pointsAfter(text: string, name: RegExp): Point[] {
  const points: Point[] = [];
  for (const match of text.matchAll(name)) {
    let at = match.index + match[0].length;
    for (let place = FIRST_PLACE; ; place = NEXT_PLACE) {
      place.lastIndex = at;
      const fields = place.exec(text)?.slice(1).find(Boolean);
      const point = fields && pointIn(fields);
      if (!point) break;
      checkGoalCount(points.push(point));
      at = place.lastIndex;
    }
    if (points.length > 0) break;
  }
  return points;
}

const PAIR = String.raw`(?:(?:new )?[\w:]{1,20} ?)?[[({] ?(-?\d{1,9}) ?, ?(-?\d{1,9}) ?[\])}]`;
const named = (words: string, han: string) =>
  String.raw`(?:\b(?:${words})(?:_?(?:pos|position|point|node|cell))?\b|${han})`;
const START = named('start|src|source|begin|entrance', '起点|起點|入口');
const GOAL = named('goal|end|dest|destination|target|exit|finish', '终点|終點|出口');
const BOTH_PAIRS = new RegExp(`${START}, ?${GOAL} ?= ?${PAIR}, ?${PAIR}`, 'i');
const [START_PAIR, GOAL_PAIR] = [START, GOAL].map(
  (name) => new RegExp(String.raw`${name}(?:\[2?\])?["']? {0,8}(?:[=:为為是]|is|at)? {0,8}${PAIR}`, 'i'),
);

function pairsIn(text: string): DeclaredEnds['pairs'] {
  const both = BOTH_PAIRS.exec(text);
  const pair = (match: string[] | null, at = 1): Pair | undefined =>
    match ? [Number(match[at]), Number(match[at + 1])] : undefined;
  return {
    start: pair(both ?? START_PAIR.exec(text)),
    goal: both ? pair(both, 3) : pair(GOAL_PAIR.exec(text)),
  };
}

export const readEnds = (text: string): DeclaredEnds => ({
  start: pointsAfter(text, /\bstart\b|起[点點]/gi)[0],
  goals: pointsAfter(text, /\b(?:goals?(?:\[\])?|end)(?!\w)|终点|終點/gi),
  pairs: pairsIn(text),
});
