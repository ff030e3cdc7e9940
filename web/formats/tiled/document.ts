// Reads either of Tiled's formats as the tree that its JSON describes. Nothing in that tree is checked yet.
import { Parser } from 'saxen';
import type { Point } from '../../model/types.js';
import { readError } from '../errors.js';
import { withoutFence } from '../source.js';

type Extent = 'width' | 'height' | `${'tile' | 'image'}${'width' | 'height'}`;
type Measure = 'x' | 'y' | Extent | 'offsetx' | 'offsety' | 'rotation' | 'id' | 'gid' | 'firstgid';
type Word =
  | 'name'
  | 'type'
  | 'class'
  | 'orientation'
  | 'encoding'
  | 'compression'
  | 'template'
  | 'source'
  | 'objectalignment'
  | 'tilerendersize';
type List = 'layers' | 'chunks' | 'objects' | 'tilesets' | 'tiles' | 'properties' | 'polygon' | 'polyline';
type Child = 'objectgroup' | 'tileoffset' | 'object' | 'tileset' | 'ellipse' | 'capsule' | 'text';

/** The map, or anything in it or in a file that it names. XML gives its numbers as text. */
export type Part = Partial<Record<Measure | 'infinite' | Word, string | number>> & {
  [Name in List | 'propertyTypes' | 'members']?: Part[];
} & { [Name in Child]?: Part } & {
  data?: string | number[];
  value?: unknown;
  /** Where Tiled kept the tiles' properties before version 1.2. */
  tileproperties?: Record<string, Part[]>;
  /** The tiles are LDtk's values, whose names say what they are. */
  hasNamedValues?: boolean;
};

export const MAX_DEPTH = 32;
/** Layers, chunks and objects; in JSON, whatever has brackets. */
const MAX_PARTS = 1_048_576;

export function checkSound(isSound: unknown): asserts isSound {
  if (!isSound) throw readError('bad-tiled');
}

export function checkBulk(fits: boolean): void {
  if (!fits) throw readError('tiled-oversized');
}

/** Without a code fence, or the comments that people put above JSON. */
export const bareDocument = (text: string): string =>
  withoutFence(text)
    .trim()
    .replace(/^(?:\/\/.*\s*|\/\*[\s\S]*?\*\/\s*){0,100}/, '');

/** A tileset counts too, so that it is refused by its name. One layer, cut out of a map, is an ordinary array. */
export function isTiled(text: string): boolean {
  const head = bareDocument(text.slice(0, 2000));
  if (head[0] === '<') return /<(?:map|tileset)\s/.test(head);
  if (head[0] !== '{') return false;
  return text.includes('"layers"')
    ? /"tile(?:layer|width)"|"chunks"/.test(text)
    : text.includes('"tilecount"');
}

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

/** The list that JSON keeps each of these elements in. */
const LISTS = new Map<string, List>([
  ['object', 'objects'],
  ['chunk', 'chunks'],
  ['tileset', 'tilesets'],
  ['tile', 'tiles'],
  ['property', 'properties'],
]);

function pointsIn(text = ''): Part[] {
  const pairs = text.trim().split(/\s+/, MAX_PARTS);
  checkBulk(pairs.length < MAX_PARTS);
  return pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
}

/** A tag at a time, since a map may have an element for each of its tiles. */
function fromXml(xml: string): Part {
  let root: Part = {};
  let parts = 0;
  /** What each open element adds to, if anything. */
  const open: { tag: string; part?: Part }[] = [];
  const holderOfData = () => (/^(data|chunk)$/.test(open.at(-1)?.tag ?? '') ? open.at(-1)?.part : undefined);
  const parser = new Parser();
  parser.on('openTag', (tag, attributes, decode) => {
    const parent = open.at(-1)?.part;
    const read = (): Part => {
      checkBulk(++parts < MAX_PARTS);
      return Object.fromEntries(Object.entries(attributes()).map(([name, value]) => [name, decode(value)]));
    };
    const add = (list: List, owner: Part) => {
      const child = read();
      if (!Array.isArray(owner[list])) owner[list] = [];
      owner[list].push(child);
      return child;
    };
    const list = LISTS.get(tag);
    let part: Part | undefined;
    if (!parent) {
      if (open.length === 0) part = root = read();
    } else if (tag === 'tile' && holderOfData()) {
      if (!Array.isArray(parent.data)) parent.data = [];
      parent.data.push(Number(attributes().gid ?? 0));
    } else if (
      /^(tileoffset|ellipse|capsule|text)$/.test(tag) ||
      (tag === 'objectgroup' && open.at(-1)?.tag === 'tile')
    )
      part = parent[tag as Child] = read();
    else if (LAYER_TYPES.has(tag))
      part = Object.assign(add('layers', parent), { type: LAYER_TYPES.get(tag) });
    else if (list) part = add(list, parent);
    else if (tag === 'data') part = Object.assign(parent, read());
    else if (tag === 'properties') part = parent;
    else if (tag === 'polygon' || tag === 'polyline') parent[tag] = pointsIn(attributes().points);
    else if (tag === 'image') ({ width: parent.imagewidth, height: parent.imageheight } = read());
    checkBulk(open.push({ tag, part }) < 2 * MAX_DEPTH);
  });
  parser.on('closeTag', () => open.pop());
  for (const event of ['text', 'cdata'] as const) {
    parser.on(event, (text) => {
      const part = holderOfData();
      if (part && text.trim()) part.data = (part.data ?? '') + text;
    });
  }
  for (const event of ['error', 'warn'] as const) parser.on(event, () => checkSound(false));
  parser.parse(xml);
  checkSound(open.length === 0);
  return root;
}

function fromJson(json: string): Part {
  let parts = 0;
  for (const _ of json.matchAll(/[[{]/g)) checkBulk(++parts < MAX_PARTS);
  try {
    return JSON.parse(json) ?? {};
  } catch {
    throw readError('bad-tiled');
  }
}

export function readDocument(text: string): Part {
  const bare = bareDocument(text);
  return bare[0] === '<' ? fromXml(bare) : fromJson(bare);
}

/** A list that the file may leave out. */
export function partsIn(list: Part[] = []): Part[] {
  checkSound(Array.isArray(list) && list.every(Boolean));
  return list;
}

/** Tiled leaves out a number that is 0. */
export function numberOf(part: Part, name: Measure): number {
  const value = part[name] ?? 0;
  checkSound(typeof value !== 'object' && Number.isFinite(Number(value)));
  return Number(value);
}

export function word(part: Part, name: Word): string {
  const value = part[name];
  return typeof value === 'string' ? value : '';
}

/** Tiled 1.9 alone wrote `class` for an object's or a tile's `type`. */
export const classOf = (part: Part): string => word(part, 'class') || word(part, 'type');

export const pairOf = (part: Part, x: Measure, y: Measure): Point => ({
  x: numberOf(part, x),
  y: numberOf(part, y),
});
