import type { Size } from '../../model/cells.js';
import { roundZoom, type Zoom } from '../../model/scene/bookmark.js';
import type { Point } from '../../model/types.js';
import type { Area } from '../../solver/trace/types.js';
import { clamp } from '../paint/geometry.js';
import { Lens } from '../paint/lens.js';

const LARGEST_CELL = 128;
/** Below this cell size the ends are drawn larger than their cells, and need room at the edge. */
const SMALL_CELL = 16;
export const MARGIN = 9;

/** A maze in a viewport of device pixels, `unit` of them to a CSS pixel. */
export type Viewport = {
  maze: Size;
  viewport: Size;
  unit: number;
  /** What the rulers take from the left and the top. */
  gutter?: Point;
};

/** The part of the viewport that is left for the maze. */
function boundsOf({ viewport, gutter: { x, y } = { x: 0, y: 0 } }: Viewport): Area {
  return { x, y, width: Math.max(1, viewport.width - x), height: Math.max(1, viewport.height - y) };
}

/** The cell size, in device pixels, that shows the whole maze. */
function fittingCell(stage: Viewport): number {
  const { maze, unit } = stage;
  const { width, height } = boundsOf(stage);
  const within = (margin: number) =>
    Math.min((width - 2 * margin) / maze.width, (height - 2 * margin) / maze.height);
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

  lens(stage: Viewport): Lens {
    const { maze, unit } = stage;
    const bounds = boundsOf(stage);
    const { zoom, offset } = this.within(stage);
    const cell = fittingCell(stage) * zoom;
    const origin = {
      x: Math.round(bounds.x + bounds.width / 2 - (0.5 + offset.x) * maze.width * cell),
      y: Math.round(bounds.y + bounds.height / 2 - (0.5 + offset.y) * maze.height * cell),
    };
    return new Lens(maze, bounds, origin, cell, unit);
  }

  /** Zooms by `factor`, and carries what lay at the pixel `from` to `to`. True if anything moved. */
  move(stage: Viewport, from: Point, to: Point, factor = 1): boolean {
    const bounds = boundsOf(stage);
    const before = this.within(stage);
    const { zoom } = this.within(stage, before.zoom * factor);
    const shift = (axis: 'x' | 'y', side: 'width' | 'height') => {
      const middle = bounds[axis] + bounds[side] / 2;
      const pixels = (from[axis] - middle) / before.zoom - (to[axis] - middle) / zoom;
      return before.offset[axis] + pixels / (fittingCell(stage) * stage.maze[side]);
    };
    return this.set(
      zoom,
      this.within(stage, zoom, { x: shift('x', 'width'), y: shift('y', 'height') }).offset,
    );
  }

  fit(): void {
    this.set(1, { x: 0, y: 0 });
  }

  /** The pose in cells, which means the same on any screen. Undefined while the whole maze shows. */
  zoomOn({ width, height }: Size): Zoom | undefined {
    const { x, y } = this.offset;
    const zoom = roundZoom({ scale: this.zoom, x: (0.5 + x) * width, y: (0.5 + y) * height });
    return zoom.scale > 1 ? zoom : undefined;
  }

  show({ width, height }: Size, zoom: Zoom | undefined): void {
    if (zoom) this.set(zoom.scale, { x: zoom.x / width - 0.5, y: zoom.y / height - 0.5 });
    else this.fit();
  }

  /** The nearest pose that suits the stage, whose maze or viewport may have changed its size since. */
  private within(
    stage: Viewport,
    wanted = this.zoom,
    { x, y } = this.offset,
  ): { zoom: number; offset: Point } {
    const allowed = Math.min(wanted, (LARGEST_CELL * stage.unit) / fittingCell(stage));
    const zoom = allowed < 1 + 1e-9 ? 1 : allowed;
    // Exactly as far as zooming in on an edge would go, so the maze slides home as it zooms out.
    const reach = (1 - 1 / zoom) / 2;
    return { zoom, offset: { x: clamp(x, -reach, reach), y: clamp(y, -reach, reach) } };
  }

  private set(zoom: number, offset: Point): boolean {
    if (zoom === this.zoom && offset.x === this.offset.x && offset.y === this.offset.y) return false;
    this.zoom = zoom;
    this.offset = offset;
    for (const watcher of this.watchers) watcher();
    return true;
  }
}
