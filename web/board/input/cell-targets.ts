import { samePoint } from '../../model/cells.js';
import type { Point } from '../../model/types.js';
import { LEAST_RADIUS } from '../draw/markers.js';
import { contains, distance } from '../paint/geometry.js';
import type { End } from '../types.js';
import type { Drag, Grip, Targets } from './pointers.js';
import { beginCarry, beginStroke, endsOf, type Gesture, type Surface } from './surface.js';

const FINGER_REACH = 14;

/** A maze's cells and ends, as a pointer finds them. */
export class CellTargets implements Targets {
  private hovered: Point | undefined;

  constructor(private readonly surface: Surface) {}

  grip(pixel: Point, { finger, erase }: { finger: boolean; erase: boolean }): Grip {
    const { surface } = this;
    if (this.isOnRuler(pixel)) return {};
    const held = erase ? undefined : this.endAt(pixel, finger);
    const cell = held?.cell ?? surface.lens.cellAt(pixel);
    const tap = {
      target: `${cell.x} ${cell.y}`,
      make: (how: { again: boolean }) => surface.listener.tap?.(cell, how),
    };
    if (held)
      return {
        tap,
        drag: { kind: 'carry', begin: () => this.inPixels(beginCarry(surface, held.end, cell)) },
      };
    if (surface.abilities.draw)
      return { drag: { kind: 'draw', begin: () => this.inPixels(beginStroke(surface, cell, erase)) } };
    return contains(surface.maze, cell) ? { tap } : {};
  }

  hover(pixel: Point | undefined): string {
    const { lens, maze, abilities, listener } = this.surface;
    const under = pixel && !this.isOnRuler(pixel) ? lens.cellAt(pixel) : undefined;
    const cell = under && contains(maze, under) ? under : undefined;
    if (!samePoint(cell, this.hovered)) {
      this.hovered = cell;
      listener.hover?.(cell);
    }
    if (pixel && this.endAt(pixel, false)) return 'grab';
    if (cell && abilities.draw) return 'crosshair';
    return cell && (lens.area.width < maze.width || lens.area.height < maze.height) ? 'move' : '';
  }

  private inPixels(gesture: Gesture): Drag {
    const extend = (pixels: Point[]) => {
      const { lens } = this.surface;
      gesture.extend(pixels.map((pixel) => lens.cellAt(pixel)));
    };
    return { extend, finish: gesture.finish };
  }

  /** The rulers may hide cells, which must not be drawn on unseen. */
  private isOnRuler(pixel: Point): boolean {
    return !contains(this.surface.lens.bounds, pixel);
  }

  private endAt(pixel: Point, finger: boolean): { end: End; cell: Point } | undefined {
    const { lens, maze, abilities } = this.surface;
    if (!abilities.moveEnds || this.isOnRuler(pixel)) return undefined;
    const ends = endsOf(maze);
    const reach = (finger ? FINGER_REACH : LEAST_RADIUS + 1) * lens.unit;
    const away = ({ cell }: { cell: Point }) => distance(lens.centre(cell), pixel);
    const under = lens.cellAt(pixel);
    return (
      ends.find(({ cell }) => samePoint(cell, under)) ??
      ends.filter((end) => away(end) <= reach).sort((a, b) => away(a) - away(b))[0]
    );
  }
}
