import { decodeLink, encodeLink } from '../../formats/link/index.js';
import { type AnyScene, isGraph } from '../../model/graph.js';
import type { Maze, Scene } from '../../model/types.js';
import { pack, unpack } from '../work/packed-scene.js';
import { runJob, type Supervision } from '../work/run-job.js';
import { type Content, withContent } from './content.js';

/** Every browser's address bar holds this much. */
export const LONGEST_FOR_BROWSERS = 32_000;

/** Past this many cells, work on a whole maze would be felt on the page's own thread. */
export const isLarge = ({ width, height }: Pick<Maze, 'width' | 'height'>) => width * height > 512 * 512;

/** The same for a graph, in characters of JSON. */
const LARGE_GRAPH = 100_000;

/** The last field of a link, and the least that can fill it. */
const LAST_FIELDS = {
  maze: { field: 'maze=', standIn: { width: 1, height: 1, costs: Uint8Array.of(1), goals: [] } },
  graph: { field: 'graph=', standIn: { nodes: [{ name: 'S', h: 0 }], edges: [], goals: [] } },
} satisfies Record<string, { field: string; standIn: Content }>;

/** Makes the links of scenes that share an unchanging maze or graph. A large one is packed once, in the worker. */
export function linksTo(
  content: Content,
): (settings: Omit<Scene, 'maze'>, supervision: Supervision) => string | Promise<string> {
  const isSlow = isGraph(content) ? JSON.stringify(content).length > LARGE_GRAPH : isLarge(content);
  if (!isSlow) return (settings) => encodeLink(withContent(settings, content));
  const { field, standIn } = LAST_FIELDS[isGraph(content) ? 'graph' : 'maze'];
  let packed: string | undefined;
  return async (settings, supervision) => {
    packed ??= (await runJob('encode', pack(withContent(settings, content)), supervision)).split(field)[1];
    return encodeLink(withContent(settings, standIn)).split(field)[0] + field + packed;
  };
}

/** The size that a link states only decides which thread reads it: `decodeLink` checks it. */
export function sceneIn(link: string, supervision: Supervision): AnyScene | Promise<AnyScene> {
  const [, width = 0, height = 0] = /maze=(\d+)x(\d+)/.exec(link)?.map(Number) ?? [];
  return isLarge({ width, height })
    ? runJob('decode', link, supervision).then(unpack)
    : decodeLink<AnyScene>(link);
}
