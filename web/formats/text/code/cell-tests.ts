// What a program's own tests of a cell show: `if (maze[r][c] == 0) continue;` takes 0 for a wall.
import { toSymbol } from '../vocabulary.js';

/** The test lets the search pass cells of this symbol, or stops it. With `!=` that is said of the symbol still. */
export type CellTest = { symbol: string; passes: boolean; text: string };

const INDEX = String.raw`\[(?:[^[\]]|\[[^[\]]{0,20}\]){1,60}\]`;
const TEST = new RegExp(
  String.raw`\b(\w{1,40})(?:${INDEX}${INDEX}|\[\w{1,20}, ?\w{1,20}\]) ?(==|!=|~=)=? ?(\d{1,3}|'.'|".")(?![\w.])`,
  'g',
);
const MAZE_NAME = /^_?(?:maze|grid|map|mat|matrix|board|field|level)$/i;
const GIVES_UP = /^[\s):{]*(?:then\s+)?(?:continue|return(?: (?:false|0|None|null)|;|[ \t]*$))/im;
const FUNCTION_NAME = /\b(?:is|can|check)_?([a-z]\w*)(?= ?[(=])(?![\s\S]*\b(?:def|function|return)\b)/i;

/** Whether the condition holds for floor, where its line makes that plain. */
function holdsForFloor(left: string, right: string, earlier: string): boolean | undefined {
  const [rest] = right.split(/[\r\n]/, 1);
  const line = left + rest;
  const [hasAnd, hasOr] = [/&&|\band\b/.test(line), /\|\||\bor\b/.test(line)];
  if (/\bnot\b|!\(/.test(left)) return undefined;
  if (/\breturn\b/.test(left)) {
    const asked = FUNCTION_NAME.exec(earlier)?.[1] ?? '';
    if (/free|valid|safe|walk|pass|move|open|unblock/i.test(asked)) return true;
    return /wall|block|obstacle/i.test(asked) ? false : undefined;
  }
  const outcome = right.replace(/^ ?(?:\|\||or\b)[^\r\n]*?(?=continue|return|$)/m, '');
  if (!hasAnd && GIVES_UP.exec(outcome)?.index === 0) return false;
  // A neighbour is taken if it is inside the grid, and floor.
  return hasAnd && !hasOr && /[<>]/.test(line.replaceAll('->', '')) ? true : undefined;
}

/** `code` has no comments. */
export function cellTestsIn(code: string, arrayName: string | undefined): CellTest[] {
  return [...code.matchAll(TEST)].flatMap(({ 0: text, 1: name, 2: operator, 3: value, index }) => {
    if (name !== arrayName && !MAZE_NAME.test(name)) return [];
    const near = code.slice(Math.max(0, index - 400), index);
    const lineStart = near.lastIndexOf('\n') + 1;
    const left = near.slice(lineStart);
    const earlier = near.slice(0, lineStart) + left.replace(/\breturn\b.*/, '');
    const holds = holdsForFloor(left, code.slice(index + text.length, index + text.length + 200), earlier);
    return holds === undefined
      ? []
      : [{ symbol: toSymbol(value), passes: holds === (operator === '=='), text }];
  });
}
