// What the code around an array says about it: its name, and how its cells are counted.
import { blankOut } from '../../source.js';

export type Program = {
  /** The code before the first row and after the last, with comments blanked. */
  before: string;
  after: string;
  /** The variable that holds the array, if there is one. */
  name?: string;
  /** What stands between that name and the first row. */
  head: string;
  /** The indent of the line that names it. */
  indent: number;
  /** The index of the first row and column. */
  firstIndex: 0 | 1;
};

const STRING_OR_COMMENT =
  /("""|''')[\s\S]*?(?:\1|$(?![\s\S]))|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|("[^"\r\n]{0,200}"|'[^'\r\n]{0,200}')|(?:\/\/(?! ?\d+ ?[\]),+-])|(?<![^\s;,])#(?!define)|(?<![^\s,])--(?![\w(])|%(?<=(?:^|[;\]])[ \t]{0,40}%)).*/gm;

/** Blanks comments and docstrings, so that what is left keeps its offsets. */
export const blankComments = (text: string): string =>
  text.replace(STRING_OR_COMMENT, (match, _quotes, string) => string ?? blankOut(match));

/** Whether rows of cells are written out within one pair of brackets. */
export const hasWholeArray = (code: string): boolean =>
  /[[{]\s{0,80}(?:new int\[\] ?)?[[{][ '"]?[\d#.]['"]?(?:, ?'?[\d#.]'?){2}|[[{]\s{0,80}["'][#.\d]{2}/.test(
    code,
  );

/** An array's declaration lies within this many characters of its first row. */
const HEAD_REACH = 2000;
const NAME = String.raw`(?<![\p{L}\d_])([\p{L}_][\p{L}\d_]{0,60})`;
/** `maze[5][7] = {`, `maze: Grid = [`, `maze.append([`, `"maze": [` and `vector<…> maze{`, the surest first. */
const DECLARATIONS = [
  String.raw`${NAME}(?: ?\[[^\]=\n]{0,40}\]){0,2} ?(?::[^=\n]{1,60}?)?\s{0,40}(?::?=|<-)(?:[^=;\n]{0,120}[\s[({"'\x60]*)$`,
  String.raw`${NAME}\.(?:append|push|push_back|[aA]dd)\([^=;\n]{0,60}$`,
  String.raw`${NAME}["']? ?:?\s{0,40}[[{(][\s[({"']*$`,
].map((pattern) => new RegExp(pattern, 'u'));

/** Rows in braces that are given to a name with no type are a table of Lua's, whatever else is in sight. */
const LUA = /^[ \t]*(?:(?:local )?[\w.]+ ?=|return) ?\{[\s{"']*$/;
const LOCAL = /^[ \t]*local \w/m;
const R = /^[^=]*<-|\b(?:matrix|rbind)\(\s*c\(/;

/** Lua, MATLAB, Julia and R count from 1. The middle two write all rows in one pair of square brackets. */
function countsFromOne(declaration: string, code: string, firstRow: string): boolean {
  const isOneBracket = /=[^[]*\[\s*$/.test(declaration) && !/np\.|["']/.test(declaration);
  return (
    LUA.test(declaration) ||
    LOCAL.test(code) ||
    R.test(declaration) ||
    (isOneBracket && (/;\s*$/.test(firstRow) || !firstRow.includes(',')))
  );
}

/** `firstRow` runs up to the second, so it shows what parts them. */
export function programAround(above: string, firstRow: string, below: string): Program {
  const before = blankComments(above);
  // The quotes that close the maze's own string open no other.
  const after = blankComments(below.replace(/^\s*(?:"""|'''|["'`])/, blankOut));
  const near = before.slice(-HEAD_REACH).trimEnd();
  const [match] = DECLARATIONS.flatMap((pattern) => [pattern.exec(near)].filter((found) => found !== null));
  if (!match) return { before, after, head: '', indent: 0, firstIndex: 0 };
  const declaration = near.slice(near.lastIndexOf('\n', match.index) + 1);
  const isFromOne = countsFromOne(declaration, `${before}\n${after}`, blankComments(firstRow.slice(-400)));
  return {
    before,
    after,
    name: match[1],
    head: match[0].slice(match[1].length),
    indent: declaration.search(/\S/),
    firstIndex: isFromOne ? 1 : 0,
  };
}
