// A search tree as a picture shows it. Lengths are CSS pixels.

import { drawTree } from '../features/tree/draw.js';
import { treeKey } from '../features/tree/key.js';
import { layOutTree, type TreeLayout } from '../features/tree/layout.js';
import { MOST_TREE_NODES, SearchTree, type TreeMoment } from '../features/tree/search-tree.js';
import { treeText } from '../features/tree/words.js';
import type { Size } from '../model/cells.js';
import { formatCount } from '../model/numbers.js';
import type { Point } from '../model/types.js';
import type { Wording } from '../session/narration.js';
import type { Run } from '../session/run.js';
import { type Easel, write } from './panels.js';
import { wrapItems } from './wrap.js';

/** Any smaller, and its sums could not be read. */
const LEAST_SCALE = 0.7;
const TITLE_LINE = 24;
const LINE = 17;
const SMALL_TEXT = 12;

type TreePlan = {
  title: string;
  /** The last moment that will be drawn. */
  until: TreeMoment;
  /** The most that the tree may cover. */
  room: Size;
  /** The width that the picture has anyway. */
  width: number;
};

/** Laid out once, so that nothing moves as an animation's tree grows. */
export class TreePlate {
  readonly size: Size;
  readonly #tree: SearchTree;
  readonly #layout: TreeLayout;
  readonly #last: TreeMoment;
  readonly #scale: number;
  readonly #title: string;
  readonly #notes: string[];

  constructor(run: Run, { title, until, room, width }: TreePlan, wording: Wording) {
    const tree = new SearchTree(run.drawing.search(run.options), run.drawing.kind);
    tree.growTo(until.step);
    tree.trace.dispose();
    const layOut = (moment: TreeMoment) =>
      layOutTree(tree, moment, wording, Math.max(width, 0.75 * room.width));
    const scaleOf = (layout: TreeLayout) =>
      Math.min(1, room.width / layout.width, room.height / layout.height);
    const momentAt = (step: number) => (step === until.step ? until : { step });
    let [fits, most] = [0, tree.steps];
    for (let step = most; fits < most; step = Math.ceil((fits + most) / 2)) {
      if (scaleOf(layOut(momentAt(step))) >= LEAST_SCALE) fits = step;
      else most = step - 1;
    }
    this.#tree = tree;
    this.#title = title;
    this.#last = momentAt(fits);
    this.#layout = layOut(this.#last);
    this.#scale = scaleOf(this.#layout);
    const across = Math.max(width, Math.ceil(this.#layout.width * this.#scale));
    const values = { step: fits, most: formatCount(MOST_TREE_NODES) };
    const stop =
      fits < until.step ? [treeText(wording.language)(fits < tree.steps ? 'cut' : 'full', values)] : [];
    const key = treeKey(tree, this.#layout, this.#last, wording.language);
    this.#notes = [...stop, ...wrapItems(key, ' · ', SMALL_TEXT, across)];
    this.size = { width: across, height: this.#heading + Math.ceil(this.#layout.height * this.#scale) };
  }

  get #heading(): number {
    return TITLE_LINE + LINE * this.#notes.length;
  }

  draw(easel: Easel, { x, y }: Point, moment: TreeMoment): void {
    const { painter, palette, unit } = easel;
    write(easel, this.#title, x, y + TITLE_LINE / 2, { colour: palette.ink, size: 14, bold: true });
    for (const [line, note] of this.#notes.entries())
      write(easel, note, x, y + TITLE_LINE + LINE * (line + 0.4), {
        colour: palette.faintInk,
        size: SMALL_TEXT,
      });
    const left = x + (this.size.width - this.#layout.width * this.#scale) / 2;
    const canvas = {
      painter,
      palette,
      corner: { x: left * unit, y: (y + this.#heading) * unit },
      scale: this.#scale * unit,
    };
    drawTree(canvas, this.#tree, this.#layout, moment.step > this.#last.step ? this.#last : moment);
  }
}
