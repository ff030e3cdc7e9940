import type { Point } from '../../../model/types.js';
import type { Drag, Grip, Targets } from '../../input/pointers.js';
import { middleOf } from '../layout/boxes.js';
import { type Spot, sameSpot, spotAt } from './spots.js';
import type { GraphSurface } from './surface.js';

/** In CSS pixels. */
const REACH = { mouse: 4, finger: 12 };

/** A graph's nodes and edges, as a pointer finds them. */
export class GraphTargets implements Targets {
  private hovered: Spot | undefined;

  constructor(private readonly surface: GraphSurface) {}

  grip(pixel: Point, { finger }: { finger: boolean }): Grip {
    const { shown, listener, abilities } = this.surface;
    if (!shown) return {};
    const [at, spot] = [shown.to.under(pixel), this.spotAt(pixel, finger)];
    const tap = {
      target: `${spot?.list} ${spot?.index}`,
      make: (how: { again: boolean }) => listener.tap(spot, at, how),
    };
    if (!abilities.moveEnds || spot?.list !== 'nodes') return { tap };
    const middle = middleOf(shown.layout.nodes[spot.index]);
    const begin = (): Drag => ({
      extend: (pixels) => {
        const { x, y } = (this.surface.shown ?? shown).to.under(pixels[pixels.length - 1]);
        listener.drag(spot.index, { x: middle.x + x - at.x, y: middle.y + y - at.y }, { x, y });
      },
      finish: listener.finish,
    });
    return { tap, drag: { kind: 'carry', begin } };
  }

  hover(pixel: Point | undefined): string {
    const { listener, abilities } = this.surface;
    const spot = pixel && this.spotAt(pixel, false);
    if (!sameSpot(spot, this.hovered)) listener.hover(spot);
    this.hovered = spot;
    return spot && abilities.moveEnds ? 'pointer' : '';
  }

  private spotAt(pixel: Point, finger: boolean): Spot | undefined {
    const { shown, lens, abilities } = this.surface;
    const reach = REACH[finger ? 'finger' : 'mouse'] * lens.unit;
    return shown && spotAt(shown.layout, shown.to.under(pixel), reach / shown.to.scale, abilities.moveEnds);
  }
}
