import type { Area } from '../../solver/trace/types.js';
import { drawBrackets } from '../draw/markers.js';
import type { Camera } from '../input/camera.js';
import { Pointers } from '../input/pointers.js';
import { inset } from '../paint/geometry.js';
import type { Lens } from '../paint/lens.js';
import type { Painter } from '../paint/painter.js';
import { Viewer } from '../viewer.js';
import { type GraphFrame, PlaneView } from './frame.js';
import { GraphKeys } from './input/graph-keys.js';
import { GraphTargets } from './input/graph-targets.js';
import { boxOfSpot, type Spot } from './input/spots.js';
import type { GraphListener, GraphSurface } from './input/surface.js';
import { middleOf } from './layout/boxes.js';
import { inCells } from './layout/layout.js';
import { drawGraph } from './picture.js';

const planeOf = ({ plane, layout }: GraphFrame) => plane ?? layout.bounds;

/** A graph on a canvas. */
export class GraphBoard extends Viewer<GraphFrame> implements GraphSurface {
  readonly keys: GraphKeys;

  constructor(
    canvas: HTMLCanvasElement,
    readonly listener: GraphListener,
    camera?: Camera,
  ) {
    super(canvas, listener.view, camera);
    new Pointers(this, new GraphTargets(this), this.lifetime.signal);
    this.keys = new GraphKeys(this, this.lifetime.signal);
  }

  get shown() {
    const { frame } = this;
    return frame && { ...frame, to: new PlaneView(this.lens, planeOf(frame)) };
  }

  /** The part of the plane that the canvas shows. */
  get sight(): Area | undefined {
    const { shown } = this;
    if (!shown) return undefined;
    const { width, height } = this.lens.bounds;
    return {
      ...shown.to.under({ x: 0, y: 0 }),
      width: width / shown.to.scale,
      height: height / shown.to.scale,
    };
  }

  pixelsOf(spot: Spot): Area | undefined {
    const { shown } = this;
    const box = shown && boxOfSpot(shown.layout, spot);
    return box && shown.to.box(box);
  }

  reveal(spot: Spot): void {
    const box = this.pixelsOf(spot);
    if (box) this.revealPixel(middleOf(box));
  }

  override fit(): void {
    super.fit();
    this.listener.fit();
  }

  protected subject() {
    return { maze: this.frame ? inCells(planeOf(this.frame)) : { width: 1, height: 1 } };
  }

  protected depict(painter: Painter, frame: GraphFrame, lens: Lens): void {
    const sheet = drawGraph(painter, frame, lens, lens.bounds);
    const { cursor, carrying } = this.keys;
    const box = cursor && this.pixelsOf(cursor);
    if (box) drawBrackets(sheet, inset(box, -sheet.to.length(6, 4)), carrying);
  }
}
