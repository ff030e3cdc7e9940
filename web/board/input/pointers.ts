import type { Point } from '../../model/types.js';
import { between, clamp, distance } from '../paint/geometry.js';
import { type Movable, takesFinger } from './surface.js';

/** How far a press may stray, in CSS pixels, and still be a tap. */
const SLOP = { mouse: 3, finger: 8 };
const LONG_PRESS_MS = 450;
/** Browsers count a mouse's clicks, by the user's own setting, but not a finger's until it is too late. */
const DOUBLE_TAP_MS = 350;
const BUTTON = { main: 0, middle: 1, right: 2, eraser: 5 };

/** An edit that follows the pointer from pixel to pixel. */
export type Drag = { extend(pixels: Point[]): void; finish(cancelled: boolean): void };

/** What a press has taken hold of. With nothing to `drag`, dragging pans. */
export type Grip = {
  /** A `draw` starts with the press itself; a `carry` only once it moves, and then the page never scrolls. */
  drag?: { kind: 'draw' | 'carry'; begin(): Drag };
  /** `target` tells a double click from clicks on two things. */
  tap?: { target: string; make(how: { again: boolean }): void };
};

/** What lies under the pointer, on one kind of ground. */
export interface Targets {
  grip(pixel: Point, how: { finger: boolean; erase: boolean }): Grip;
  /** Returns the CSS cursor. */
  hover(pixel: Point | undefined): string;
}

type Press = Grip & {
  from: Point;
  finger: boolean;
  /** Past the slop, or one of two fingers: no longer a tap. */
  dragging: boolean;
  /** A finger has rested on its cell, to ask about it: it points, as a mouse does, and draws nothing. */
  held?: boolean;
  /** It follows another so soon that the two are a double click. */
  soon?: boolean;
  edit?: Drag;
};

/** Turns mouse, pen, touch and wheel input into edits and moves of the lens. */
export class Pointers {
  private readonly down = new Map<number, Point>();
  private press: Press | undefined;
  private tapped: { target: string; time: number } | undefined;

  constructor(
    private readonly surface: Movable,
    private readonly targets: Targets,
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
      this.press = { from, finger, dragging: true };
      return;
    }
    const grip = button === BUTTON.middle ? {} : this.targets.grip(from, { finger, erase: erasing });
    const soon =
      pointerType !== 'mouse' && event.timeStamp - (this.tapped?.time ?? -Infinity) < DOUBLE_TAP_MS;
    this.press = { ...grip, from, finger, dragging: false, soon };
    // A finger waits: it may yet turn out to be a pinch or a scroll.
    if (finger) this.awaitLongPress(this.press);
    else if (this.press.drag?.kind === 'draw') this.startDrag(this.press);
  }

  /** What a long press points at stays so when the finger lifts off it, until the next touch. */
  private awaitLongPress(press: Press): void {
    this.targets.hover(undefined);
    setTimeout(() => {
      if (this.press !== press || press.dragging) return;
      press.held = true;
      this.hover(press.from);
    }, LONG_PRESS_MS);
  }

  private startDrag(press: Press): void {
    press.dragging = true;
    press.edit = press.drag?.begin();
    if (press.drag?.kind !== 'draw') this.surface.canvas.style.cursor = 'grabbing';
  }

  private isDrag({ from, finger, drag }: Press, to: Point): boolean {
    const { lens, abilities } = this.surface;
    if (distance(from, to) < (finger ? SLOP.finger : SLOP.mouse) * lens.unit) return false;
    const pageMayScroll = finger && !takesFinger(abilities) && drag?.kind !== 'carry';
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
    if (press.held && press.drag?.kind === 'draw') {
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
      press.edit.extend(moves.map((move) => this.pixelOf(move, box)));
      this.targets.hover(undefined);
    } else {
      surface.move(from, to);
    }
  }

  private release(event: PointerEvent, cancelled: boolean): void {
    if (!this.down.delete(event.pointerId) || this.down.size > 0) return;
    const { press } = this;
    this.press = undefined;
    if (press && !press.dragging && !press.held && !cancelled) {
      if (press.drag?.kind === 'draw') this.startDrag(press);
      else this.tap(press, event);
    }
    press?.edit?.finish(cancelled);
    if (event.pointerType !== 'touch' && !cancelled) this.hover(this.pixelOf(event));
  }

  private tap({ tap, soon = false }: Press, { timeStamp }: Event): void {
    if (!tap) return;
    const again = soon && tap.target === this.tapped?.target;
    this.tapped = { target: tap.target, time: timeStamp };
    tap.make({ again });
  }

  private hover(pixel: Point | undefined): void {
    this.surface.canvas.style.cursor = this.targets.hover(pixel);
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

  /** Pinches and drags of an end or a node are the board's even where the page has the scrolling. */
  private keepTouch(event: TouchEvent): void {
    const ours = this.down.size > 1 || this.press?.drag?.kind === 'carry';
    if (ours && event.cancelable) event.preventDefault();
  }
}
