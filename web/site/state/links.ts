import { decodeLink, encodeLink } from '../../lib/link/index.js';
import type { Maze, Scene } from '../../lib/types.js';
import { pack, unpack } from '../work/packed-scene.js';
import { runJob, type Supervision } from '../work/run-job.js';

/** Chat apps cut links at about this length. */
export const LONGEST_FOR_CHAT = 2000;
/** Every browser's address bar holds this much. */
export const LONGEST_FOR_BROWSERS = 32_000;

/** Past this many cells, work on a whole maze would be felt on the page's own thread. */
export const isLarge = ({ width, height }: Pick<Maze, 'width' | 'height'>) => width * height > 512 * 512;

export async function linkTo(scene: Scene, supervision?: Supervision): Promise<string> {
  return isLarge(scene.maze) ? runJob('encode', pack(scene), supervision) : encodeLink(scene);
}

/** The size that a link states only decides which thread reads it: `decodeLink` checks it. */
export function sceneIn(link: string, supervision: Supervision): Scene | Promise<Scene> {
  const [, width = 0, height = 0] = /maze=(\d+)x(\d+)/.exec(link)?.map(Number) ?? [];
  return isLarge({ width, height }) ? runJob('decode', link, supervision).then(unpack) : decodeLink(link);
}
