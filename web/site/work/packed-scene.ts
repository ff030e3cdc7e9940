import { type Recipe, recipes } from '../../lib/maze.js';
import type { Scene } from '../../lib/types.js';

/** A scene that survives structured cloning: a recipe is otherwise tied to its maze by identity. */
export type PackedScene = Scene & { recipe?: Recipe };

export const pack = (scene: Scene): PackedScene => ({ ...scene, recipe: recipes.get(scene.maze.costs) });

export function unpack({ recipe, ...scene }: PackedScene): Scene {
  if (recipe) recipes.set(scene.maze.costs, recipe);
  return scene;
}
