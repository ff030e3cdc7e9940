import { type Recipe, recipeOf, withRecipe } from '../../model/maze.js';
import type { Scene } from '../../model/types.js';

/** A scene that survives structured cloning: that drops the recipe from its maze. */
export type PackedScene = Scene & { recipe?: Recipe };

export const pack = (scene: Scene): PackedScene => ({ ...scene, recipe: recipeOf(scene.maze) });

export function unpack({ recipe, ...scene }: PackedScene): Scene {
  withRecipe(scene.maze.costs, recipe);
  return scene;
}
