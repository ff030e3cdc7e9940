import { html } from 'lit/html.js';
import type { LegendEntry } from '../../board/legend.js';
import { translator } from '../../language/catalogue.js';
import { formatCount, formatScore } from '../../model/numbers.js';
import type { Deadline } from '../../model/slices.js';
import type { Point } from '../../model/types.js';
import type { Sentences } from '../../session/narration.js';
import { statistics } from '../../ui/controls.js';
import type { Feature, Host } from '../feature.js';
import { WALKER_SWATCHES } from './marks.js';
import { en } from './texts/en.js';
import { zhHans } from './texts/zh-Hans.js';
import { zhHant } from './texts/zh-Hant.js';
import { Walk } from './walk.js';

const text = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

/** Shows a walk in place of the first board's search. Anything but a redrawn cell starts another. */
export class Walker implements Feature {
  readonly list = 'hidden';
  pilot: Walk | undefined;

  constructor(private readonly host: Host) {}

  get addedLegend(): LegendEntry[] {
    const t = text(this.host.language);
    return (['walker', 'trail', 'repaired'] as const).map((name) => ({
      swatch: WALKER_SWATCHES[name],
      text: t(`legend.${name}`),
      minor: false,
    }));
  }

  prepare(deadline: Deadline): boolean {
    const { mazeDrawing: drawing, setup, view } = this.host.session;
    if (!drawing?.maze.start) return true;
    const drifting = view.walker === 'drift';
    this.pilot ??= new Walk(drawing.maze, drawing.maze.start, setup.options, drifting, () => this.release());
    return this.pilot.plan(deadline);
  }

  occupies(cell: Point): boolean {
    return this.pilot?.covers(cell) ?? false;
  }

  changed(cells: Point[]): void {
    const maze = this.host.session.mazeDrawing?.maze;
    // One Undo can bring back walls and a goal together.
    if (maze && cells.length > 0 && this.pilot?.joins(maze)) this.pilot.follow(cells);
    else this.release();
  }

  release(): void {
    this.pilot?.release();
    this.pilot = undefined;
  }

  frame(board: number) {
    const walk = board === 0 && this.pilot?.frame(!this.host.session.calm);
    return walk ? { ...walk, trace: undefined, considered: undefined, best: undefined } : undefined;
  }

  story(): Sentences {
    const t = text(this.host.language);
    if (!this.pilot?.result) return [];
    const { result, last, total, state, moves } = this.pilot;
    const counts = (of: typeof last) => ({ repair: formatCount(of.repair), fresh: formatCount(of.fresh) });
    const totals = total.repairs > 0 ? [t('total', { ...counts(total), repairs: total.repairs })] : [];
    const key = state !== 'walking' ? state : total.repairs > 0 ? 'repaired' : 'planned';
    return [
      t(key, { ...counts(last), cost: formatScore(result.cost), moves: formatCount(moves) }),
      ...totals,
    ];
  }

  /** The search's own result is about another journey: from the start, and without the obstacles. */
  result(): unknown {
    const t = text(this.host.language);
    if (!this.pilot?.result) return undefined;
    const { moves, total, state } = this.pilot;
    return html`${statistics([
      [t('moves'), formatCount(moves)],
      [t('repairs'), formatCount(total.repairs)],
    ])}<p class="verdict">${t(`state.${state}`)}</p>`;
  }
}
