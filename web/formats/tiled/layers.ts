// Decides which layers hold the walls. Where that is open, it asks.

import { quote } from '../../model/validate.js';
import { readError } from '../errors.js';
import { listSome } from '../source.js';
import type { MapLayer, TiledMap } from './map.js';
import type { MapObject } from './objects.js';
import { isFloorName, passageNamed } from './passage.js';
import { countTiles, kindsIn } from './tile-rules.js';
import { barsMoves } from './tilesets.js';

/** The layers that make a maze. They are all of one map, where an LDtk project has a map for each level. */
export type LayerChoice = { map: TiledMap; layers: MapLayer[] };

/** What lies on such a layer may be over the player's head, or may carry the player over a wall. */
const RAISED = /above|^over$|overhead|overlay|foreground|roof|bridge|[桥橋]/i;

const bars = (passage: string | undefined) => passage === 'wall' || passage === 'partly';

/** The objects that bar the way, or in a walkable layer open it, by their own word or their layer's. */
export const tellingObjects = ({ objects = [], passage: inherited }: MapLayer): MapObject[] =>
  objects
    .map((object) => ({ ...object, passage: object.passage ?? inherited }))
    .filter(({ passage }) => bars(passage) || (passage === 'walkable' && inherited === passage));

/** The layers of objects that count whichever tile layer is chosen. */
export const collisionLayers = ({ layers }: TiledMap): MapLayer[] =>
  layers.filter((layer) => tellingObjects(layer).length > 0);

/** Two of one name belong to two storeys. */
const hasNamesakes = (layers: MapLayer[]) =>
  layers.some(({ name, path }) =>
    layers.some(
      (other) => other.name === name && path.replace(/ #\d+$/, '') !== other.path.replace(/ #\d+$/, ''),
    ),
  );

function guessTileLayers(map: TiledMap, hasShapes: boolean): MapLayer[] | undefined {
  const layers = map.layers.filter(({ objects }) => !objects);
  if (layers.length === 1 && !hasShapes) return layers;
  const tilesIn = (layer: MapLayer) =>
    map.tilesets.isTelling ? kindsIn(map, layer).map(map.tilesets.tileOf) : [];
  const isSilenced = (layer: MapLayer) => layer.isDeclared && layer.passage === 'floor';
  const declared = layers.filter(
    (layer) =>
      !isSilenced(layer) && ((layer.isDeclared && bars(layer.passage)) || tilesIn(layer).some(barsMoves)),
  );
  const walkable = layers.filter(({ passage }) => passage === 'walkable');
  const named = layers.filter((layer) => bars(layer.passage) && !declared.includes(layer));
  const chosen = layers.filter((layer) => [declared, walkable, named].some((list) => list.includes(layer)));

  // Once a map says what bars the way, the layers that it is silent on bar nothing.
  const isExplained = (layer: MapLayer) =>
    isFloorName(layer.name) ||
    layer.passage === 'floor' ||
    walkable.length > 0 ||
    declared.some(({ isDeclared }) => isDeclared) ||
    (declared.length > 0 && !map.hasNamedValues && tilesIn(layer).every(({ isTelling }) => isTelling));
  const liesOver = (layer: MapLayer) =>
    declared.includes(layer)
      ? RAISED.test(layer.name) || tilesIn(layer).some(({ passage }) => passage === 'walkable')
      : /bridge|[桥橋]/i.test(layer.name);
  // Flowers that can be walked over do not show where the floor ends.
  const mayBeDecor = (layer: MapLayer) =>
    chosen.length < layers.length && passageNamed(layer.name) !== 'walkable' && countTiles(map, layer).has(0);
  const isOpen =
    walkable.some(mayBeDecor) ||
    named.filter(({ passage }) => passage === 'wall').length > 1 ||
    layers.some((layer) => !chosen.includes(layer) && !isExplained(layer)) ||
    (declared.length > 0 && layers.slice(layers.indexOf(declared[0]) + 1).some(liesOver));
  return isOpen ? undefined : chosen;
}

export function guessLayers([map, ...others]: TiledMap[]): LayerChoice | undefined {
  if (others.length > 0) return undefined;
  const shapes = collisionLayers(map);
  const tileLayers = guessTileLayers(map, shapes.length > 0);
  const layers = [...(tileLayers ?? []), ...shapes];
  return tileLayers && layers.length > 0 && !hasNamesakes(layers) ? { map, layers } : undefined;
}

const listLayers = (layers: MapLayer[]) =>
  listSome(
    layers.map(({ path }) => JSON.stringify(path)),
    40,
  );

const whichOf = (layers: MapLayer[]) => readError('which-layer', { layers: listLayers(layers) });

/** `wanted` is a layer's path or name, or several with commas between; or a level's name, whose layers are guessed. */
export function chooseLayers(maps: TiledMap[], wanted: string | undefined): LayerChoice {
  const all = maps.flatMap(({ layers }) => layers);
  const matching = (text: string) => {
    const exact = all.filter(({ path }) => path === text);
    return exact.length > 0 ? exact : all.filter(({ name }) => name === text);
  };
  const levels = maps.filter(
    ({ layers }) => wanted === undefined || layers.every(({ path }) => path.startsWith(`${wanted}/`)),
  );
  if (wanted === undefined || (levels.length > 0 && matching(wanted).length === 0)) {
    const guess = guessLayers(levels);
    if (guess) return guess;
    throw whichOf(levels.flatMap(({ layers }) => layers));
  }
  const names = matching(wanted).length > 0 ? [wanted] : wanted.split(/[,，]/).map((name) => name.trim());
  const layers = [...new Set(names)].map((name) => {
    const found = matching(name);
    if (found.length === 0) throw readError('no-layer', { layer: quote(name), layers: listLayers(all) });
    if (found.length > 1) throw whichOf(found);
    return found[0];
  });
  const map = maps.find((one) => layers.every((layer) => one.layers.includes(layer)));
  if (!map) throw whichOf(layers);
  const shapes = layers.some(({ objects }) => objects) ? [] : collisionLayers(map);
  if (hasNamesakes(shapes)) throw whichOf([...layers, ...shapes]);
  return { map, layers: [...layers, ...shapes] };
}
