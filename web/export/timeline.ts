import { clamp } from '../board/paint/geometry.js';
import type { Plate } from './plate.js';
import type { ExportRequest } from './request.js';

const MOST_FRAMES = 150;
/** However large they are, frames are not dropped below about this many. */
const FEWEST_FRAMES = 12;
const PLAYING_MS = 9000;
const SLOWEST_STEP_MS = 600;
const FIRST_MS = 600;
const LAST_MS = 2500;

/**
 * Takes a plate through its search: every step of a short one, and as many of a long one as `budget`
 * allows. `record` keeps the frame on show for so many milliseconds, and returns the size so far.
 */
export async function film(
  request: ExportRequest,
  plate: Pick<Plate, 'steps' | 'seek'>,
  budget: number,
  record: (duration: number) => number,
): Promise<void> {
  const { steps } = plate;
  const stepMs = Math.min(PLAYING_MS / steps, SLOWEST_STEP_MS);
  const shortest = Math.ceil(steps / (MOST_FRAMES - 1));
  const longest = Math.max(shortest, Math.ceil(steps / FEWEST_FRAMES));
  let size = 0;
  let frameSize = 0;
  for (let step = 0; step < steps; ) {
    const affordable = Math.max(1, (budget - size) / Math.max(frameSize, 1));
    const leap = Math.min(clamp(Math.ceil((steps - step) / affordable), shortest, longest), steps - step);
    await plate.seek(step);
    // GIF counts in hundredths of a second, and browsers slow down anything under two of them.
    const duration = Math.max(20, 10 * Math.round((leap * stepMs) / 10));
    const grown = record(step === 0 ? FIRST_MS : duration);
    // The first frame holds the whole maze, and says nothing of the rest.
    if (step > 0) frameSize = grown - size;
    size = grown;
    step += leap;
    await request.checkpoint(step / (steps + leap));
  }
  await plate.seek(steps);
  record(LAST_MS);
}
