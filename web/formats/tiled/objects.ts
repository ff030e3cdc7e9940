// The objects of a map, with all that they inherit from templates, tiles and classes.
import { baseName } from '../scenarios.js';
import { GOALS, STARTS } from '../text/vocabulary.js';
import { classOf, numberOf, type Part, partsIn, word } from './document.js';
import type { LinkedFiles } from './linked-files.js';
import { type Passage, passageDeclared, passageNamed } from './passage.js';
import { readTilesets, type TileFacts, type Tilesets } from './tilesets.js';

export type MapObject = {
  part: Part;
  tile?: TileFacts;
  /** The name of its template, if that file is missing. Its size is then unknown. */
  missing?: string;
  end?: { isStart: boolean; name: string };
  /** What the object says for itself, whatever its layer. */
  passage?: Passage;
};

function endNamed(names: string[]): MapObject['end'] {
  for (const name of names) {
    const bare = name.toUpperCase().replace(/^(?:PLAYER|LEVEL)|POINT$|[\s_-]/g, '');
    if (STARTS.has(bare) || GOALS.has(bare)) return { isStart: STARTS.has(bare), name };
  }
  return undefined;
}

export function objectReader(tilesets: Tilesets, files: LinkedFiles): (own: Part) => MapObject {
  const templates = new Map<string, { object: Part; tilesets: Tilesets } | undefined>();
  const templateAt = (path: string) => {
    if (templates.has(path)) return templates.get(path);
    const file = files.open(path);
    const folder = path.slice(0, path.length - baseName(path).length);
    const template = file && {
      object: file.object ?? partsIn(file.objects)[0] ?? {},
      tilesets: readTilesets(file.tileset ? [file.tileset] : partsIn(file.tilesets), files, folder),
    };
    templates.set(path, template);
    return template;
  };

  return (own) => {
    const path = word(own, 'template');
    const template = path ? templateAt(path) : undefined;
    const part = { ...template?.object, ...own };
    const gid = numberOf(part, 'gid');
    const tile = gid ? (own.gid || !template ? tilesets : template.tilesets).tileOf(gid) : undefined;
    const names = [word(part, 'name'), classOf(part) || tile?.className || ''];
    const passage =
      passageDeclared(own.properties) ??
      passageDeclared(template?.object.properties) ??
      tile?.passage ??
      files.classes.get(names[1]) ??
      passageNamed(names[1]) ??
      passageNamed(names[0]) ??
      (tile?.shapes.length ? 'wall' : undefined);
    return {
      part,
      tile,
      missing: path && !template ? baseName(path) : undefined,
      end: endNamed(names),
      passage,
    };
  };
}
