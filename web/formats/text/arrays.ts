// Finds a maze that is written as an array in any language: the largest run of bracketed or quoted rows.
import type { MazeError } from '../../model/errors.js';
import { MAX_SIDE } from '../../model/limits.js';
import { readError } from '../errors.js';
import {
  blankOut,
  commonest,
  lineAt,
  MAX_ROW_LENGTH,
  pastLimits,
  type Row,
  sampleOf,
  type Table,
} from '../source.js';
import { isProse, isRule } from './prose.js';
import { splitCharacters } from './separators.js';
import { type SyntaxPiece, scanCode } from './syntax.js';
import { isCell, toSymbol } from './vocabulary.js';

export type Block = {
  rows: Row[];
  quoted: boolean;
  start: number;
  end: number;
  /** How much data it holds, in characters. */
  weight: number;
  /** It has several rows, and is nothing that programs keep beside a maze. */
  isGrid?: boolean;
  /** The offset of the bracket that holds all its rows. */
  parent?: number;
};

const splitItems = (row: string): string[] => row.match(/"[^"]*"|'[^']*'|[^\s,;]+/g) ?? [];

function looksLikeData({ text, quoted }: SyntaxPiece): boolean {
  const head = text.slice(0, 80);
  if (quoted) {
    const cells = splitCharacters(head.replaceAll('\\n', '')).map(toSymbol);
    return !isProse({ text: '', cells, indent: 0, length: 0 }, []);
  }
  // The last item may be cut off.
  const cells = splitItems(head)
    .map(toSymbol)
    .slice(0, text.length > head.length ? -1 : undefined);
  const others = cells.filter((cell) => !isCell(cell));
  return (
    !/[=<>:](?!['"])/.test(head) &&
    others.length * 2 < cells.length &&
    !others.some((cell) => /^[A-Z]{3}/.test(cell))
  );
}

/** Programs that search a maze usually list their moves beside it. */
function isMoveList({ rows }: Block): boolean {
  if (rows.length > 8 || rows.some((row) => row.text.length > 40)) return false;
  const cells = rows.flatMap((row) => splitItems(row.text).map(Number));
  const balanced = cells.reduce((sum, cell) => sum + cell, 0) === 0;
  return balanced && cells.includes(-1) && cells.every((cell) => Math.abs(cell) <= 1);
}

/** `f(0)` and `{start}` are no maze, even in a program that has none. */
const isLoneItem = (source: string, { rows, quoted, start }: Block): boolean =>
  !quoted &&
  (source[start - 1] === '('
    ? rows.every(({ text }) => /^\w{1,40}$/.test(text))
    : rows.length === 1 && /^[a-z]{3,40}$/.test(rows[0].text));

/** Leaves the block just enough weight to be the maze where there is nothing else. */
export function setAside(block: Block): void {
  block.weight /= 100;
  block.isGrid = false;
}

/** Coordinates, enumerations, printed text and rules are what programs keep beside a maze. */
function isAside(source: string, { rows, quoted, start, end, parent }: Block): boolean {
  if (quoted) {
    const isPrinted = /(?:print|put|write|log|disp|echo)\w* ?\(? ?f?.$|<< ?.$/i.test(
      source.slice(Math.max(0, start - 20), start),
    );
    return isPrinted || (rows.length === 1 && isRule(rows[0].text));
  }
  // Names that are being given values.
  if (rows.length === 1 && /^ ?=(?!=)/.test(source.slice(end + 1, end + 4))) return true;
  if (/\benum\b[^;={}]*\{$/.test(source.slice(Math.max(0, start - 80), start))) return true;
  if (!rows.every(({ text }) => /^\s*\d+, ?\d+\s*$/.test(text))) return false;
  const isInSentence = parent === undefined && source[start - 1] === '(';
  return rows.length === 1 || isInSentence || new Set(rows.flatMap((row) => splitItems(row.text))).size > 2;
}

/** The offset of an item that shares a list with the rows and is not one of them, as in `[[0, 1], [0, [1]]]`. */
function strayItem(source: string, { rows, quoted, start, end, parent }: Block): number | undefined {
  const code = (from: number, to: number) =>
    source.slice(from, to).replace(/\/\*[\s\S]*?\*\/|(?:\/\/|[#%]|-- ).*/g, blankOut);
  const after = code(end + 1, end + 2000);
  const isList =
    parent !== undefined &&
    (rows.length > 1
      ? !/[\w>]\(/.test(source.slice(parent - 1, parent + 1))
      : !quoted && source[parent] === '[');
  const item = isList
    ? /^[\s,]*(?=[-\d[{("'])|^\s*,\s*(?=\w+\s*[,[\]}(])/
    : /^[\s,]*(?=\d+(?:[ ,]+\d+){2,}[ ,]*(?:[\r\n]|$))/;
  const next = isList || rows.length > 1 ? item.exec(after) : null;
  if (next) return end + 1 + next[0].length;
  const before = isList && start - parent < 2000 ? code(parent + 1, start - 1) : '';
  return /[\w\]})"'] ?,|\d\]/.test(before.replace(/\w\[\d*\]/g, '')) && !/[=:;]/.test(before)
    ? start - 1 - before.trimStart().length
    : undefined;
}

/** The block that holds the most data, or undefined. `fault` is thrown if that block is the maze. */
export function findArray(source: string): { block: Block; fault?: MazeError } | undefined {
  const open: (Block | undefined)[] = [];
  let ranking: Block[] = [];
  const close = (block?: Block) => {
    if (!block || block.weight <= (ranking[1]?.weight ?? 0) || isMoveList(block) || isLoneItem(source, block))
      return;
    block.isGrid = block.rows.length > 1;
    if (isAside(source, block)) setAside(block);
    ranking = [...ranking, block].sort((a, b) => b.weight - a.weight).slice(0, 2);
  };
  const unbalanced = scanCode(source, (piece) => {
    const { quoted, text, at, end, continues, parent } = piece;
    let block = open[Number(quoted)];
    if (!block || !continues) {
      close(block);
      block = { rows: [], quoted, start: at, end, weight: 0, parent };
      open[Number(quoted)] = block;
    }
    if (block.rows.length > MAX_SIDE) {
      if (block.weight > 0) throw pastLimits(source, at);
      return;
    }
    block.rows.push({ text, at });
    block.end = end;
    if (parent !== block.parent) block.parent = undefined;
    // Once a block has shown that it is data, its later rows need no look.
    if (block.weight > 200 || looksLikeData(piece)) block.weight += text.length;
  });
  open.forEach(close);

  // A list of strings is also a bracketed row; its strings are the better reading.
  const within = (inner: Block, outer: Block) => inner.start >= outer.start && inner.end <= outer.end;
  const [best, next] = ranking;
  if (!best) return undefined;
  const isList = next?.quoted && within(next, best) && best.rows.length === 1 && next.rows.length > 1;
  const block = isList ? next : best;
  if (unbalanced !== undefined) {
    return { block, fault: readError('unbalanced', { line: lineAt(source, unbalanced) }) };
  }
  const stray = strayItem(source, block);
  if (stray !== undefined) return { block, fault: readError('bad-row', { line: lineAt(source, stray) }) };
  if (next && next.weight > best.weight * 0.8 && next.rows.length >= best.rows.length) {
    if (within(next, best) || within(best, next)) return { block };
    const [first, line] = [best, next].map(({ start }) => lineAt(source, start)).sort((a, b) => a - b);
    return { block, fault: readError('two-grids', { first, line }) };
  }
  return { block };
}

/** Cuts a row wherever `pattern` matches, and drops what is left blank. */
function cutRow({ text, at }: Row, pattern: RegExp): Row[] {
  let offset = 0;
  return text.split(pattern, MAX_SIDE * 4).flatMap((part) => {
    offset = text.indexOf(part, offset) + part.length;
    return /[^\s,]/.test(part) ? [{ text: part, at: at + offset - part.length }] : [];
  });
}

export function tableFromArray(source: string, { rows: found, quoted }: Block): Table {
  let rows = found;
  if (quoted) {
    rows = found.flatMap((row) => (row.text.includes('\\n') ? cutRow(row, /\\n/) : row));
  } else if (found.length === 1) {
    // MATLAB, or a flat array laid out a row to a line.
    const text = found[0].text.replace(/\.\.\.(?=[ \t]{0,8}[\r\n])/g, '   ');
    const joinsLines = text !== found[0].text && text.includes(';');
    rows = cutRow({ ...found[0], text }, joinsLines ? /;/ : /[;\r\n]/);
    if (rows.every((row) => /^\s*[^\s,]+,\s*$/.test(row.text) || row === rows.at(-1))) rows = found;
  }
  const overlong = rows.find((row) => row.text.length > MAX_ROW_LENGTH);
  if (overlong) throw pastLimits(source, overlong.at);
  const sample = sampleOf(rows);
  const isSpaced =
    sample.every((row) => /^(?:[^\s,](?:, ?| )){2}/.test(row.text)) &&
    sample.some((row) => /[.0]/.test(row.text));
  const packed = quoted && !isSpaced;
  const split = packed ? splitCharacters : splitItems;
  const width = commonest(sample.map((row) => [split(row.text).length, 1])) ?? 0;
  const flat = found.length === 1 && (quoted ? rows.length === 1 : !found[0].text.includes(';'));
  return { rows, split, width, packed, flat, notes: [] };
}
