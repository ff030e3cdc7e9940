// A whole scene as JSON. docs/formats.md describes the fields.
import { MazeError } from './errors.js';
import { checkSize, MAX_COMPARED } from './limits.js';
import { checkMaze } from './maze.js';
import { fillOptions, OPTION_NAMES } from './options.js';
import { checkFileSize, checkText, lineAt, withoutFence } from './read/source.js';
import { scanCode } from './read/syntax.js';
import type { Maze, Scene } from './types.js';
import { checkKeys, checkStep } from './validate.js';
import { toJson } from './write/rows.js';

const FORMAT = 'starmaze-scene';
const VERSION = 1;

/** An editor that sorts keys moves the name, so it is looked for anywhere. */
export const isSceneFile = (text: string): boolean => text.includes(`"${FORMAT}"`);

function checkField(name: string, isSound: boolean): asserts isSound {
  if (!isSound) throw new MazeError('bad-field', { name });
}

function checkScene({ maze, options, step, compare }: Scene): void {
  checkMaze(maze);
  checkField('goals', Array.isArray(maze.goals));
  if (step !== undefined) checkStep(step);
  checkField('compare', compare === undefined || (Array.isArray(compare) && compare.length <= MAX_COMPARED));
  for (const settings of [options, ...(compare ?? [])]) {
    checkKeys(settings, OPTION_NAMES);
    fillOptions(settings);
  }
}

export function writeScene(scene: Scene): string {
  checkScene(scene);
  const { maze, options, compare, step } = scene;
  const text = `${toJson(maze, 0, { format: FORMAT, version: VERSION, options, compare, step })}\n`;
  checkFileSize(text.length);
  return text;
}

function parseJson(text: string) {
  // JSON.parse would build a nest or a grid of any size before anything could refuse it.
  scanCode(text, () => {});
  const [width, height] = [/"width" ?: ?(\d+)/, /"height" ?: ?(\d+)/].map((side) =>
    Number(side.exec(text)?.[1]),
  );
  if (width > 0 && height > 0) checkSize(width, height);
  const json = withoutFence(text.replace(/^\ufeff/, ''));
  try {
    return JSON.parse(json) ?? {};
  } catch (error) {
    // Each engine words it differently, and some quote the place in words alone.
    const [, position, line, quoted] =
      /position (\d+)|line (\d+)|, (?:\.\.\.)?"(.*)"(?:\.\.\.)? is not/s.exec(String(error)) ?? [];
    const offset = quoted ? json.indexOf(quoted) + quoted.length / 2 : Number(position ?? json.length);
    throw new MazeError('bad-scene', { line: line ?? lineAt(json, offset) });
  }
}

function readCosts(grid: unknown, width: number, height: number): Uint8Array {
  checkSize(width, height);
  checkField('grid', Array.isArray(grid) && grid.length === height);
  const costs = new Uint8Array(width * height);
  const isCost = (cost: unknown) => typeof cost === 'number' && (cost & 255) === cost;
  grid.forEach((row, y) => {
    checkField(`grid[${y}]`, Array.isArray(row) && row.length === width && row.every(isCost));
    costs.set(row, y * width);
  });
  return costs;
}

export function readScene(text: string): Scene {
  checkText(text);
  const {
    format,
    version,
    width,
    height,
    wall,
    grid,
    start,
    goals = [],
    options = {},
    step,
    compare,
  } = parseJson(text);
  checkField('format', format === FORMAT);
  if (typeof version === 'number' && version > VERSION) throw new MazeError('later-scene', { version });
  checkField('version', version === VERSION);
  checkField('wall', wall === 0);
  checkField('width', typeof width === 'number');
  checkField('height', typeof height === 'number');
  const maze: Maze = { width, height, costs: readCosts(grid, width, height), goals };
  if (start !== undefined) maze.start = start;
  const scene: Scene = { maze, options };
  if (step !== undefined) scene.step = step;
  if (compare !== undefined) scene.compare = compare;
  checkScene(scene);
  return scene;
}
