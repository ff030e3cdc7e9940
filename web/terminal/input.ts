// Turns the FILE argument and the flags into a scene.
import { existsSync } from 'node:fs';
import { isRosYaml } from '../formats/foreign.js';
import { looksLikeGraph } from '../formats/graph/detect.js';
import { decodeLink } from '../formats/link/index.js';
import { decodeImage } from '../formats/picture/decode.js';
import { isPgm } from '../formats/picture/pgm.js';
import { guessPictureSettings, readPicture } from '../formats/picture/picture.js';
import { onPaper, type Pixels } from '../formats/picture/pixels.js';
import { isPng } from '../formats/picture/whole.js';
import { type MazeReading, readMaze } from '../formats/read.js';
import { readRosYaml, rosToMaze } from '../formats/ros/ros.js';
import { isSceneFile, readScene } from '../formats/scene-file.js';
import { isLink } from '../formats/source.js';
import { en } from '../formats/texts/en.js';
import { isTileMap } from '../formats/tile-maps.js';
import { UNKNOWNS } from '../formats/unknown.js';
import { fill } from '../language/catalogue.js';
import { MazeError } from '../model/errors.js';
import type { AnyScene, GraphScene } from '../model/graph.js';
import { trimView } from '../model/scene/view.js';
import type { Maze, Point, Scene } from '../model/types.js';
import { checkChoice, checkPoint } from '../model/validate.js';
import { withAlgorithm } from '../solver/refusal.js';
import { aboutFile, decodeFile, nameOf, readBytes, readText, STANDARD_STREAM } from './files.js';
import { type Flags, searchOptions, toPoint, toWholeNumber, UsageError, viewOptions } from './flags.js';
import { mayBeGraph, readGraphText, withNamedEnds } from './graph-input.js';
import { findBeside, readTileMapFile } from './tile-map.js';

/** A longer text that is no maze is not tried as a graph too, so that its error comes at once. */
const MOST_REREAD = 1e6;

function refuseFlags(flags: Flags, kind: string, ...names: (keyof Flags)[]): void {
  const name = names.find((one) => flags[one] !== undefined);
  if (name) throw new UsageError(`--${name} does not apply to ${kind}.`);
}

const unknownIn = ({ unknown }: Flags) =>
  unknown === undefined ? unknown : checkChoice('--unknown', unknown, UNKNOWNS);

/** A scene, and the number that may be its wall instead. */
type OpenedMaze = Scene & Pick<MazeReading, 'otherWall'>;
type Opened = OpenedMaze | GraphScene;

function report({ maze, notes, otherWall }: MazeReading): OpenedMaze {
  for (const { key, values } of notes) console.error(`starmaze: ${fill(en[`note.${key}`], values)}`);
  return { maze, options: {}, otherWall };
}

async function readImage(file: string, bytes: Uint8Array): Promise<Pixels> {
  const picture = await aboutFile(file, () => decodeImage(bytes));
  if (picture) return picture;
  const advice = isPng(bytes)
    ? 'Save it without interlacing'
    : 'The command reads only PGM and PNG: convert it';
  throw new UsageError(`${nameOf(file)}: cannot read this picture. ${advice}, or open it on the page.`);
}

async function readDrawing(file: string, bytes: Uint8Array, flags: Flags): Promise<Scene> {
  refuseFlags(flags, 'a picture', 'wall', 'map-layer');
  const picture = onPaper(await readImage(file, bytes));
  const settings = guessPictureSettings(picture, { unknown: unknownIn(flags) });
  return report(await aboutFile(file, () => readPicture(picture, settings)));
}

/** `file` is the YAML or the image, whose `bytes` may have been read; `yaml` is the YAML's text, if there is one. */
async function readRos(file: string, flags: Flags, yaml?: string, bytes?: Uint8Array): Promise<Scene> {
  refuseFlags(flags, 'a ROS map', 'wall', 'map-layer');
  const unknown = unknownIn(flags) ?? 'wall';
  const settings = yaml === undefined ? undefined : await aboutFile(file, () => readRosYaml(yaml));
  const image = settings && !bytes ? findBeside(file, settings.image) : file;
  const picture = await readImage(image, bytes ?? (await readBytes(image)));
  return report(rosToMaze(picture, settings, unknown));
}

/** A flag that only one of the two takes says whether the text is a maze or a graph. */
async function readPlainText(file: string, text: string, flags: Flags): Promise<Opened> {
  const options = { wall: flags.wall, layer: flags['map-layer'], asWritten: flags['as-written'] };
  const isMaze = Object.values(options).some((value) => value !== undefined);
  if (flags.graph || flags.edges !== undefined || (!isMaze && looksLikeGraph(text))) {
    refuseFlags(flags, 'a graph', 'wall', 'map-layer', 'as-written');
    return readGraphText(file, text, flags);
  }
  const reading = await aboutFile(file, () => readMaze(text, options)).catch((error) => {
    const isOpen = error instanceof UsageError && !isMaze && text.length < MOST_REREAD && mayBeGraph(text);
    throw isOpen ? new UsageError(`${error.message} If this is a graph, give --graph.`) : error;
  });
  return report(reading);
}

