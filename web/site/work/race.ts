import { lineUp } from '../../lib/line-up.js';
import { Pathfinder } from '../../lib/pathfinder.js';
import type { Options, Scene } from '../../lib/types.js';

export type Lap = { options: Options; milliseconds: number };

const SAMPLES = 5;
/** Browsers round their clocks to as much as a millisecond, so quick searches are timed in batches. */
const SHORTEST_SAMPLE_MS = 30;

function sample(finder: Pathfinder, options: Options): number {
  const began = performance.now();
  let repeats = 0;
  let elapsed = 0;
  while (elapsed < SHORTEST_SAMPLE_MS) {
    finder.solve(options);
    repeats++;
    elapsed = performance.now() - began;
  }
  return elapsed / repeats;
}

/** The median time of an untraced search with each of the scene's settings, after one run to warm up. */
export function race(scene: Scene, onProgress: (share: number) => void): Lap[] {
  const settings = lineUp(scene);
  const finder = new Pathfinder(scene.maze);
  try {
    return settings.map((options, lap) => {
      finder.solve(options);
      const times = Array.from({ length: SAMPLES }, (_, done) => {
        onProgress((lap + done / SAMPLES) / settings.length);
        return sample(finder, options);
      });
      return { options, milliseconds: times.sort((a, b) => a - b)[SAMPLES >> 1] };
    });
  } finally {
    finder.dispose();
  }
}
