// How a path, a program's search and a list of steps are shown on the board.

import { type ShownTile, tilesOf } from '../../board/draw/shown-tiles.js';
import type { LegendEntry } from '../../board/legend.js';
import type { SwatchName } from '../../board/paint/swatches.js';
import { cellMarks, type Route, replayedPlaces, routeFrames, swatchesOf } from '../../board/replay.js';
import { unmarked } from '../../language/stress.js';
import { formatCount, shortScore } from '../../model/numbers.js';
import type { Page } from '../../page/page.js';
import { placeName } from '../answer/places.js';
import type { AnswerPlace, JudgedSteps } from '../answer/types.js';
import type { Exhibit } from './replay.js';
import { type CheckKey, checkText } from './texts/index.js';

/** A function, so that it follows the language. */
export type Headline = () => string;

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

export function routeLegend(page: Page, route: Route<unknown>): LegendEntry[] {
  const { path, best, closed, wrong } = swatchesOf(route);
  return legendFor(page, {
    path: path && 'legend.path',
    best: best && 'legend.best',
    closed: closed && 'legend.read',
    wrong: wrong && 'legend.fault',
  });
}

export function routeExhibit(page: Page, route: Route, headline: Headline): Exhibit {
  return {
    ...routeFrames(route),
    story: telling(
      page,
      route.reads?.length ? 'replay.read' : 'replay.move',
      replayedPlaces(route),
      headline,
    ),
    legend: () => routeLegend(page, route),
  };
}

export function stepsExhibit(page: Page, judged: JudgedSteps, headline: Headline): Exhibit {
  const { cells, index, allowed } = judged;
  const taken = cells.slice(0, index ?? undefined);
  const closed = taken.map((cell, place): ShownTile => ({ ...cell, look: 'closed', text: `#${place + 1}` }));
  const open = judged.open.map(({ x, y, f }): ShownTile => ({ x, y, look: 'open', text: shortScore(f) }));
  const fault = cellMarks('wrong', cells[index ?? -1]);
  const right = allowed.flatMap((cell) => cellMarks('right', cell));
  const last = { marks: [...right, ...fault], underlay: tilesOf([...closed, ...open]) };
  return {
    steps: taken.length + 1,
    frame: (step) =>
      step > taken.length
        ? last
        : { marks: cellMarks('highlight', taken[step - 1]), underlay: tilesOf(closed.slice(0, step)) },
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
