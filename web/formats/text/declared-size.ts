// Holds a grid to the size that the code or the JSON around it declares.
import type { MazeError } from '../../model/errors.js';
import { readError } from '../errors.js';
import { excerpt, lineAt, type Table } from '../source.js';

type Side = { length: number; text: string; name?: string; mayBePixels?: boolean };
type Size = { width?: Side; height?: Side };

/** `int maze[5][7] = {`, `new int[5, 7] {`, `[5][7]int{` and `maze[5 * 7] = {`, just before the first row. */
const DIMENSIONS =
  /\[ ?(\w{0,40}) ?(?:\] ?\[|[,*]) ?(\w{0,40}) ?\]\w{0,20}\s{0,40}=?\s{0,40}\{[^;=}]{0,200}$/;
const RESHAPE = /^[\s\])]{1,40}\.reshape\(\(?(\d+), ?(\d+)\)/;

/** Every whole number that is given to one of the names. In `rows, cols = 5, 7` none is. */
function valuesOf(names: string, text: string): Side[] {
  const given = String.raw`(?:["']?\b(${names})(?<![a-z], ?\w+|[.(]\w+)(["']?) {0,8}[=:]|#define (${names}) ) {0,8}([1-9]\d*)(?=[ \t]{0,40}(?:[,;}#\r\n]|//|$))`;
  return [...text.matchAll(new RegExp(given, 'gi'))].map(([text, name, quote, defined, length]) => ({
    length: Number(length),
    text,
    mayBePixels: !quote && /^(?:width|height)$/i.test(name ?? defined),
  }));
}

function arraySize(above: string, below: string): Size | undefined {
  const match = DIMENSIONS.exec(above.slice(-400)) ?? RESHAPE.exec(below);
  if (!match) return undefined;
  const text = match[0].replace(/(?<=\])[^[\]]*\{[\s\S]*/, '').replace(/^[\s\])]+/, '');
  const [height, width] = match.slice(1).map((side) => {
    const length =
      Number(side) || (side && valuesOf(side, above).findLast((one) => one.text.includes(side))?.length);
    return length ? { length, text, name: side } : undefined;
  });
  return width || height ? { width, height } : undefined;
}

/** The constants that give an array its `room` are not the maze's size, whatever they are called. */
function namedSize(around: string, width: number, height: number, room: Size): Size {
  const isRoom = ({ length }: Side) => length === room.width?.length || length === room.height?.length;
  const side = (names: string, actual: number) => {
    const sides = valuesOf(`(?:(?:maze|grid|map|n|num)_?)?(?:${names})`, around).filter(
      (one) => !isRoom(one),
    );
    return sides.find(({ length }) => length === actual) ?? sides.find((one) => !one.mayBePixels) ?? sides[0];
  };
  return { width: side('width|cols|columns', width), height: side('height|rows', height) };
}

/**
 * C lets an array be larger than what is written into it. That is room to spare, and no lost row or column, where the
 * size is called a maximum, is twice what is needed, or is too large both ways and not named as the maze's own.
 */
function hasSpareRoom(size: Size, { width, rows, packed, flat }: Table): boolean {
  const needs = [width + Number(packed), rows.length];
  const sides = [size.width, size.height].map((side, axis) => ({ length: needs[axis], name: '', ...side }));
  const larger = sides.filter(({ length }, axis) => length > needs[axis]);
  if (flat || larger.length === 0 || sides[0].length < width || sides[1].length < rows.length) return false;
  const isAmple = (side: (typeof sides)[number]) =>
    /max|limit|cap/i.test(side.name) || side.length >= 2 * needs[sides.indexOf(side)];
  return (
    larger.every(isAmple) ||
    (larger.length === 2 && !larger.some(({ name }) => /row|col|width|height/i.test(name)))
  );
}

/**
 * The grid's width and height: the table's own, or those into which a flat list is to be folded. `misfit` tells of a
 * declared size that whole rows do not have.
 */
export function declaredSize(
  source: string,
  above: string,
  below: string,
  table: Table,
): { width: number; height: number; misfit?: MazeError['details'] } {
  const [width, height] = [table.width, table.rows.length];
  // A drawing's size may be that of its rooms, its lines or its cells.
  if (table.drawnTo !== undefined) return { width, height };
  const declared = arraySize(above, below);
  const isRoomy =
    declared &&
    !/reshape|\w, ?\w/.test((declared.height ?? declared.width)?.text ?? '') &&
    hasSpareRoom(declared, table);
  if (isRoomy) table.notes.push({ key: 'spare-room', values: { width, height } });
  const ofArray = isRoomy ? undefined : declared;
  const size = ofArray ?? namedSize(`${above}\n${below}`, width, height, isRoomy ? declared : {});
  const [across = 0, down = 0] = [size.width?.length, size.height?.length];
  if (table.flat && across * down === width * height) return { width: across, height: down };
  // A C string's array has room for its terminator, and may have more.
  const widthFits = across === width || (!!ofArray && table.packed && across > width);
  const heightFits = down === height;
  const isWrong = (side: Side | undefined, actual: number, otherFits: boolean) => {
    if (!side?.mayBePixels) return !!side;
    // A program's plain `width` may be that of its window or its tiles, or may count the rows.
    if (across === height && down === width) return false;
    return otherFits || (side.length < actual * 2 && side.length * 2 > actual);
  };
  const wrong =
    (!heightFits && isWrong(size.height, height, widthFits) && size.height) ||
    (!widthFits && isWrong(size.width, width, heightFits) && size.width);
  if (!wrong) return { width, height };
  const line = lineAt(source, source.indexOf(wrong.text));
  const misfit = { line, size: excerpt(wrong.text), width, height };
  if (table.flat) throw readError('wrong-size', misfit);
  return { width, height, misfit };
}
