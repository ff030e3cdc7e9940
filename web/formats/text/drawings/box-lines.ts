// A maze in box characters with a line of text to each row of posts, so that corridors run between the lines.
import { checkSize } from '../../../model/limits.js';
import { commonDivisor, markIn } from './drawing.js';

const [UP, RIGHT, DOWN, LEFT] = [1, 2, 4, 8];

/** Light, heavy, double and rounded characters, by the sum of the ways in which their strokes leave. */
const BY_STROKES = [
  '',
  '╵╹',
  '╶╺',
  '└┗╚╰╘╙',
  '╷╻',
  '│┃║',
  '┌┏╔╭╒╓',
  '├┣╠┠┝╟╞',
  '╴╸',
  '┘┛╝╯╛╜',
  '─━═',
  '┴┻╩┷┸╧╨',
  '┐┓╗╮╕╖',
  '┤┫╣┨┥╢╡',
  '┬┳╦┯┰╤╥',
  '┼╋╬┿╂╪╫',
];
const STROKES = new Map(
  BY_STROKES.flatMap((characters, strokes) => [...characters].map((one) => [one, strokes])),
);

export const isBoxLine = (text: string): boolean => /[\u2500-\u257f]/.test(text);

/**
 * Undefined unless a corridor runs between two characters that touch. Any other drawing has room for its corridors,
 * and is read a character to a cell. So is one that marks its floor, or whose walls are hollow blocks.
 */
export function cellsOfBoxLines(lines: string[]): string[] | undefined {
  const width = lines.reduce((most, line) => Math.max(most, line.length), 0);
  checkSize(width, lines.length);
  const strokes = (x: number, y: number) => STROKES.get(lines[y]?.[x]) ?? 0;
  const posts = new Set([width - 1]);
  let [gaps, blocks] = [0, 0];
  lines.forEach((line, y) => {
    for (let x = 0; x < line.length; x++) {
      const [here, below] = [strokes(x, y), strokes(x, y + 1)];
      if (here !== 0 && here !== LEFT + RIGHT) posts.add(x);
      if (here && below && !(here & DOWN) && !(below & UP)) gaps++;
      if (here === RIGHT + DOWN && below === UP + RIGHT && x > 0) {
        let end = x + 1;
        while (strokes(end, y) === LEFT + RIGHT && strokes(end, y + 1) === LEFT + RIGHT) end++;
        if (strokes(end, y) === LEFT + DOWN && strokes(end, y + 1) === LEFT + UP) blocks++;
      }
    }
  });
  const text = lines.join('');
  const pitch = commonDivisor(posts);
  const marks = text.match(/[^\s\u2500-\u257f]/gu) ?? [];
  const hasLooseEnds = /[╴-╻]/.test(text);
  const isSpacious = blocks > 0 || /[.·]/.test(text) || (pitch === 1 && text.includes('  '));
  if (gaps === 0 || /\p{L}{3}/u.test(text) || marks.length * 2 > text.length || (isSpacious && !hasLooseEnds))
    return undefined;

  const rooms = (width - 1) / pitch;
  checkSize(2 * rooms + 1, 2 * lines.length - 1);
  const rowOf = (atPost: (x: number) => string, between: (x: number) => string) =>
    Array.from({ length: 2 * rooms + 1 }, (_, place) =>
      place % 2 === 0 ? atPost((place / 2) * pitch) : between(((place - 1) / 2) * pitch),
    ).join('');
  return lines.flatMap((line, y) => {
    const isJoined = (x: number) => strokes(x, y) & RIGHT && strokes(x + 1, y) & LEFT;
    const ofPosts = rowOf(
      (x) => (strokes(x, y) ? '#' : markIn(line.charAt(x))),
      (x) => {
        const inside = line.slice(x + 1, x + pitch);
        return (pitch === 1 ? isJoined(x) : /^[─━═]+$/.test(inside)) ? '#' : markIn(inside);
      },
    );
    const ofRooms = rowOf(
      (x) => (strokes(x, y) & DOWN && strokes(x, y + 1) & UP ? '#' : '.'),
      () => '.',
    );
    return y === lines.length - 1 ? [ofPosts] : [ofPosts, ofRooms];
  });
}
