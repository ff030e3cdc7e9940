export { type ErrorCode, MazeError } from './errors.js';
export { generateMaze } from './generate.js';
export { decodeLink, encodeLink } from './link/index.js';
export { Pathfinder, solve } from './pathfinder.js';
export { parseMaze } from './read/index.js';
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
export { init } from './wasm.js';
export { formatMaze } from './write/index.js';