async function readFileScene(file: string, flags: Flags): Promise<Opened> {
  const bytes = await readBytes(file);
  if (isPgm(bytes) || isPng(bytes) || /\.(png|jpe?g|gif|webp|bmp|svg)$/i.test(file)) {
    const stem = file.replace(/\.\w+$/, '');
    const yaml = file === STANDARD_STREAM ? undefined : [`${stem}.yaml`, `${stem}.yml`].find(existsSync);
    if (!yaml && !isPgm(bytes)) return readDrawing(file, bytes, flags);
    return readRos(yaml ?? file, flags, yaml && (await readText(yaml, flags)), bytes);
  }
  if (/\.(xlsx?|ods|numbers)$/i.test(file)) throw new UsageError(`${file}: save the sheet as CSV first.`);
  const text = await decodeFile(file, bytes, flags);
  if (/\.ya?ml$/i.test(file) || isRosYaml(text)) return readRos(file, flags, text);
  const unknown = unknownIn(flags);
  if (isTileMap(text))
    return report(await aboutFile(file, () => readTileMapFile(file, text, flags, unknown)));
  refuseFlags(flags, 'anything but a picture or a ROS, Tiled or LDtk map', 'unknown');
  if (isSceneFile(text)) {
    refuseFlags(flags, 'a scene file', 'wall', 'map-layer', 'edges');
    return aboutFile(file, () => readScene<AnyScene>(text));
  }
  if (/\.scen$/i.test(file)) throw new UsageError(`${file} holds scenarios: run starmaze scen ${file}.`);
  return readPlainText(file, text, flags);
}

function readLink(link: string, flags: Flags): AnyScene {
  refuseFlags(flags, 'a link', 'wall', 'unknown', 'map-layer', 'edges');
  return decodeLink(link);
}

/** A start on a wall is more often a misreading than a wish. `given` is the start that `--start` names. */
function offerOtherReadings(maze: Maze, given: Point | undefined, otherWall: string | undefined): void {
  const { x, y } = given ?? maze.start ?? { x: -1, y: -1 };
  const costAt = (x: number, y: number) => (x < maze.width ? maze.costs[y * maze.width + x] : undefined);
  if (costAt(x, y) !== 0) return;
  const offers = [
    ...(otherWall ? [`If ${otherWall} is the wall instead, give --wall ${otherWall}.`] : []),
    ...(given && costAt(y, x) ? [`If ${x},${y} is the row and the column, give --start ${y},${x}.`] : []),
  ];
  if (offers.length > 0) console.error(`starmaze: The start is a wall. ${offers.join(' ')}`);
}

function withEnds({ maze, otherWall }: OpenedMaze, flags: Flags): Maze {
  const start = flags.start === undefined ? undefined : toPoint('start', flags.start);
  const goals = flags.goal?.map((goal) => toPoint('goal', goal));
  if (start) checkPoint('--start', start, maze);
  for (const goal of goals ?? []) checkPoint('--goal', goal, maze);
  offerOtherReadings(maze, start, otherWall);
  return { ...maze, ...(start && { start }), ...(goals && { goals }) };
}

/** Flags override what a scene file or a link says. */
export async function loadAnyScene(source: string, flags: Flags): Promise<AnyScene> {
  const options = searchOptions(flags);
  const view = viewOptions(flags);
  const opened = isLink(source) ? readLink(source, flags) : await readFileScene(source, flags);
  const { otherWall: _, ...scene } = { otherWall: undefined, ...opened };
  if (!('graph' in opened)) refuseFlags(flags, 'a maze', 'graph', 'edges');
  const { algorithm } = options;
  const kind = 'graph' in opened ? 'graph' : 'maze';
  const saved = algorithm ? withAlgorithm(scene.options, algorithm, kind) : scene.options;
  return {
    ...scene,
    ...('graph' in opened
      ? { graph: withNamedEnds(opened.graph, flags) }
      : { maze: withEnds(opened, flags) }),
    options: Object.keys(scene.options).length > 0 ? { ...saved, ...options } : options,
    view: trimView({ ...scene.view, ...view }),
    ...(flags.step !== undefined && { step: toWholeNumber('--step', flags.step), tried: undefined }),
  };
}

export async function loadScene(source: string, flags: Flags): Promise<Scene> {
  const scene = await loadAnyScene(source, flags);
  if ('graph' in scene) throw new MazeError('needs-maze');
  return scene;
}

const MISSING_ENDS = {
  maze: ['no start: mark it with S, or give --start X,Y', 'no goal: mark it with E, or give --goal X,Y'],
  graph: ['no start: give --start NAME', 'no goal: give --goal NAME'],
};

export function requireEnds(scene: AnyScene): void {
  const [kind, { start, goals }] =
    'graph' in scene ? (['graph', scene.graph] as const) : (['maze', scene.maze] as const);
  const isMissing = [start === undefined, goals.length === 0];
  const missing = MISSING_ENDS[kind].filter((_, end) => isMissing[end]);
  if (missing.length > 0) throw new UsageError(missing.map((what) => `The ${kind} has ${what}.`).join(' '));
}
