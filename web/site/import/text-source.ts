import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { MazeError } from '../../lib/errors.js';
import { buildMaze, priceOf } from '../../lib/read/build.js';
import type { Grid } from '../../lib/read/grid.js';
import type { Role } from '../../lib/read/key.js';
import { guessRoles } from '../../lib/read/roles.js';
import { excerpt } from '../../lib/read/source.js';
import { BLANK, isFloor, isNumber } from '../../lib/read/vocabulary.js';
import type { ImportText } from '../../locales/import/index.js';
import { chosen } from '../controls.js';
import { type PairOrder, pairChoice, placePairs } from './bare-pairs.js';
import type { ParsedText } from './parse-text.js';
import type { Source } from './source.js';
import { type TiledChoices, tiledSource } from './tiled-source.js';

const ROLES: Role[] = ['wall', 'floor', 'start', 'goal'];
/** Past this many numbers, one list names the wall in place of a list for each. */
const MOST_NUMBERS = 12;

/** What the user has decided about a text. It outlasts their edits to that text. */
export type TextChoices = { roles: Map<string, Role>; order: PairOrder; tiled: TiledChoices };

export const noChoices = (): TextChoices => ({ roles: new Map(), order: 'row-column', tiled: {} });

function gridSource(grid: Grid, t: ImportText, choices: TextChoices): Source {
  const { roles, notes: guesses } = guessRoles(grid);
  const symbols = [...grid.symbols].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const numbers = symbols.filter(isNumber);
  const withRole = (role: Role) => symbols.filter((symbol) => roles.get(symbol) === role);
  const nameOf = (symbol: string) => (symbol === BLANK ? t('blank') : excerpt(symbol));

  const assign = (symbol: string, role: Role) => {
    choices.roles.set(symbol, role);
    applyChoices();
  };
  const applyChoices = () => {
    const made = [...choices.roles].filter(([symbol]) => symbols.includes(symbol));
    for (const [symbol, role] of made) roles.set(symbol, role);
    if (!made.some(([, role]) => role === 'wall')) return;
    for (const symbol of symbols)
      if (!roles.has(symbol) && (isNumber(symbol) || isFloor(symbol))) roles.set(symbol, 'floor');
  };
  const swap = () => {
    const [[wall], [floor]] = [withRole('wall'), withRole('floor')];
    assign(wall, 'floor');
    assign(floor, 'wall');
  };
  applyChoices();

  const roleList = (symbol: string, changed: () => void) => {
    const role = roles.get(symbol);
    const label = (one: Role) =>
      one === 'floor' && priceOf(grid, symbol) > 1 ? t('role.cost', { cost: symbol }) : t(`role.${one}`);
    const change = (event: Event) => {
      assign(symbol, chosen(event) as Role);
      changed();
    };
    return html`<label class="import-symbol"><b>${nameOf(symbol)}</b>
      <select aria-label=${t('symbol', { symbol: nameOf(symbol) })} aria-invalid=${!role} @change=${change}>
        <option value="" hidden .selected=${live(!role)}>${t('role.none')}</option>
        ${ROLES.map((one) => html`<option value=${one} .selected=${live(one === role)}>${label(one)}</option>`)}
      </select></label>`;
  };

  const wallList = (changed: () => void) => {
    const change = (event: Event) => {
      for (const number of numbers) choices.roles.set(number, number === chosen(event) ? 'wall' : 'floor');
      applyChoices();
      changed();
    };
    const wall = withRole('wall').find(isNumber);
    return html`<label class="import-symbol"><b>${t('role.wall')}</b><select @change=${change}>
      <option value="" .selected=${wall === undefined}>${t('role.none')}</option>
      ${numbers.map((number) => html`<option .selected=${number === wall}>${number}</option>`)}
    </select></label>`;
  };

  return {
    read() {
      try {
        const walls = withRole('wall').map(nameOf).join(' ');
        const remark = walls && t('read-as-wall', { symbols: walls });
        const notes = [...grid.notes, ...(choices.roles.size > 0 ? [] : guesses)].filter(
          (note) => note.key !== 'blank-floor' || roles.get(BLANK) === 'floor',
        );
        return { ...placePairs(buildMaze(grid, roles), grid.ends, choices.order, t), notes, remark };
      } catch (error) {
        // These messages point to an option, where the page has the lists.
        if (!(error instanceof MazeError)) throw error;
        if (error.code === 'which-wall') throw new Error(t('which-wall'));
        if (error.code === 'unclear-key') throw new Error(t('unclear-key', error.details));
        throw error.code === 'unknown-symbol' ? new Error(t('undecided', error.details)) : error;
      }
    },
    controls(changed) {
      const many = numbers.length > MOST_NUMBERS;
      const listed = many ? symbols.filter((symbol) => !isNumber(symbol)) : symbols;
      const canSwap = withRole('wall').length === 1 && withRole('floor').length === 1;
      const onSwap = () => {
        swap();
        changed();
      };
      const setOrder = (order: PairOrder) => {
        choices.order = order;
        changed();
      };
      const isMarked = (role: Role) => withRole(role).length > 0;
      return html`${pairChoice(grid.ends, isMarked, choices.order, setOrder, t)}<fieldset><legend>${t('symbols')}</legend><div class="import-symbols">
        ${listed.map((symbol) => roleList(symbol, changed))} ${many ? wallList(changed) : nothing}
        ${canSwap ? html`<button type="button" class="button import-swap" @click=${onSwap}>${t('swap')}</button>` : nothing}
      </div></fieldset>`;
    },
  };
}

export function textSource(parsed: ParsedText, t: ImportText, choices = noChoices()): Source {
  if ('grid' in parsed) return gridSource(parsed.grid, t, choices);
  if ('tiled' in parsed) return tiledSource(parsed.tiled, t, choices.tiled);
  if ('map' in parsed) return { read: () => ({ maze: parsed.map, remark: t('add-scenarios') }) };
  // A scene that names no view was saved with the usual one.
  const { maze, ...settings } = { view: {}, ...parsed.scene };
  return { read: () => ({ maze, settings, remark: t('scene') }) };
}
