import type { Maze, Point } from '../../model/types.js';

/** The text for each cost from 0 to 255. */
export const spellCosts = (wall: string, floor: string): string[] =>
  Array.from({ length: 256 }, (_, cost) => [wall, floor][cost] ?? String(cost));

export function rowsOf(
  maze: Maze,
  spelling: string[],
  separator: string,
  marks?: Map<number, string>,
): string[] {
  const { width, height, costs } = maze;
  const cells = new Array<string>(width);
  return Array.from({ length: height }, (_, y) => {
    for (let x = 0, cell = y * width; x < width; x++, cell++)
      cells[x] = marks?.get(cell) ?? spelling[costs[cell]];
    return cells.join(separator);
  });
}

/** With 1 as the wall, floor is 0; with 0 as the wall, every number is a cost. */
export function arrayRows(maze: Maze, wall: number): string[] {
  return rowsOf(maze, spellCosts(String(wall), String(1 - wall)), maze.width > 64 ? ',' : ', ');
}

/** JSON with a row of the maze to a line. The fields of `head` come first. */
export function toJson(maze: Maze, wall: number, head: object = {}): string {
  const { width, height, start, goals } = maze;
  const plain = ({ x, y }: Point) => ({ x, y });
  const fields = Object.entries({
    ...head,
    width,
    height,
    start: start && plain(start),
    goals: goals.map(plain),
    wall,
  })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`);
  return `{\n${fields.join('')}  "grid": [\n    [${arrayRows(maze, wall).join('],\n    [')}]\n  ]\n}`;
}
