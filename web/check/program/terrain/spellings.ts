// How prices may be written in a program's grid, and what its own demo shows of them.
import { DEAREST } from '../trials/mazes.js';
import type { Subject, Way } from '../ways.js';
import type { GridMark } from '../wire.js';

type Marked = Way & { endMarks?: (GridMark | undefined)[] };

const isTaken = ({ wall, endMarks = [] }: Marked, mark: GridMark) => mark === wall || endMarks.includes(mark);

/** The way with this floor, and `spell`'s mark for each higher price, unless that marks a wall or an end. */
export function spelledAs(way: Way, floor: GridMark, spell: (price: number) => GridMark): Way {
  const prices = Array.from({ length: DEAREST + 1 }, (_, price) =>
    price < 2 ? floor : isTaken(way, spell(price)) ? undefined : spell(price),
  );
  return { ...way, floor, prices };
}

/** The likeliest first: the prices as they are; beside the program's own floor; and counted from 0. */
export function spellingsOf(subject: Subject, way: Way, isFloorGiven: boolean): Way[] {
  const place = subject.placeOfPrices ? subject.placeOfPrices(way) : 'grid';
  if (place === 'table') return [spelledAs(way, way.floor, () => way.floor)];
  if (!place || typeof way.floor === 'boolean') return [];
  const written = typeof way.floor === 'string' ? String : Number;
  const isFloor = (mark: GridMark) => !isTaken(way, mark) && (!isFloorGiven || mark === way.floor);
  const floors = new Set([written(1), ...(Number(way.floor) > 1 ? [] : [way.floor])]);
  return [
    ...[...floors].filter(isFloor).map((floor) => spelledAs(way, floor, written)),
    ...(isFloor(written(0)) ? [spelledAs(way, written(0), (price) => written(price - 1))] : []),
  ];
}

/** Whether a price is written as itself, so that the program can mean nothing else by it. */
export const isPlainlySpelled = ({ prices = [] }: Way): boolean => String(prices[1]) === '1';

/** Numbers above 1 that mark neither walls nor ends. A lone 2 and 3 are ends, and a grid with only 2s has a third kind of tile. */
export function demoHasPrices({ demo = [] }: Subject, way: Way): boolean {
  const dear = demo
    .flat()
    .filter((mark) => !isTaken(way, mark) && Number(mark) > 1)
    .map(Number);
  return dear.length > 2 && dear.some((price) => price > 2);
}
