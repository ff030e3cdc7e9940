import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { excerpt } from '../../formats/source.js';
import { buildMaze, priceOf } from '../../formats/text/build.js';
import { isUnsettled, settleGrid } from '../../formats/text/code/settle.js';
import type { Grid } from '../../formats/text/grid.js';
import type { CellRole } from '../../formats/text/keys/meaning.js';
import { guessRoles, otherWall } from '../../formats/text/roles.js';
import { BLANK, isFloor, isNumber } from '../../formats/text/vocabulary.js';
import { type ImportText, importText } from '../../formats/texts/index.js';
import type { Language } from '../../language/catalogue.js';
import { MazeError } from '../../model/errors.js';
import type { Maze } from '../../model/types.js';
import { checkbox, chosen } from '../../page/controls.js';
import { dialogText } from '../texts/index.js';
import { type PairReading, pairChoice, placePairs } from './bare-pairs.js';
import { type GraphChoices, graphSource } from './graph-source.js';
import type { ParsedText } from './parse-text.js';
import type { Candidate, ImportSource } from './source.js';
import { type TiledChoices, tiledSource } from './tiled-source.js';

const ROLES: CellRole[] = ['wall', 'floor', 'start', 'goal'];
/** Past this many numbers, one list names the wall in place of a list for each. */
const MOST_NUMBERS = 12;

/** What the user has decided about a text. It outlasts their edits to that text. */
export type TextChoices = {
  roles: Map<string, CellRole>;
  pairs: PairReading;
  asWritten: boolean;
  tiled: TiledChoices;
  asGraph?: boolean;
  graph: GraphChoices;
};

export const noChoices = (): TextChoices => ({
  roles: new Map(),
  pairs: { order: 'row-column' },
  asWritten: false,
  tiled: {},
  graph: {},
});

const startsOnWall = ({ start, costs, width }: Maze) => !!start && costs[start.y * width + start.x] === 0;

function symbolSource(grid: Grid, t: ImportText, choices: TextChoices): ImportSource {
  const { roles, notes: guesses } = guessRoles(grid);
  const symbols = [...grid.symbols].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const numbers = symbols.filter(isNumber);
  const withRole = (role: CellRole) => symbols.filter((symbol) => roles.get(symbol) === role);
  const nameOf = (symbol: string) => (symbol === BLANK ? t('blank') : excerpt(symbol));

  const assign = (symbol: string, role: CellRole) => {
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
    const label = (one: CellRole) =>
      one === 'floor' && priceOf(grid, roles, symbol) > 1
        ? t('role.cost', { cost: symbol })
        : t(`role.${one}`);
    const change = (event: Event) => {
      assign(symbol, chosen(event) as CellRole);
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

  const otherReadings = (unplaced: Maze): Candidate['otherReadings'] => {
    const symbol = otherWall(grid, roles);
    const order = choices.pairs.order === 'xy' ? 'row-column' : 'xy';
    const turned = placePairs(unplaced, grid.ends, { ...choices.pairs, order }, t).maze;
    const turn = () => Object.assign(choices.pairs, { order });
    return [
      ...(symbol ? [{ label: t('other-reading.wall', { symbol }), choose: swap }] : []),
      ...(turned.start && !startsOnWall(turned)
        ? [{ label: t('other-reading.order', { order: t(`pairs.${order}`) }), choose: turn }]
        : []),
    ];
  };

  return {
    read() {
      try {
        const walls = withRole('wall').map(nameOf).join(' ');
        const remark = walls && t('read-as-wall', { symbols: walls });
        const notes = [...grid.notes, ...(choices.roles.size > 0 ? [] : guesses)].filter(
          (note) => note.key !== 'blank-floor' || roles.get(BLANK) === 'floor',
        );
        const unplaced = buildMaze(grid, roles);
        const placed = placePairs(unplaced, grid.ends, choices.pairs, t);
        return {
          ...placed,
          notes,
          remark,
          otherReadings: startsOnWall(placed.maze) ? otherReadings(unplaced) : [],
        };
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
      const setPairs = (change: Partial<PairReading>) => {
        Object.assign(choices.pairs, change);
        changed();
      };
      const isMarked = (role: CellRole) => withRole(role).length > 0;
      return html`${pairChoice(grid.ends, isMarked, choices.pairs, setPairs, t)}<fieldset><legend>${t('symbols')}</legend><div class="import-symbols">
        ${listed.map((symbol) => roleList(symbol, changed))} ${many ? wallList(changed) : nothing}
        ${canSwap ? html`<button type="button" class="button import-swap" @click=${onSwap}>${t('swap')}</button>` : nothing}
      </div></fieldset>`;
    },
  };
}

/** Where the code changes its array, or may, the user can have it as it is written instead. */
function gridSource(grid: Grid, t: ImportText, choices: TextChoices): ImportSource {
  if (!isUnsettled(grid)) return symbolSource(grid, t, choices);
  const open = (): ImportSource => {
    if (choices.asWritten) return symbolSource(grid, t, choices);
    if (grid.question?.code !== 'changed-later') return symbolSource(settleGrid(grid), t, choices);
    throw new Error(t('changed-later', grid.question.details));
  };
  let source: ImportSource | undefined;
  return {
    read() {
      source ??= open();
      return source.read();
    },
    controls(changed) {
      const set = (asWritten: boolean) => {
        choices.asWritten = asWritten;
        source = undefined;
        changed();
      };
      return html`${checkbox(t('as-written'), choices.asWritten, set)} ${source?.controls?.(changed)}`;
    },
  };
}

export function textSource(parsed: ParsedText, language: Language, choices = noChoices()): ImportSource {
  const t = importText(language);
  if ('readings' in parsed) return graphSource(parsed.readings, dialogText(language), choices.graph);
  if ('grid' in parsed) return gridSource(parsed.grid, t, choices);
  if ('tiled' in parsed) return tiledSource(parsed.tiled, t, choices.tiled);
  if ('map' in parsed) return { read: () => ({ maze: parsed.map, remark: t('add-scenarios') }) };
  // A scene that names no view was saved with the usual one.
  const scene = { view: {}, ...parsed.scene };
  if ('graph' in scene) {
    const { graph, ...settings } = scene;
    return { read: () => ({ graph, settings, remark: dialogText(language)('graph.scene') }) };
  }
  const { maze, ...settings } = scene;
  return { read: () => ({ maze, settings, remark: t('scene') }) };
}
