// Holds a grid to the size that the code or the JSON around it declares.
import { MazeError } from '../errors.js';
import { excerpt, lineAt, type Table } from './source.js';

type Side = { length: number; text: string; mayBePixels?: boolean };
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
    const length = Number(side) || (side && valuesOf(side, above).at(-1)?.length);
    return length ? { length, text } : undefined;
  });
  return width || height ? { width, height } : undefined;
}

function namedSize(around: string, width: number, height: number): Size {
  const side = (names: string, actual: number) => {
    const sides = valuesOf(`(?:(?:maze|grid|map|n|num)_?)?(?:${names})`, around);
    return sides.find(({ length }) => length === actual) ?? sides.find((one) => !one.mayBePixels) ?? sides[0];
  };
  return { width: side('width|cols|columns', width), height: side('height|rows', height) };
}

/** The grid's width and height: the table's own, or those into which a flat list is to be folded. */
export function declaredSize(source: string, above: string, below: string, table: Table): [number, number] {
  const [width, height] = [table.width, table.rows.length];
  const ofArray = arraySize(above, below);
  const size = ofArray ?? namedSize(`${above}\n${below}`, width, height);
  const [across = 0, down = 0] = [size.width?.length, size.height?.length];
  if (table.flat && across * down === width * height) return [across, down];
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
  if (!wrong) return [width, height];
  const line = lineAt(source, source.indexOf(wrong.text));
  throw new MazeError('wrong-size', { line, size: excerpt(wrong.text), width, height });
}
