import type { Point } from '../lib/types.js';
import { clamp, type Size } from './geometry.js';
import { Lens } from './lens.js';

const LARGEST_CELL = 128;
/** Below this cell size the ends are drawn larger than their cells, and need room at the edge. */
const SMALL_CELL = 16;
const MARGIN = 9;

/** A maze in a viewport of device pixels, `unit` of them to a CSS pixel. */
export type Stage = { maze: Size; viewport: Size; unit: number };

/** The cell size, in device pixels, that shows the whole maze. */
function fittingCell({ maze, viewport, unit }: Stage): number {
  const within = (margin: number) =>
    Math.min((viewport.width - 2 * margin) / maze.width, (viewport.height - 2 * margin) / maze.height);
  const exact = within(within(0) < SMALL_CELL * unit ? MARGIN * unit : 0);
  const cell = clamp(exact, 1e-3, LARGEST_CELL * unit);
  // Whole pixels make every cell alike, which is worth a little room.
  return Math.floor(cell) > 0.94 * cell ? Math.floor(cell) : cell;
}

/** Pan and zoom. Boards that share a camera move together. */
export class Camera {
  /** 1 shows the whole maze. */
  private zoom = 1;
  /** From the middle of the maze to the middle of the lens, as a share of the maze's sides. */
  private offset: Point = { x: 0, y: 0 };
  readonly watchers = new Set<() => void>();

  lens(stage: Stage): Lens {
    const { maze, viewport, unit } = stage;
    const cell = fittingCell(stage) * this.zoom;
    const origin = {
      x: Math.round(viewport.width / 2 - (0.5 + this.offset.x) * maze.width * cell),
      y: Math.round(viewport.height / 2 - (0.5 + this.offset.y) * maze.height * cell),
    };
    return new Lens(maze, { x: 0, y: 0, ...viewport }, origin, cell, unit);
  }

  /** Zooms by `factor`, and carries what lay at the pixel `from` to `to`. True if anything moved. */
  move(stage: Stage, from: Point, to: Point, factor = 1): boolean {
    const { maze, viewport, unit } = stage;
    const fit = fittingCell(stage);
    const wanted = clamp(this.zoom * factor, 1, (LARGEST_CELL * unit) / fit);
    const zoom = wanted < 1 + 1e-9 ? 1 : wanted;
    // Exactly as far as zooming in on an edge would go, so the maze slides home as it zooms out.
    const reach = (1 - 1 / zoom) / 2;
    const shift = (axis: 'x' | 'y', side: 'width' | 'height') => {
      const middle = viewport[side] / 2;
      const pixels = (from[axis] - middle) / this.zoom - (to[axis] - middle) / zoom;
      return clamp(this.offset[axis] + pixels / (fit * maze[side]), -reach, reach);
    };
    return this.set(zoom, { x: shift('x', 'width'), y: shift('y', 'height') });
  }

  fit(): void {
    this.set(1, { x: 0, y: 0 });
  }

  private set(zoom: number, offset: Point): boolean {
    if (zoom === this.zoom && offset.x === this.offset.x && offset.y === this.offset.y) return false;
    this.zoom = zoom;
    this.offset = offset;
    for (const watcher of this.watchers) watcher();
    return true;
  }
}
