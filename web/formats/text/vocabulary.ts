// What people write in a cell. A symbol is a cell's text in the form that `toSymbol` gives it.

const symbols = (characters: string, words = '') => new Set([...characters, ...(words.match(/\S+/g) ?? [])]);

export const BLANK = '';

export const WALLS = symbols(
  '#█▉▇■▓▒◼◾▪⬛🧱●◆墙牆壁障',
  'WALL INF INFINITY BLOCK BLOCKED OBSTACLE 墙壁 牆壁 障碍 障礙',
);
export const FLOORS = symbols('.·・□░◻◽▫⬜○◇路空', 'FLOOR PATH ROAD EMPTY OPEN FREE 通路 空地');
export const STARTS = symbols('S起始入', 'START 起点 起點 入口');
export const GOALS = symbols('EG终終出', 'END GOAL EXIT 终点 終點 出口');

// These have other uses too, so they count only when nothing surer has the role.
export const LIKELY_WALLS = symbols('*X×@%W');
export const LIKELY_FLOORS = symbols('_O-F口');
export const LIKELY_STARTS = symbols('A@P☆🟢🟩🐭🚶');
export const LIKELY_GOALS = symbols('TBFDX$★⭐🔴🟥🏁🚩🎯🧀');

export const isLineArt = (symbol: string): boolean => /^[|\u2500-\u257f]$/.test(symbol);
export const isNumber = (symbol: string): boolean => /^-?\d/.test(symbol) && Number.isFinite(Number(symbol));
export const isFloor = (symbol: string): boolean =>
  symbol === '0' || FLOORS.has(symbol) || LIKELY_FLOORS.has(symbol);

/** Whether the symbol can fill a maze, as opposed to marking one of its ends. */
export const isFiller = (symbol: string): boolean =>
  isNumber(symbol) ||
  isFloor(symbol) ||
  isLineArt(symbol) ||
  symbol === '+' ||
  WALLS.has(symbol) ||
  LIKELY_WALLS.has(symbol);

export const isEndSymbol = (symbol: string): boolean =>
  [STARTS, GOALS, LIKELY_STARTS, LIKELY_GOALS].some((set) => set.has(symbol));

export const isCell = (symbol: string): boolean =>
  /^.?$/u.test(symbol) || isFiller(symbol) || isEndSymbol(symbol);

/** Zero-width characters, and the selectors that follow an emoji. */
export const INVISIBLE = /[\u200b-\u200d\ufeff]|\ufe0e|\ufe0f/g;

/** Drops quotes, case and a number's spelling: `'s'` is S, and `1.00e+00`, `1,0`, `1f` and `True` are 1. */
export function toSymbol(cell: string): string {
  const bare = cell.replace(INVISIBLE, '').trim().slice(0, 40).toUpperCase();
  const symbol = bare.replace(/^(["'])(.*)\1$/, '$2').trim();
  if (symbol === 'TRUE') return '1';
  if (symbol === 'FALSE') return '0';
  const digits = /^(0X[\dA-F]+)$|^([-+]?\d+(?:\.\d*|,\d\d?)?(?:E[-+]?\d+)?)[FDLU]?$/.exec(symbol);
  return digits ? String(Number((digits[1] ?? digits[2]).replace(',', '.'))) : symbol;
}
