// A large maze's address takes a while to make. Meanwhile an amendment says what has changed since the last one.
import { copyMaze } from '../../model/maze.js';
import type { Maze, Scene } from '../../model/types.js';

/** More than any hand draws before the address catches up. */
const MOST_CELLS = 20_000;

/** A scene in which `cells`, the new costs by index, stand in for all the costs. */
export type Amendment = Omit<Scene, 'maze'> & { maze: Omit<Maze, 'costs'>; cells: Record<number, number> };

const sameSize = (one: Amendment['maze'], other: Amendment['maze']) =>
  one.width === other.width && one.height === other.height;

/**
 * What leads from `before` to the scene, on top of the amendment that led to `before`. A cell that was changed
 * back stays in it, since the storage may hold any of the mazes between. Undefined if too much has changed.
 */
export function amendmentTo(scene: Scene, before: Maze, earlier?: Amendment): Amendment | undefined {
  const { costs, ...maze } = scene.maze;
  if (!sameSize(maze, before)) return undefined;
  const cells = { ...earlier?.cells };
  let room = MOST_CELLS - Object.keys(cells).length;
  for (let index = 0; costs !== before.costs && index < costs.length; index++) {
    if (costs[index] === before.costs[index]) continue;
    if (room-- <= 0) return undefined;
    cells[index] = costs[index];
  }
  return { ...scene, maze, cells };
}

export function amended(scene: Scene, amendment: Amendment | undefined): Scene {
  if (!amendment || !sameSize(scene.maze, amendment.maze)) return scene;
  const { cells, maze, ...settings } = amendment;
  const { costs } = copyMaze(scene.maze);
  for (const [index, cost] of Object.entries(cells)) costs[Number(index)] = cost;
  return { ...settings, maze: { ...maze, costs } };
}
