import type { AnyScene } from '../../model/graph.js';
import { type Recipe, recipeOf, withRecipe } from '../../model/maze.js';

/** A scene that survives structured cloning: that drops the recipe from its maze. */
export type PackedScene = AnyScene & { recipe?: Recipe };

export const pack = (scene: AnyScene): PackedScene =>
  'graph' in scene ? scene : { ...scene, recipe: recipeOf(scene.maze) };

export function unpack({ recipe, ...scene }: PackedScene): AnyScene {
  if ('maze' in scene) withRecipe(scene.maze.costs, recipe);
  return scene;
}
