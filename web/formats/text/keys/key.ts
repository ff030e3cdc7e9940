// Reads a key such as "0 = free, 1 = wall" from the text around a grid.

import { blankOut, lineAt } from '../../source.js';
import { cellTestsIn } from '../code/cell-tests.js';
import { type Constant, constantsIn } from '../code/constants.js';
import { blankComments } from '../code/program.js';
import { isNumber, toSymbol } from '../vocabulary.js';
import { doubtAbout, lostWords } from './doubts.js';
import { type CellRole, roleOf, roleOfName } from './meaning.js';
import { inPlainWords } from './rewording.js';
import { EXCEPTION, LINKS, MEANINGS, NUMBERING } from './words.js';

export type Key = {
  roles: Map<string, CellRole>;
  /** The wall is a constant or a field, as in the files that `formatMaze` writes. */
  declared: boolean;
  /** The words that leave the wall in doubt. */
  unclear?: string;
};

type Entry = {
  symbol: string;
  /** Undefined where the words are unknown, or name several roles. */
  role?: CellRole;
  /** It cannot be a heading or a program's variable, so it counts without other entries beside it. */
  sure: boolean;
  declared: boolean;
  /** The symbol comes before its meaning, as it never does in code. */
  leads: boolean;
  /** It has the shape of a heading, as "Maze 1: open" has, or of a flag, as `blocked = 0` has. */
  mayBeOther: boolean;
  /** Its line holds another entry. */
  listed?: boolean;
  text: string;
  at: number;
};

const WORD = Object.values(MEANINGS).join('|');
const NUMBER = String.raw`(?<![\w.]|\w-)-?\d{1,5}(?:\.0)?(?![.,]?\d|(?!'?s\b)[a-z_])`;
const VALUE = String.raw`["'\x60「]?(?:${NUMBER}|\b(?:true|false)\b)["'\x60」]?|["'\x60「].["'\x60」]|(?<![^\s,;(])[^\s\d](?![a-z\d])`;
const VERB = `=>?(?!=)|-{1,2}>|→|${LINKS}`;
/** `0 = wall`, with the words up to the clause's end or the next number. */
const VALUE_FIRST = String.raw`(?<![-+*/=<>!] ?(?=\d)(?<!^[-+*/=<> \t]{1,20})|\w\[)(?<value>${VALUE})(?:'?s\b)?[ \t]{0,8}(?:(?<verb>${VERB})|(?<mark>[:(–—]|-{1,2})|(?<=[\d"'\x60」] {0,8}))[ \t"']{0,8}(?<words>\p{L}(?:(?! and \S{1,3} (?:is|are) )[\p{L} /-]|(?<=\p{L})'){0,60})`;
/** `wall = 0`, unless the 0 begins an entry of its own. */
const WORD_FIRST = String.raw`(?<name>(?:\b(?:no|not|non)[ -]|[不无無非])?(?:${WORD}))(?: cells?)?["']?[ \t]{0,20}(?:(?<is>${LINKS})|[=:(-]|(?=\d))[ \t]{0,8}(?<named>${VALUE})(?! ?(?:${VERB}|[-+*/] ?\w|, ?-?\d+ ?[)\]]))`;
const ENTRY = new RegExp(`${WORD_FIRST}|${VALUE_FIRST}`, 'gimu');

const OPPOSITES: Record<string, CellRole | undefined> = { wall: 'floor', floor: 'wall' };

const mayOccur = (symbol: string, symbols: string[]) =>
  isNumber(symbol) ? symbols.some(isNumber) : symbols.includes(symbol);

/** A name is a key's entry if it says no more than what a cell is. */
function entriesOf(constants: Constant[], symbols: string[]): Entry[] {
  const isWhole = ({ at }: Constant) =>
    (['wall', 'floor'] as const).every((role) =>
      constants.some((one) => one.at === at && roleOfName(one.name) === role && symbols.includes(one.symbol)),
    );
  return constants.flatMap((constant) => {
    const { name, symbol, kind, text, at } = constant;
    const role = roleOfName(name);
    if (!role || !mayOccur(symbol, symbols) || (kind === 'counted' && !isWhole(constant))) return [];
    const isLowerCase = /^[a-z]+$/.test(name);
    const declared = role === 'wall' && (!isLowerCase || (name === 'wall' && kind !== 'field'));
    const mayBeOther = isLowerCase && Number(symbol) < 2;
    return [{ symbol, role, sure: declared, declared, leads: false, mayBeOther, text, at }];
  });
}

