// Tells a graph's text from a maze's, without the readers of either.

import { withoutFence } from '../source.js';
import { GOALS, isFiller, isNumber, STARTS, toSymbol } from '../text/vocabulary.js';
import { DOUBLE_QUOTED, foldOutside } from './strings.js';

/** Enough to know a text by. */
const HEAD = 50_000;
const LONGEST_EDGE = 300;

const DOT = /^[ \t]*(?:strict[ \t]+)?(?:di)?graph(?:[ \t]+(?:"[^"\n]*"|[\p{L}\w.]+))?\s*\{/imu;

export const isDot = (text: string): boolean => DOT.test(text.slice(0, HEAD));

/** Whether the text is source code or JSON, rather than lines. */
export const isProgram = (text: string): boolean =>
  /[[{]|\b(?:dict|add\w{0,20}edge)\(/i.test(
    text.slice(0, HEAD).replace(/"(?:[^"\\\n]|\\.)*"?|(?<!\S)(?:#|\/\/).*/g, ''),
  );

// These patterns see the code without its white space and comments.
const NAME = `["']?([\\p{L}\\w.-]{1,80})["']?`;
const ROW_KEY = new RegExp(`[{,(]${NAME}[:=](?=[[{(]|dict\\(|set\\()`, 'gu');
const NEIGHBOUR = /[[{(,](?:["']([^"']{1,80})["'](?=[,\])}])|["']?([\p{L}\w]{1,80})["']?[:=][-\d])/gu;
const STRING = `["'][^"']{1,80}["']`;
const EDGES_IN_CODE = new RegExp(
  [
    // ('A', 'B', 1), ('A', 'B'): 1 or { from: 'A'.
    `[[(]${STRING},${STRING}(?:,-?[\\d.]+[\\])]|\\):)|\\{["']?(?:from|source)["']?:["'\\d][^{}]{0,200}(?:to|target)["']?:`,
    `\\.add_?(?:(?:un)?directed_?)?edge\\(["'\\d]|edges(?:=|_from\\()\\[[[(]["'\\d]`,
    `(?:graph|adj\\w{0,20})(?:=\\{(?:${STRING}|\\w+):[[{]{1,2}[("'\\w]|\\[${STRING}\\]=|=newMap)`,
  ].join('|'),
  'iu',
);
const NAMED_MATRIX =
  /(?:nodes|cities|vertices|names|labels)["']?[=:]\[["']\p{L}|adj\w{0,20}=\[\[(?:[01],)*(?:[2-9]|1\d)/iu;
const NAMED_MAZE = /(?:maze|grid)\w{0,20}["']?[=:](?:[[{"']|np\.)/i;
const ROW_IN_CODE = /(?<!:)[[{](?:(?:[-\d.]{1,12}|["'][^\p{L}]?["']|["']?[segxw]["']?|true|false),){2}/giu;
const DRAWN_ROW = /^(?=.*[^\s#=*/"',[\](){};-])(?:[^\p{L}:()[\]{}]|[segxwo]){3,}$/iu;
const DRAWN_STRINGS = /["'][#.*01seg]{3,}["'],?["'][#.*01seg]{3,}["']/i;

/** Whether a name heads a row of some table, and also stands in one. */
function hasLinkedRows(code: string): boolean {
  const keys = new Set(Array.from(code.matchAll(ROW_KEY), ([, key]) => key));
  return [...code.matchAll(NEIGHBOUR)].some(([, item, key]) => keys.has(item ?? key));
}

function isGraphProgram(lines: string[]): boolean {
  const code = lines.map((line) => line.replace(/(?<!\S)(?:#|\/\/)(?= ?[\p{L}'"]{2}).*|\s+/gu, '')).join('');
  const isDrawn = lines.some((line, at) => at > 0 && DRAWN_ROW.test(line) && DRAWN_ROW.test(lines[at - 1]));
  if (isDrawn || DRAWN_STRINGS.test(code) || NAMED_MAZE.test(code)) return false;
  const rows = code.replace(/\[["']\p{L}["'],["']\p{L}["'],[\d.]+\]/gu, '').match(ROW_IN_CODE) ?? [];
  return rows.length > 1 ? NAMED_MATRIX.test(code) : EDGES_IN_CODE.test(code) || hasLinkedRows(code);
}

const LABEL =
  /^(?:start|goals?|h|at|nodes|heuristics?|起[点點]|[终終][点點]|目[标標]) ?[:=]|^(?:start|goal) \S+$|^h\(/i;
const HEADER =
  /^"?(?:from|source|起[点點]|城市1)"?[ ,;\t]+"?(?:to|target|destination|[终終][点點]|城市2)(?![\p{L}])/iu;
const ARROW = /^[\p{L}\d"_].*?(?:[-=]>|<-|[→←↔]) ?[\p{L}\d"_]/u;
const NEIGHBOURS = /^[\p{L}\d]+ ?: ?\p{L}[\p{L}\d]*[ (:=]+[\d.]+\)?(?:,|$)/u;
const DASH = /^([\p{L}\d"_].*?) (?:--?|[—–]+) ([\p{L}\d"_]\S*)/u;
const FIELDS =
  /^("[^"]+"|\p{L}[^,;\t]*?) ?(?:[,;\t]|--?|[—–]+| ) ?("[^"]+"|\p{L}[^,;\t]*?) ?[ ,;:\t] ?-?[\d.]+[,;]*$/u;

/** Whether these could be two cells in a maze's row. */
function areCells(names: string[]): boolean {
  const symbols = names.map(toSymbol);
  return symbols.some(isFiller) || symbols.every((symbol) => STARTS.has(symbol) || GOALS.has(symbol));
}

/** Names above the columns and the same before the rows. With just two values, it is a maze that has rulers. */
function isNamedMatrix(lines: string[]): boolean {
  const [head, ...rows] = lines.map((line) => line.split(/[,;\t]/.test(line) ? /\s*[,;\t]\s*/ : ' '));
  const names = head.slice(-rows.length);
  const isNamed =
    names.every((name) => /\p{L}/u.test(name) && !isNumber(name)) && new Set(names).size === rows.length;
  const isSided = rows.every((row, at) => row[0] === names[at]);
  const values = new Set(rows.flatMap((row) => row.slice(isSided ? 1 : 0)));
  return (
    rows.length > 1 &&
    isNamed &&
    values.size > 2 &&
    (isSided ||
      (head.length === rows.length &&
        !areCells(names.slice(0, 2)) &&
        [...values].every((value) => value === '∞' || isFiller(toSymbol(value)))))
  );
}

function isGraphLines(all: string[]): boolean {
  const lines = all
    .map((line) => line.trim().replace(/ +/g, ' '))
    .filter((line) => line && !/^(?:#|\/\/) ?\p{L}{2}/u.test(line));
  if (lines.length === 0) return false;
  if (HEADER.test(lines[0]) || isNamedMatrix(lines)) return true;
  const rest = lines.filter((line) => !LABEL.test(line));
  const hasLabel = lines.some((line) => /^(?:h|nodes) ?:|^start ?: ?(?:".+"|[^\s(),]+)$/i.test(line));
  let [edges, plain] = [0, 0];
  for (const line of rest.map((whole) => whole.slice(0, LONGEST_EDGE))) {
    const [isArrow, dash] = [ARROW.test(line) || NEIGHBOURS.test(line), DASH.exec(line)];
    const ends = (dash ?? FIELDS.exec(line))?.slice(1);
    if (isArrow || ends) edges++;
    if (
      isArrow ||
      (dash && hasLabel && (line.includes('"') || line.split(' ').length < 5)) ||
      (ends && !areCells(ends))
    )
      plain++;
    else if (!ends && !/\p{L}{2}|^\p{L} ?[ :=] ?\d|^\p{L}:$|^\d+ \d+$/u.test(line)) return false;
  }
  return plain > 0 && (hasLabel || edges > rest.length / 2);
}

/** Whether the text is plainly a graph. What may be a maze is not, such as a bare table of numbers. */
export function looksLikeGraph(source: string): boolean {
  if (typeof source !== 'string') return false;
  const head = withoutFence(source.slice(0, HEAD).replace(/^\ufeff/, ''));
  const text = foldOutside(head, DOUBLE_QUOTED);
  // The last line of a long text is cut.
  const lines = text.split(/[\r\n]+/).slice(0, source.length > HEAD && text.includes('\n') ? -1 : undefined);
  if (isDot(text)) return true;
  if (isProgram(text))
    return !/"(?:tilewidth|__header__|layerInstances)"|^\s*</.test(text) && isGraphProgram(lines);
  // The lists of a large graph may fill all that was looked at.
  return /^(?:h|nodes): \S+(?: [\d.]+)?, \S/m.test(text) || isGraphLines(lines);
}
