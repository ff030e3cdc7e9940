// Reads the start and the goals that the text around a grid gives as coordinates.
import { checkGoalCount, MAX_GOALS } from '../../model/limits.js';
import type { Point } from '../../model/types.js';
import type { ReadNote } from '../source.js';
import type { Program } from './code/program.js';

export type DeclaredPair = [number, number];

export type DeclaredEnds = {
  /** Counted from 0. They may be fractions, or lack a coordinate. */
  start?: Point;
  goals: Point[];
  /** A bare `(4, 6)` is as often row and column as x and y, so only a person can place it. */
  pairs: { start?: DeclaredPair; goal?: DeclaredPair };
  /** What the text calls the first row and column. */
  firstIndex: 0 | 1;
  /** How the start and the goals were converted. */
  notes?: ReadNote[];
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

/** The points that each mention of the name gives. */
function pointsAfter(text: string, name: RegExp): Point[][] {
  let count = 0;
  return [...text.matchAll(name)].flatMap((match) => {
    const points: Point[] = [];
    let at = match.index + match[0].length;
    for (let place = FIRST_PLACE; count <= MAX_GOALS; place = NEXT_PLACE) {
      place.lastIndex = at;
      const fields = place.exec(text)?.slice(1).find(Boolean);
      const point = fields && pointIn(fields);
      if (!point) break;
      points.push(point);
      count++;
      at = place.lastIndex;
    }
    checkGoalCount(count);
    return points.length > 0 ? [points] : [];
  });
}

const PAIR = String.raw`(?:(?:new )?[\w:]{1,20} ?)?[[({] ?(-?\d{1,9})(?: ?, ?| )(-?\d{1,9}) ?[\])}]`;
const named = (words: string, han: string) =>
  String.raw`(?:\b(?:${words})(?:_?(?:pos|position|point|node|cell))?\b|${han})`;
const START = named('start|src|source|begin|entrance', '起点|起點|入口');
const GOAL = named('goal|end|dest|destination|target|exit|finish', '终点|終點|出口');
const BOTH_PAIRS = new RegExp(`${START}, ?${GOAL} ?= ?${PAIR}, ?${PAIR}`, 'i');
const [START_PAIR, GOAL_PAIR] = [START, GOAL].map(
  (name) => new RegExp(String.raw`${name}(?:\[2?\])?["']? {0,8}(?:[=:为為是]|<-|is|at)? {0,8}${PAIR}`, 'i'),
);

function pairsIn(text: string): DeclaredEnds['pairs'] {
  const both = BOTH_PAIRS.exec(text);
  const pair = (match: string[] | null, at = 1): DeclaredPair | undefined =>
    match ? [Number(match[at]), Number(match[at + 1])] : undefined;
  return {
    start: pair(both ?? START_PAIR.exec(text)),
    goal: both ? pair(both, 3) : pair(GOAL_PAIR.exec(text)),
  };
}

/** Types that every library makes from x and then y. */
const POINT_TYPE = String.raw`(?:\w+(?:::|\.))?(Q?Point(?:2[DdIi]?)?|I?Vec(?:tor)?2(?:Int|[DdIi])?)`;
const ARGUMENTS = String.raw` ?[({] ?(-?\d{1,9}) ?, ?(-?\d{1,9}) ?[)}]`;
/** `start = new Point(0, 1)`, `Point start(0, 1)` and `Point start = new(0, 1)`. */
const [START_POINT, GOAL_POINT] = [START, GOAL].map(
  (name) =>
    new RegExp(
      String.raw`${name}(?:: ?\w+)? {0,8}[=:] {0,8}(?:new )?${POINT_TYPE}(?:[.:]+new)?${ARGUMENTS}|\b${POINT_TYPE} ${name}(?: ?= ?(?:new)?)?${ARGUMENTS}`,
      'gi',
    ),
);

/** A program's own `Point` may take the row first, or y. */
function isRedefined(type: string, code: string): boolean {
  const own = new RegExp(
    String.raw`\b(?:class|struct|record|type) ${type}\b|\b${type} ?= ?[\w.]*namedtuple|\} ?${type};`,
  ).exec(code);
  if (!own) return false;
  const from = own[0].startsWith('}') ? code.lastIndexOf('{', own.index) : own.index;
  const definition = code.slice(from, from + 600);
  const parameters = new RegExp(String.raw`(?:\b${type}|__init__|constructor) ?\(([^()]*,[^()]*)\)`).exec(
    definition,
  )?.[1];
  return !/^x$/i.test(
    /(?<![a-z\d])(?:[xyrcij]|row|col)(?![a-z\d])/i.exec(parameters ?? definition)?.[0] ?? '',
  );
}

const pointsMade = (code: string, made: RegExp): Point[][] =>
  [...code.matchAll(made)].slice(0, 100).flatMap((match) => {
    const [type, x, y] = match.slice(1).filter(Boolean);
    return isRedefined(type, code) ? [] : [[{ x: Number(x), y: Number(y) }]];
  });

/** Code outranks comments. An end that is given in two ways, or moved later, is left for a person to place. */
function soleEnd(text: string, code: string, name: RegExp, made: RegExp): Point[] {
  if (new RegExp(String.raw`(?:${name.source})(?:\.[xy]|\[["'][xy]["']\]) ?[-+]?= ?\d`, 'i').test(code))
    return [];
  const inCode = [...pointsAfter(code, name), ...pointsMade(code, made)];
  const [first = [], ...others] = inCode.length > 0 ? inCode : pointsAfter(text, name);
  const isSame = (points: Point[]) =>
    points.length === first.length && points.every(({ x, y }, at) => x === first[at].x && y === first[at].y);
  return others.every(isSame) ? first : [];
}

const FROM_ONE =
  /\b(?:1|one)[- ](?:based|indexed)|\b(?:count|start|index|number)\w* (?:from|at) (?:1|one)\b(?!,)|[从從] ?1 ?[开開]始/i;
const FROM_ZERO = /\b(?:0|zero)[- ](?:based|indexed)|[从從] ?0 ?[开開]始/i;
const FROM_BOTTOM =
  /origin.{0,30}(?:bottom|lower)|(?:bottom|lower).left.{0,20}origin|\by(?:.axis)? (?:point|grow|increase|goe)s up|原[点點].{0,10}左下|左下角.{0,6}原[点點]/i;

/** The arrays that the code indexes with one coordinate and then the other, as in `maze[p.x][p.y]`. */
const indexedBy = (first: string, second: string, code: string): string[] =>
  [
    ...code.matchAll(
      new RegExp(
        String.raw`\b(\w{1,40})\[[\w.>-]{0,20}?(?:\b|_|\bn)${first}(?:\]\[|, ?)[\w.>-]{0,20}?(?:\b|_|\bn)${second}\]`,
        'gi',
      ),
    ),
  ].map((match) => match[1]);

export function readEnds(text: string, program: Program): DeclaredEnds {
  const code = `${program.before}\n${program.after}`;
  const [start] = soleEnd(
    text,
    code,
    /\bstart(?:_?(?:pos|position|point|node|cell))?\b|起[点點]/gi,
    START_POINT,
  );
  const goals = soleEnd(
    text,
    code,
    /\b(?:goals?(?:\[\])?|end)(?:_?(?:pos|position|point|node|cell))?(?!\w)|终点|終點/gi,
    GOAL_POINT,
  );
  const [inCode, inText] = [code, text].map(pairsIn);
  const pairs = { start: inCode.start ?? inText.start, goal: inCode.goal ?? inText.goal };
  const points = start ? [start, ...goals] : goals;
  const hasZero = (points.length > 0 ? points.map(({ x, y }) => [x, y]) : Object.values(pairs))
    .flat()
    .includes(0);
  const isFromOne = !hasZero && !FROM_ZERO.test(text) && (program.firstIndex === 1 || FROM_ONE.test(text));
  const firstIndex = isFromOne ? 1 : 0;
  if (points.length === 0) return { goals, pairs, firstIndex };
  if (FROM_BOTTOM.test(text)) return { goals: [], pairs: {}, firstIndex };

  const [byX, byY] = [indexedBy('x', 'y', code), indexedBy('y', 'x', code)];
  const mayTurn =
    byX.length > 0 && !/\bcol(?:umn)?["']? ?[=:] ?\d/i.test(code) && points.some(({ x, y }) => x !== y);
  const isOwn = (name: string) => name === program.name;
  const xIsRow = mayTurn && byX.some(isOwn) && !byY.some(isOwn);
  if (mayTurn && !xIsRow && byY.length === 0) {
    const pairOf = (point?: Point): DeclaredPair | undefined => point && [point.x, point.y];
    return { goals: [], pairs: { start: pairOf(start), goal: pairOf(goals[0]) }, firstIndex };
  }
  const convert = ({ x, y }: Point) => ({
    x: (xIsRow ? y : x) - firstIndex,
    y: (xIsRow ? x : y) - firstIndex,
  });
  const notes: ReadNote[] = [
    ...(isFromOne ? [{ key: 'from-one' } as const] : []),
    ...(xIsRow ? [{ key: 'x-is-row' } as const] : []),
  ];
  return { start: start && convert(start), goals: goals.map(convert), pairs, firstIndex, notes };
}
