// Turns an LDtk project into Tiled maps: IntGrid layers become tile layers, their values tiles, and entities objects.
import { readError } from '../errors.js';
import { bareDocument, checkBulk, type Part } from '../tiled/document.js';
import type { LinkedFiles } from '../tiled/linked-files.js';

type Field = { __identifier: string; __value: unknown };
type Entity = {
  __identifier: string;
  px: number[];
  __pivot?: number[];
  width?: number;
  height?: number;
  fieldInstances?: Field[];
};
type LayerInstance = Record<
  '__cWid' | '__cHei' | '__gridSize' | '__pxTotalOffsetX' | '__pxTotalOffsetY',
  number
> & {
  __identifier: string;
  __type: string;
  intGridCsv: number[];
  entityInstances?: Entity[];
};
type Level = { identifier: string; layerInstances?: LayerInstance[] | null; externalRelPath?: string };
type Definition = { identifier: string; intGridValues?: { value: number; identifier: string | null }[] };
type Project = Level & {
  levels?: Level[];
  worlds?: (Level & { levels: Level[] })[];
  defs?: { layers?: Definition[] };
};

const MAX_LAYERS = 1000;

/** One layer, cut out of a project, is an ordinary array. */
export const isLdtk = (text: string): boolean =>
  bareDocument(text.slice(0, 2000))[0] === '{' && text.includes('"layerInstances"');

function objectOf({
  __identifier,
  px,
  __pivot = [0, 0],
  width = 0,
  height = 0,
  fieldInstances = [],
}: Entity): Part {
  const properties = fieldInstances.map((field) => ({ name: field.__identifier, value: field.__value }));
  return {
    type: __identifier,
    x: px[0] - __pivot[0] * width,
    y: px[1] - __pivot[1] * height,
    width,
    height,
    properties,
  };
}

const placeOf = (layer: LayerInstance): Part => ({
  name: layer.__identifier,
  offsetx: layer.__pxTotalOffsetX,
  offsety: layer.__pxTotalOffsetY,
});

/** A map for each IntGrid layer, since each has its own size of cell and its own meanings for the values. */
function mapsOf(name: string, layers: LayerInstance[], definitions: Definition[]): Part[] {
  const entities = layers.map((layer) => ({
    ...placeOf(layer),
    objects: layer.entityInstances?.map(objectOf),
  }));
  const grids = layers.filter((layer) => layer.__type === 'IntGrid');
  checkBulk(grids.length <= MAX_LAYERS);
  return grids.map((grid) => {
    const values =
      definitions.find(({ identifier }) => identifier === grid.__identifier)?.intGridValues ?? [];
    return {
      width: grid.__cWid,
      height: grid.__cHei,
      tilewidth: grid.__gridSize,
      tileheight: grid.__gridSize,
      hasNamedValues: true,
      tilesets: [
        {
          firstgid: 1,
          tiles: values.map(({ value, identifier }) => ({ id: value - 1, type: identifier ?? '' })),
        },
      ],
      layers: [
        { name, layers: [{ ...placeOf(grid), type: 'tilelayer', data: grid.intGridCsv }, ...entities] },
      ],
    };
  });
}

/** A level that is saved in a file of its own is left out if that file is missing. Such a file may also come alone. */
export function ldtkToTiled(document: unknown, files: LinkedFiles): Part[] {
  const project = document as Project;
  try {
    const worlds = project.worlds?.length
      ? project.worlds
      : [{ identifier: '', levels: project.levels ?? [project] }];
    let count = 0;
    return worlds.flatMap((world) =>
      world.levels.flatMap(({ identifier, layerInstances, externalRelPath }) => {
        const layers =
          layerInstances ?? (files.open(String(externalRelPath)) as Level | undefined)?.layerInstances;
        const name = worlds.length > 1 ? `${world.identifier}/${identifier}` : identifier;
        const maps = mapsOf(name, layers ?? [], project.defs?.layers ?? []);
        count += maps.length;
        checkBulk(count <= MAX_LAYERS);
        return maps;
      }),
    );
  } catch (error) {
    // JSON of another shape than LDtk's.
    throw error instanceof TypeError ? readError('bad-tiled') : error;
  }
}
