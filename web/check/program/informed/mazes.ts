// Mazes in which A* and Dijkstra's search look at very different cells, however they break ties.
import type { Size } from '../../../model/cells.js';
import type { Maze, Point } from '../../../model/types.js';
import { innerSize } from '../call/frames.js';
import { mazeWithWalls, USUAL_SIDE } from '../trials/mazes.js';
import type { Way } from '../ways.js';

const isNearEdge = (at: number, side: number) => at < 2 || at >= side - 2;

/** An open floor with the goal straight ahead. Its corners are solid, so only a scan of the grid reads their last cells. */
function straightAhead(size: Size): Maze[] {
  const { width, height } = size;
  const [x, y] = [width >> 1, height >> 1];
  const ends: [Point, Point][] = [
    [
      { x: width >> 2, y },
      { x: width - 1, y },
    ],
    [
      { x, y: height - 1 - (height >> 2) },
      { x, y: 0 },
    ],
  ];
  const isWall = (cell: Point) => isNearEdge(cell.x, width) && isNearEdge(cell.y, height);
  return ends.map(([start, goal]) => mazeWithWalls(size, start, goal, isWall));
}

/** From corner to corner every step across an open floor ties. Here the floor can be entered only by turning away from the goal. */
function aroundTheFloor(size: Size): Maze[] {
  const { width, height } = size;
  const isWall = ({ x, y }: Point) => (x === 1 && y < height - 1) || (y < 2 && x >= width - 2);
  return [mazeWithWalls(size, { x: 0, y: 0 }, { x: width - 1, y: height - 1 }, isWall)];
}

export function tellingMazes({ frame, ends }: Way): Maze[] {
  const room = frame.fixed ? innerSize(frame) : { width: USUAL_SIDE, height: USUAL_SIDE };
  if (Math.min(room.width, room.height) < 5) return [];
  if (ends === 'corners') return aroundTheFloor(room);
  return straightAhead({
    width: Math.min(room.width, USUAL_SIDE),
    height: Math.min(room.height, USUAL_SIDE),
  });
}
