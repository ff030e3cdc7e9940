import type { ExportSettings } from '../../export/index.js';
import type { AnyScene } from '../../model/graph.js';
import { fetchOwnFile } from '../../page/own-files.js';
import { loaded, PageError } from '../../page/work/failure.js';
import { pack } from '../../page/work/packed-scene.js';
import { runJob, type Supervision } from '../../page/work/run-job.js';

export const FILE_NAMES = {
  png: 'starmaze.png',
  svg: 'starmaze.svg',
  gif: 'starmaze.gif',
  'animated-svg': 'starmaze-animated.svg',
  html: 'starmaze-figure.html',
  md: 'starmaze-steps.md',
  csv: 'starmaze-steps.csv',
};
export type OfferedFormat = keyof typeof FILE_NAMES;

type Settings = Pick<ExportSettings, 'link' | 'language' | 'theme' | 'panels'>;

export async function elementScript(signal: AbortSignal | undefined): Promise<string> {
  const response = await loaded(fetchOwnFile('starmaze.js', signal));
  if (!response.ok) throw new PageError('loadFailed');
  return response.text();
}

export async function exportAs(
  format: OfferedFormat,
  scene: AnyScene,
  settings: Settings,
  supervision: Supervision,
) {
  const script = format === 'html' ? await elementScript(supervision.signal) : undefined;
  return runJob('export', { scene: pack(scene), format, settings: { ...settings, script } }, supervision);
}
