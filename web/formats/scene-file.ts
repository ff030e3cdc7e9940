// A whole scene as JSON. docs/formats.md describes the fields.

import { MazeError } from '../model/errors.js';
import { type AnyScene, checkGraph, type Graph } from '../model/graph.js';
import { checkGoalCount, checkSize, MAX_CELLS, MAX_COMPARED, MAX_GOALS } from '../model/limits.js';
import { checkMaze } from '../model/maze.js';
import { fillOptions, OPTION_NAMES } from '../model/options/options.js';
import { bookmarkOf } from '../model/scene/bookmark.js';
import { viewField } from '../model/scene/view.js';
import type { Maze, Scene } from '../model/types.js';
import { checkKeys } from '../model/validate.js';
import { readError } from './errors.js';
import { checkFileSize, checkMazeText, lineAt, withoutFence } from './source.js';
import { toJson } from './write/rows.js';

const FORMAT = 'starmaze-scene';
const VERSION = 1;
const MAX_DEPTH = 32;
/** Brackets and quoted characters: the rows and the goals, at three each, with room to spare. */
const MAX_STRUCTURE = 4 * MAX_GOALS;

/** An editor that sorts keys moves the name, so it is looked for anywhere. */
export const isSceneFile = (text: string): boolean => text.includes(`"${FORMAT}"`);

function checkField(name: string, isSound: boolean): asserts isSound {
  if (!isSound) throw readError('bad-field', { name });
}

function checkScene(scene: AnyScene): void {
  const { options, compare } = scene;
  if ('graph' in scene) {
    if ('maze' in scene) throw new MazeError('maze-and-graph');
    checkGraph(scene.graph);
  } else {
    checkMaze(scene.maze);
    checkField('goals', Array.isArray(scene.maze.goals));
    checkGoalCount(scene.maze.goals.length);
  }
  checkField('compare', compare === undefined || (Array.isArray(compare) && compare.length <= MAX_COMPARED));
  for (const settings of [options, ...(compare ?? [])]) {
    checkKeys(settings, OPTION_NAMES);
    fillOptions(settings);
  }
}

/** With just the fields that a graph has, and each of them filled in. */
const tidyGraph = ({ nodes, edges, start, goals = [] }: Graph): Graph => ({
  ...(start !== undefined && { start }),
  goals,
  nodes: nodes.map(({ name, h = 0, x, y }) => ({ name, h, ...(x !== undefined && { x, y }) })),
  edges: edges.map(({ from, to, cost, bothWays }) => ({ from, to, cost, bothWays: Boolean(bothWays) })),
});

/** A node or an edge to a line. */
function graphToJson(graph: Graph, head: object): string {
  const { nodes, edges, ...ends } = tidyGraph(graph);
  const lines = (items: object[]) => `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join()}\n  ]`;
  const fields = Object.entries({ ...head, ...ends }).flatMap(([name, value]) =>
    value === undefined ? [] : `"${name}": ${JSON.stringify(value)}`,
  );
  const json = `{\n  ${[...fields, `"nodes": ${lines(nodes)}`, `"edges": ${lines(edges)}`].join(',\n  ')}\n}`;
  // What could not be read back must not be written.
  checkBulk(json, true);
  return json;
}

export function writeScene(scene: AnyScene): string {
  if (typeof scene !== 'object' || scene === null) throw new MazeError('bad-maze');
  checkScene(scene);
  const { options, compare, view = {} } = scene;
  const head = {
    format: FORMAT,
    version: VERSION,
    options,
    compare,
    ...viewField(view),
    ...bookmarkOf(scene),
  };
  const text = `${'graph' in scene ? graphToJson(scene.graph, head) : toJson(scene.maze, 0, head)}\n`;
  checkFileSize(text.length);
  return text;
}

/** JSON.parse would build a nest, a list or a string of any size before anything could refuse it. */
function checkBulk(text: string, holdsGraph: boolean): void {
  const outerItems: number[] = [];
  let [items, values, structure] = [0, 0, 0];
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) {
      if (!holdsGraph) structure++;
      if (character === '\\') at++;
    } else if (character === ',') {
      items++;
      values++;
    } else if (character === '[' || character === '{') {
      if (outerItems.push(items) > MAX_DEPTH) throw readError('too-deep', { line: lineAt(text, at) });
      structure++;
      items = 0;
    } else if (character === ']' || character === '}') items = outerItems.pop() ?? 0;
    if (items >= MAX_GOALS || structure > MAX_STRUCTURE || values > MAX_CELLS + MAX_STRUCTURE) {
      throw readError('scene-oversized', { line: lineAt(text, at), most: MAX_GOALS });
    }
  }
}

function parseJson(text: string) {
  const [width, height] = [/"width" ?: ?(\d+)/, /"height" ?: ?(\d+)/].map((side) =>
    Number(side.exec(text)?.[1]),
  );
  if (width > 0 && height > 0) checkSize(width, height);
  checkBulk(text, /"nodes"\s*:/.test(text));
  const json = withoutFence(text.replace(/^\ufeff/, ''));
  try {
    return JSON.parse(json) ?? {};
  } catch (error) {
    // Each engine words it differently, and some quote the place in words alone.
    const [, position, line, quoted] =
      /position (\d+)|line (\d+)|, (?:\.\.\.)?"(.*)"(?:\.\.\.)? is not/s.exec(String(error)) ?? [];
    const offset = quoted ? json.indexOf(quoted) + quoted.length / 2 : Number(position ?? json.length);
    throw readError('bad-scene', { line: line ?? lineAt(json, offset) });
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

function mazeIn({
  width,
  height,
  wall,
  grid,
  start,
  goals = [],
}: Maze & { wall: unknown; grid: unknown }): Maze {
  checkField('wall', wall === 0);
  checkField('width', typeof width === 'number');
  checkField('height', typeof height === 'number');
  return {
    width,
    height,
    costs: readCosts(grid, width, height),
    goals,
    ...(start !== undefined && { start }),
  };
}

function graphIn(file: Graph): Graph {
  if ('grid' in file) throw new MazeError('maze-and-graph');
  checkGraph(file);
  // A misspelt field would otherwise be left out without a word.
  for (const node of file.nodes) checkKeys(node, ['name', 'h', 'x', 'y']);
  for (const edge of file.edges) checkField('bothWays', typeof edge.bothWays === 'boolean');
  return tidyGraph(file);
}

/** Where the file may hold a graph, call `readScene<AnyScene>` and test `'graph' in scene`. */
export function readScene<Expected extends AnyScene = Scene>(text: string): Expected;
export function readScene(text: string): Scene;
export function readScene(text: string): AnyScene {
  checkMazeText(text);
  const file = parseJson(text);
  const { format, version, options = {}, step, tried, zoom, compare, view = {} } = file;
  checkField('format', format === FORMAT);
  if (typeof version === 'number' && version > VERSION) throw readError('later-scene', { version });
  checkField('version', version === VERSION);
  const space = file.nodes === undefined ? { maze: mazeIn(file) } : { graph: graphIn(file) };
  const scene: AnyScene = { ...space, options, ...viewField(view), ...bookmarkOf({ step, tried, zoom }) };
  if (compare !== undefined) scene.compare = compare;
  checkScene(scene);
  return scene;
}
