// The map, and all that the finder is told about it.
import { Pathfinder, type Point } from 'starmaze';

const ROWS = [
  '^^^^^.....~~~...........',
  '^^O^^..ff.~~~....#####..',
  '^^^^^..ff.~~~....#...#..',
  '..........~~~....#...#..',
  '..........~~~....D...#..',
  '..........~~~....#####..',
  '..........===...........',
  '..........~~~...........',
  '.......f..~~~..ff.......',
  '......ff..~~~..ff.......',
  '..........~~~...........',
  '.O........~~~...........',
];

export const [WIDTH, HEIGHT] = [ROWS[0].length, ROWS.length];

/** A cell's value names its kind of ground. What that costs is each unit's own affair. */
export const [WALL, GRASS, FOREST, WATER, ROAD] = [0, 1, 2, 3, 4];

const GROUNDS: Record<string, { name: string; value: number }> = {
  '.': { name: 'grass', value: GRASS },
  '^': { name: 'plateau', value: GRASS },
  O: { name: 'teleporter', value: GRASS },
  f: { name: 'forest', value: FOREST },
  '~': { name: 'water', value: WATER },
  '=': { name: 'bridge', value: ROAD },
  '#': { name: 'wall', value: WALL },
  D: { name: 'door', value: WALL },
};

export const CELLS: Point[] = ROWS.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));

export const groundAt = ({ x, y }: Point) => GROUNDS[ROWS[y][x]];
export const cellsOf = (name: string): Point[] => CELLS.filter((cell) => groundAt(cell).name === name);
export const stepsApart = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export function finderOfLevel(): Pathfinder {
  const costs = Uint8Array.from(CELLS, (cell) => groundAt(cell).value);
  const finder = new Pathfinder({ width: WIDTH, height: HEIGHT, costs, goals: [] });
  // A cliff: units jump down from the plateau, and none gets up but by the teleporter.
  for (const high of cellsOf('plateau')) {
    for (const low of cellsOf('grass')) if (stepsApart(high, low) === 1) finder.setMove(low, high, Infinity);
  }
  const [upper, lower] = cellsOf('teleporter');
  finder.setMove(lower, upper, 1);
  finder.setMove(upper, lower, 1);
  return finder;
}
