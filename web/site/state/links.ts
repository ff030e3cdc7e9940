import { decodeLink, encodeLink } from '../../lib/link/index.js';
import type { Maze, Scene } from '../../lib/types.js';
import { pack, unpack } from '../work/packed-scene.js';
import { runJob, type Supervision } from '../work/run-job.js';

/** Every browser's address bar holds this much. */
export const LONGEST_FOR_BROWSERS = 32_000;

/** Past this many cells, work on a whole maze would be felt on the page's own thread. */
export const isLarge = ({ width, height }: Pick<Maze, 'width' | 'height'>) => width * height > 512 * 512;

const MAZE_FIELD = 'maze=';
const STAND_IN: Maze = { width: 1, height: 1, costs: Uint8Array.of(1), goals: [] };
/** The figure hands out the same maze until it changes, so another step needs no packing. */
const packedMazes = new WeakMap<Maze, string>();

export async function linkTo(scene: Scene, supervision?: Supervision): Promise<string> {
  if (!isLarge(scene.maze)) return encodeLink(scene);
  const [settings] = encodeLink({ ...scene, maze: STAND_IN }).split(MAZE_FIELD);
  const packed =
    packedMazes.get(scene.maze) ?? (await runJob('encode', pack(scene), supervision)).split(MAZE_FIELD)[1];
  packedMazes.set(scene.maze, packed);
  return settings + MAZE_FIELD + packed;
}

/** The size that a link states only decides which thread reads it: `decodeLink` checks it. */
export function sceneIn(link: string, supervision: Supervision): Scene | Promise<Scene> {
  const [, width = 0, height = 0] = /maze=(\d+)x(\d+)/.exec(link)?.map(Number) ?? [];
  return isLarge({ width, height }) ? runJob('decode', link, supervision).then(unpack) : decodeLink(link);
}
