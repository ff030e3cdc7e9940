// Rewrites what programs print as the layouts that the readers know. Lines keep their numbers.
import { readError } from '../errors.js';
import { blankOut } from '../source.js';
import { WORD } from './prose.js';

/** `np.int64(0)`, `tensor(1)` and `np.True_` in a list are their values. */
const unwrapScalars = (text: string): string =>
  (text.includes('np.') ? text.replace(/\bnp\.(True|False)_/g, '$1') : text).replace(
    /[A-Za-z](?<=[[,]\s{0,40}.)[\w.]{0,20}\((-?[\d.]{1,24}|inf|'.'|True|False)\)(?=,|\s{0,40}\])/g,
    '$1',
  );

/** The posts between a drawing's walls may be `o`, `.` or `*`, as in micromouse files. */
function plusForPosts(text: string, head: string): string {
  const post = /^ *([o.*])(?:(-{2,3})\1)(?:\2\1)*[ \t]*\r?\n *\|/im.exec(head)?.[1];
  if (!post) return text;
  const isPostRow = (line: string) => !/[^-\s]/.test(line.replaceAll(post, ''));
  return text.replace(/^.+/gm, (line) => (isPostRow(line) ? line.replaceAll(post, '+') : line));
}

/** "Columns 1 through 13", "Column 14", "列 1 至 13", "1 列から 13 列", and R's "[,1] [,2]". */
const COLUMNS =
  /^ {0,40}(?:(?:columns?|列) ?\d+(?: ?(?:through|to|and|至|到) ?\d+)?:?|\d+ ?(?:(?:列から|至|到) ?\d+ ?)?列|(?:\[,\d+\] {0,40}){1,200}) {0,40}$/im;

/** MATLAB, Octave and R print a wide matrix in blocks of columns, one under another. */
function joinColumnBlocks(text: string): string {
  const lines = text.split(/\r\n?|\n/);
  const firstBlock: number[] = [];
  let block = { line: 0, first: 0, last: 0, rows: 0 };
  const checkBlock = () => {
    if (block.rows !== firstBlock.length) throw readError('broken-columns', { line: block.line });
  };
  lines.forEach((line, index) => {
    if (COLUMNS.test(line)) {
      const numbers = line.match(/\d+/g)?.map(Number) ?? [];
      checkBlock();
      if (numbers[0] !== block.last + 1) throw readError('broken-columns', { line: index + 1 });
      block = { line: index + 1, first: numbers[0], last: numbers[numbers.length - 1], rows: 0 };
      lines[index] = '';
      return;
    }
    const row = line.replace(/^ *\[\d+,\]/, '');
    if (block.line === 0 || !/^\s*(?:-?\d|inf|true|false)/i.test(row)) return;
    const [found, expected] = [row.trim().split(/\s+/).length, block.last - block.first + 1];
    if (found !== expected) throw readError('broken-columns', { line: index + 1 });
    if (block.first === 1) firstBlock.push(index);
    lines[index] = '';
    lines[firstBlock[block.rows++] ?? index] += ` ${row}`;
  });
  checkBlock();
  return lines.join('\n');
}

/** A comment between two rules of the same symbol, whose rules would pass for rows of walls. */
const BANNER =
  /^[ \t]{0,40}(([#%*=/-])\2{4,200})[ \t]{0,40}\r?\n((?:.{1,200}\r?\n){1,8}?)[ \t]{0,40}\1[ \t]{0,40}$/gm;

/** Blanks the banners and the block comments that stand on lines of their own. */
export const withoutBanners = (text: string): string =>
  text
    .replace(/^[ \t]{0,40}\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/gm, (comment) =>
      comment.endsWith('*/') ? blankOut(comment) : comment,
    )
    .replace(BANNER, (banner, _rule, _symbol, inside: string) => {
      const lines = inside
        .split('\n')
        .filter((line) => !/^\s*(\S?)\s*\1\s*$/.test(line.replace(/\s+/g, ' ')));
      return lines.length > 0 && lines.every((line) => WORD.test(line)) ? blankOut(banner) : banner;
    });

export function toUsualForm(text: string): string {
  const head = text.slice(0, 2000);
  if (COLUMNS.test(head)) return joinColumnBlocks(text);
  // Brackets around each cell.
  if (/^ *(?:\[.\] ?){3,}$/mu.test(head)) return text.replace(/\[(.)\] ?/gu, '$1');
  // MATLAB's rows on one line, without their brackets.
  if (text.length < 2000 && /^[\d ,]+\d(?:;[\d ,]+)+;?\s*$/.test(text) && /\d[ ,]+\d/.test(text))
    return `[${text}]`;
  return plusForPosts(text.includes('(') || text.includes('np.') ? unwrapScalars(text) : text, head);
}
