import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { html, nothing } from 'lit/html.js';
import { FONT_FAMILY } from '../../board/paint/painter.js';
import { formatCount } from '../../model/numbers.js';
import { algorithmName } from '../../model/options/words.js';
import type { Run } from '../../session/run.js';
import { button } from '../../ui/controls.js';
import type { Feature, Host } from '../feature.js';
import { drawTree } from './draw.js';
import { treeKey } from './key.js';
import { layOutTree, type TreeLayout } from './layout.js';
import { MarkupPainter } from './markup-painter.js';
import { MOST_TREE_NODES, SearchTree, type TreeMoment } from './search-tree.js';
import css from './tree.css?raw';
import { treeText } from './words.js';

/** Rounds of deepening share a row while they are small. */
const ROW_WIDTH = 480;

/** Scrolls the picture's box until the node taken last is in sight, with its children. */
function follow(picture: Element, layout: TreeLayout, tree: SearchTree, { step }: TreeMoment): void {
  const box = picture.parentElement;
  const node = tree.taken[step - 1];
  const places = [node, ...(node?.children ?? [])].flatMap((each) => layout.places.get(each) ?? []);
  if (!box || places.length === 0) return;
  const scale = picture.clientWidth / layout.width;
  const reveal = (scroll: 'scrollLeft' | 'scrollTop', seen: number, at: number, margin: number) => {
    box[scroll] = Math.min(Math.max(box[scroll], (at + margin) * scale - seen), (at - margin) * scale);
  };
  // The node itself comes last, in case they do not all fit.
  for (const { x, y, width } of places.reverse()) {
    reveal('scrollLeft', box.clientWidth, x, width / 2 + 30);
    reveal('scrollTop', box.clientHeight, y, 36);
  }
}

/** The first board's search as a tree, as far as the player has got. */
export class TreePanel implements Feature {
  readonly css = css;
  #grown: { run: Run; tree: SearchTree } | undefined;

  constructor(private readonly host: Host) {}

  /** The tree's limit keeps this short. */
  work(): boolean {
    const run = this.host.session.runs.main;
    if (!run?.trace) return true;
    if (this.#grown?.run !== run) {
      this.release();
      this.#grown = { run, tree: new SearchTree(run.drawing.search(run.options), run.drawing.kind) };
    }
    this.#grown.tree.growTo(run.trace.step);
    return true;
  }

  changed(): void {
    this.release();
  }

  release(): void {
    this.#grown?.tree.trace.dispose();
    this.#grown = undefined;
  }

  beside(): unknown {
    const { session, language, coordinates, palette } = this.host;
    const { run, tree } = this.#grown ?? {};
    const t = treeText(language);
    const step = run?.trace?.step ?? 0;
    const cut = tree !== undefined && step > tree.steps;
    const moment = cut ? { step: tree.steps } : { step, tried: session.player.neighbours };
    const title =
      run && session.runs.all.length > 1
        ? t('title.of', { name: algorithmName(run.options, language) })
        : t('title');
    const shown = [tree, moment.step, moment.tried, cut, language, coordinates, palette];
    return html`<div class="card tree" part="panel tree">
      <div class="heading">
        <span class="title">${title}</span>
        ${button(t('hide'), () => session.changeView({ tree: 'off' }))}
      </div>
      ${guard(shown, () => (tree ? this.#picture(tree, moment, cut) : nothing))}
    </div>`;
  }

  #picture(tree: SearchTree, moment: TreeMoment, cut: boolean): unknown {
    const { language, palette } = this.host;
    const t = treeText(language);
    const layout = layOutTree(tree, moment, this.host, ROW_WIDTH);
    const painter = new MarkupPainter();
    drawTree({ painter, palette, corner: { x: 0, y: 0 }, scale: 1 }, tree, layout, moment);
    // Lit calls this before the picture has its new size.
    const drawn = (picture?: Element) =>
      picture && queueMicrotask(() => follow(picture, layout, tree, moment));
    const label = t('picture', { step: moment.step, count: layout.places.size });
    return html`<div class="scroll" tabindex="0" role="group" aria-label=${t('title')}>
        <svg role="img" aria-label=${label} font-family=${FONT_FAMILY} viewBox="0 0 ${layout.width} ${layout.height}"
          .style=${`--natural-width:${layout.width}px`} ${ref(drawn)}>${painter.markup}</svg>
      </div>
      <p class="detail ${cut ? 'cut' : ''}">${
        cut
          ? t('full', { step: tree.steps, most: formatCount(MOST_TREE_NODES) })
          : treeKey(tree, layout, moment, language).join(' · ')
      }</p>`;
  }
}
