import { samePoint } from '../../model/cells.js';
import type { Point } from '../../model/types.js';
import { LEAST_RADIUS } from '../draw/markers.js';
import { between, clamp, contains, distance } from '../paint/geometry.js';
import type { End } from '../types.js';
import { beginCarry, beginStroke, endsOf, type Gesture, type Surface, takesFinger } from './surface.js';

/** How far a press may stray, in CSS pixels, and still be a tap. */
const SLOP = { mouse: 3, finger: 8 };
const FINGER_REACH = 14;
const LONG_PRESS_MS = 450;
/** Browsers count a mouse's clicks, by the user's own setting, but not a finger's until it is too late. */
const DOUBLE_TAP_MS = 350;
const BUTTON = { main: 0, middle: 1, right: 2, eraser: 5 };

type Press = {
  from: Point;
  finger: boolean;
  button: number;
  intent: 'draw' | 'pan' | { end: End; cell: Point };
  /** Past the slop, or one of two fingers: no longer a tap. */
  dragging: boolean;
  /** A finger has rested on its cell, to ask about it: it points, as a mouse does, and draws nothing. */
  held?: boolean;
  /** It follows another so soon that the two are a double click. */
  soon?: boolean;
  edit?: Gesture;
};

/** Turns mouse, pen, touch and wheel input into edits and moves of the lens. */
export class Pointers {
  private readonly down = new Map<number, Point>();
  private press: Press | undefined;
  private hovered: Point | undefined;
  private tapped: { cell: Point; time: number } | undefined;

