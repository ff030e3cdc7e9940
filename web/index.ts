import * as graphReading from './formats/graph/read.js';
import * as graphWriting from './formats/graph/write.js';
import * as links from './formats/link/index.js';
import * as reading from './formats/read.js';
import * as scenes from './formats/scene-file.js';
import * as writing from './formats/write/index.js';
import { guarded } from './model/out-of-memory.js';
import * as generating from './solver/generate.js';

export { looksLikeGraph } from './formats/graph/detect.js';
export type { ParseGraphOptions } from './formats/graph/read.js';
export type { ParseOptions } from './formats/read.js';
export type { FormatOptions, MazeFormat } from './formats/write/index.js';
export { type ErrorCode, MazeError } from './model/errors.js';
export type {
  AnyScene,
  Graph,
  GraphEdge,
  GraphNode,
  GraphQuery,
  GraphResult,
  GraphScene,
  GraphSearch,
  NodeInfo,
} from './model/graph.js';
export type { Coordinates, View } from './model/scene/view.js';
export type {
  Algorithm,
  CellInfo,
  CostModel,
  Diagonal,
  Direction,
  GameRules,
  Heuristic,
  Maze,
  Mistake,
  OpenCell,
  Options,
  Point,
  Query,
  Replanner,
  Result,
  Revisit,
  Scene,
  Search,
  Status,
  TieBreak,
} from './model/types.js';
export type { Field, FieldQuery, ReachedCell, ReachQuery, Rules } from './solver/games.js';
export type { GenerateOptions, MazeKind } from './solver/generate.js';
export { type HeuristicReport, inspectHeuristic } from './solver/graph/inspect.js';
export { Pathfinder, solve } from './solver/pathfinder.js';
export { init } from './solver/wasm/wasm.js';

// These allocate in JavaScript as well as in the core, whose calls are all guarded already.
export const generateMaze: typeof generating.generateMaze = /* @__PURE__ */ guarded(generating.generateMaze);
export const parseMaze: typeof reading.parseMaze = /* @__PURE__ */ guarded(reading.parseMaze);
export const formatMaze: typeof writing.formatMaze = /* @__PURE__ */ guarded(writing.formatMaze);
export const parseGraph: typeof graphReading.parseGraph = /* @__PURE__ */ guarded(graphReading.parseGraph);
export const formatGraph: typeof graphWriting.formatGraph = /* @__PURE__ */ guarded(graphWriting.formatGraph);
export const encodeLink: typeof links.encodeLink = /* @__PURE__ */ guarded(links.encodeLink);
export const decodeLink: typeof links.decodeLink = /* @__PURE__ */ guarded(links.decodeLink);
export const readScene: typeof scenes.readScene = /* @__PURE__ */ guarded(scenes.readScene);
export const writeScene: typeof scenes.writeScene = /* @__PURE__ */ guarded(scenes.writeScene);
