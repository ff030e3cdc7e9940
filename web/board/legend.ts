import { traitsOf } from '../lib/algorithms.js';
import { fillOptions } from '../lib/options.js';
import type { View } from '../lib/view.js';
import type { Language } from '../locales/catalogue.js';
import { elementText } from '../locales/languages.js';
import type { Run } from '../session/run.js';
import type { Runs } from '../session/runs.js';
import { SWATCHES, type SwatchName } from './swatches.js';

/** `minor`: most readers can guess it, so it is the first to go when room is short. */
export type LegendEntry = { swatch: SwatchName; text: string; minor: boolean };

const MINOR: SwatchName[] = ['current', 'parent', 'unit', 'start', 'goal', 'right', 'wrong'];
const LAYERS: Record<string, SwatchName[] | undefined> = {
  h: ['estimate', 'overestimate'],
  field: ['remaining', 'flow'],
};
const STRUCTURES: Record<string, SwatchName[] | undefined> = {
  jumps: ['ray', 'jump'],
  rectangles: ['rectangles'],
  chunks: ['chunks', 'entrance', 'abstract'],
};

/** What one board draws at some step or other, so that the legend stays put as the search plays. */
function swatchesOf(run: Run, runs: Runs, view: Partial<View>): (SwatchName | false | undefined)[] {
  const isMain = run === runs.main;
  const layer = isMain || view.layer === 'field' ? LAYERS[view.layer ?? 'none'] : undefined;
  if (isMain && view.walker) return ['walker', 'trail', 'repaired', 'path', ...(layer ?? [])];
  const { successors, direction } = traitsOf(fillOptions(run.options).algorithm);
  // The nearest cell is found by A*, whichever way the algorithm itself grows.
  const forward = direction !== 'backward' || run.result?.status === 'partial';
  const cells: SwatchName[] = [
    ...(forward ? (['open', 'closed'] as const) : []),
    ...(direction === 'forward' ? [] : (['open-backward', 'closed-backward'] as const)),
    'parent',
    ...(view.labels && view.labels !== 'auto' && view.labels !== 'none' ? [view.labels] : []),
  ];
  return [
    ...(layer ?? cells),
    ...(STRUCTURES[successors] ?? []),
    ...(view.quiz ? (['right', 'wrong'] as const) : []),
    direction === 'both' && 'meeting',
    view.neighbours && 'considered',
    Boolean(runs.truth(run)?.excess) && (!view.quiz || run.trace?.done) && 'best',
    'current',
    'path',
  ];
}

/** The key to a scene's boards, for the element and the exports alike. */
export function legendOf(runs: Runs, view: Partial<View>, language: Language): LegendEntry[] {
  const drawn = new Set(runs.all.flatMap((run) => swatchesOf(run, runs, view)));
  drawn.add('wall').add('start').add('goal');
  if (runs.all.some(({ options }) => (options.size ?? 1) > 1)) drawn.add('unit').add('tight');
  if (runs.main?.drawing.hasTerrain) drawn.add('terrain');
  return (Object.keys(SWATCHES) as SwatchName[])
    .filter((swatch) => drawn.has(swatch))
    .map((swatch) => ({
      swatch,
      text: elementText(language)(`legend.${swatch}`),
      minor: MINOR.includes(swatch),
    }));
}