  constructor(
    private readonly surface: Surface,
    signal: AbortSignal,
  ) {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      handle: (event: HTMLElementEventMap[Type]) => void,
    ) => surface.canvas.addEventListener(type, handle, { signal, passive: false });
    on('pointerdown', (event) => this.begin(event));
    on('mousedown', ({ detail }) => {
      if (this.press && detail > 1) this.press.soon = true;
    });
    on('pointermove', (event) => this.follow(event));
    on('pointerup', (event) => this.release(event, false));
    on('pointercancel', (event) => this.release(event, true));
    on('lostpointercapture', (event) => this.release(event, true));
    on('pointerleave', ({ pointerType }) => pointerType === 'touch' || this.hover(undefined));
    on('wheel', (event) => this.wheel(event));
    on('touchstart', (event) => this.keepTouch(event));
    on('touchmove', (event) => this.keepTouch(event));
    on('contextmenu', (event) => {
      if (surface.abilities.draw || this.press?.finger) event.preventDefault();
    });
    on('keydown', (event) => {
      if (event.key !== 'Escape' || !this.press?.edit) return;
      event.preventDefault();
      this.abandon();
    });
  }

  /** Takes back the edit under way, and ignores the rest of its drag. */
  private abandon(): void {
    const edit = this.press?.edit;
    this.press = undefined;
    edit?.finish(true);
  }

  private pixelOf(
    { clientX, clientY }: MouseEvent,
    box = this.surface.canvas.getBoundingClientRect(),
  ): Point {
    const { width, height } = this.surface.canvas;
    return { x: ((clientX - box.left) * width) / box.width, y: ((clientY - box.top) * height) / box.height };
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

  private begin(event: PointerEvent): void {
    const { canvas, abilities } = this.surface;
    const { button, pointerType } = event;
    const erasing = abilities.draw && (button === BUTTON.right || button === BUTTON.eraser);
    if (button !== BUTTON.main && button !== BUTTON.middle && !erasing) return;
    // A palm that lands while a pen or mouse is drawing is no pinch.
    if (this.down.size > 1 || (this.press && !(this.press.finger && pointerType === 'touch'))) return;
    if (button === BUTTON.middle) event.preventDefault();
    const from = this.pixelOf(event);
    const finger = pointerType === 'touch' || (pointerType === 'pen' && !takesFinger(abilities));
    canvas.setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, from);
    if (this.down.size === 2) {
      this.abandon();
      this.press = { from, finger, button, intent: 'pan', dragging: true };
      return;
    }
    const end = button === BUTTON.main ? this.endAt(from, finger) : undefined;
    const intent =
      end ?? (abilities.draw && button !== BUTTON.middle && !this.isOnRuler(from) ? 'draw' : 'pan');
    const soon =
      pointerType !== 'mouse' && event.timeStamp - (this.tapped?.time ?? -Infinity) < DOUBLE_TAP_MS;
    this.press = { from, finger, button, intent, dragging: false, soon };
    // A finger waits: it may yet turn out to be a pinch or a scroll.
    if (finger) this.awaitLongPress(this.press);
    else if (intent === 'draw') this.startDrag(this.press);
  }

  /** What a long press points at stays so when the finger lifts off it, until the next touch. */
  private awaitLongPress(press: Press): void {
    this.report(undefined);
    setTimeout(() => {
      if (this.press !== press || press.dragging) return;
      press.held = true;
      this.hover(press.from);
    }, LONG_PRESS_MS);
  }

  private startDrag(press: Press): void {
    const { surface } = this;
    press.dragging = true;
    if (press.intent === 'draw') {
      press.edit = beginStroke(surface, surface.lens.cellAt(press.from), press.button !== BUTTON.main);
    } else if (press.intent !== 'pan') {
      press.edit = beginCarry(surface, press.intent.end, press.intent.cell);
    }
    if (press.intent !== 'draw') surface.canvas.style.cursor = 'grabbing';
  }

  private isDrag({ from, finger, intent }: Press, to: Point): boolean {
    const { lens, abilities } = this.surface;
    if (distance(from, to) < (finger ? SLOP.finger : SLOP.mouse) * lens.unit) return false;
    const pageMayScroll = finger && !takesFinger(abilities) && typeof intent === 'string';
    return !pageMayScroll || Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  }

  private follow(event: PointerEvent): void {
    const { surface, press } = this;
    const box = surface.canvas.getBoundingClientRect();
    const to = this.pixelOf(event, box);
    const from = this.down.get(event.pointerId);
    if (!from || !press) {
      if (!press && event.pointerType !== 'touch') this.hover(to);
      return;
    }
    if (press.held && press.intent === 'draw') {
      this.hover(to);
      return;
    }
    if (!press.dragging) {
      if (!this.isDrag(press, to)) return;
      this.startDrag(press);
    }
    this.down.set(event.pointerId, to);
    const other = [...this.down.values()].find((pixel) => pixel !== to);
    if (other) {
      const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
      surface.move(between(from, other, 0.5), between(to, other, 0.5), factor);
    } else if (press.edit) {
      // Browsers report a move once a frame; the ones between keep a fast curve round. Not on plain http.
      const moves = [...(event.getCoalescedEvents?.() ?? []), event];
      const { lens } = surface;
      press.edit.extend(moves.map((move) => lens.cellAt(this.pixelOf(move, box))));
      this.report(undefined);
    } else {
      surface.move(from, to);
    }
  }

  private release(event: PointerEvent, cancelled: boolean): void {
    if (!this.down.delete(event.pointerId) || this.down.size > 0) return;
    const { surface, press } = this;
    this.press = undefined;
    if (press && !press.dragging && !press.held && !cancelled && press.button !== BUTTON.middle) {
      const cell = typeof press.intent === 'string' ? surface.lens.cellAt(press.from) : press.intent.cell;
      if (press.intent === 'draw') this.startDrag(press);
      else if (contains(surface.maze, cell) && !this.isOnRuler(press.from)) this.tap(cell, press, event);
    }
    press?.edit?.finish(cancelled);
    if (event.pointerType !== 'touch' && !cancelled) this.hover(this.pixelOf(event));
  }

  private tap(cell: Point, { soon = false }: Press, { timeStamp }: Event): void {
    const again = soon && samePoint(cell, this.tapped?.cell);
    this.tapped = { cell, time: timeStamp };
    this.surface.listener.tap?.(cell, { again });
  }

  private hover(pixel: Point | undefined): void {
    const { canvas, lens, maze, abilities } = this.surface;
    const cell = pixel && !this.isOnRuler(pixel) ? lens.cellAt(pixel) : undefined;
    const inside = cell !== undefined && contains(maze, cell);
    const pannable = lens.area.width < maze.width || lens.area.height < maze.height;
    if (pixel && this.endAt(pixel, false)) canvas.style.cursor = 'grab';
    else if (inside && abilities.draw) canvas.style.cursor = 'crosshair';
    else canvas.style.cursor = inside && pannable ? 'move' : '';
    this.report(inside ? cell : undefined);
  }

  private report(cell: Point | undefined): void {
    if (samePoint(cell, this.hovered)) return;
    this.hovered = cell;
    this.surface.listener.hover?.(cell);
  }

  private wheel(event: WheelEvent): void {
    // A trackpad's pinch arrives as the wheel with Ctrl, in much smaller steps.
    const pinch = event.ctrlKey || event.metaKey;
    const { surface } = this;
    if (!pinch && !surface.abilities.ownsScrolling) return;
    const at = this.pixelOf(event);
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
    const [dx, dy] = [event.deltaX * pixels, event.deltaY * pixels];
    const moved =
      Math.abs(dx) > Math.abs(dy)
        ? surface.move(at, { x: at.x - dx * surface.lens.unit, y: at.y })
        : surface.move(at, at, 2 ** clamp(-dy / (pinch ? 70 : 240), -0.5, 0.5));
    // With the whole maze in view, scrolling down is the page's again.
    if (moved || pinch || dy < 0) event.preventDefault();
  }

  /** Pinches and drags of an end are the board's even where the page has the scrolling. */
  private keepTouch(event: TouchEvent): void {
    const ours = this.down.size > 1 || typeof this.press?.intent === 'object';
    if (ours && event.cancelable) event.preventDefault();
  }
}
