import type { Scene } from '../../model/types.js';
import type { Lap } from '../../page/page.js';
import { lineUp } from '../../solver/line-up.js';
import { Pathfinder } from '../../solver/pathfinder.js';

type Progress = (share: number) => void;

const SAMPLES = 5;
/** Browsers round their clocks to as much as a millisecond, so quick searches are timed in batches. */
const SHORTEST_SAMPLE_MS = 30;
/** Of the whole race's progress. Preparing takes the rest. */
const SEARCHES_SHARE = 0.4;

function sample(solve: () => unknown): number {
  const began = performance.now();
  let repeats = 0;
  let elapsed = 0;
  while (elapsed < SHORTEST_SAMPLE_MS) {
    solve();
    repeats++;
    elapsed = performance.now() - began;
  }
  return elapsed / repeats;
}

/** After one run to warm up. */
function medianTime(solve: () => unknown, onProgress?: Progress): number {
  solve();
  const times = Array.from({ length: SAMPLES }, (_, done) => {
    onProgress?.(done / SAMPLES);
    return sample(solve);
  });
  return times.sort((a, b) => a - b)[SAMPLES >> 1];
}

function timeSearches(scene: Scene, onProgress: Progress): Lap[] {
  const settings = lineUp(scene);
  const finder = new Pathfinder(scene.maze);
  try {
    return settings.map((options, lap) => {
      const report = (share: number) => onProgress((lap + share) / settings.length);
      return { options, milliseconds: medianTime(() => finder.solve(options), report) };
    });
  } finally {
    finder.dispose();
  }
}

/** Times an untraced search with each of the scene's settings, and then the same query on a prepared map. */
export async function race(scene: Scene, onProgress: Progress): Promise<Lap[]> {
  const { maze, options } = scene;
  const laps = timeSearches(scene, (share) => onProgress(share * SEARCHES_SHARE));
  const { enterPrepared } = await import('./prepared-lap.js');
  const report = (share: number) => onProgress(SEARCHES_SHARE + share * (1 - SEARCHES_SHARE));
  const entrant = await enterPrepared(maze, options, report);
  if (!entrant) return laps;
  const { routes, names } = entrant;
  laps.push({ options, names, milliseconds: medianTime(() => routes.solve()) });
  routes.dispose();
  return laps;
}
