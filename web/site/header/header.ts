import { html, nothing } from 'lit/html.js';
import { traitsOf } from '../../lib/algorithms.js';
import { hasEvenTerrain } from '../../lib/maze.js';
import { fillOptions, withAlgorithm } from '../../lib/options.js';
import { ALGORITHMS } from '../../lib/types.js';
import { LANGUAGES, type Language } from '../../locales/catalogue.js';
import { loadLanguage, terms } from '../../locales/languages.js';
import { button, icon } from '../controls.js';
import type { Mazes } from '../mazes.js';
import type { Page } from '../page.js';
import { remember, THEMES } from '../preferences.js';
import { PRESETS, type PresetName } from '../presets.js';
import type { Address } from '../state/address.js';
import { loaded } from '../work/task.js';
import { Menus } from './menu.js';
import { type Form, optionField, otherFields, reasonAgainst, rulesLabel } from './option-fields.js';

const LANGUAGE_NAMES: Record<Language, { short: string; full: string }> = {
  en: { short: 'EN', full: 'English' },
  'zh-Hans': { short: '简体', full: '简体中文' },
  'zh-Hant': { short: '繁體', full: '繁體中文' },
};

/** The menu's second part begins at the first algorithm that does more than put the neighbours in order. */
const FIRST_BEYOND = ALGORITHMS.find((algorithm) => {
  const { successors, direction } = traitsOf(algorithm);
  return successors !== 'neighbours' || direction !== 'forward';
});

export class Header {
  readonly #page: Page;
  readonly #address: Address;
  readonly #mazes: Mazes;
  readonly #menus: Menus;
  /** On a narrow screen, whether the second row shows. */
  #expanded = false;

  constructor(page: Page, address: Address, mazes: Mazes) {
    this.#page = page;
    this.#address = address;
    this.#mazes = mazes;
    this.#menus = new Menus(page.redraw);
  }

  template() {
    const page = this.#page;
    const { t } = page;
    const reading = page.lesson !== undefined;
    const logo = html`<h1 class="logo" translate="no">star<span>*</span>maze</h1>`;
    const preferences = [this.#languageMenu(), this.#themeMenu()];
    if (reading) {
      return html`<div class="bar reading">
        ${logo} <span class="grow"></span> ${preferences}
        ${button(t('backToMaze'), () => this.#address.returnToMaze(), 'primary')}
      </div>`;
    }
    const compare = async () =>
      (await page.task.load(import('./compare-dialog.js')))?.showCompareDialog(page);
    const share = async () =>
      (await page.task.load(import('../share/share-dialog.js')))?.showShareDialog(page);
    return html`<div class="bar ${this.#expanded ? 'expanded' : ''}" ?inert=${!page.hasMaze}>
      ${logo} ${this.#algorithmMenu()}
      <button type="button" class="button more" aria-label=${t('more')} aria-expanded=${this.#expanded}
        @click=${() => this.#expand(!this.#expanded)}>${icon('menu')}</button>
      <div class="secondary">
        ${this.#rulesMenu()} ${this.#mazesMenu()}
        <span class="gap"></span>
        <a class="button quiet" href="#lessons">${t('lessons')}</a>
        ${button(t('compare'), compare, 'quiet')}
        ${preferences}
      </div>
      ${button(t('share'), share, 'primary')}
    </div>`;
  }

  #expand(expanded: boolean): void {
    this.#expanded = expanded;
    this.#page.redraw();
  }

  #form(): Form {
    const page = this.#page;
    return {
      options: page.figure.options,
      evenTerrain: hasEvenTerrain(page.setup.maze),
      language: page.language,
      change: (options) => {
        page.figure.options = options;
      },
    };
  }

  #algorithmMenu() {
    const { t, language, figure } = this.#page;
    const term = terms(language);
    const current = fillOptions(figure.options).algorithm;
    const content = () => {
      const form = this.#form();
      return html`${ALGORITHMS.map((algorithm) => {
        const options = withAlgorithm(form.options, algorithm);
        const item = this.#menus.item({
          label: term(`algorithm.${algorithm}`),
          hint: t(`about.${algorithm}`),
          refused: reasonAgainst(options, form.evenTerrain, language),
          current: algorithm === current,
          choose: () => form.change(options),
        });
        const heading = algorithm === FIRST_BEYOND ? html`<p class="heading">${t('beyond')}</p>` : nothing;
        return [heading, item];
      })}`;
    };
    const label = html`<span class="clipped">${term(`algorithm.${current}`)}</span>`;
    return this.#menus.menu({ name: 'algorithm', title: term('option.algorithm'), label, content });
  }

  #rulesMenu() {
    const { t, language, figure } = this.#page;
    const label = rulesLabel(figure.options, language);
    const content = () => {
      const form = this.#form();
      return html`<div class="stack">
        ${optionField('diagonal', form)} ${otherFields(['algorithm', 'diagonal'], form)}
      </div>`;
    };
    return this.#menus.menu({ name: 'rules', title: t('rules'), label, content });
  }

  #mazesMenu() {
    const page = this.#page;
    const { t } = page;
    const mazes = this.#mazes;
    const actions = {
      blank: () => mazes.clear(),
      generate: async () =>
        (await page.task.load(import('./generate-dialog.js')))?.showGenerateDialog(page, mazes),
      import: () => mazes.import(undefined),
      save: () => mazes.save(),
      drafts: async () =>
        (await page.task.load(import('./drafts-dialog.js')))?.showDraftsDialog(page, this.#address),
    };
    const content = () => html`<div>
      <p class="heading">${t('mazes.own')}</p>
      ${(Object.keys(actions) as (keyof typeof actions)[]).map((name) =>
        this.#menus.item({ label: t(`mazes.${name}`), choose: actions[name] }),
      )}
    </div>
    <div>
      <p class="heading">${t('mazes.presets')}</p>
      ${(Object.keys(PRESETS) as PresetName[]).map((name) =>
        this.#menus.item({
          label: t(`preset.${name}`),
          hint: t(`preset.${name}.about`),
          choose: () => mazes.openPreset(name),
        }),
      )}
    </div>`;
    return this.#menus.menu({ name: 'mazes', label: t('mazes'), content });
  }

  #languageMenu() {
    const page = this.#page;
    const item = (language: Language) =>
      this.#menus.item({
        label: LANGUAGE_NAMES[language].full,
        lang: language,
        current: language === page.language,
        choose: () =>
          page.task.run('busy.loading', async ({ signal }) => {
            await loaded(loadLanguage(language));
            signal.throwIfAborted();
            page.language = language;
            remember('lang', language);
          }),
      });
    return this.#menus.menu({
      name: 'language',
      title: page.t('language'),
      label: LANGUAGE_NAMES[page.language].short,
      end: true,
      content: () => html`${LANGUAGES.map(item)}`,
    });
  }

  #themeMenu() {
    const page = this.#page;
    const items = () =>
      THEMES.map((theme) =>
        this.#menus.item({
          label: page.t(`theme.${theme}`),
          current: theme === page.theme,
          choose: () => {
            page.theme = theme;
            remember('theme', theme);
            page.redraw();
          },
        }),
      );
    return this.#menus.menu({
      name: 'theme',
      title: page.t('theme'),
      label: icon('theme'),
      end: true,
      content: () => html`${items()}`,
    });
  }
}
