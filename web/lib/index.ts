import * as generating from './generate.js';
import * as links from './link/index.js';
import { guarded } from './out-of-memory.js';
import * as reading from './read/index.js';
import * as scenes from './scene-file.js';
import * as writing from './write/index.js';

export { type ErrorCode, MazeError } from './errors.js';
export type { Field, FieldQuery, ReachedCell, ReachQuery } from './games.js';
export type { GenerateOptions, MazeKind } from './generate.js';
export { Pathfinder, solve } from './pathfinder.js';
export type { ParseOptions } from './read/index.js';
export type {
  Algorithm,
  CellInfo,
  CostModel,
  Diagonal,
  Direction,
  Heuristic,
  Maze,
  Mistake,
  OpenCell,
  Options,
  Point,
  Query,
  Replanner,
  Result,
  Scene,
  Search,
  Status,
  TieBreak,
} from './types.js';
export type { Coordinates, View } from './view.js';
export { init } from './wasm.js';
export type { FormatOptions, MazeFormat } from './write/index.js';

// These allocate in JavaScript as well as in the core, whose calls are all guarded already.
export const generateMaze: typeof generating.generateMaze = /* @__PURE__ */ guarded(generating.generateMaze);
export const parseMaze: typeof reading.parseMaze = /* @__PURE__ */ guarded(reading.parseMaze);
export const formatMaze: typeof writing.formatMaze = /* @__PURE__ */ guarded(writing.formatMaze);
export const encodeLink: typeof links.encodeLink = /* @__PURE__ */ guarded(links.encodeLink);
export const decodeLink: typeof links.decodeLink = /* @__PURE__ */ guarded(links.decodeLink);
export const readScene: typeof scenes.readScene = /* @__PURE__ */ guarded(scenes.readScene);
export const writeScene: typeof scenes.writeScene = /* @__PURE__ */ guarded(scenes.writeScene);
