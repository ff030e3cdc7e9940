// The form that describes a set of sheets, for making and for marking alike.
import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { elementText } from '../../element/texts/index.js';
import { packMaze } from '../../formats/link/packed-maze.js';
import type { Language } from '../../language/catalogue.js';
import { fillOptions } from '../../model/options/options.js';
import { algorithmName, valueName } from '../../model/options/words.js';
import { VIEW_FIELDS } from '../../model/scene/view.js';
import { terms } from '../../model/texts/terms/index.js';
import type { Algorithm, Maze, Options } from '../../model/types.js';
import { chosen } from '../../page/controls.js';
import { optionField } from '../../page/option-fields.js';
import { MAX_SEED } from '../../solver/generate.js';
import { withAlgorithm } from '../../solver/refusal.js';
import { GRAPH_LEVELS, LEVEL_NAMES, LEVELS } from '../sheets/levels.js';
import { fitsOnPaper, LARGEST_OWN_MAZE } from '../sheets/own-maze.js';
import {
  algorithmsOf,
  GRAPH_CHOICES,
  givenOptions,
  hasIdleTerrain,
  hasRounds,
  hasScores,
  PAPER_CHOICES,
  withPaperDefaults,
} from '../sheets/rules.js';
import { type Homework, MAX_SHEETS, sheetCountOf } from '../sheets/sheets.js';
import { classText } from '../texts/index.js';
import { isSameSet, madeSets } from './made-sets.js';
import { teachText } from './texts/index.js';

export type SettingsForm = {
  homework: Homework;
  language: Language;
  /** The maze on the board, if it shows one. */
  board?: Maze;
  change(changes: Partial<Homework>): void;
};

function select<Value extends string>(
  label: string,
  values: readonly Value[],
  current: string,
  name: (value: Value) => string,
  choose: (value: Value) => void,
  isBarred?: (value: Value) => boolean,
) {
  return html`<label class="field">${label}
    <select @change=${(event: Event) => choose(chosen(event) as Value)}>
      ${values.map((value) => html`<option value=${value} ?disabled=${isBarred?.(value)} .selected=${live(value === current)}>${name(value)}</option>`)}
    </select>
  </label>`;
}

/** What a stored set may leave out, and so would not replace. */
const UNSET = { kind: undefined, terrain: undefined, also: undefined, maze: undefined };

/** The board's maze as a set holds it, if it fits on a sheet. */
export const packedBoard = (board: Maze | undefined): string | undefined =>
  board && fitsOnPaper(board) ? packMaze(board) : undefined;

export function setName(homework: Homework, language: Language): string {
  const { kind, options } = homework;
  const others = algorithmsOf(homework)
    .slice(1)
    .map((algorithm) => ({ algorithm }));
  const algorithm = [options, ...others].map((each) => algorithmName(each, language)).join(' / ');
  return kind ? teachText(language)('onGraphs', { algorithm }) : algorithm;
}

/** `unmade` names the settings on show while they are none of those sets. */
export function earlierSets({ homework, language, change }: SettingsForm, unmade: string) {
  const t = teachText(language);
  const sets = madeSets();
  if (sets.length === 0) return nothing;
  const current = sets.findIndex((set) => isSameSet(set.homework, homework));
  const name = (place: string) => {
    if (place === '-1') return unmade;
    const { madeAt, homework: made } = sets[Number(place)];
    const date = new Date(madeAt).toLocaleDateString(language, { dateStyle: 'medium' });
    return t(made.maze ? 'made.own' : 'made', {
      date,
      seed: made.seed,
      count: sheetCountOf(made),
      algorithm: setName(made, language),
    });
  };
  const places = [...(current < 0 ? [-1] : []), ...sets.keys()].map(String);
  return select(t('earlier'), places, String(current), name, (place) =>
    change({ ...UNSET, ...sets[Number(place)].homework }),
  );
}

function sourceField({ homework, language, board, change }: SettingsForm) {
  const t = teachText(language);
  const { kind, maze } = homework;
  const onBoard = packedBoard(board);
  const current = kind ?? (!maze ? 'maze' : maze === onBoard ? 'board' : 'earlier');
  const sources = ['maze', 'graph', 'board', 'earlier'] as const;
  const offered = { maze: true, graph: true, board, earlier: current === 'earlier' };
  const choose = (source: (typeof sources)[number]) => {
    // Mazes and graphs have few rules in common.
    const rules = kind ? { options: {} } : { also: homework.also };
    if (source === 'graph') change({ ...UNSET, kind: source, options: {} });
    else change({ ...UNSET, ...rules, maze: source === 'board' ? onBoard : undefined });
  };
  const name = (source: (typeof sources)[number]) =>
    source === 'board' && !onBoard ? t('kind.boardTooLarge', LARGEST_OWN_MAZE) : t(`kind.${source}`);
  const isBarred = (source: string) => source === 'board' && !onBoard;
  return select(
    t('kind'),
    sources.filter((source) => offered[source]),
    current,
    name,
    choose,
    isBarred,
  );
}

