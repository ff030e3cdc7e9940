import { pointAt } from '../model/maze.js';
import type { Maze, Options } from '../model/types.js';
import type { GenerateOptions } from '../solver/generate.js';

export const TEXTBOOK: Options = { diagonal: 'no-corners', costModel: 'textbook' };

export const TRAP = `
...............
...............
......####.....
.........#.....
..S......#..E..
.........#.....
......####.....
...............
...............`;

/** The same trap, with cells large enough for a finger. */
export const SMALL_TRAP = `
........
...###..
.....#..
.S...#.E
.....#..
...###..
........`;

export const CLASSIC = `
S....
##.#.
.....
.###.
....E`;

export const SWAMP = `
...........
....333....
...35553...
.S.35953.E.
...35553...
...33333...
....333....`;

const WAREHOUSE: GenerateOptions = { kind: 'warehouse', width: 2000, height: 2000, seed: 1 };

type Preset = { source: string | GenerateOptions; options: Options; compare?: Options[] };

export const PRESETS = {
  trap: { source: TRAP, options: TEXTBOOK },
  classic: { source: CLASSIC, options: {} },
  swamp: { source: SWAMP, options: TEXTBOOK },
  labyrinth: { source: { kind: 'backtracker', width: 41, height: 25, seed: 1 }, options: {} },
  caves: { source: { kind: 'caves', width: 160, height: 96, seed: 1 }, options: { diagonal: 'no-corners' } },
  warehouse: { source: WAREHOUSE, options: { diagonal: 'no-corners' }, compare: [{ algorithm: 'jps' }] },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
export const presetOf = (name: PresetName): Preset => PRESETS[name];

/** For the page's own mazes, which are faultless, so that the first load needs none of the readers. */
export function sketchedMaze(sketch: string): Maze {
  const rows = sketch.trim().split('\n');
  const cells = [...rows.join('')];
  const size = { width: rows[0].length, height: rows.length };
  const marked = (mark: string) =>
    cells.flatMap((cell, index) => (cell === mark ? [pointAt(size, index)] : []));
  const costs = Uint8Array.from(cells, (cell) => (cell === '#' ? 0 : Number(cell) || 1));
  return { ...size, costs, start: marked('S')[0], goals: marked('E') };
}

/** The ends stand a little in from the sides, so that walls can be drawn all round them. */
export function blankMaze(width: number, height: number): Maze {
  const inset = Math.floor(width / 7);
  const y = height >> 1;
  const start = { x: inset, y: width > 1 ? y : 0 };
  const goal = { x: width - 1 - inset, y: width > 1 ? y : height - 1 };
  return { width, height, costs: new Uint8Array(width * height).fill(1), start, goals: [goal] };
}
