import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ImportText } from '../../formats/texts/index.js';
import { checkSomeMap, missingNotes, openTileMaps, type TileFile } from '../../formats/tile-maps.js';
import { collisionLayers, guessLayers, type LayerChoice } from '../../formats/tiled/layers.js';
import type { FileTexts } from '../../formats/tiled/linked-files.js';
import type { MapLayer, TiledMap } from '../../formats/tiled/map.js';
import { countTiles, guessTileRules, labelOfTile, whichTiles } from '../../formats/tiled/tile-rules.js';
import { buildTiledMaze } from '../../formats/tiled/walls.js';
import type { Unknown } from '../../formats/unknown.js';
import { MazeError } from '../../model/errors.js';
import { checkbox, chosen } from '../../page/controls.js';
import { button } from '../../ui/controls.js';
import type { ImportSource } from './source.js';
import { unknownChoice } from './unknown-choice.js';

/** What the user has decided about a map. Layers go by their paths, and `walls` holds the tiles ticked in each. */
export type TiledChoices = { layers?: string[]; walls?: Map<string, Set<number>>; unknown?: Unknown };

/** Past this many kinds of tile, the commonest get a box each and the rest share one. */
const MOST_BOXES = 60;

function tileBoxes(
  map: TiledMap,
  layer: MapLayer,
  walls: Set<number>,
  set: (walls: Set<number>) => void,
  t: ImportText,
) {
  const counts = countTiles(map, layer);
  const kinds = [...counts.keys()];
  const common = new Set(
    [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_BOXES)
      .map(([tile]) => tile),
  );
  const rare = kinds.filter((tile) => !common.has(tile));
  const keep = (isWall: (tile: number) => boolean) => set(new Set(kinds.filter(isWall)));
  const box = (label: string, members: number[]) => {
    const [own, isOn] = [new Set(members), members.every((tile) => walls.has(tile))];
    const cells = members.reduce((sum, tile) => sum + (counts.get(tile) ?? 0), 0);
    return html`<label class="check"><input type="checkbox" .checked=${live(isOn)}
      @change=${() => keep((tile) => (own.has(tile) ? !isOn : walls.has(tile)))}>
      <b>${label}</b> <span class="hint">×${cells}</span></label>`;
  };
  return html`<fieldset><legend>${t('tiled-tiles', { layer: layer.name })}</legend>
    <div class="import-tiles">
      ${kinds.filter((tile) => common.has(tile)).map((tile) => box(tile ? labelOfTile(map, tile) : t('tiled-empty'), [tile]))}
      ${rare.length > 0 ? box(t('tiled-others'), rare) : nothing}
    </div>
    ${button(t('swap'), () => keep((tile) => !walls.has(tile)))}
  </fieldset>`;
}

export function tiledSource(
  file: TileFile,
  t: ImportText,
  choices: TiledChoices,
  files: FileTexts = {},
): ImportSource {
  const opened = openTileMaps(file, files);
  checkSomeMap(opened);
  const all = opened.maps.flatMap((map) => map.layers.map((layer) => ({ map, layer })));
  const kept = (choices.layers ?? []).flatMap((path) => all.find(({ layer }) => layer.path === path) ?? []);
  if (kept.length === 0) choices.layers = choices.walls = undefined;
  let choice: LayerChoice | undefined = kept[0]
    ? { map: kept[0].map, layers: kept.filter(({ map }) => map === kept[0].map).map(({ layer }) => layer) }
    : guessLayers(opened.maps);
  let asksUnknown = false;

  const choose = (map: TiledMap, layers: MapLayer[]) => {
    choice = { map, layers: [...new Set(layers)] };
    choices.layers = choice.layers.map(({ path }) => path);
  };
  const tileLayers = () => choice?.layers.filter(({ objects }) => !objects) ?? [];
  const rulesOf = (map: TiledMap, layer: MapLayer) => {
    const [walls, guess] = [choices.walls?.get(layer.path), guessTileRules(map, layer, !!choices.layers)];
    if (!walls) return guess;
    // A tile that is left ticked keeps its shapes.
    const shaped = new Set([...(guess?.shaped ?? [])].filter((tile) => walls.has(tile)));
    return { walls: new Set([...walls].filter((tile) => !shaped.has(tile))), shaped };
  };

  const layerList = (changed: () => void) => {
    const change = (event: Event) => {
      const { map, layer } = all[Number(chosen(event))];
      choose(map, [layer, ...collisionLayers(map)]);
      choices.walls = undefined;
      changed();
    };
    return html`<label class="field">${t('tiled-layer')}
      <select class="import-layer" aria-invalid=${!choice} @change=${change}>
        <option value="" hidden .selected=${live(!choice)}>${t('role.none')}</option>
        ${all.map(({ layer }, index) => html`<option value=${index} .selected=${live(layer === choice?.layers[0])}>${layer.path}</option>`)}
      </select></label>`;
  };

  const moreLayers = ({ map, layers }: LayerChoice, changed: () => void) => {
    const box = (layer: MapLayer) =>
      checkbox(layer.path, layers.includes(layer), (isOn) => {
        choose(map, isOn ? [...layers, layer] : layers.filter((one) => one !== layer));
        changed();
      });
    const others = map.layers.filter((layer) => layer !== layers[0]);
    if (others.length === 0) return nothing;
    return html`<fieldset><legend>${t('tiled-more-layers')}</legend><div class="import-tiles">${others.map(box)}</div></fieldset>`;
  };

  return {
    read() {
      if (!choice) throw new Error(t('which-layer'));
      const { map } = choice;
      asksUnknown = false;
      const rules = tileLayers().map((layer) => {
        const rule = rulesOf(map, layer);
        if (rule) return [layer, rule] as const;
        const { code, details } = whichTiles(map, layer);
        throw new Error(t(code === 'no-tileset' ? code : 'which-tiles', details));
      });
      try {
        const { maze, notes } = buildTiledMaze(choice, new Map(rules), choices.unknown);
        asksUnknown = notes.some(({ key }) => key.startsWith('tiled-partly'));
        delete maze.origin;
        return { maze, notes: [...notes, ...missingNotes(opened)] };
      } catch (error) {
        asksUnknown = error instanceof MazeError && error.code === 'partly-barred';
        throw asksUnknown ? new Error(t('partly-barred', (error as MazeError).details)) : error;
      }
    },
    controls(changed) {
      if (!choice) return layerList(changed);
      const { map } = choice;
      const boxesOf = (layer: MapLayer) => {
        const rule = rulesOf(map, layer);
        const set = (walls: Set<number>) => {
          choices.walls = new Map(choices.walls).set(layer.path, walls);
          changed();
        };
        return tileBoxes(map, layer, new Set([...(rule?.walls ?? []), ...(rule?.shaped ?? [])]), set, t);
      };
      const setUnknown = (unknown: Unknown) => {
        choices.unknown = unknown;
        changed();
      };
      return html`${asksUnknown ? unknownChoice(t('tiled-partly'), choices.unknown, setUnknown, t) : nothing}
        ${layerList(changed)} ${moreLayers(choice, changed)} ${tileLayers().map(boxesOf)}`;
    },
  };
}
