// A large maze's address takes a while to make. Meanwhile an amendment says what has changed since the last one.
import { type AnyScene, type Graph, isGraph } from '../../model/graph.js';
import { copyMaze } from '../../model/maze.js';
import type { Maze, Scene } from '../../model/types.js';
import type { Content } from './content.js';

/** More than any hand draws before the address catches up. */
const MOST_CELLS = 20_000;

/** A scene in which `cells`, the new costs by index, stand in for all the costs. */
type MazeAmendment = Omit<Scene, 'maze'> & { maze: Omit<Maze, 'costs'>; cells: Record<number, number> };
/** The graph is left out until it changes. Only one that the board can show is edited, so it is small. */
type GraphAmendment = Omit<Scene, 'maze'> & { graph?: Graph };
export type Amendment = MazeAmendment | GraphAmendment;

const sameSize = (one: MazeAmendment['maze'], other: MazeAmendment['maze']) =>
  one.width === other.width && one.height === other.height;

/**
 * What leads from `before` to the scene, on top of the amendment that led to `before`. A cell that was changed
 * back stays in it, since the storage may hold any of the mazes between. Undefined if too much has changed.
 */
export function amendmentTo(scene: AnyScene, before: Content, earlier?: Amendment): Amendment | undefined {
  if ('graph' in scene) {
    const { graph, ...settings } = scene;
    return graph === before && !(earlier && 'graph' in earlier) ? settings : scene;
  }
  const { costs, ...maze } = scene.maze;
  if (isGraph(before) || !sameSize(maze, before)) return undefined;
  const cells = { ...(earlier && 'cells' in earlier && earlier.cells) };
  let room = MOST_CELLS - Object.keys(cells).length;
  for (let index = 0; costs !== before.costs && index < costs.length; index++) {
    if (costs[index] === before.costs[index]) continue;
    if (room-- <= 0) return undefined;
    cells[index] = costs[index];
  }
  return { ...scene, maze, cells };
}

export function amended(scene: AnyScene, amendment: Amendment | undefined): AnyScene {
  if (!amendment) return scene;
  if (!('cells' in amendment)) return 'graph' in scene ? { graph: scene.graph, ...amendment } : scene;
  if ('graph' in scene || !sameSize(scene.maze, amendment.maze)) return scene;
  const { cells, maze, ...settings } = amendment;
  const { costs } = copyMaze(scene.maze);
  for (const [index, cost] of Object.entries(cells)) costs[Number(index)] = cost;
  return { ...settings, maze: { ...maze, costs } };
}
