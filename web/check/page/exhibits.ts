// How a path, a program's search and a list of steps are shown on the board.
import type { LegendEntry } from '../../board/legend.js';
import type { SwatchName } from '../../board/paint/swatches.js';
import type { Mark } from '../../board/types.js';
import { unmarked } from '../../language/stress.js';
import { formatCount, shortScore } from '../../model/numbers.js';
import type { Point } from '../../model/types.js';
import type { Page } from '../../page/page.js';
import { placeName } from '../answer/places.js';
import type { AnswerPlace, JudgedSteps } from '../answer/types.js';
import type { Exhibit } from './replay.js';
import { type CheckKey, checkText } from './texts/index.js';
import { type ShownTile, tilesOf } from './tiles.js';

export type Route = {
  path: Point[];
  /** Left empty where there is nothing to set beside the path. */
  shortest: Point[];
  /** The index in `path` of the first cell at fault. */
  at?: number | null;
  /** The cells that a program read. Without them, the replay walks the path. */
  reads?: Point[];
};

/** A function, so that it follows the language. */
export type Headline = () => string;

const marked = (kind: Mark['kind'], ...cells: (Point | undefined)[]): Mark[] =>
  cells.flatMap((cell) => (cell ? [{ x: cell.x, y: cell.y, kind }] : []));

export function legendFor(page: Page, drawn: Partial<Record<SwatchName, CheckKey | false>>): LegendEntry[] {
  const t = checkText(page.language);
  return Object.entries(drawn).flatMap(([swatch, key]) =>
    key ? [{ swatch: swatch as SwatchName, text: t(key), minor: false }] : [],
  );
}

/** Steps through `cells`, and shows the verdict one step after the last. */
export function telling(page: Page, key: CheckKey, cells: AnswerPlace[], headline: Headline) {
  return (step: number) => {
    const t = checkText(page.language);
    if (step > cells.length)
      return [`<b>${unmarked(headline())}</b>`, ...(cells.length > 0 ? [t('replay.offer')] : [])];
    if (step === 0) return [t('replay.start')];
    const cell = unmarked(placeName(cells[step - 1], page.session.view.coordinates));
    return [t(key, { step: formatCount(step), cell })];
  };
}

export function routeExhibit(
  page: Page,
  { path, shortest, at, reads = [] }: Route,
  headline: Headline,
): Exhibit {
  const searches = reads.length > 0;
  const cells = searches ? reads : path.slice(1);
  const fault = marked('wrong', path[at ?? -1]);
  const read = reads.map((cell): ShownTile => ({ ...cell, look: 'closed' }));
  const numbered = read.map((tile, place) => ({ ...tile, text: `#${place + 1}` }));
  return {
    steps: cells.length + 1,
    frame(step) {
      if (step > cells.length) return { path, best: shortest, marks: fault, underlay: tilesOf(read) };
      const marks = marked('highlight', cells[step - 1]);
      return searches
        ? { marks, underlay: tilesOf(numbered.slice(0, step)) }
        : { marks, path: path.slice(0, step + 1) };
    },
    story: telling(page, searches ? 'replay.read' : 'replay.move', cells, headline),
    legend: () =>
      legendFor(page, {
        path: path.length > 0 && 'legend.path',
        best: shortest.length > 0 && 'legend.best',
        closed: searches && 'legend.read',
        wrong: fault.length > 0 && 'legend.fault',
      }),
  };
}

export function stepsExhibit(page: Page, judged: JudgedSteps, headline: Headline): Exhibit {
  const { cells, index, allowed } = judged;
  const taken = cells.slice(0, index ?? undefined);
  const closed = taken.map((cell, place): ShownTile => ({ ...cell, look: 'closed', text: `#${place + 1}` }));
  const open = judged.open.map(({ x, y, f }): ShownTile => ({ x, y, look: 'open', text: shortScore(f) }));
  const fault = marked('wrong', cells[index ?? -1]);
  const right = allowed.flatMap((cell) => marked('right', cell));
  const last = { marks: [...right, ...fault], underlay: tilesOf([...closed, ...open]) };
  return {
    steps: taken.length + 1,
    frame: (step) =>
      step > taken.length
        ? last
        : { marks: marked('highlight', taken[step - 1]), underlay: tilesOf(closed.slice(0, step)) },
    story: telling(page, 'replay.take', taken, headline),
    legend: () =>
      legendFor(page, {
        closed: 'legend.taken',
        open: open.length > 0 && 'legend.open',
        right: right.length > 0 && 'legend.allowed',
        wrong: fault.length > 0 && 'legend.fault',
      }),
  };
}
