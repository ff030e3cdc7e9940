import type { Maze, Point } from '../model/types.js';
import { drawCursor } from './draw/markers.js';
import { gutterOf } from './draw/rulers.js';
import type { Camera } from './input/camera.js';
import { CellTargets } from './input/cell-targets.js';
import { Keys } from './input/keys.js';
import { Pointers } from './input/pointers.js';
import type { Surface } from './input/surface.js';
import type { Lens } from './paint/lens.js';
import type { Painter } from './paint/painter.js';
import { Picture } from './picture.js';
import type { BoardListener, Frame } from './types.js';
import { Viewer } from './viewer.js';

const NO_MAZE: Maze = { width: 1, height: 1, costs: new Uint8Array(1), goals: [] };

/** A maze on a canvas. */
export class Board extends Viewer<Frame> implements Surface {
  private picture = new Picture();
  private readonly keys: Keys;

  constructor(
    canvas: HTMLCanvasElement,
    readonly listener: BoardListener = {},
    camera?: Camera,
  ) {
    super(canvas, () => listener.view?.(), camera);
    new Pointers(this, new CellTargets(this), this.lifetime.signal);
    this.keys = new Keys(this, this.lifetime.signal);
  }

  get maze(): Maze {
    return this.frame?.maze ?? NO_MAZE;
  }

  /** Pans just far enough to show a cell and its neighbours. */
  reveal(cell: Point): void {
    this.revealPixel(this.lens.centre(cell));
  }

  override dispose(): void {
    super.dispose();
    this.picture = new Picture();
  }

  protected subject(unit: number) {
    return { maze: this.maze, gutter: this.frame && gutterOf(this.frame, unit) };
  }

  protected depict(painter: Painter, frame: Frame, lens: Lens): void {
    const sheet = this.picture.draw(painter, frame, lens);
    const { cursor, carrying } = this.keys;
    if (cursor) drawCursor(sheet, cursor, carrying);
  }
}
