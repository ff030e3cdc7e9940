import type { Point } from '../../../model/types.js';
import { KEY_DIRECTIONS, moveViewByKey } from '../../input/view-keys.js';
import type { GraphFrame } from '../frame.js';
import { middleOf } from '../layout/boxes.js';
import { boxOfSpot, nodeSpot, type Spot, sameSpot, spotsOf, spotTowards } from './spots.js';
import type { GraphSurface } from './surface.js';

/** How far a key moves a node, on the plane. */
const NUDGE = 16;

/** The keyboard's cursor. It goes from node to node and, where they can be edited, to the edges too. */
export class GraphKeys {
  private at: Spot | undefined;
  private visible = false;
  /** Where the node that is being moved is wanted. It may lie elsewhere, to keep clear of another. */
  private carried: Point | undefined;

  constructor(
    private readonly surface: GraphSurface,
    signal: AbortSignal,
  ) {
    const { canvas } = surface;
    const onKey = (event: KeyboardEvent) =>
      !event.defaultPrevented && this.press(event) && event.preventDefault();
    const onFocus = () => canvas.matches(':focus-visible') && this.moveTo(this.spot);
    canvas.addEventListener('keydown', onKey, { signal });
    canvas.addEventListener('keyup', ({ key }) => key === 'Shift' && this.putDown(), { signal });
    canvas.addEventListener('focus', onFocus, { signal });
    canvas.addEventListener('blur', () => this.hide(), { signal });
    canvas.addEventListener('pointerdown', () => this.hide(), { signal, capture: true });
  }

  /** Undefined while the keyboard is not in use. */
  get cursor(): Spot | undefined {
    return this.visible ? this.spot : undefined;
  }

  get carrying(): boolean {
    return this.carried !== undefined;
  }

  /** Where the cursor will next appear: by default, at the start. */
  leaveAt(spot: Spot | undefined): void {
    this.at = spot;
  }

  /** Where it was left, if that is still there, or else at the start. */
  private get spot(): Spot {
    const { shown } = this.surface;
    if (!shown || (this.at && boxOfSpot(shown.layout, this.at))) return this.at ?? nodeSpot(0);
    return nodeSpot(
      Math.max(
        0,
        shown.graph.nodes.findIndex(({ name }) => name === shown.graph.start),
      ),
    );
  }

  private putDown(cancelled = false): boolean {
    if (!this.carried) return false;
    this.carried = undefined;
    this.surface.listener.finish(cancelled);
    return true;
  }

  private hide(): void {
    this.putDown();
    if (!this.visible) return;
    this.visible = false;
    this.surface.listener.hover(undefined);
    this.surface.redraw();
  }

  private moveTo(spot: Spot): void {
    const { surface } = this;
    this.at = spot;
    this.visible = true;
    surface.reveal(spot);
    surface.redraw();
    surface.listener.hover(spot);
    surface.listener.cursor(spot);
  }

  /** True if the key was the board's. */
  private press(event: KeyboardEvent): boolean {
    const { surface, spot } = this;
    const { shown, listener } = surface;
    const box = shown && boxOfSpot(shown.layout, spot);
    if (!box) return false;
    const middle = middleOf(box);
    const editable = surface.abilities.moveEnds;
    if (moveViewByKey(surface, event, this.cursor && shown.to.point(middle))) return true;
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === 'Shift') return false;
    const way = event.key.startsWith('Arrow') ? KEY_DIRECTIONS[event.key] : undefined;
    if (way && event.shiftKey && editable && spot.list === 'nodes') {
      const { x, y } = this.carried ?? middle;
      this.carried = { x: x + way.x * NUDGE, y: y + way.y * NUDGE };
      this.visible = true;
      listener.drag(spot.index, this.carried);
      return true;
    }
    const key = event.key.toLowerCase();
    if (key === 'escape') return this.putDown(true) || listener.escape();
    this.putDown();
    const next = way ? (spotTowards(shown.layout, middle, way, editable) ?? spot) : this.named(shown, key);
    if (next) this.moveTo(next);
    else if (key === 'enter') {
      this.moveTo(spot);
      listener.tap(spot, middle, { again: event.repeat, keyboard: true });
    } else if ((key === 'delete' || key === 'backspace') && editable) {
      // Nothing goes that the cursor has not been seen on, and a held key takes one thing only.
      if (!this.visible) this.moveTo(spot);
      else if (!event.repeat) listener.remove(spot);
    } else return false;
    return true;
  }

  /** Where a key goes that is no arrow. The brackets reach everything, whatever the layout. */
  private named({ graph, layout }: GraphFrame, key: string): Spot | undefined {
    const all = spotsOf(layout, this.surface.abilities.moveEnds);
    const among = (names: (string | undefined)[]) =>
      all.filter(({ list, index }) => list === 'nodes' && names.includes(graph.nodes[index].name));
    const rounds: Record<string, Spot[] | undefined> = {
      ']': all,
      '[': [...all].reverse(),
      s: among([graph.start]),
      g: among(graph.goals),
    };
    const round = rounds[key];
    return round?.[(round.findIndex((spot) => sameSpot(spot, this.spot)) + 1) % round.length];
  }
}
