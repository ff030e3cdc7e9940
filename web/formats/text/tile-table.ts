// Tiled's CSV export: a tile's number to a cell, and -1 where there is none.
import type { Grid } from './grid.js';

/** The top four bits say how a tile is flipped. */
const TILE_BITS = 0x0fffffff;

export const EMPTY_TILE = '-1';

export const mayBeTiles = ({ separator, symbols }: Grid): boolean =>
  /[,;\t]/.test(separator ?? '') &&
  symbols.includes(EMPTY_TILE) &&
  symbols.every((symbol) => /^-?\d+$/.test(symbol));

/** The symbols that a list such as `3,10-12` names, flipped or not. Undefined if it is no such list. */
export function tilesNamed(list: string, symbols: string[]): string[] | undefined {
  if (!/^\d+(?:-\d+)?(?:, ?\d+(?:-\d+)?)*$/.test(list)) return undefined;
  const ranges = list.split(',').map((range) => range.split('-').map(Number));
  return symbols.filter((symbol) => {
    const tile = Number(symbol) & TILE_BITS;
    return symbol !== EMPTY_TILE && ranges.some(([first, last = first]) => tile >= first && tile <= last);
  });
}
