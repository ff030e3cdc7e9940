import type { Size } from '../model/cells.js';
import type { Point } from '../model/types.js';
import { Camera, type Viewport } from './input/camera.js';
import { type Movable, takesFinger } from './input/surface.js';
import { CanvasPainter } from './paint/canvas-painter.js';
import { clamp } from './paint/geometry.js';
import type { Lens } from './paint/lens.js';
import type { Painter } from './paint/painter.js';
import type { Abilities } from './types.js';

/** iOS draws nothing on a larger canvas. */
const MOST_PIXELS = 16_000_000;

/** A canvas whose size is set by CSS, and a lens on it. It draws when asked or moved, and otherwise does nothing. */
export abstract class Viewer<Shown> implements Movable {
  protected frame: Shown | undefined;
  private size: Size = { width: 0, height: 0 };
  private allowed: Abilities = { draw: false, moveEnds: false, ownsScrolling: false };
  private request = 0;
  /** How much a transform enlarges the canvas, as on a slide; undefined until it is next measured. */
  private magnified: number | undefined;
  private readonly painter: CanvasPainter;
  protected readonly lifetime = new AbortController();
  private readonly resizes = new ResizeObserver(([{ contentRect }]) => {
    this.size = { width: contentRect.width, height: contentRect.height };
    this.magnified = undefined;
    // At once, or the old picture would show stretched for a frame.
    this.paint();
    this.onView?.();
  });
  private readonly onLensMoved = () => {
    this.redraw();
    this.onView?.();
  };

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly onView?: () => void,
    private readonly camera = new Camera(),
  ) {
    const { signal } = this.lifetime;
    this.painter = new CanvasPainter(canvas);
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

  get lens(): Lens {
    return this.camera.lens(this.stage);
  }

  /** Draws now, and keeps the frame to draw again when the lens moves. */
  draw(frame: Shown): void {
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

  /** Pans just far enough to show a pixel and what lies around it. */
  revealPixel(at: Point): void {
    const { lens } = this;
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
  }

  /** What the lens looks at, in cells, and what any rulers take from it. */
  protected abstract subject(unit: number): Pick<Viewport, 'maze' | 'gutter'>;

  protected abstract depict(painter: Painter, frame: Shown, lens: Lens): void;

  private get stage(): Viewport {
    const { width, height } = this.size;
    const measure = () => Math.round((100 * this.canvas.getBoundingClientRect().width) / width) / 100;
    this.magnified ??= width > 0 ? Math.max(1, measure()) : 1;
    const unit = Math.min(devicePixelRatio * this.magnified, Math.sqrt(MOST_PIXELS / (width * height)));
    const pixels = (length: number) => Math.max(1, Math.round(length * unit));
    const viewport = { width: pixels(width), height: pixels(height) };
    return { ...this.subject(unit), viewport, unit };
  }

  private paint(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    if (!this.frame || this.size.width < 1 || this.size.height < 1 || this.lifetime.signal.aborted) return;
    const { lens, stage } = this;
    this.painter.clear(stage.viewport.width, stage.viewport.height);
    this.depict(this.painter, this.frame, lens);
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
