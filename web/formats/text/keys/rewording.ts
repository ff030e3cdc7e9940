// Puts the roundabout ways of giving a key into the plain one, "0 = wall". Lines keep their number.
import { MEANINGS } from './words.js';

const ZERO = /(?<![\w.])(non-?)?(?:zero(?:e?s|'s)?|ceros|zéros|nullen)(?![\w(-])|零(?=表示|代表|[为為是])/gi;
const ONE = /(?<![\w.])one(?:'?s)?(?![\w(-])|一(?=表示|代表)/gi;
/** Elsewhere "ones" is a pronoun, as in "the blocked ones" and "the ones that are left". */
const ONES_ALONE =
  /(?<=(?:^|[^\w\s]|\b(?:the|all|where|and|are|as|by|with|on|through)) ?)ones\b(?! (?:that|which|we|you|in|with|near|already|\w+ed)\b)/gi;
const SYMBOL_NAMES: [RegExp, string][] = [
  [/\b(?:dots|periods)\b/gi, "'.'"],
  [/\bhash(?:es| marks| signs)\b|井[号號]/gi, "'#'"],
  [/\b(?:asterisks|stars)\b|星[号號]/gi, "'*'"],
];

function withDigits(line: string): string {
  const zeros = line.replace(ZERO, (_, non) => (non ? '1' : '0'));
  const digits = zeros.replace(zeros === line ? ONES_ALONE : ONE, '1');
  return SYMBOL_NAMES.reduce((text, [name, symbol]) => text.replace(name, symbol), digits);
}

const IN_TURN = /\brespectively\b|分[别別]|依次|それぞれ|\d\/\d ?[=:]|[=:] ?\d\/\d/i;
const ROLE_WORD = new RegExp(
  String.raw`(?:(?:\b(?:not|non)[ -]|[不无無非])?(?:${Object.values(MEANINGS).join('|')})[ -]?)+`,
  'giu',
);

/** "0 and 1 are floor and wall respectively" pairs its values and its words in order. */
function pairedInTurn(sentence: string): string {
  if (!IN_TURN.test(sentence)) return sentence;
  const values: string[] = sentence.match(/(?<![\w.])-?\d{1,3}(?![\w.]\d)|["'].["']/g) ?? [];
  const words = sentence.match(ROLE_WORD) ?? [];
  if (values.length < 2 || values.length !== words.length) return sentence;
  return `// ${values.map((value, place) => `${value} = ${words[place]}`).join(', ')}`;
}

export const inPlainWords = (text: string): string =>
  text.replace(/.+/g, (line) => withDigits(line).replace(/(?:[^.;]|\.(?=["'\d])){1,300}/g, pairedInTurn));
