// Reads either of Tiled's formats as the tree that its JSON describes. Nothing in that tree is checked yet.
import { Parser } from 'saxen';
import { MazeError } from '../../errors.js';
import { withoutFence } from '../source.js';

type Measure =
  'x' | 'y' | 'width' | 'height' | 'tilewidth' | 'tileheight' | 'offsetx' | 'offsety' | 'rotation';
type Word = 'name' | 'type' | 'class' | 'orientation' | 'encoding' | 'compression' | 'template';

/** The map, a layer, a chunk or an object. XML gives its numbers as text. */
export type Part = Partial<Record<Measure | 'gid' | 'infinite' | Word, string | number>> & {
  data?: string | number[];
  layers?: Part[];
  chunks?: Part[];
  objects?: Part[];
};

export const MAX_DEPTH = 32;
/** Layers, chunks and objects; in JSON, whatever has brackets. */
const MAX_PARTS = 1_048_576;

export function checkSound(isSound: unknown): asserts isSound {
  if (!isSound) throw new MazeError('bad-tiled');
}

export function checkBulk(fits: boolean): void {
  if (!fits) throw new MazeError('tiled-oversized');
}

/** A tileset counts too, so that it is refused by its name. One layer, cut out of a map, is an ordinary array. */
export function isTiled(text: string): boolean {
  const head = withoutFence(text.slice(0, 2000)).trim();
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

/** A tag at a time, since a map may have an element for each of its tiles. */
function fromXml(xml: string): Part {
  let map: Part = {};
  let parts = 0;
  /** What each open element adds to. A tileset has objects and tiles of its own, which add to nothing. */
  const open: { tag: string; part?: Part }[] = [];
  const holderOfData = () => (/^(data|chunk)$/.test(open.at(-1)?.tag ?? '') ? open.at(-1)?.part : undefined);
  const parser = new Parser();
  parser.on('openTag', (tag, attributes, decode) => {
    const parent = open.at(-1)?.part;
    const read = (): Part => {
      checkBulk(++parts < MAX_PARTS);
      return Object.fromEntries(Object.entries(attributes()).map(([name, value]) => [name, decode(value)]));
    };
    const add = (list: 'layers' | 'chunks' | 'objects', owner: Part) => {
      const child = read();
      owner[list] ??= [];
      owner[list].push(child);
      return child;
    };
    let part: Part | undefined;
    if (!parent) {
      if (tag === 'map' && open.length === 0) part = map = read();
    } else if (LAYER_TYPES.has(tag))
      part = Object.assign(add('layers', parent), { type: LAYER_TYPES.get(tag) });
    else if (tag === 'object' || tag === 'chunk') part = add(`${tag}s`, parent);
    else if (tag === 'data') part = Object.assign(parent, read());
    else if (tag === 'tile') {
      if (!Array.isArray(parent.data)) parent.data = [];
      parent.data.push(Number(attributes().gid ?? 0));
    }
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
  return map;
}

function fromJson(json: string): Part {
  let parts = 0;
  for (const _ of json.matchAll(/[[{]/g)) checkBulk(++parts < MAX_PARTS);
  try {
    return JSON.parse(json);
  } catch {
    throw new MazeError('bad-tiled');
  }
}

export function readDocument(text: string): Part {
  const bare = withoutFence(text).trim();
  return bare[0] === '<' ? fromXml(bare) : fromJson(bare);
}

/** A list that the file may leave out. */
export function partsIn(list: Part[] = []): Part[] {
  checkSound(Array.isArray(list) && list.every(Boolean));
  return list;
}

/** Tiled leaves out a number that is 0. */
export function measure(part: Part, name: Measure): number {
  const value = part[name] ?? 0;
  checkSound(typeof value !== 'object' && Number.isFinite(Number(value)));
  return Number(value);
}

export function word(part: Part, name: Word): string {
  const value = part[name];
  return typeof value === 'string' ? value : '';
}
