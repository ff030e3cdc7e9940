import { encodeLink } from '../../lib/link/index.js';
import type { Maze, Scene } from '../../lib/types.js';
import { pack } from '../work/packed-scene.js';
import { runJob, type Supervision } from '../work/run-job.js';

/** Chat apps cut links at about this length. */
export const LONGEST_FOR_CHAT = 2000;
/** Every browser's address bar holds this much. */
export const LONGEST_FOR_BROWSERS = 32_000;

/** Past this many cells, work on a whole maze would be felt on the page's own thread. */
export const isLarge = ({ width, height }: Maze) => width * height > 512 * 512;

export async function linkTo(scene: Scene, supervision?: Supervision): Promise<string> {
  return isLarge(scene.maze) ? runJob('encode', pack(scene), supervision) : encodeLink(scene);
}
