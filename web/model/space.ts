import type { Coordinates } from './scene/view.js';
import type { Point } from './types.js';

/** A state that a search can be in: a cell, a town, a position in a puzzle. Only its space can read it. */
export type NodeId = number & { readonly isNode: true };

/** What is said and shown of a space's nodes. Their moves and estimates are the core's. */
export interface Space {
  nameOf(node: NodeId, coordinates: Coordinates): string;
  /** Where it is drawn. A node need not be a place. */
  placeOf(node: NodeId): Point | undefined;
}
