// The frames of a search that starmaze did not run, such as a learner's. The page plays them, and exports film them.
import type { NodeId } from '../model/space.js';
import type { Point } from '../model/types.js';
import { type ShownTile, tilesOf } from './draw/shown-tiles.js';
import type { GraphFrame, NodeMark } from './graph/frame.js';
import type { Frame, Mark } from './types.js';

export type Route<Place = Point> = {
  path: Place[];
  /** Left empty where there is nothing to set beside the path. */
  shortest: Place[];
  /** The index in `path` of the first place at fault. */
  at?: number | null;
  /** The cells that a program read. Without them, the replay walks the path. */
  reads?: Place[];
};

/** From step 0, before anything happens, to `steps`, which shows the outcome. */
export type ReplayFrames = {
  steps: number;
  /** One of these, for a maze or for a graph. */
  frame?(step: number): Partial<Frame>;
  graphFrame?(step: number): Partial<GraphFrame>;
};

/** The places that a replay goes through, one to a step. */
export const replayedPlaces = <Place>({ path, reads = [] }: Route<Place>): Place[] =>
  reads.length > 0 ? reads : path.slice(1);

/** The swatches that a route's legend needs. */
export const swatchesOf = ({ path, shortest, at, reads = [] }: Route<unknown>) => ({
  path: path.length > 0,
  best: shortest.length > 0,
  closed: reads.length > 0,
  wrong: path[at ?? -1] !== undefined,
});

export const cellMarks = (kind: Mark['kind'], ...cells: (Point | undefined)[]): Mark[] =>
  cells.flatMap((cell) => (cell ? [{ x: cell.x, y: cell.y, kind }] : []));

export function routeFrames(route: Route): ReplayFrames {
  const { path, shortest, at, reads = [] } = route;
  const cells = replayedPlaces(route);
  const fault = cellMarks('wrong', path[at ?? -1]);
  const read = reads.map((cell): ShownTile => ({ ...cell, look: 'closed' }));
  const numbered = read.map((tile, place) => ({ ...tile, text: `#${place + 1}` }));
  return {
    steps: cells.length + 1,
    frame(step) {
      if (step > cells.length) return { path, best: shortest, marks: fault, underlay: tilesOf(read) };
      const marks = cellMarks('highlight', cells[step - 1]);
      return reads.length > 0
        ? { marks, underlay: tilesOf(numbered.slice(0, step)) }
        : { marks, path: path.slice(0, step + 1) };
    },
  };
}

export function graphRouteFrames(route: Route<string>, nodeNamed: (name: string) => NodeId): ReplayFrames {
  const [path, best] = [route.path, route.shortest].map((names) => names.map(nodeNamed));
  const moves = path.slice(1);
  const marked = (kind: NodeMark['kind'], node?: NodeId) => (node === undefined ? [] : [{ node, kind }]);
  return {
    steps: moves.length + 1,
    graphFrame: (step) =>
      step > moves.length
        ? { path, best, marks: marked('wrong', path[route.at ?? -1]) }
        : { path: path.slice(0, step + 1), marks: marked('highlight', moves[step - 1]) },
  };
}
