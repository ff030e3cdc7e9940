// What notebooks add to Python: cells, and lines that begin with % or !. Every line keeps its number.
import type { Thrown } from './thrown.js';

const CELL_HEADING = /^# %% cell (\d+)$/;
/** The name that it may be given, and the statement that `%time` and its like run. */
const MAGIC =
  /([ \t]*)([\w., ]{1,200}= ?)?(?:%(?:time|timeit|prun|memit)(?: +-[nrp] ?\d+| +-[oqtc])* +|([%!].*|\?{1,2}[\w.]+|[\w.]+\?{1,2}$))/my;
/** Within a text, in brackets or after a backslash, a % or a ! is Python's own, or a wall of a maze. */
const TOKEN =
  /#[^\n]*|"""(?:\\.|[^\\])*?(?:"""|$)|'''(?:\\.|[^\\])*?(?:'''|$)|"(?:\\.|[^\\"\n])*"?|'(?:\\.|[^\\'\n])*'?|\\\n|[()[\]{}\n]/gs;

export const cellHeading = (number: number): string => `# %% cell ${number}`;

/** Where the statement that begins at `from` ends. */
function endOfStatement(source: string, from: number): number {
  let depth = 0;
  TOKEN.lastIndex = from;
  for (let token = TOKEN.exec(source); token; token = TOKEN.exec(source)) {
    if ('([{'.includes(token[0])) depth++;
    else if (')]}'.includes(token[0])) depth--;
    else if (token[0] === '\n' && depth <= 0) return TOKEN.lastIndex;
  }
  return source.length;
}

/** Lines end in \n. No such line is run, but for the statement that it times. */
export function withoutMagics(source: string): string {
  let plain = '';
  for (let at = 0; at < source.length; ) {
    MAGIC.lastIndex = at;
    const [magic = '', indent = '', target = '', skipped] = MAGIC.exec(source) ?? [];
    plain += indent + target + (skipped ? (target ? 'None' : 'pass') : '');
    const end = endOfStatement(source, at + magic.length);
    plain += source.slice(at + magic.length, end);
    at = end;
  }
  return plain;
}

/** With the cell that its line is in, if the source came from a notebook. */
export function inItsCell(thrown: Thrown, source: string): Thrown {
  const above = source.split('\n', thrown.line ?? 0).reverse();
  const line = above.findIndex((text) => CELL_HEADING.test(text));
  return line < 0
    ? thrown
    : { ...thrown, cell: { number: Number(CELL_HEADING.exec(above[line])?.[1]), line } };
}
