// Where each line after an array stands: beside it, in a loop or a branch, or in another function.
import type { Program } from './program.js';

export type LineOfCode = {
  text: string;
  /** Its offset in the code after the array. */
  at: number;
  /** The lines that open the blocks around it, with its own if it is a loop or a branch. */
  blocks: string;
  /** It is not known to run once the array is made. */
  isElsewhere: boolean;
  /** It runs exactly once, as far as the indents tell. */
  runsOnce: boolean;
  /** It is all that a function holds. */
  isWholeBlock: boolean;
};

const CONTROL = /\b(?:if|else|elif|elseif|for|foreach|while|do|repeat|switch|case|catch|except)\b/;
const FUNCTION = /\b(?:def|function|func|fn|fun|class|lambda)\b|=>/;
const OPENS_BLOCK = /(?:[{:]|\b(?:do|then|else))\s*$|^\s*(?:if|for|while|function)\b[^;:]*$/;
const NEXT_INDENT = /\n([ \t]*)\S/;
const MAX_HEADER = 200;

const isFunction = (header: string) =>
  FUNCTION.test(header) || (/\w ?\(/.test(header) && !CONTROL.test(header) && !/^\s*with\b/.test(header));

/** Blocks are told by their indents, which all languages have in common. */
export function* linesAfter({ after, indent: ownIndent }: Program): Generator<LineOfCode> {
  const open: { indent: number; header: string }[] = [];
  let [hasLeft, isFlat, mustIndent] = [false, false, false];
  let previous = '';
  for (const { 0: text, index: at } of after.matchAll(/[^\r\n]+/g)) {
    // The rest of the array's own last line, and its closing brackets, have no indent to go by.
    const indent = at === 0 ? ownIndent : text.search(/\S/);
    if (indent < 0 || /^\s*(?:[\])}]+[;,]?|\{|end)\s*$/.test(text)) {
      mustIndent &&= !/[\])}]|end/.test(text);
      continue;
    }
    isFlat ||= mustIndent && indent <= open[open.length - 1].indent;
    hasLeft ||= indent < ownIndent;
    while (open.length > 0 && open[open.length - 1].indent >= indent) open.pop();
    const own = text.slice(0, indent + MAX_HEADER).trim();
    const isCompound = CONTROL.test(own) || FUNCTION.test(own) || /\) ?\{/.test(own);
    const headers = [...open.slice(-8).map(({ header }) => header), ...(isCompound ? [own] : [])].filter(
      (header) => !header.includes('__main__'),
    );
    const isElsewhere = hasLeft || headers.some(isFunction);
    const runsOnce = !isElsewhere && !isFlat && headers.length === 0;
    const isLast =
      (NEXT_INDENT.exec(after.slice(at + text.length, at + text.length + MAX_HEADER))?.[1].length ?? 0) <
      indent;
    const isWholeBlock = isCompound
      ? isFunction(own) && own.endsWith('}')
      : isLast && headers.at(-1) === previous && isFunction(previous);
    yield { text, at, blocks: headers.join('\n'), isElsewhere, runsOnce, isWholeBlock };
    previous = own;
    open.push({ indent, header: own });
    mustIndent = OPENS_BLOCK.test(own);
  }
}
