// Sorts the files that a user hands over, in one go or several, and opens the maze among them.
import { decodeText, parseMaze } from '../../lib/read/index.js';
import { readRosYaml } from '../../lib/read/ros.js';
import { baseName, parseScenarios } from '../../lib/read/scenarios.js';
import { checkFileSize } from '../../lib/read/source.js';
import type { ImportText } from '../../locales/import/index.js';
import { runJob } from '../work/run-job.js';
import { decodePicture, isPgmFile, pictureSource, rosSource } from './picture-source.js';
import { scenarioSource } from './scenario-source.js';
import type { Source } from './source.js';
import { textSource } from './text-source.js';

/** Reading more than this would freeze the page, so the worker does it. */
export const LONG_TEXT = 1_000_000;

/** A maze's own file, and the YAML or the scenarios that go with it. */
export type Bundle = { main?: File; companion?: File };

const isYaml = (file: File) => /\.ya?ml$/i.test(file.name);
const isCompanion = (file: File) => isYaml(file) || /\.scen$/i.test(file.name);
const isPicture = (file: File) => file.type.startsWith('image/') || /\.pgm$/i.test(file.name);
const goTogether = (main: File, companion: File) =>
  isYaml(companion) ? isPicture(main) : /\.map$/i.test(main.name);

/** A new file completes a half that is waiting for it; otherwise it starts afresh. */
export function gather(earlier: Bundle, files: File[]): Bundle {
  const companion = files.find(isCompanion);
  const mains = files.filter((file) => !isCompanion(file));
  const main = mains.find((file) => companion && goTogether(file, companion)) ?? mains[0];
  const joined = {
    main: main ?? earlier.main,
    companion: companion ?? (earlier.main ? undefined : earlier.companion),
  };
  return joined.main && joined.companion && goTogether(joined.main, joined.companion)
    ? joined
    : { main, companion };
}

async function textOf(file: File): Promise<string> {
  checkFileSize(file.size);
  return decodeText(await file.arrayBuffer());
}

/** Resolves to the text itself where the file is a short maze in text. */
export async function openBundle(
  { main, companion }: Bundle,
  t: ImportText,
  signal: AbortSignal,
): Promise<Source | string> {
  if (main) checkFileSize(main.size);
  const missing = (name: string) => new Error(t('needs-file', { name: baseName(name) }));
  if (companion && isYaml(companion)) {
    const yaml = readRosYaml(await textOf(companion));
    if (!main) throw missing(yaml.image);
    return rosSource(await decodePicture(main, t), yaml, t);
  }
  if (companion) {
    const scenarios = parseScenarios(await textOf(companion));
    if (!main) throw missing(scenarios[0].map);
    const own = scenarios.filter((scenario) => baseName(scenario.map) === main.name);
    return scenarioSource(parseMaze(await textOf(main)), own.length > 0 ? own : scenarios, t);
  }
  if (!main) return '';
  if (/\.(xlsx?|ods|numbers)$/i.test(main.name)) throw new Error(t('workbook'));
  if (await isPgmFile(main)) return rosSource(await decodePicture(main, t), undefined, t);
  if (isPicture(main)) return pictureSource(await decodePicture(main, t), t);
  return main.size > LONG_TEXT ? textSource(await runJob('read', main, { signal }), t) : textOf(main);
}
