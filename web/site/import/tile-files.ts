// Tells a Tiled or LDtk map from the tilesets, templates and levels that come with it.
import { isTileMap } from '../../formats/tile-maps.js';

export type TileFiles = { main?: File; linked: File[] };

async function kindOf(
  file: File,
  textOf: (file: File) => Promise<string>,
): Promise<'map' | 'linked' | undefined> {
  if (/\.(tmx|tmj|ldtk)$/i.test(file.name)) return 'map';
  if (/\.(tsx|tsj|tx|tj|ldtkl|tiled-project)$/i.test(file.name)) return 'linked';
  if (!/\.(json|xml)$/i.test(file.name)) return undefined;
  // A file that cannot be read says why when it is opened.
  const text = await textOf(file).catch(() => '');
  if (isTileMap(text) && /<map\s|"layers"|"levels"/.test(text)) return 'map';
  return isTileMap(text) || /<template>|"type":\s*"template"/.test(text) ? 'linked' : undefined;
}

/** Undefined if none of the new files is of these kinds. A map and its files may come in any order. */
export async function gatherTileFiles(
  earlier: Partial<TileFiles>,
  files: File[],
  textOf: (file: File) => Promise<string>,
): Promise<TileFiles | undefined> {
  const kinds = await Promise.all(files.map((file) => kindOf(file, textOf)));
  const map = files[kinds.indexOf('map')];
  const added = files.filter((_, index) => kinds[index] === 'linked');
  if (!map && added.length === 0) return undefined;
  const isWaiting = earlier.linked !== undefined && !(map && earlier.main);
  const isNew = ({ name }: File) => !added.some((file) => file.name === name);
  const linked = [...(isWaiting ? (earlier.linked ?? []).filter(isNew) : []), ...added];
  const before = isWaiting ? earlier.main : undefined;
  // An LDtk level is a map by itself.
  const isLevel = (file?: File) => /\.ldtkl$/i.test(file?.name ?? '');
  const main = map ?? (before && !isLevel(before) ? before : added.find(isLevel));
  return { main, linked: linked.filter((file) => file !== main) };
}
