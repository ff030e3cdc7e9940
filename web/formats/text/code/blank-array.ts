// A maze that begins as a blank array, as `np.zeros((5, 7))` does, and whose cells are then set.
import { constantsIn } from './constants.js';
import { blankComments, hasWholeArray } from './program.js';

/** No one sets the cells of a larger maze one at a time. */
const MOST_CELLS = 250_000;
/** A search keeps such arrays too, under other names. */
const MAZE_NAME = '(?:my_?)?(?:maze|grid|map|board|field|level|world|matrix)';
const SIDE = String.raw`(\w{1,20})`;
const RANGE = String.raw` for \w{1,20} in range\(${SIDE}\)\]`;

/** Each has the name, the filling and two sides. In Python's lists the width comes first. */
const BLANKS = [
  { pattern: String.raw`(?:\w{1,9}\.)?(zeros|ones)\([([]?${SIDE}, ?${SIDE}[)\]]?(?:, ?[\w.=]{1,30})?\)` },
  { pattern: String.raw`new (int) ?\[${SIDE}(?:\]\[|, ?)${SIDE}\](?=;)` },
  { pattern: String.raw`\[\[([01])\] ?\* ?${SIDE}${RANGE}`, isWidthFirst: true },
  { pattern: String.raw`\[\[([01])${RANGE}${RANGE}`, isWidthFirst: true },
].map(({ pattern, isWidthFirst }) => ({
  blank: new RegExp(String.raw`(?<=\b(${MAZE_NAME}) ?= ?)${pattern}`, 'gi'),
  isWidthFirst,
}));

/** Writes such an array out, on its own line, where the text has no other. */
export function writeOutBlankArray(text: string): string {
  if (!/zeros\(|ones\(|new int|range\(/.test(text)) return text;
  const code = blankComments(text);
  if (hasWholeArray(code) || /(?:[01#.][ ,]{0,2}){6}/.test(text)) return text;
  const constants = new Map(constantsIn(code).map(({ name, symbol }) => [name, symbol]));
  const found = BLANKS.flatMap(({ blank, isWidthFirst }) =>
    [...code.matchAll(blank)].slice(0, 20).map((match) => ({ match, isWidthFirst })),
  ).filter(({ match }) => new RegExp(String.raw`\b${match[1]}[[(]\d+[^=\r\n]{1,30}= ?[01]\b`).test(code));
  if (found.length !== 1) return text;
  const [{ match, isWidthFirst }] = found;
  const sides = match.slice(3).map((side) => Number(constants.get(side) ?? side));
  const [height, width] = isWidthFirst ? sides.reverse() : sides;
  if (
    !Number.isInteger(width) ||
    !Number.isInteger(height) ||
    Math.min(width, height) < 2 ||
    width * height > MOST_CELLS
  )
    return text;
  const row = Array(width).fill(Number(/^(?:1|ones)$/.test(match[2])));
  // MATLAB's keeps its own notation, which shows that it counts from 1.
  const isMatlab = /^(?:zeros|ones)\(\w/.test(match[0]);
  const rows = Array(height).fill(isMatlab ? row.join(' ') : `[${row.join(', ')}]`);
  return `${text.slice(0, match.index)}[${rows.join(isMatlab ? '; ' : ', ')}]${text.slice(match.index + match[0].length)}`;
}
