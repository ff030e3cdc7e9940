// The values that a program writes out: numbers, strings, lists and tables. Nothing is run.
import { readError } from '../../errors.js';
import { lineAt } from '../../source.js';
import { isIdentifier, isQuoted, type Scanner } from '../scanner.js';
import { unquote } from '../strings.js';

export type ListLiteral = { kind: 'list'; at: number; items: Literal[] };
/** `wrapper` is the function or class that it was handed to. */
export type TableLiteral = { kind: 'table'; at: number; entries: [Literal, Literal][]; wrapper?: string };
/** A `word` is a variable, or a key without quotes. `other` is whatever would have to be computed. */
export type Literal =
  | { kind: 'number'; at: number; value: number }
  | { kind: 'string' | 'word'; at: number; value: string }
  | { kind: 'other'; at: number }
  | ListLiteral
  | TableLiteral;

export type Bracketed = Pick<ListLiteral, 'items'> & Pick<TableLiteral, 'entries'>;

const OPENERS = ['(', '[', '{'];
const CLOSERS = [')', ']', '}'];
const ENDLESS =
  /^_?(?:inf|infinity|infty|positive_infinity|max_?(?:size|value|int|safe_integer)|int_max|none|null)$/i;

/** A node's name. A bare word is one only as a key. */
export const nameIn = (literal: Literal | undefined, isKey = false): string | undefined =>
  literal?.kind === 'string' || literal?.kind === 'number' || (isKey && literal?.kind === 'word')
    ? String(literal.value)
    : undefined;

function skipItem(scanner: Scanner, depth: number): void {
  for (let open = 0; !scanner.is('') && (open > 0 || !scanner.is(',', ...CLOSERS)); scanner.next()) {
    if (scanner.is(...OPENERS)) scanner.checkDepth(depth + ++open);
    else if (scanner.is(...CLOSERS)) open--;
  }
}

function readItem(scanner: Scanner, depth: number): Literal {
  const literal = readLiteral(scanner, depth);
  if (scanner.is(',', ':', '=', ...CLOSERS)) return literal;
  skipItem(scanner, depth);
  return { kind: 'other', at: literal.at };
}

/** From an opening bracket to its partner. `key: value` and `key=value` are entries. */
export function readBracketed(scanner: Scanner, depth = 0): Bracketed {
  scanner.checkDepth(depth);
  const { at } = scanner;
  const found: Bracketed = { items: [], entries: [] };
  scanner.next();
  while (!scanner.take(...CLOSERS)) {
    if (scanner.is('')) throw readError('unbalanced', { line: lineAt(scanner.text, at) });
    const first = readItem(scanner, depth + 1);
    if (scanner.take(':', '=')) found.entries.push([first, readItem(scanner, depth + 1)]);
    else found.items.push(first);
    scanner.take(',');
  }
  // A list that grew has room for many more, which a million short ones must not keep.
  return { items: [...found.items], entries: [...found.entries] };
}

function valueOfCall(at: number, name: string, { items, entries }: Bracketed): Literal {
  const last = items.at(-1);
  if (name === 'float' && ENDLESS.test(nameIn(last) ?? '')) return { kind: 'number', at, value: Infinity };
  if (/dict$|^Map$/i.test(name)) {
    if (last?.kind !== 'list') return last?.kind === 'table' ? last : { kind: 'table', at, entries };
    const pairs = last.items.map((pair): [Literal, Literal] =>
      pair.kind === 'list' && pair.items.length === 2 ? [pair.items[0], pair.items[1]] : [pair, pair],
    );
    return { kind: 'table', at, entries: pairs };
  }
  if (items.length === 1 && last?.kind === 'table' && entries.length === 0) return { ...last, wrapper: name };
  if (/^(?:set|frozenset|list|tuple|array|matrix|freeze)$/i.test(name) && (!last || last.kind === 'list'))
    return last ?? { kind: 'list', at, items };
  return /^(?:Edge|Road|Arc)$/.test(name) && entries.length === 0
    ? { kind: 'list', at, items }
    : { kind: 'other', at };
}

export function readLiteral(scanner: Scanner, depth = 0): Literal {
  const { at } = scanner;
  if (scanner.is(...OPENERS)) {
    const isBraced = scanner.is('{');
    const { items, entries } = readBracketed(scanner, depth);
    if (entries.length === 0 && (items.length > 0 || !isBraced)) return { kind: 'list', at, items };
    // What is spread into a table stays in it, so that it cannot go unnoticed.
    return { kind: 'table', at, entries: entries.concat(items.map((item) => [item, item])) };
  }
  if (isQuoted(scanner.token)) return { kind: 'string', at, value: unquote(scanner.next()) };
  const sign = scanner.take('-') ? -1 : 1;
  const value = /^\.?\d/.test(scanner.token) ? Number(scanner.token.replaceAll('_', '')) : Number.NaN;
  if (!Number.isNaN(value) && scanner.next()) return { kind: 'number', at, value: sign * value + 0 };
  if (sign < 0 || !isIdentifier(scanner.token)) return { kind: 'other', at };
  scanner.take('new');
  let name = scanner.next();
  while (scanner.take('.')) name = scanner.next();
  if (scanner.is('(') && !scanner.startsLine) return valueOfCall(at, name, readBracketed(scanner, depth));
  return ENDLESS.test(name) ? { kind: 'number', at, value: Infinity } : { kind: 'word', at, value: name };
}
