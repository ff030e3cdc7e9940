import { decodeLink, encodeLink } from '../../formats/link/index.js';
import type { Maze, Scene } from '../../model/types.js';
import { pack, unpack } from '../work/packed-scene.js';
import { runJob, type Supervision } from '../work/run-job.js';

/** Every browser's address bar holds this much. */
export const LONGEST_FOR_BROWSERS = 32_000;

/** Past this many cells, work on a whole maze would be felt on the page's own thread. */
export const isLarge = ({ width, height }: Pick<Maze, 'width' | 'height'>) => width * height > 512 * 512;

const MAZE_FIELD = 'maze=';
const STAND_IN: Maze = { width: 1, height: 1, costs: Uint8Array.of(1), goals: [] };

/** Makes the links of scenes that share an unchanging maze. A large one is packed once, in the worker. */
export function linksTo(maze: Maze): (scene: Scene, supervision: Supervision) => string | Promise<string> {
  if (!isLarge(maze)) return (scene) => encodeLink(scene);
  let packed: string | undefined;
  return async (scene, supervision) => {
    packed ??= (await runJob('encode', pack(scene), supervision)).split(MAZE_FIELD)[1];
    return encodeLink({ ...scene, maze: STAND_IN }).split(MAZE_FIELD)[0] + MAZE_FIELD + packed;
  };
}

/** The size that a link states only decides which thread reads it: `decodeLink` checks it. */
export function sceneIn(link: string, supervision: Supervision): Scene | Promise<Scene> {
  const [, width = 0, height = 0] = /maze=(\d+)x(\d+)/.exec(link)?.map(Number) ?? [];
  return isLarge({ width, height }) ? runJob('decode', link, supervision).then(unpack) : decodeLink(link);
}
