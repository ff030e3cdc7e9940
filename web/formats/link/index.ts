import { MazeError } from '../../model/errors.js';
import type { AnyScene, GraphScene } from '../../model/graph.js';
import { MAX_COMPARED, MAX_FILE_BYTES } from '../../model/limits.js';
import { checkMaze } from '../../model/maze.js';
import { fillOptions, OPTION_NAMES, optionsFromText } from '../../model/options/options.js';
import { BOOKMARK_NAMES, bookmarkFromText, bookmarkToText } from '../../model/scene/bookmark.js';
import { trimView, VIEW_NAMES, viewField, viewFromText } from '../../model/scene/view.js';
import type { Options, Scene } from '../../model/types.js';
import { checkKeys } from '../../model/validate.js';
import { packGraph, unpackGraph } from './packed-graph.js';
import { packMaze, unpackMaze } from './packed-maze.js';

const VERSION = 1;

/** Letters and digits cost only their bytes, but each other character may become a field or an escape. */
const MAX_PUNCTUATION = 100_000;

/** What advertisers, newsletters and chat apps add to the links that pass through them. */
const TRACKERS =
  `utm_[a-z_]{1,24} fbclid gclid dclid gbraid wbraid msclkid yclid twclid ttclid igshid mc_cid mc_eid
  _hsenc _hsmi mkt_tok spm spm_id_from vd_source share_source share_medium isappinstalled`.split(/\s+/);
const TRACKING_FIELD = new RegExp(`[?&](?:amp;)?(?:${TRACKERS.join('|')})=[^&#]*?(?=[&#]|%23|$)`, 'gi');

type OptionsLeftOut<Whole> = Omit<Whole, 'options'> & { options?: Options };
type Field = [name: string, text: string];

function checkCompare(compare: unknown): void {
  if (!Array.isArray(compare) || compare.length > MAX_COMPARED) {
    throw new MazeError('bad-compare', { most: MAX_COMPARED });
  }
}

/** Defaults that were given are kept: in a comparison they may be just what differs. */
function writeOptions(options: Options, equals: string): string[] {
  checkKeys(options, OPTION_NAMES);
  fillOptions(options);
  const given = OPTION_NAMES.filter((name) => options[name] !== undefined);
  // A plus sign, as in 1e+21, would be read as a space.
  return given.map((name) => name + equals + String(options[name]).replace('+', ''));
}

/** A URL fragment, without the `#`, that holds the whole scene. A generated maze needs `init()` first. */
export function encodeLink(scene: OptionsLeftOut<Scene> | OptionsLeftOut<GraphScene>): string {
  const space = 'graph' in Object(scene) ? 'graph' : 'maze';
  checkKeys(scene, [space, 'options', ...BOOKMARK_NAMES, 'compare', 'view']);
  const { options = {}, compare = [], view = {} } = scene;
  if (!('graph' in scene)) checkMaze(scene.maze);
  checkCompare(compare);
  return [
    `v=${VERSION}`,
    ...writeOptions(options, '='),
    ...compare.map((other) => `compare=${writeOptions(other, ':').join('+')}`),
    ...Object.entries(trimView(view)).map((field) => field.join('=')),
    ...bookmarkToText(scene),
    'graph' in scene ? `graph=${packGraph(scene.graph)}` : `maze=${packMaze(scene.maze)}`,
  ].join('&');
}

function checkPunctuation(link: string): void {
  const mark = /[^\w-]/g;
  for (let count = 1; mark.test(link); count++) {
    if (count > MAX_PUNCTUATION) throw new MazeError('link-crowded', { most: MAX_PUNCTUATION });
  }
}

/** Undoes what happens to links in transit. No field holds a percent sign, so unescaping twice is safe. */
function readFields(link: string): Field[] {
  const text = link
    .trim()
    .replace(TRACKING_FIELD, '')
    .replace(/%(?:25){0,3}([0-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(TRACKING_FIELD, '')
    .replaceAll('&amp;', '&');
  const fields = [...new URLSearchParams(text.startsWith('v=') ? text : text.slice(text.indexOf('#') + 1))];
  // The last field need not be the maze: people add options by typing them on the end.
  const last = fields.at(-1);
  if (last) last[1] = /^.*[\da-z]/is.exec(last[1])?.[0] ?? '';
  return fields.filter(([name, value]) => value !== '' || /[\da-z]/i.test(name));
}

function checkUnrepeated(fields: Field[]): Field[] {
  const seen = new Set<string>();
  for (const [name] of fields) {
    const spelling = name.slice(0, 40).replaceAll('-', '').toLowerCase();
    if (seen.has(spelling)) throw new MazeError('link-repeats', { name: name.slice(0, 40) });
    seen.add(spelling);
  }
  return fields;
}

function readCompared(text: string): Options {
  const fields = new URLSearchParams(text.replaceAll(' ', '&').replaceAll(':', '='));
  return optionsFromText(checkUnrepeated([...fields]));
}

/**
 * Reads a whole URL or just its fragment. A link to a generated maze needs `init()` first.
 * Where the link may hold a graph, call `decodeLink<AnyScene>` and test `'graph' in scene`.
 */
export function decodeLink<Expected extends AnyScene = Scene>(link: string): Expected;
export function decodeLink(link: string): Scene;
export function decodeLink(link: string): AnyScene {
  if (typeof link !== 'string') throw new MazeError('not-a-link');
  if (link.length > MAX_FILE_BYTES) throw new MazeError('link-oversized');
  checkPunctuation(link);
  const fields = readFields(link);
  const version = fields.find(([name]) => name === 'v')?.[1] ?? '';
  if (!/^[1-9]\d{0,5}$/.test(version)) throw new MazeError('not-a-link');
  if (Number(version) > VERSION) throw new MazeError('link-version', { version, known: VERSION });

  const single = checkUnrepeated(fields.filter(([name]) => name !== 'compare'));
  const compare = fields.filter(([name]) => name === 'compare').map(([, text]) => text);
  const { v: _, maze, graph, step, tried, zoom, ...rest } = Object.fromEntries(single);
  const viewed = VIEW_NAMES.filter((name) => name in rest);
  checkCompare(compare);
  if (maze !== undefined && graph !== undefined) throw new MazeError('maze-and-graph');
  // The maze comes first, so that a link cut in the middle of an option is reported as cut.
  return {
    ...(graph === undefined ? { maze: unpackMaze(maze ?? '') } : { graph: unpackGraph(graph) }),
    options: optionsFromText(Object.entries(rest).filter(([name]) => !viewed.some((each) => each === name))),
    ...bookmarkFromText({ step, tried, zoom }),
    ...(compare.length > 0 && { compare: compare.map(readCompared) }),
    ...viewField(Object.assign({}, ...viewed.map((name) => viewFromText(name, rest[name])))),
  };
}
