// Accounts for what was not read as a key. Words or code that may say the opposite of the usual reading are a question.
import type { CellTest } from '../code/cell-tests.js';
import type { Constant } from '../code/constants.js';
import { isFloor, isNumber, LIKELY_WALLS, toSymbol, WALLS } from '../vocabulary.js';
import { type CellRole, roleOf, roleOfName } from './meaning.js';
import { EVERYDAY, LINKS, MEANINGS, MOVING, NEGATION, NUMBERING } from './words.js';

/** What some text seems to say of a symbol. */
type Hint = { symbol: string; role: CellRole | undefined; text: string };

/** The text around a grid: all of it, and its code alone at the same offsets. */
export type TextAround = { text: string; code: string; constants: Constant[]; tests: CellTest[] };

/** Not a coordinate, an index, an operand, a range, or a count of something. */
const VALUE =
  /(?<![\w.[]|[-+*/<>~] ?(?<!^\W{1,20})|\d ?, ?|\bto )(?<!\((?=\d+ ?,))\d{1,3}(?![\d\]%]|\.\d|(?!'?s\b)[a-z]|-\w| ?[+*/<>~×]=? ?[\w(]| (?:to|step|unit|move|time|\w+ at a time)\b| ?[步个個次行列格条條种種])|(["'`]).\1|(?<![\w'])[B-HJ-Z](?='?s?\b)/g;
const ROLE_WORD = new RegExp(`(?:(?:${MEANINGS.wall}|${MEANINGS.floor})[ -]?)+|${MOVING}`, 'giu');
const WALL_WORD = new RegExp(MEANINGS.wall, 'iu');
const LINK = new RegExp(LINKS, 'giu');
const CLAUSE = /(?:[^.;,!?]|\.(?=["'\d])|, ?(?=\d ?[)\]])){1,200}/g;
const MEASURES = /cost|weight|length|count|number of|return|probab|densit|代[价價]|[长長]度|返回|概率/i;

function hintsInClause(clause: string, speaksOfWalls: boolean): Hint[] {
  const values = [...clause.matchAll(VALUE)].filter(({ index }) => !NUMBERING.test(clause.slice(0, index)));
  if (values.length === 0 || MEASURES.test(clause)) return [];
  const isLabel = roleOfName(clause.replace(VALUE, ' ').replace(LINK, ' ')) !== undefined;
  const words = [...clause.matchAll(ROLE_WORD)].filter(
    ([word]) => speaksOfWalls || isLabel || !EVERYDAY.test(word.trim()),
  );
  // "A grid of 0 and 1 with walls" says nothing of either.
  if (words.length === 0 || values.length > words.length) return [];
  return values.map((value, place) => {
    const distance = ({ index }: RegExpExecArray) => Math.abs(index - value.index);
    const word =
      values.length === words.length ? words[place] : [...words].sort((a, b) => distance(a) - distance(b))[0];
    const said = clause.slice(Math.max(0, word.index - 8), word.index + word[0].length);
    const role = roleOf(word[0]) ? roleOf(said) : NEGATION.test(said) ? 'wall' : 'floor';
    return { symbol: toSymbol(value[0].replaceAll('`', '"')), role, text: clause.trim() };
  });
}

/** Comments, strings and lines that are no code. */
function proseIn(line: string, code: string): string {
  if (!/[=;{[]|\w\(/.test(code)) return line;
  const strings = code.match(/"[^"]{3,}"|'[^']{3,}'/g) ?? [];
  return [...strings, line.slice(code.trimEnd().length)].join(';');
}

function hintsInLine(line: string, code: string): Hint[] {
  // `X = 0  # wall` and `if (cell == 0) { // wall` have the value in the code, and its meaning beside it.
  const value = /(?:(?<![!<>~])=|\bcase|#define \w+)\s+(\d{1,3}|'.')[\s):;,{]*$/.exec(
    code.trimEnd().slice(-80),
  )?.[1];
  const label = value && roleOfName(line.slice(code.trimEnd().length));
  if (value && label) return [{ symbol: toSymbol(value), role: label, text: line.trim() }];
  const prose = proseIn(line, code);
  const speaksOfWalls = WALL_WORD.test(prose);
  return (prose.match(CLAUSE) ?? []).flatMap((clause) => hintsInClause(clause, speaksOfWalls));
}

const linesIn = ({ text, code }: TextAround): [string, string][] =>
  [...text.matchAll(/.{1,1000}/g)].map(({ 0: line, index }) => [
    line,
    code.slice(index, index + line.length),
  ]);

/** What a wrong encoding leaves of letters. */
const LOST = /\ufffd|\?\?|\?[^\s -~]|[^\s -~]\?.|\d ?\?/;

/** Words about one of the numbers that have lost letters, and so may say anything. */
export const lostWords = (symbols: string[], around: TextAround): string | undefined =>
  linesIn(around)
    .flatMap(([line, code]) => (LOST.test(line) ? proseIn(line, code).split(';') : []))
    .find((prose) => LOST.test(prose) && prose.match(/-?\d+/g)?.some((number) => symbols.includes(number)))
    ?.trim();

function hintsInNames({ constants, code }: TextAround): Hint[] {
  return constants.flatMap(({ name, symbol, kind, text }) => {
    const role = roleOfName(name);
    // An open list, a path's length, a flag and a counter go by these words too.
    const isOther =
      /^open$/i.test(name) || (/^[a-z]+$/.test(name) && (EVERYDAY.test(name) || name.endsWith('s')));
    if (!role || isOther || (kind === 'field' && /^[a-z]/.test(name))) return [];
    const writes = code.split(new RegExp(String.raw`\b${name} ?(?:[-+]?=(?!=)|\+\+)`), 3).length - 1;
    return writes > 1 ? [] : [{ symbol, role, text }];
  });
}

/** The text that speaks against reading the symbols as usual, if there is any. */
export function doubtAbout(symbols: string[], around: TextAround): string | undefined {
  const hasSureWall = symbols.some((symbol) => WALLS.has(symbol));
  const differs = ({ symbol, role }: Hint) =>
    symbols.includes(symbol) &&
    (isFloor(symbol)
      ? role === 'wall'
      : role === 'floor' && !hasSureWall && (isNumber(symbol) || LIKELY_WALLS.has(symbol)));
  const tests = around.tests
    .filter(({ symbol }) => symbols.includes(symbol))
    .map(({ symbol, passes, text }): Hint => ({ symbol, role: passes ? 'floor' : 'wall', text }));
  // What the program does outranks what its comments seem to say.
  if (tests.length > 0 && !tests.some(differs)) return undefined;
  if (tests.length > 0 && tests.every(differs)) return tests[0].text;
  const inLines = linesIn(around).flatMap(([line, code]) => hintsInLine(line, code));
  return [...hintsInNames(around), ...inLines].find(differs)?.text;
}
