// Decides where in a text the maze is: in an array, in a long string or code fence, or in the lines themselves.

import { readError } from '../errors.js';
import { blankOut, lineAt, type Row, type Table } from '../source.js';
import { type Block, findArray, setAside, tableFromArray } from './arrays.js';
import { findDrawing } from './drawings/find-drawing.js';
import { linesOf, tableFromLines } from './lines.js';
import { isRule } from './prose.js';
import { withoutBanners } from './usual-form.js';

/** Code fences, and the strings of Python, Java, JavaScript, C#, C++ and Rust that may run over several lines. */
const LONG_STRING =
  /(```(?:[a-z+#]{1,12}(?=\s))?)([\s\S]*?)(?:```|$)|("""|'''|`)([\s\S]*?)(?:\3|$)|((?<=[\s=($])@"(?![,;)\]])|\bR"\(|\br#")([^"]*?)(?:\)?"|$)/g;
const MAX_LONG_STRINGS = 1000;

type Stretch = { lines: Row[]; weight: number };

/** How much of the lines could be rows, with no word or bracket in them. */
function weigh(lines: Row[], withRules: boolean): number {
  const isBare = (text: string) =>
    !/[a-z]{3}|[=[\]{}()]|\p{Script=Han}{2}/u.test(text) && (withRules || !isRule(text));
  return lines.reduce((sum, { text }) => sum + (isBare(text.slice(0, 80)) ? text.trim().length : 0), 0);
}

/** The long strings outside the array, heaviest first. */
function longStrings(source: string, block: Block | undefined, withRules: boolean): Stretch[] {
  const found: Stretch[] = [];
  if (!/[`"']/.test(source)) return found;
  for (const match of source.matchAll(LONG_STRING)) {
    const [opener, inside] = match.slice(1).filter((part) => part !== undefined);
    const from = match.index + opener.length;
    const to = from + inside.length;
    if (!/[\r\n]/.test(inside) || (block && from < block.end && to > block.start)) continue;
    const lines = linesOf(source, from, to);
    if (found.push({ lines, weight: weigh(lines, withRules) }) === MAX_LONG_STRINGS) break;
  }
  return found.sort((a, b) => b.weight - a.weight);
}

/** An example in a docstring is the maze only if the program has no grid of its own. */
function findArrayInCode(source: string): ReturnType<typeof findArray> {
  if (!/[[{("']/.test(source)) return undefined;
  const code = source.replace(/("""|''')[\s\S]*?\1/g, blankOut);
  const found = findArray(code);
  if (code === source || found?.block.isGrid) return found;
  const inner = findArray(source);
  if (inner && code[inner.block.start - 1] === ' ') setAside(inner.block);
  return inner;
}

export function findTable(text: string): Table {
  const { block, fault } = findArrayInCode(text) ?? {};
  const isGrid = block?.isGrid ?? false;
  // A program may have a logo or a diagram beside its array.
  const drawing = block && isGrid && !block.quoted ? undefined : findDrawing(text);
  if (drawing) return drawing;
  // In a program, whatever is outside the array and the strings is code or comment.
  const isProgram =
    block && isGrid && /=[^=]*$/.test(text.slice(Math.max(0, block.start - 200), block.start));
  const source =
    isProgram || ![...'#%*=/-'].some((mark) => text.includes(mark)) ? text : withoutBanners(text);
  const outside = block
    ? [...linesOf(source, 0, block.start), ...linesOf(source, block.end)]
    : linesOf(source);
  const [string, rival] = longStrings(source, block, !isGrid);
  const inString = string?.weight ?? 0;
  const inLines = isProgram ? inString : weigh(outside, !isGrid);
  if (block && Math.max(inLines, inString) <= block.weight) {
    if (fault) throw fault;
    return tableFromArray(text, block);
  }
  if (rival && rival.weight > inString * 0.8) {
    const [first, line] = [string, rival]
      .map(({ lines }) => lineAt(source, lines[0].at))
      .sort((a, b) => a - b);
    throw readError('two-grids', { first, line });
  }
  if (inString > 0 && inString * 2 > weigh(outside, false)) return tableFromLines(source, string.lines);
  return tableFromLines(source, block ? linesOf(source) : outside);
}
