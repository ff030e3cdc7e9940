// A maze in bars and underscores, where an underscore is the wall under a room.
import { checkSize } from '../../../model/limits.js';
import { commonDivisor, markIn } from './drawing.js';

const MAX_PITCH = 8;

export const isRoof = (text: string): boolean => /^[ .]*_[_ .]*_[ .]*$/.test(text);
export const isUnderscoreLine = (text: string): boolean =>
  /[|_]/.test(text) && !/[\\/()#=,;+-]|\p{L}{2}/u.test(text);

const columnsOf = (line: string, symbol: string) =>
  [...line.matchAll(symbol === '|' ? /\|/g : /_/g)].map(({ index }) => index);

/** A roof starts with a blank, which is lost when the text is trimmed. */
function alignRoof(roof: string, width: number, pitch: number): string {
  const bare = roof.trim();
  const isShifted = /^_/.test(roof) && bare.length <= width - 2 && bare[pitch - 1] === ' ';
  return isShifted || (roof === bare && bare.length === width - 2) ? ` ${roof}` : roof;
}

/** The widest rooms that every bar parts, and whose floors are each whole or absent. 1 if there are none. */
function pitchOf(rows: string[], width: number): number {
  const widest = commonDivisor([width - 1, ...new Set(rows.flatMap((row) => columnsOf(row, '|')))]);
  const changes = new Set(
    rows.flatMap((row) => [...row.matchAll(/(?<=_)[ .]|(?<=[ .])_/g)].map(({ index }) => index)),
  );
  const fits = (pitch: number) => widest % pitch === 0 && [...changes].every((column) => column % pitch < 2);
  let pitch = Math.min(widest, MAX_PITCH);
  while (pitch > 1 && !fits(pitch)) pitch--;
  return pitch;
}

/** Undefined unless the bars stand in columns a room apart, and enclose the drawing. */
export function cellsOfUnderscores([roof, ...rows]: string[]): string[] | undefined {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (rows.length < 2 || !rows.some((row) => row.includes(' '))) return undefined;
  checkSize(width, rows.length);
  const pitch = pitchOf(rows, width);
  const openings =
    rows.filter((row) => row[0] !== '|').length + rows.filter((row) => row.at(width - 1) !== '|').length;
  const isClosed = columnsOf(rows[rows.length - 1], '_').length * 3 >= width - pitch - 1;
  if (pitch < 2 || openings > Math.max(2, rows.length / 2) || !isClosed) return undefined;

  // A room may be several lines tall.
  const tall = commonDivisor(rows.flatMap((row, y) => (row.includes('_') ? [y + 1] : [])));
  const bars = (y: number) => String(columnsOf(rows[y], '|'));
  const height = tall < pitch && rows.every((_, y) => y % tall === 0 || bars(y) === bars(y - 1)) ? tall : 1;
  const [across, down] = [(width - 1) / pitch, rows.length / height];
  checkSize(2 * across + 1, 2 * down + 1);
  const lines = [alignRoof(roof, width, pitch), ...rows];
  const inRoom = (line: string, x: number) => line.slice(((x - 1) / 2) * pitch + 1, ((x + 1) / 2) * pitch);
  const isWall = (x: number, y: number) => {
    if (x < 0 || y < 0 || x > 2 * across || y > 2 * down) return false;
    const line = lines[Math.ceil(y / 2) * height];
    return y % 2 === 1 ? line[(x / 2) * pitch] === '|' : inRoom(line, x).includes('_');
  };
  const cellAt = (x: number, y: number) => {
    if (x % 2 === 1 && y % 2 === 1) {
      const own = lines.slice(((y - 1) / 2) * height + 1, ((y + 1) / 2) * height + 1);
      return markIn(own.map((line) => inRoom(line, x)).join(''));
    }
    if (x % 2 === 0 && y % 2 === 0)
      return isWall(x - 1, y) || isWall(x + 1, y) || isWall(x, y - 1) || isWall(x, y + 1) ? '#' : '.';
    if (isWall(x, y)) return '#';
    return y % 2 === 1 ? markIn(lines[((y + 1) / 2) * height].charAt((x / 2) * pitch)) : '.';
  };
  return Array.from({ length: 2 * down + 1 }, (_, y) =>
    Array.from({ length: 2 * across + 1 }, (_, x) => cellAt(x, y)).join(''),
  );
}
