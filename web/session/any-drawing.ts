import { type AnyScene, copyGraph } from '../model/graph.js';
import { copyMaze } from '../model/maze.js';
import { Drawing } from './drawing.js';
import { GraphDrawing } from './graph-drawing.js';

/** Tell the two apart by `kind`. */
export type AnyDrawing = Drawing | GraphDrawing;

export type TraceOf<Drawn extends AnyDrawing> = ReturnType<Drawn['search']>;
export type ResultOf<Drawn extends AnyDrawing> = NonNullable<TraceOf<Drawn>['result']>;

/** A new drawing, of a copy of the scene's maze or graph. */
export const drawingOf = (scene: AnyScene): AnyDrawing =>
  'graph' in scene ? new GraphDrawing(copyGraph(scene.graph)) : new Drawing(copyMaze(scene.maze));
