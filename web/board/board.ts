import type { Size } from '../model/cells.js';
import type { Maze, Point } from '../model/types.js';
import { drawCursor } from './draw/markers.js';
import { gutterOf } from './draw/rulers.js';
import { Camera, type Viewport } from './input/camera.js';
import { Keys } from './input/keys.js';
import { Pointers } from './input/pointers.js';
import { type Surface, takesFinger } from './input/surface.js';
import { CanvasPainter } from './paint/canvas-painter.js';
import { clamp } from './paint/geometry.js';
import type { Lens } from './paint/lens.js';
import { Picture } from './picture.js';
import type { Abilities, BoardListener, Frame } from './types.js';

/** iOS draws nothing on a larger canvas. */
const MOST_PIXELS = 16_000_000;
const NO_MAZE: Maze = { width: 1, height: 1, costs: new Uint8Array(1), goals: [] };

/** A maze on a canvas whose size is set by CSS. It draws when asked or moved, and otherwise does nothing. */
export class Board implements Surface {
  private frame: Frame | undefined;
  private picture = new Picture();
  private size: Size = { width: 0, height: 0 };
  private allowed: Abilities = { draw: false, moveEnds: false, ownsScrolling: false };
  private request = 0;
  /** How much a transform enlarges the canvas, as on a slide; undefined until it is next measured. */
  private magnified: number | undefined;
  private readonly painter: CanvasPainter;
  private readonly keys: Keys;
  private readonly lifetime = new AbortController();
  private readonly resizes = new ResizeObserver(([{ contentRect }]) => {
    this.size = { width: contentRect.width, height: contentRect.height };
    this.magnified = undefined;
    // At once, or the old picture would show stretched for a frame.
    this.paint();
    this.listener.view?.();
  });
  private readonly onLensMoved = () => {
    this.redraw();
    this.listener.view?.();
  };

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly listener: BoardListener = {},
    private readonly camera = new Camera(),
  ) {
    const { signal } = this.lifetime;
    this.painter = new CanvasPainter(canvas);
    new Pointers(this, signal);
    this.keys = new Keys(this, signal);
    this.abilities = this.allowed;
    for (const name of ['user-select', '-webkit-user-select']) canvas.style.setProperty(name, 'none');
    canvas.addEventListener('contextrestored', () => this.startAfresh(), { signal });
    const remeasure = () => {
      this.magnified = undefined;
      this.redraw();
    };
    addEventListener('resize', remeasure, { signal });
    camera.watchers.add(this.onLensMoved);
    this.resizes.observe(canvas);
    this.watchDensity();
  }

  get abilities(): Abilities {
    return this.allowed;
  }

  set abilities(abilities: Abilities) {
    this.allowed = abilities;
    this.canvas.style.touchAction = takesFinger(abilities) ? 'none' : 'pan-y';
  }

  get maze(): Maze {
    return this.frame?.maze ?? NO_MAZE;
  }

  get lens(): Lens {
    return this.camera.lens(this.stage);
  }

  /** Draws now, and keeps the frame to draw again when the lens moves. */
  draw(frame: Frame): void {
    this.frame = frame;
    this.paint();
  }

  /** Draws again before the next frame. */
  redraw(): void {
    this.request ||= requestAnimationFrame(() => this.paint());
  }

  move(from: Point, to: Point, factor?: number): boolean {
    return this.camera.move(this.stage, from, to, factor);
  }

  zoomBy(factor: number, about?: Point): void {
    const { x, y, width, height } = this.lens.bounds;
    const pivot = about ?? { x: x + width / 2, y: y + height / 2 };
    this.move(pivot, pivot, factor);
  }

  fit(): void {
    this.camera.fit();
  }

  /** Pans just far enough to show a cell and its neighbours. */
  reveal(cell: Point): void {
    const { lens } = this;
    const at = lens.centre(cell);
    const { x, y, width, height } = lens.bounds;
    const within = (value: number, start: number, side: number) => {
      const margin = Math.min(lens.length(1.5, 24), side / 2);
      return clamp(value, start + margin, start + side - margin);
    };
    this.move(at, { x: within(at.x, x, width), y: within(at.y, y, height) });
  }

  dispose(): void {
    this.lifetime.abort();
    this.resizes.disconnect();
    this.camera.watchers.delete(this.onLensMoved);
    cancelAnimationFrame(this.request);
    this.painter.dispose();
    this.frame = undefined;
    this.picture = new Picture();
  }

  private get stage(): Viewport {
    const { width, height } = this.size;
    const measure = () => Math.round((100 * this.canvas.getBoundingClientRect().width) / width) / 100;
    this.magnified ??= width > 0 ? Math.max(1, measure()) : 1;
    const unit = Math.min(devicePixelRatio * this.magnified, Math.sqrt(MOST_PIXELS / (width * height)));
    const pixels = (length: number) => Math.max(1, Math.round(length * unit));
    const viewport = { width: pixels(width), height: pixels(height) };
    return { maze: this.maze, viewport, unit, gutter: this.frame && gutterOf(this.frame, unit) };
  }

  private paint(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    if (!this.frame || this.size.width < 1 || this.size.height < 1 || this.lifetime.signal.aborted) return;
    const { lens, stage } = this;
    this.painter.clear(stage.viewport.width, stage.viewport.height);
    const sheet = this.picture.draw(this.painter, this.frame, lens);
    const { cursor, carrying } = this.keys;
    if (cursor) drawCursor(sheet, cursor, carrying);
  }

  /** Phones drop a hidden tab's canvases, the cached mosaics among them. */
  private startAfresh(): void {
    this.painter.dispose();
    this.paint();
  }

  /** Moving to another screen changes the density and not the size. */
  private watchDensity(): void {
    const onChange = () => {
      this.watchDensity();
      this.redraw();
    };
    const options = { once: true, signal: this.lifetime.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, options);
  }
}
