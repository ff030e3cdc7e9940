import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const SPEED_SUITE = [
  'brc202d',
  'den520d',
  'AR0011SR',
  'Aftershock',
  'Berlin_0_1024',
  'maze512-4-0',
  '16room_000',
  'random512-20-0',
];

/** Each map with `count` of its scenarios, evenly spread from the shortest to the longest; nothing without the maps. */
export function loadSuite(library, folder, names, count) {
  if (!names.some((name) => existsSync(join(folder, `${name}.map`)))) return undefined;
  return names.map((name) => {
    const file = join(folder, `${name}.map`);
    const all = readFileSync(`${file}.scen`, 'utf8')
      .split('\n')
      .map((line) => line.trim().split(/\s+/).slice(-5))
      .filter((fields) => fields.length === 5 && Number(fields[4]) > 0)
      .map((fields) => {
        const [sx, sy, gx, gy, length] = fields.map(Number);
        const tolerance = Math.max(10 ** -(fields[4].split('.')[1]?.length ?? 2), 1e-5 * length);
        return { start: { x: sx, y: sy }, goal: { x: gx, y: gy }, length, tolerance };
      })
      .sort((a, b) => a.length - b.length);
    const taken = Math.min(count, all.length);
    const queries = Array.from(
      { length: taken },
      (_, at) => all[Math.floor(((at + 0.5) * all.length) / taken)],
    );
    return { name, file, maze: library.parseMaze(readFileSync(file, 'utf8')), queries };
  });
}