function entriesIn(text: string, symbols: string[]): Entry[] {
  const entries: Entry[] = [];
  for (const match of text.matchAll(ENTRY)) {
    const { value, verb, mark, words, name, is, named } = match.groups ?? {};
    const spelled = (value ?? named).replace(/[`「」]/g, '"');
    // A quote on one side of a value belongs to the string that holds the key.
    const symbol = toSymbol(spelled.replace(/^["']([^"']+)$|^([^"']+)["']$/, '$1$2'));
    const before = text.slice(Math.max(0, match.index - 40), match.index);
    if (!mayOccur(symbol, symbols)) continue;
    if (NUMBERING.test(before) || (verb === 'for' && /^(?:each|every|.* in)\b/.test(words))) continue;
    const meant = roleOf(words ?? name);
    // "Anything but 1 is a wall" says that 1 is not.
    const role = !name && EXCEPTION.test(before) ? OPPOSITES[meant ?? ''] : meant;
    const declared = role === 'wall' && !!name && (/^wall$/i.test(name) || /^[A-Z]+$/.test(name));
    const mayBeOther = name ? /^[a-z]+ *=/.test(match[0]) && Number(symbol) < 2 : /[a-z] $/i.test(before);
    const sure = declared || !!verb || !!is || (!!mark && role === 'wall' && !mayBeOther);
    entries.push({ symbol, role, sure, declared, leads: !name, mayBeOther, text: match[0], at: match.index });
  }
  return entries;
}

/** Entries that follow one another closely make one key. */
function keysAmong(text: string, entries: Entry[]): Entry[][] {
  const keys: Entry[][] = [];
  entries.forEach((entry, index) => {
    const last = entries[index - 1];
    const gap = last && text.slice(last.at + last.text.length, entry.at);
    if (!last || gap.length >= 40) keys.push([]);
    else if (!/[\r\n]/.test(gap)) last.listed = entry.listed = true;
    keys[keys.length - 1].push(entry);
  });
  return keys;
}

/** How far from the grid, in characters, words that are not understood are taken to be about it. */
const NEAR = 400;

/** Alone, 0 is what people explain when it is not the floor that everyone expects. */
const EXPLAINS_ZERO = /(?:^|[#%*/-]) ?$/;

function without(constants: Constant[], text: string): string {
  let [kept, from] = ['', 0];
  for (const { at, text: statement } of constants) {
    if (at < from) continue;
    kept += text.slice(from, at) + blankOut(statement);
    from = at + statement.length;
  }
  return kept + text.slice(from);
}

/** `gridAt` is the offset in `text` where the grid stood. */
function keyOf(text: string, gridAt: number, all: Entry[], symbols: string[]): Key {
  const key: Key = { roles: new Map(), declared: false };
  const counted: Entry[] = [];
  let unknown: string | undefined;
  for (const entries of keysAmong(text, all)) {
    const known = entries.filter((entry) => entry.role && (entry.sure || entry.listed || !entry.mayBeOther));
    const roles = new Set(known.map((entry) => entry.role));
    // `OPEN = 1` may be any constant, so it turns a grid of 0 and 1 round only beside a wall.
    const fits = ({ symbol, leads }: Entry) => leads || Number(symbol) > 1 || roles.has('wall');
    counted.push(...known.filter((entry) => entry.sure || (roles.size > 1 && fits(entry))));
    const bits = ['0', '1'].map((bit) =>
      entries.find(({ symbol, role }) => symbol === bit && !role && symbols.includes(bit)),
    );
    const isNear = entries.some(({ at, text }) => Math.abs(at + text.length - gridAt) < NEAR);
    const [zero, one] = bits;
    const isAlone =
      zero?.sure && entries.length === 1 && EXPLAINS_ZERO.test(text.slice(Math.max(0, zero.at - 3), zero.at));
    if (isNear && zero && (one || isAlone)) unknown ??= zero.text;
  }
  const isEnd = (role?: CellRole) => role === 'start' || role === 'goal';
  const rank = ({ role, sure, listed }: Entry) => (sure ? 0 : listed ? 2 : 4) + Number(isEnd(role));
  const first = new Map<string, Entry>();
  for (const entry of counted.sort((a, b) => rank(a) - rank(b))) {
    const earlier = first.get(entry.symbol) ?? entry;
    first.set(entry.symbol, earlier);
    if (earlier.role) key.roles.set(entry.symbol, earlier.role);
    if (rank(entry) === rank(earlier) && entry.role !== earlier.role && !isEnd(entry.role))
      key.unclear ??= entry.text;
    key.declared ||= entry.declared;
  }
  const tellsBits = ['0', '1'].some((bit) => key.roles.has(bit) && !isEnd(key.roles.get(bit)));
  if (!tellsBits) key.unclear ??= unknown;
  return key;
}

/** The text before and after a grid, and what is known of the grid. */
export type KeySource = {
  above: string;
  below: string;
  symbols: string[];
  name?: string;
  isBoolean?: boolean;
};

export function readKey({ above, below, symbols, name, isBoolean }: KeySource): Key {
  const written = `${above}\n${below}`;
  // This library's own `costs` have 0 for a wall.
  if (/"costs" ?:/.test(written)) return { roles: new Map([['0', 'wall']]), declared: true };
  const [lead, rest] = [above, below].map(inPlainWords);
  const text = `${lead}\n${rest}`;
  const code = `${blankComments(lead)}\n${blankComments(rest)}`;
  const defined = constantsIn(code).filter(({ name }) => roleOfName(name));
  // Among numbers, `wall = False` is a flag.
  const constants = defined.filter(
    ({ name, value }) => isBoolean || !/^[tf]/i.test(value) || name === name.toUpperCase(),
  );
  const entries = [...entriesOf(constants, symbols), ...entriesIn(without(defined, text), symbols)];
  const key = keyOf(
    text,
    lead.length,
    entries.sort((a, b) => a.at - b.at),
    symbols,
  );
  const isTold = [...key.roles].some(
    ([symbol, role]) => role === 'wall' || (role === 'floor' && (symbol === '0' || symbol === '1')),
  );
  const around = { text, code, constants, tests: cellTestsIn(code, name) };
  if (!key.declared) key.unclear ??= lostWords(symbols, around);
  if (!isTold) key.unclear ??= doubtAbout(symbols, around);
  // Words that were reworded are quoted by their line, as it was written.
  if (key.unclear && !written.includes(key.unclear))
    key.unclear = written.split(/\r\n?|\n/)[lineAt(text, text.indexOf(key.unclear)) - 1].trim();
  return key;
}
