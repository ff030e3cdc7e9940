export { type ErrorCode, MazeError } from './errors.js';
export { type GenerateOptions, generateMaze, type MazeKind } from './generate.js';
export { decodeLink, encodeLink } from './link/index.js';
export { Pathfinder, solve } from './pathfinder.js';
export { type ParseOptions, parseMaze } from './read/index.js';
export { readScene, writeScene } from './scene-file.js';
export type {
  Algorithm,
  CellInfo,
  CostModel,
  Diagonal,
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
export { type FormatOptions, formatMaze, type MazeFormat } from './write/index.js';
