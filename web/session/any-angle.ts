// All that a session does differently for a search whose legs lie at any angle, as Theta*'s do.
import { isAnyAngle } from '../model/algorithms.js';
import type { Options } from '../model/types.js';
import type { StepEvent, Trace } from '../solver/trace/types.js';

/** The moves of the path along the grid that a search is set beside. */
export const comparableDiagonal = ({ algorithm, diagonal }: Options): Options['diagonal'] =>
  isAnyAngle(algorithm) ? 'no-corners' : diagonal;

/** Dijkstra keeps to the grid, so it knows no shortest path at any angle. */
export const dijkstraVouchesFor = ({ algorithm }: Options): boolean => !isAnyAngle(algorithm);

/** Whether a cell was offered a parent that it sees, in place of the cell just taken. */
export const comesBySight = (trace: Trace, { from }: StepEvent): boolean =>
  isAnyAngle(trace.options.algorithm) && from !== trace.closed(1)[0].node;
