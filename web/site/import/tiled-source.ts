import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { TiledMap } from '../../lib/read/tiled/map.js';
import { buildTiledMaze, guessLayer, guessWalls, type Tiles, tilesOf } from '../../lib/read/tiled/walls.js';
import type { ImportText } from '../../locales/import/index.js';
import { button, chosen } from '../controls.js';
import type { Source } from './source.js';

/** What the user has decided about a Tiled map: its layer, by path, and the tiles that are walls there. */
export type TiledChoices = { layer?: string; walls?: Set<number> };

/** Past this many kinds of tile, the commonest get a box each and the rest share one. */
const MOST_BOXES = 60;

export function tiledSource(map: TiledMap, t: ImportText, choices: TiledChoices): Source {
  let layer = map.layers.find(({ path }) => path === choices.layer);
  if (!layer && choices.layer !== undefined) choices.layer = choices.walls = undefined;
  layer ??= guessLayer(map);
  let tiles: Tiles | undefined;
  let walls = new Set<number>();

  const layerList = (changed: () => void) => {
    const change = (event: Event) => {
      layer = map.layers[Number(chosen(event))];
      tiles = choices.walls = undefined;
      choices.layer = layer.path;
      changed();
    };
    return html`<label class="field">${t('tiled-layer')}
      <select class="import-layer" aria-invalid=${!layer} @change=${change}>
        <option value="" hidden .selected=${live(!layer)}>${t('role.none')}</option>
        ${map.layers.map((one, index) => html`<option value=${index} .selected=${live(one === layer)}>${one.path}</option>`)}
      </select></label>`;
  };

  const tileBoxes = ({ counts }: Tiles, changed: () => void) => {
    const kinds = [...counts.keys()];
    const common = new Set(
      [...counts]
        .sort((a, b) => b[1] - a[1])
        .slice(0, MOST_BOXES)
        .map(([tile]) => tile),
    );
    const rare = kinds.filter((tile) => !common.has(tile));
    const keep = (isWall: (tile: number) => boolean) => {
      choices.walls = new Set(kinds.filter(isWall));
      changed();
    };
    const box = (label: string, members: number[]) => {
      const [own, isOn] = [new Set(members), members.every((tile) => walls.has(tile))];
      const cells = members.reduce((sum, tile) => sum + (counts.get(tile) ?? 0), 0);
      return html`<label class="check"><input type="checkbox" .checked=${live(isOn)}
        @change=${() => keep((tile) => (own.has(tile) ? !isOn : walls.has(tile)))}>
        <b>${label}</b> <span class="hint">×${cells}</span></label>`;
    };
    return html`<fieldset><legend>${t('tiled-tiles')}</legend>
      <div class="import-tiles">
        ${kinds.filter((tile) => common.has(tile)).map((tile) => box(tile ? String(tile) : t('tiled-empty'), [tile]))}
        ${rare.length > 0 ? box(t('tiled-others'), rare) : nothing}
      </div>
      ${button(t('swap'), () => keep((tile) => !walls.has(tile)))}
    </fieldset>`;
  };

  return {
    read() {
      if (!layer) throw new Error(t('which-layer'));
      tiles ??= tilesOf(map, layer);
      const known = choices.walls ?? guessWalls(tiles, layer, choices.layer !== undefined);
      walls = new Set(known);
      if (!known) throw new Error(t('which-tiles'));
      const { maze, notes } = buildTiledMaze(map, layer, tiles, walls);
      delete maze.origin;
      return { maze, notes };
    },
    controls: (changed) => html`${layerList(changed)} ${tiles ? tileBoxes(tiles, changed) : nothing}`,
  };
}
