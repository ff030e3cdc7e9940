// Parts a program's answer from its prompts and its other talk.
import { type Excerpt, numberExcerpts, type Printout } from './numbers.js';

const MOVE = 'up|down|left|right|north|south|east|west|[UDLRNSEW]|向?[上下左右东東南西北]|[→↓←↑↘↙↖↗]';
const PARTING = /\s*->\s*|[\s,，、]+/g;
const ONLY_MOVES = new RegExp(`^(?:${MOVE}| )+$`, 'i');
/** A prompt may stand before an answer on its line. */
const PROMPT = /^.*[:：?？] ?/;
const LONGEST_LINE = 2000;

const linesIn = (output: string) =>
  output.split('\n').map((line) => line.slice(-LONGEST_LINE).replace(PROMPT, ''));

/** The last lines that have nothing but moves. */
const MOVES: Excerpt = {
  result: 'printed',
  cut({ output }) {
    const lines = linesIn(output).map((line) => line.replace(PARTING, ' ').trim());
    const last = lines.findLastIndex((line) => ONLY_MOVES.test(line));
    const before = lines.findLastIndex((line, at) => at < last && !ONLY_MOVES.test(line));
    return lines.slice(before + 1, last + 1).join(' ');
  },
};

/** The last lines that are the maze, with one sign for all its walls. */
const drawing = (cellsOf: (line: string) => string[]): Excerpt => ({
  result: 'printed',
  cut({ maze: { width, height, costs }, output }) {
    const rows = linesIn(output).map(cellsOf);
    const top = rows.findLastIndex((_, at) => {
      const drawn = rows.slice(at, at + height);
      if (drawn.length < height || drawn.some((row) => row.length !== width)) return false;
      const signs = drawn.flat();
      const walls = new Set(signs.filter((_, cell) => costs[cell] === 0));
      return walls.size <= 1 && !signs.some((sign, cell) => costs[cell] > 0 && walls.has(sign));
    });
    const drawn = top < 0 ? [] : rows.slice(top, top + height);
    return drawn.map((row) => row.map((sign) => sign.trim() || '_').join(' ')).join('\n');
  },
});

const DRAWINGS = [
  drawing((line) => [...line]),
  drawing((line) => line.match(/\S+/g) ?? []),
  drawing((line) => [...line].filter((_, at) => at % 2 === 0)),
];

/** Those that show most come first. `printouts` are of mazes that have a path. */
export function excerptsOf(printouts: Printout[]): Excerpt[] {
  const { lists, lengths } = numberExcerpts(printouts);
  return [...lists, MOVES, ...DRAWINGS, ...lengths];
}
