import { samePoint } from '../../model/cells.js';
import type { Maze, Point } from '../../model/types.js';
import { cellsBetween, contains, nearestCell } from '../paint/geometry.js';
import type { Lens } from '../paint/lens.js';
import type { Abilities, BoardListener, End } from '../types.js';

/** What pointer and keyboard input need of any board. Pixels are the lens's. */
export interface Movable {
  readonly canvas: HTMLCanvasElement;
  readonly abilities: Abilities;
  readonly lens: Lens;
  /** Zooms by `factor`, and carries what lay at `from` to `to`. True if anything moved. */
  move(from: Point, to: Point, factor?: number): boolean;
  zoomBy(factor: number, about?: Point): void;
  fit(): void;
  redraw(): void;
}

/** And of one that has drawn a maze. */
export interface Surface extends Movable {
  readonly listener: BoardListener;
  readonly maze: Maze;
  reveal(cell: Point): void;
}

/** Whether a finger never scrolls the page. */
export const takesFinger = ({ ownsScrolling, ownsTouch = false }: Abilities): boolean =>
  ownsScrolling || ownsTouch;

export function endsOf({ start, goals }: Maze): { end: End; cell: Point }[] {
  const ends = goals.map((cell, end): { end: End; cell: Point } => ({ end, cell }));
  return start ? [{ end: 'start', cell: start }, ...ends] : ends;
}

/** A change to the maze that follows the pointer or the keyboard cursor from cell to cell. */
export interface Gesture {
  /** The end being carried, if that is the edit. */
  readonly end?: End;
  extend(cells: readonly Point[]): void;
  /** False if there turned out to be no edit. */
  finish(cancelled: boolean): boolean;
}

/** A stroke may leave the maze and come back; only its cells inside are reported. */
export function beginStroke(surface: Surface, from: Point, erase: boolean): Gesture {
  let last = from;
  let first = true;
  const report = (crossed: Point[]) => {
    const cells = crossed.filter((cell) => contains(surface.maze, cell));
    if (cells.length === 0) return;
    const how = { first, erase };
    first = false;
    surface.listener.stroke?.(cells, how);
  };
  report([from]);
  return {
    extend(cells) {
      report(cells.flatMap((cell, i) => cellsBetween(cells[i - 1] ?? last, cell)));
      last = cells.at(-1) ?? last;
    },
    finish(cancelled) {
      if (!first) surface.listener.finish?.(cancelled);
      return !first;
    },
  };
}

export function beginCarry(surface: Surface, end: End, from: Point): Gesture {
  let last = from;
  let moved = false;
  return {
    end,
    extend(cells) {
      const to = nearestCell(surface.maze, cells.at(-1) ?? last);
      if (samePoint(to, last)) return;
      last = to;
      moved = true;
      surface.listener.moveEnd?.(end, to);
    },
    finish(cancelled) {
      if (moved) surface.listener.finish?.(cancelled);
      return moved;
    },
  };
}
