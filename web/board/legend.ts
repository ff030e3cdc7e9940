import type { Language } from '../language/catalogue.js';
import { traitsOf } from '../model/algorithms.js';
import { fillOptions } from '../model/options/options.js';
import type { SpaceKind } from '../model/options/schema.js';
import type { View } from '../model/scene/view.js';
import type { Run } from '../session/run.js';
import type { Runs } from '../session/runs.js';
import { textsFor } from '../session/wording.js';
import { SWATCHES, type Swatch, type SwatchName } from './paint/swatches.js';
import { boardText } from './texts/index.js';

/** `minor`: most readers can guess it, so it is the first to go when room is short. */
export type LegendEntry = { swatch: SwatchName | Swatch; text: string; minor: boolean };

/** What the features that are on mean for the legend. */
type Circumstances = {
  /** Something else is drawn in place of the first board's search. */
  replaced?: boolean;
  /** How the searches end is not to be told. */
  withholding?: boolean;
  added?: LegendEntry[];
};

/** The others have no meaning of their own, so whoever draws them words them. */
type Worded = Exclude<SwatchName, 'right' | 'wrong'>;

const MINOR: Worded[] = ['current', 'parent', 'came-by', 'sum', 'unit', 'start', 'goal'];
const LAYERS: Record<SpaceKind, Record<'told' | 'withheld', Record<string, Worded[] | undefined>>> = {
  maze: {
    told: { h: ['estimate', 'overestimate'], field: ['remaining', 'flow'] },
    withheld: { h: ['estimate'] },
  },
  graph: { told: { h: ['estimate', 'too-high', 'steep'] }, withheld: {} },
};
const STRUCTURES: Record<string, Worded[] | undefined> = {
  jumps: ['ray', 'jump'],
  rectangles: ['rectangles'],
  chunks: ['chunks', 'entrance', 'abstract'],
};

/** What one board draws at some step or other, so that the legend stays put as the search plays. */
function swatchesOf(
  run: Run,
  runs: Runs,
  view: Partial<View>,
  { replaced, withholding }: Circumstances,
): (Worded | false | undefined)[] {
  const isMain = run === runs.main;
  const { kind } = run.drawing;
  const layers = LAYERS[kind][withholding ? 'withheld' : 'told'];
  const layer = isMain || view.layer === 'field' ? layers[view.layer ?? 'none'] : undefined;
  if (isMain && replaced) return ['path', ...(layer ?? [])];
  if (layer && kind === 'graph') return [...layer, 'current'];
  const { successors, direction, ranking, bound } = traitsOf(fillOptions(run.options, kind).algorithm);
  const sums = kind === 'graph' && (ranking === 'f' || bound === 'f') && (view.labels ?? 'auto') === 'auto';
  // The nearest cell is found by A*, whichever way the algorithm itself grows.
  const forward =
    direction !== 'backward' ||
    (run.result?.status === 'partial' && (!withholding || run.trace?.seekingNearest));
  const cells: Worded[] = [
    ...(forward ? (['open', 'closed'] as const) : []),
    ...(direction === 'forward' ? [] : (['open-backward', 'closed-backward'] as const)),
    kind === 'graph' ? 'came-by' : 'parent',
    ...(sums ? (['sum'] as const) : []),
    ...(view.labels && view.labels !== 'auto' && view.labels !== 'none' ? [view.labels] : []),
  ];
  return [
    ...(layer ?? cells),
    layer && view.layer === 'h' && run.options.heuristic === 'landmarks' && 'landmark',
    ...(STRUCTURES[successors] ?? []),
    direction === 'both' && 'meeting',
    view.neighbours && 'considered',
    Boolean(runs.truth(run)?.excess) && (!withholding || run.trace?.done) && 'best',
    'current',
    'path',
  ];
}

/** The key to a scene's boards, for the element and the exports alike. */
export function legendOf(
  runs: Runs,
  view: Partial<View>,
  language: Language,
  circumstances: Circumstances = {},
): LegendEntry[] {
  const drawn = new Set(runs.all.flatMap((run) => swatchesOf(run, runs, view, circumstances)));
  drawn.add('start').add('goal');
  if (!runs.main?.onGraph()) drawn.add('wall');
  if (runs.all.some(({ options }) => (options.size ?? 1) > 1)) drawn.add('unit').add('tight');
  if (runs.main?.onMaze() && runs.main.drawing.hasTerrain) drawn.add('terrain');
  const own = (Object.keys(SWATCHES) as Worded[])
    .filter((swatch) => drawn.has(swatch))
    .map((swatch) => ({
      swatch,
      text: textsFor(boardText, language, runs.main?.drawing.kind ?? 'maze')(`legend.${swatch}`),
      minor: MINOR.includes(swatch),
    }));
  // What is added is about the search, and so comes before what the maze is made of.
  const wall = own.findIndex(({ swatch }) => swatch === 'wall' || swatch === 'path' || swatch === 'start');
  return [...own.slice(0, wall), ...(circumstances.added ?? []), ...own.slice(wall)];
}
