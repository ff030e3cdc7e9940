// What a program does to its array after writing it out. Nothing is run, so a change is either plain or a question.
import type { Point } from '../../../model/types.js';
import { isCell, isNumber, toSymbol, WALLS } from '../vocabulary.js';
import { constantsIn } from './constants.js';
import type { Program } from './program.js';
import { type LineOfCode, linesAfter } from './statements.js';

export type Changes = {
  /** Cells that are certainly set, in order. */
  cells: (Point & { symbol: string })[];
  /** The first code that may change the maze in a way that cannot be followed, and its offset after the array. */
  unfollowed?: { text: string; at: number };
};

type Literal = { width: number; height: number; symbols: string[]; symbolAt(cell: Point): string };

const INDEX = String.raw`\[(?:[^[\]]|\[[^[\]]{0,40}\]){1,80}\]`;
const ASSIGNS = ' {0,8}(=(?!=)|<- |[-+^|&]=|[+][+]|--(?! ))';
/** Turning, mirroring, inverting or padding: `np.flipud(…)`, `1 - …`, `….T`, `…[::-1]`, MATLAB's `…'`. */
const TURNS_BEFORE =
  /(?:flip\w*|rot90|transpose|\bt|invert|logical_not|pad\w*|kron|reversed|zip)\(|(?:\b1 ?-|~|\bnot) ?(?=[\w[])/;
const TURNS_AFTER =
  /^(?:\.T\b|\.?'(?=\s*(?:;|$))|\.(?:transpose|reverse|toReversed)\b|\[[^\]]{0,12}::-1| ?== ?0)/m;
const RESIZES =
  /^ ?\+=|^(?:\[\w{1,20}\])?\.(?:append|push\w*|insert|[aA]dd|unshift|pop\w*|reverse|fill|splice|extend)\(/;
/** A call such as `grid.setWalkableAt(0, 1, false)` or `add_wall(grid, 2, 3)`. */
const SETS_CELL =
  /\b(?:set|add|put|place|remove|toggle)_?(?:wall|obstacle|block|walkable|solid|cell|tile)\w* ?\((?:\w+, ?)?[[(]?\d/i;
/** What only gives the same cells another type. */
const CONVERTS =
  /\b(?:(?:as)?array|matrix|tensor|grid|list|tuple|map|from|int|number|astype|tolist|(?:deep)?copy|split\w*|strip|trim)\(/gi;
/** A loop that runs until a search ends, and not to a count. */
const SEARCH_LOOP = /\bwhile\b(?! ?\(? ?(?!head|front|top)\w+ ?<)/;
const BUILDS_MAZE = /main|init|setup|build|creat|generat|random|wall|obstacle|block/i;
const SHOWS_SOLUTION = /path|route|solution|result|visit|start|goal|\bend/i;

/** The array's name, and those of its rows and of what is made of it, as in `grid = np.array(rows)`. */
function namesOf({ name, after }: Program): string {
  const copy = String.raw`\b(\w+) ?= ?(?:[\w.]*(?:array|matrix|Grid)\(|\[list\(\w+\) for \w+ in )?${name}\b(?:\.split\w*\([^()]*\)|\.strip\(\))*(?:[\]),;]|[ \t]*$)`;
  const row = String.raw`\b(\w+) ?= ?${name}\[\w+\];?[ \t]*$|\bfor (\w+) in ${name}:`;
  const found = [...after.matchAll(new RegExp(`${copy}|${row}`, 'gm'))].slice(0, 20);
  const copies = found.map((match) => match.slice(1).find(Boolean));
  return [...new Set([name, ...copies])].join('|');
}

/** Whether the expression gives the same cells, as `[list(row) for row in maze]` does. */
const onlyConverts = (expression: string): boolean =>
  !/[-+*~!?:]|==|\w\(|\b(?:if|not)\b|\.T\b|\w'/.test(
    expression.replace(/"[^"]*"|(?<!\w)'[^']*'|;.*/g, '').replace(CONVERTS, ''),
  );

/** R fills a matrix column by column unless it is told otherwise. */
function isTurnedAtOnce({ head, after }: Program): boolean {
  const closers = /^[\s,;"']*[\s\])}]*/.exec(after)?.[0].trimEnd() ?? '';
  const isByColumn = /\bmatrix\(\s*c\(/.test(head) && !/byrow ?= ?T/.test(after.slice(0, 200));
  const next = after.slice(closers.length, closers.length + 40).split(/[\r\n]/)[0];
  return TURNS_BEFORE.test(head) || (/[\])]$/.test(closers) && TURNS_AFTER.test(next)) || isByColumn;
}

/** Whether a write that is not plain may make or remove a wall or a price. A search's marks do not. */
function mayChangeMaze(
  statement: LineOfCode,
  indexes: string[],
  symbol: string | undefined,
  known: string[],
) {
  const { text, blocks, isElsewhere, isWholeBlock } = statement;
  const isKind =
    symbol !== undefined && (known.includes(symbol) || WALLS.has(symbol) || /^[01]$/.test(symbol));
  const fixed = indexes.filter((index) => /^-?\d+$|:/.test(index)).length;
  if (isKind && fixed > 0) return true;
  if (SEARCH_LOOP.test(blocks)) return false;
  // A function that does nothing else is there to build with.
  if (isElsewhere && isKind && isWholeBlock) return true;
  if (isElsewhere) return (isKind || symbol === undefined) && BUILDS_MAZE.test(blocks);
  const mayBePrice = symbol === undefined || (isNumber(symbol) && Number(symbol) > 0);
  return isKind || (mayBePrice && !SHOWS_SOLUTION.test(blocks + text));
}

export function changesIn(program: Program, literal: Literal): Changes {
  const { name, before, after, firstIndex } = program;
  const cells: Changes['cells'] = [];
  if (!name) return { cells };
  if (isTurnedAtOnce(program)) return { cells, unfollowed: { text: name + program.head, at: 0 } };
  const names = namesOf(program);
  const mention = new RegExp(String.raw`(?<![\p{L}\d_])(?:${names})(?![\p{L}\d_])`, 'gu');
  const write = new RegExp(String.raw`((?:${INDEX}){1,2}|\([^()]{1,80}\))${ASSIGNS}`, 'y');
  const remaking = new RegExp(String.raw`^\s*(?:self\.|this\.)?(?:${names}) ?(?:=(?!=)|<-)([^;]*)$`);
  const constants = new Map(constantsIn(`${before}\n${after}`).map(({ name, symbol }) => [name, symbol]));
  const symbolOf = (value: string) => {
    const symbol = constants.get(value.replace(/^\w+(?:\.|::)(?=\D)/, '')) ?? toSymbol(value);
    const isVariable = /^[a-z_]\w*$/i.test(value) && symbol === value.toUpperCase();
    return literal.symbols.includes(symbol) || (isCell(symbol) && !isVariable) ? symbol : undefined;
  };
  const cellAt = (indexes: string[]): Point | undefined => {
    if (indexes.length !== 2 || !indexes.every((index) => /^-?\d+$/.test(index))) return undefined;
    const [y, x] = [literal.height, literal.width].map((side, axis) => {
      const index = Number(indexes[axis]);
      const place = index < 0 && firstIndex === 0 ? index + side : index - firstIndex;
      return place >= 0 && place < side ? place : undefined;
    });
    return x === undefined || y === undefined ? undefined : { x, y };
  };

  // Once the array has been searched or printed, a change makes a second maze.
  let isUsed = false;
  for (const statement of linesAfter(program)) {
    const { text, at, isElsewhere, runsOnce } = statement;
    const unfollowed = { cells, unfollowed: { text: text.trim(), at } };
    if (SETS_CELL.test(text)) return unfollowed;
    for (const { 0: target, index } of text.matchAll(mention)) {
      const end = index + target.length;
      const [left, right] = [text.slice(Math.max(0, index - 80), index), text.slice(end, end + 200)];
      write.lastIndex = 0;
      const [written, brackets, operator] = write.exec(right) ?? [];
      if (!written) {
        if (isElsewhere) continue;
        const remade = remaking.exec(left)?.[1];
        const isRemade = remade !== undefined && !onlyConverts(remade + target + right);
        if (isRemade || RESIZES.test(right) || /\bdel $/.test(left)) return unfollowed;
        isUsed ||= /[(,] ?$/.test(left) && !/(?:len|size|shape|array)\($/.test(left) && /^[,)]/.test(right);
        continue;
      }
      // After a type, the brackets declare another array.
      if (/\b(?!else|then|do)\w+ +$/.test(left)) continue;
      const indexes = brackets
        .slice(1, -1)
        .split(/\]\[|,/)
        .map((part) => part.trim());
      const value = right
        .slice(written.length)
        .split(/;(?!')/)[0]
        .replace(/^.*[\])] *=(?!=)/, '')
        .trim();
      const symbol = /^[=<]/.test(operator) ? symbolOf(value) : undefined;
      const cell = cellAt(indexes);
      if (cell && symbol !== undefined && runsOnce && !isUsed && target === name) {
        cells.push({ ...cell, symbol });
        continue;
      }
      const isIdle = cell && cells.length === 0 && literal.symbolAt(cell) === symbol;
      if (!isIdle && mayChangeMaze(statement, indexes, symbol, literal.symbols)) return unfollowed;
    }
  }
  return { cells };
}
