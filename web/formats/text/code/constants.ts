// The names that a program gives to single values, however its language spells that.
import { toSymbol } from '../vocabulary.js';

export type Constant = {
  name: string;
  /** The value as it is written, and as a cell's symbol. */
  value: string;
  symbol: string;
  /** `self.wall = 0` may be a flag of one cell, and an enumeration may count anything. */
  kind: 'plain' | 'field' | 'counted';
  /** The whole statement, and its offset. */
  text: string;
  at: number;
};

const NAME = String.raw`[\p{L}_][\p{L}\d_]{0,40}`;
const VALUE = String.raw`-?\d{1,5}(?:\.0)?|'.'|".?"|[Tt]rue|[Ff]alse`;
const END = String.raw`(?=[ \t]{0,80}(?:[;})\r\n]|,(?! ?[-\d'"])|$))`;
const list = (item: string) => `(?:${item})(?: ?, ?(?:${item})){1,15}`;

const ENUMERATION = String.raw`\benum\b[^{};]{0,60}\{(?<members>[^{}]{1,600})\}|\bconst \((?<iota>\s{0,40}\w+(?: \w+)? = iota\s[^()]{0,600})\)`;
const SEVERAL = String.raw`(?<names>${list(String.raw`(?:self\.)?${NAME}`)})[\])]? {0,8}:?= {0,8}[[(]?(?:(?<values>${list(VALUE)})|range\((?:(?<first>\d+), ?)?\d+\))`;
const SINGLE = String.raw`(?:#define[ \t]+(?<macro>${NAME})[ \t]+\(?|(?<name>${NAME})(?: ?: ?\w{1,12})?[ \t]{0,40}:?=[ \t]{0,8})(?<value>${VALUE})${END}`;
const DEFINITION = new RegExp(String.raw`(?<![\p{L}\d_])(?:${ENUMERATION}|${SEVERAL}|${SINGLE})`, 'gu');

type Named = Pick<Constant, 'name' | 'value' | 'kind'>;

function enumerate(members: string[]): Named[] {
  let next = 0;
  return members.flatMap((member) => {
    const [name, given] = member.split('=').map((part) => part.trim());
    const value = given && given !== 'iota' ? given : String(next);
    next = Number(value) + 1;
    return name ? [{ name: name.split(' ')[0], value, kind: value === given ? 'plain' : 'counted' }] : [];
  });
}

function namedIn({ groups = {}, index, input }: RegExpExecArray): Named[] {
  const { members, iota, names, values, first = 0, macro, name, value } = groups;
  if (members || iota) return enumerate(members?.split(',') ?? iota.trim().split('\n'));
  if (!names)
    return [{ name: macro ?? name, value, kind: /[.>]/.test(input[index - 1]) ? 'field' : 'plain' }];
  const all = names.split(/ ?, ?/);
  const given = values?.match(new RegExp(VALUE, 'g')) ?? all.map((_, place) => String(Number(first) + place));
  return given.length === all.length
    ? all.map((one, place) => ({ name: one.replace('self.', ''), value: given[place], kind: 'plain' }))
    : [];
}

/** `code` has no comments. */
export const constantsIn = (code: string): Constant[] =>
  [...code.matchAll(DEFINITION)].flatMap((match) =>
    namedIn(match).map((named) => ({
      ...named,
      symbol: toSymbol(named.value),
      text: match[0],
      at: match.index,
    })),
  );
