// Sorts the files that a user hands over, in one go or several, and opens the maze among them.

import { decodeText } from '../../formats/decode-text.js';
import type { TextEncoding } from '../../formats/encodings.js';
import { isPgm } from '../../formats/picture/pgm.js';
import { parseMaze } from '../../formats/read.js';
import { readRosYaml } from '../../formats/ros/ros.js';
import { baseName, checkScenarioFits, parseScenarios, type Scenario } from '../../formats/scenarios.js';
import { checkFileSize, checkMazeText } from '../../formats/source.js';
import { type ImportText, importText } from '../../formats/texts/index.js';
import { isTileMap } from '../../formats/tile-maps.js';
import type { Language } from '../../language/catalogue.js';
import type { Maze } from '../../model/types.js';
import { runJob } from '../../page/work/run-job.js';
import { button } from '../../ui/controls.js';
import { decodePicture } from './decode-picture.js';
import { parseText } from './parse-text.js';
import { pictureSource, rosSource } from './picture-source.js';
import { scenarioSource } from './scenario-source.js';
import type { ImportSource } from './source.js';
import { textSource } from './text-source.js';
import { gatherTileFiles } from './tile-files.js';
import { tiledSource } from './tiled-source.js';

/** Reading more than this would freeze the page, so the worker does it. */
export const LONG_TEXT = 1_000_000;

/** A maze's own file, and the YAML or the scenarios that go with it. A Tiled or LDtk map has `linked` files instead. */
export type Bundle = { main?: File; companion?: File; linked?: File[] };

export const filesIn = ({ main, companion, linked }: Bundle): File[] =>
  [main ?? [], companion ?? [], linked ?? []].flat();

const isYaml = (file: File) => /\.ya?ml$/i.test(file.name);
const isCompanion = (file: File) => isYaml(file) || /\.scen$/i.test(file.name);
const isPicture = (file: File) => file.type.startsWith('image/') || /\.(pgm|png)$/i.test(file.name);
const isNamed = (file: File, path: string) => file.name.toLowerCase() === baseName(path).toLowerCase();
const goTogether = (main: File, companion: File) =>
  isYaml(companion) ? isPicture(main) : /\.map$/i.test(main.name);

async function textOf(file: File, encoding?: TextEncoding): Promise<string> {
  checkFileSize(file.size);
  return decodeText(await file.arrayBuffer(), encoding);
}

async function fileNamedIn(companion: File): Promise<string> {
  const text = await textOf(companion);
  return isYaml(companion) ? readRosYaml(text).image : parseScenarios(text)[0].map;
}

/** A new file completes a half that is waiting for it; otherwise it starts afresh. `typed` is in the text box. */
export async function gatherFiles(earlier: Bundle, files: File[], typed = ''): Promise<Bundle> {
  const pasted = !earlier.main && isTileMap(typed) ? { main: new File([typed], ''), linked: [] } : undefined;
  const tileFiles = await gatherTileFiles(pasted ?? earlier, files, textOf);
  if (tileFiles) return tileFiles;
  const added = files.find(isCompanion);
  const companion = added ?? earlier.companion;
  const mains = files.filter((file) => !isCompanion(file));
  const afresh = { main: mains[0], companion: mains.length > 0 ? undefined : added };
  if (!companion) return afresh;
  // A companion that cannot be read says why when it is opened.
  const name = await fileNamedIn(companion).catch(() => '');
  const offered = mains.length > 0 ? mains : [earlier.main ?? []].flat();
  const partners = offered.filter((file) => goTogether(file, companion));
  const isWaiting = added !== undefined || earlier.main === undefined;
  const main = partners.find((file) => isNamed(file, name)) ?? (isWaiting ? partners[0] : undefined);
  return main ? { main, companion } : afresh;
}

/** Holds a source back until the user says that its picture, perhaps renamed, is the one meant. */
function unlessOtherImage(
  source: ImportSource,
  names: { name: string; given: string },
  t: ImportText,
): ImportSource {
  let isMeant = false;
  return {
    read() {
      if (!isMeant) throw new Error(t('other-image', names));
      return source.read();
    },
    controls(changed) {
      const confirm = () => {
        isMeant = true;
        changed();
      };
      return isMeant ? source.controls?.(changed) : button(t('use-anyway', names), confirm);
    },
  };
}

/** Scenarios that state no size are told from another map's by their starts, which are never on a wall. */
function fits(maze: Maze, scenarios: Scenario[]): boolean {
  try {
    for (const scenario of scenarios) checkScenarioFits(scenario, maze);
  } catch {
    return false;
  }
  return scenarios.every(({ width, start }) => width > 0 || maze.costs[start.y * maze.width + start.x] > 0);
}

/**
 * Resolves to the text itself where the file is a short maze in text.
 * `openMazes` are those in the preview and on the page, which scenarios may be for.
 */
export async function openBundle(
  { main, companion, linked = [] }: Bundle,
  openMazes: Maze[],
  language: Language,
  signal: AbortSignal,
  encoding?: TextEncoding,
): Promise<ImportSource | string> {
  const t = importText(language);
  if (main) checkFileSize(main.size);
  const missing = (name: string) => new Error(t('needs-file', { name: baseName(name) }));
  if (companion && isYaml(companion)) {
    const yaml = readRosYaml(await textOf(companion, encoding));
    if (!main) throw missing(yaml.image);
    const source = rosSource(await decodePicture(main, t), yaml, t);
    const names = { name: baseName(yaml.image), given: main.name };
    return isNamed(main, yaml.image) ? source : unlessOtherImage(source, names, t);
  }
  if (companion) {
    const scenarios = parseScenarios(await textOf(companion, encoding));
    if (!main) {
      const { map } = scenarios[0];
      const own = scenarios.filter((scenario) => scenario.map === map);
      const maze = openMazes.find((open) => fits(open, own));
      if (!maze) throw missing(map);
      return scenarioSource(maze, own, t, t('open-map', { name: baseName(map) }));
    }
    const own = scenarios.filter((scenario) => isNamed(main, scenario.map));
    return scenarioSource(parseMaze(await textOf(main, encoding)), own.length > 0 ? own : scenarios, t);
  }
  if (linked.length > 0) {
    if (!main) throw new Error(t('needs-map', { name: linked[0].name }));
    const parsed =
      main.size > LONG_TEXT
        ? await runJob('read', { file: main, encoding }, { signal })
        : parseText(await textOf(main, encoding));
    const texts = await Promise.all(linked.map(async (file) => [file.name, await textOf(file, encoding)]));
    return 'tiled' in parsed
      ? tiledSource(parsed.tiled, t, {}, Object.fromEntries(texts))
      : textSource(parsed, language);
  }
  if (!main) return '';
  if (/\.(xlsx?|ods|numbers)$/i.test(main.name)) throw new Error(t('workbook'));
  if (isPgm(new Uint8Array(await main.slice(0, 3).arrayBuffer()))) {
    return rosSource(await decodePicture(main, t), undefined, t);
  }
  if (isPicture(main)) return pictureSource(await decodePicture(main, t), t);
  if (main.size > LONG_TEXT)
    return textSource(await runJob('read', { file: main, encoding }, { signal }), language);
  const text = await textOf(main, encoding);
  // What is no text must not fill the text box.
  checkMazeText(text);
  return text;
}
