import { samePoint } from '../../model/cells.js';
import type { Point } from '../../model/types.js';
import { contains, nearestCell } from '../paint/geometry.js';
import { beginCarry, beginStroke, endsOf, type Gesture, type Surface } from './surface.js';
import { KEY_DIRECTIONS, KEY_STRIDE, moveViewByKey } from './view-keys.js';

const LEAP_CELLS = 10;

/** The keyboard's cursor, which does all that a pointer does. It hears keys only while the canvas has focus. */
export class Keys {
  private at: Point | undefined;
  private shown = false;
  private edit: Gesture | undefined;

  constructor(
    private readonly surface: Surface,
    signal: AbortSignal,
  ) {
    const { canvas } = surface;
    const onKey = (event: KeyboardEvent) =>
      !event.defaultPrevented && this.press(event) && event.preventDefault();
    const onRelease = (event: KeyboardEvent) => event.key === 'Shift' && !this.carrying && this.finish();
    const onFocus = () => canvas.matches(':focus-visible') && this.moveTo(this.cell);
    canvas.addEventListener('keydown', onKey, { signal });
    canvas.addEventListener('keyup', onRelease, { signal });
    canvas.addEventListener('focus', onFocus, { signal });
    canvas.addEventListener('blur', () => this.hide(), { signal });
    canvas.addEventListener('pointerdown', () => this.hide(), { signal, capture: true });
  }

  /** Undefined while the keyboard is not in use. */
  get cursor(): Point | undefined {
    return this.shown ? this.cell : undefined;
  }

  get carrying(): boolean {
    return this.edit?.end !== undefined;
  }

  private finish(cancelled = false): boolean {
    const { edit } = this;
    this.edit = undefined;
    return edit?.finish(cancelled) ?? false;
  }

  /** Where the cursor is or would appear: where it was left, else the start, else the middle of the lens. */
  private get cell(): Point {
    const { maze, lens } = this.surface;
    const { area } = lens;
    const known = this.at ?? maze.start;
    if (known && (this.edit || contains(area, known))) return nearestCell(maze, known);
    return nearestCell(maze, { x: area.x + area.width / 2, y: area.y + area.height / 2 });
  }

  private hide(): void {
    this.finish();
    if (!this.shown) return;
    this.shown = false;
    this.surface.listener.hover?.(undefined);
    this.surface.redraw();
  }

  private moveTo(cell: Point): void {
    const { surface } = this;
    this.at = cell;
    this.shown = true;
    this.edit?.extend([cell]);
    surface.reveal(cell);
    surface.redraw();
    surface.listener.hover?.(cell);
    surface.listener.cursor?.(cell, this.edit?.end);
  }

  /** True if the key was the board's. */
  private press(event: KeyboardEvent): boolean {
    const { surface } = this;
    if (moveViewByKey(surface, event, this.cursor && surface.lens.centre(this.cell))) return true;
    if (event.ctrlKey || event.metaKey) return false;
    const direction = KEY_DIRECTIONS[event.key];
    if (direction) return this.step(direction, event);
    if (event.altKey) return false;
    switch (event.key.toLowerCase()) {
      case 'enter':
        return this.enter({ again: event.repeat });
      case 'delete':
      case 'backspace':
        return this.dab(true);
      case 'escape':
        return this.cancel();
      case 's':
        return this.jump(surface.maze.start);
      case 'g': {
        const { goals } = surface.maze;
        const current = goals.findIndex((goal) => samePoint(goal, this.cell));
        return this.jump(goals[(current + 1) % goals.length]);
      }
      default:
        return false;
    }
  }

  private step({ x, y }: Point, event: KeyboardEvent): boolean {
    const { surface, cell } = this;
    if (!this.carrying) {
      if (event.shiftKey && surface.abilities.draw) this.edit ??= beginStroke(surface, cell, false);
      else this.finish();
    }
    const leap = event.altKey || event.key.startsWith('Page');
    const cells = leap ? Math.max(LEAP_CELLS, Math.round(KEY_STRIDE / surface.lens.detail)) : 1;
    this.moveTo(nearestCell(surface.maze, { x: cell.x + x * cells, y: cell.y + y * cells }));
    return true;
  }

  private jump(cell: Point | undefined): boolean {
    if (!cell || this.edit) return false;
    this.moveTo(cell);
    return true;
  }

  private enter(how: { again: boolean }): boolean {
    const { surface, cell } = this;
    const under = endsOf(surface.maze).find((end) => samePoint(end.cell, cell));
    if (this.edit) {
      // Putting an end straight down again is a tap on it, as it is with a pointer.
      if (!this.finish()) surface.listener.tap?.(cell, how);
    } else if (under && surface.abilities.moveEnds) this.edit = beginCarry(surface, under.end, cell);
    else if (this.dab(false)) return true;
    else surface.listener.tap?.(cell, how);
    this.moveTo(cell);
    return true;
  }

  /** A stroke of one cell. */
  private dab(erase: boolean): boolean {
    const { surface, cell } = this;
    if (!surface.abilities.draw) return false;
    this.finish();
    beginStroke(surface, cell, erase).finish(false);
    this.moveTo(cell);
    return true;
  }

  private cancel(): boolean {
    if (!this.edit) return false;
    const { cell } = this;
    this.finish(true);
    this.moveTo(cell);
    return true;
  }
}
