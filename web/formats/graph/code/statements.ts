// What a program states: the values that it names, the calls that it makes, and the variables that it changes.
import { isIdentifier, Scanner } from '../scanner.js';
import { wordAmong } from '../words.js';
import {
  type Bracketed,
  type Literal,
  nameIn,
  readBracketed,
  readLiteral,
  type TableLiteral,
} from './literals.js';

/** A value that stands alone has an empty name. */
export type NamedLiteral = { name: string; value: Literal };
export type ProgramCall = Bracketed & { name: string; at: number; isOnSelf: boolean };
export type ProgramFacts = {
  values: NamedLiteral[];
  calls: ProgramCall[];
  changes: { name: string; at: number }[];
};

const CHANGING =
  /^(?:append|extend|insert|add|push|unshift|update|set|setdefault|pop|remove|delete|splice|clear|sort|reverse)$/;
const ANNOTATION = /:[^=\r\n()"']{1,120}=(?![=>])/y;
const SECOND_NAME = /,\s*([\p{L}\w]+)\s*=(?![=>])/uy;

class ProgramReader {
  readonly facts: ProgramFacts = { values: [], calls: [], changes: [] };
  readonly #scanner: Scanner;
  readonly #tables = new Map<string, TableLiteral>();

  constructor(text: string) {
    const scanner = new Scanner(text);
    this.#scanner = scanner;
    for (let before = '', owner = ''; !scanner.is(''); ) {
      const { token, at, startsLine } = scanner;
      if (isIdentifier(token)) this.#follow(before, owner, startsLine);
      else if (scanner.is('[', '{') && ['', '(', ',', 'return', 'default'].includes(before))
        this.#bind('', at);
      else scanner.next();
      [owner, before] = [before, token];
    }
  }

  #skip(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#scanner.at;
    const match = pattern.exec(this.#scanner.text);
    if (match) this.#scanner.seek(pattern.lastIndex);
    return match;
  }

  #isUnindented(at: number): boolean {
    return at === 0 || /[\r\n]/.test(this.#scanner.text[at - 1]);
  }

  #endsHere(): boolean {
    return this.#scanner.startsLine || this.#scanner.is('', ';', ',', ')', '}', 'as');
  }

  #keep(name: string, value: Literal): void {
    const isDocument =
      value.kind === 'table' &&
      value.entries.some(
        ([key, part]) => part.kind !== 'number' && wordAmong(nameIn(key, true) ?? '', 'edges'),
      );
    if (isDocument) for (const [key, part] of value.entries) this.#keep(nameIn(key, true) ?? '', part);
    else this.facts.values.push({ name, value });
    if (value.kind === 'table') this.#tables.set(name, value);
  }

  /** What is not written out is read again, token by token, for the calls within it. */
  #bind(name: string, at: number): void {
    const scanner = this.#scanner;
    const from = scanner.at;
    const value = readLiteral(scanner);
    const isWritten = value.kind !== 'other';
    const isWhole = isWritten && this.#endsHere();
    if (isWhole || value.kind === 'list' || value.kind === 'table') this.#keep(name, value);
    if (name && !isWhole && (this.#isUnindented(at) || value.kind === 'list' || value.kind === 'table'))
      this.facts.changes.push({ name, at: value.at });
    if (!isWritten) scanner.seek(from);
  }

  /** `table[key] = value` outside any block adds to the table. Anything else may or may not be run. */
  #assign(name: string, at: number, key: Literal, value: Literal): void {
    if (!this.#isUnindented(at) || nameIn(key) === undefined || !this.#endsHere()) {
      this.facts.changes.push({ name, at });
      return;
    }
    if (!this.#tables.has(name)) {
      this.facts.changes.push({ name, at });
      this.#keep(name, { kind: 'table', at, entries: [] });
    }
    this.#tables.get(name)?.entries.push([key, value]);
  }

  #call(name: string, at: number, before: string, owner: string): void {
    const scanner = this.#scanner;
    const opener = scanner.at;
    const given = readBracketed(scanner);
    if (before === 'def' || before === 'function' || (scanner.is('{') && !/^(?:if|for|while)$/.test(name)))
      return;
    this.facts.calls.push({ ...given, name, at, isOnSelf: before === '.' && /^(?:self|this)$/.test(owner) });
    scanner.seek(opener);
  }

  /** Reads a name and what is done with it. */
  #follow(before: string, owner: string, startsLine: boolean): void {
    const scanner = this.#scanner;
    const { at } = scanner;
    const name = scanner.next();
    const isTarget = startsLine || ['const', 'let', 'var', '.'].includes(before);
    const second = startsLine && this.#skip(SECOND_NAME);
    if (second) {
      this.#bind(name, at);
      if (scanner.take(',')) this.#bind(second[1], at);
    } else if (scanner.take('=') || (isTarget && this.#skip(ANNOTATION))) this.#bind(name, at);
    else if (scanner.is('(')) this.#call(name, at, before, owner);
    else if (!/^(?:return|default|in|of|const|let|var)$/.test(name)) this.#followParts(name, at, before);
  }

  #followParts(name: string, at: number, before: string): void {
    const scanner = this.#scanner;
    const keys: Literal[] = [];
    while (scanner.is('[') && !scanner.startsLine)
      keys.push(readBracketed(scanner).items[0] ?? { kind: 'other', at });
    const dot = scanner.at;
    const member = scanner.take('.') ? scanner.next() : undefined;
    if (member === undefined && keys.length === 1 && scanner.take('=')) {
      this.#assign(name, at, keys[0], readLiteral(scanner));
    } else if (member === 'set' && keys.length === 0 && scanner.is('(')) {
      const [key = { kind: 'other', at }, value = key] = readBracketed(scanner).items;
      this.#assign(name, at, key, value);
    } else {
      const isCalled = scanner.is('(') && CHANGING.test(member ?? '');
      // `graph.locations = …` names another table, and leaves the edges alone.
      const isSet = scanner.is('=', '+=', '-=', '*=', '/=', '|=') && !wordAmong(member ?? '', 'at', 'h');
      const isDeep =
        member !== undefined &&
        keys.length === 0 &&
        /^\.\w+(?:\.\w+ ?=(?!=)|\.push\()/.test(scanner.text.slice(dot, dot + 80));
      if (isCalled || isSet || isDeep || before === 'del' || before === 'delete')
        this.facts.changes.push({ name, at });
      if (member !== undefined) scanner.seek(dot);
    }
  }
}

export const readFacts = (text: string): ProgramFacts => new ProgramReader(text).facts;