const toggle = (label: string, isOn: boolean, flip: () => void) =>
  html`<label class="check"><input type="checkbox" .checked=${live(isOn)} @change=${flip}>${label}</label>`;

function mazeToggles({ homework, language, change }: SettingsForm) {
  const t = teachText(language);
  const { terrain, maze } = homework;
  const [first, ...also] = algorithmsOf(homework);
  const others = PAPER_CHOICES.algorithm.filter((algorithm) => algorithm !== first);
  const other = (algorithm: Algorithm) =>
    toggle(valueName('algorithm', algorithm, language), also.includes(algorithm), () =>
      change({ also: others.filter((each) => also.includes(each) !== (each === algorithm)) }),
    );
  return html`<fieldset class="also"><legend>${t('also')}</legend>${others.map(other)}</fieldset>
    ${maze ? nothing : toggle(t('terrain'), Boolean(terrain), () => change({ terrain: !terrain }))}
    ${hasIdleTerrain(homework) ? html`<p class="hint" role="status">${classText(language)('keepsParents')}</p>` : nothing}`;
}

export function settingsFields(form: SettingsForm) {
  const { homework, language, change } = form;
  const [t, term] = [teachText(language), terms(language)];
  const { options: given, kind } = homework;
  const choices = kind ? GRAPH_CHOICES : PAPER_CHOICES;
  const shown: Options = { ...withPaperDefaults(givenOptions(homework), kind), order: given.order };
  const filled = fillOptions(shown, kind);
  const perMaze = algorithmsOf(homework).length;
  const counted = homework.maze ? 'count.copies' : perMaze > 1 ? 'count.mazes' : 'count';
  const number = (
    name: 'count' | 'seed',
    least: number,
    most: number,
  ) => html`<label class="field">${t(name === 'count' ? counted : name)}
    <input name=${name} type="number" inputmode="numeric" required min=${least} max=${most} .value=${Number.isNaN(homework[name]) ? '' : String(homework[name])}
      @input=${({ target }: Event) => change({ [name]: (target as HTMLInputElement).valueAsNumber })}>
  </label>`;
  // Only what the teacher chose is kept, so that the defaults go on following the moves.
  const option = (name: 'diagonal' | 'costModel' | 'heuristic' | 'weight' | 'order') =>
    optionField(name, {
      options: shown,
      evenTerrain: true,
      language,
      offered: name === 'heuristic' ? PAPER_CHOICES.heuristic : undefined,
      change: (options) => change({ options: { ...given, [name]: options[name] } }),
    });
  const levelName = (level: Homework['level']) => {
    const { width, height } = (kind ? GRAPH_LEVELS : LEVELS)[level];
    return `${t(`level.${level}`)} (${kind ? t('nodes', { count: width * height }) : `${width}×${height}`})`;
  };
  const rule = (name: 'tieBreak' | 'revisit', values: readonly string[]) =>
    select(
      term(`option.${name}`),
      values,
      filled[name],
      (value) => valueName(name, value, language),
      (value) => change({ options: { ...given, [name]: value } }),
    );
  const ties = hasScores(given) ? rule('tieBreak', choices.tieBreak) : nothing;
  const seeded = () => html`${number('seed', 0, MAX_SEED)}
    ${select(t('level'), LEVEL_NAMES, homework.level, levelName, (level) => change({ level }))}`;
  const common = html`${sourceField(form)} ${number('count', 1, Math.floor(MAX_SHEETS / perMaze))}
    ${homework.maze ? nothing : seeded()}
    ${select(
      term('option.algorithm'),
      choices.algorithm,
      filled.algorithm,
      (value) => valueName('algorithm', value, language),
      (value) =>
        change({
          also: homework.also?.filter((other) => other !== value),
          options: withAlgorithm(
            { ...given, tieBreak: undefined, weight: undefined, revisit: undefined },
            value,
            kind,
          ),
        }),
    )}`;
  // One template for both, so that the list of kinds keeps the focus.
  const own = kind
    ? [hasRounds(given) ? nothing : rule('revisit', GRAPH_CHOICES.revisit), ties]
    : [
        option('diagonal'),
        select(
          elementText(language)('coordinates'),
          VIEW_FIELDS.coordinates,
          homework.coordinates,
          (value) => elementText(language)(`coordinates.${value}`),
          (coordinates) => change({ coordinates }),
        ),
      ];
  const more = () => html`<details class="more-rules">
      <summary>${t('moreRules')}</summary>
      <div class="fields">${option('costModel')} ${option('heuristic')} ${option('weight')} ${ties}</div>
      ${option('order')}
    </details>`;
  return html`<div class="fields">${common} ${own}</div>${kind ? nothing : [mazeToggles(form), more()]}`;
}
