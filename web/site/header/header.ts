import { html, nothing } from 'lit/html.js';
import { LANGUAGES, type Language } from '../../language/catalogue.js';
import { loadLanguage } from '../../language/lazy.js';
import { isBasic } from '../../model/algorithms.js';
import { fillOptions } from '../../model/options/options.js';
import { terms } from '../../model/texts/terms/index.js';
import { ALGORITHMS, type Algorithm, type Options } from '../../model/types.js';
import { icon } from '../../page/controls.js';
import {
  choiceName,
  type Form,
  optionField,
  otherFields,
  reasonAgainst,
  rulesLabel,
  suitsSpace,
} from '../../page/option-fields.js';
import type { Page } from '../../page/page.js';
import { remember, THEMES, type ThemeChoice } from '../../page/preferences.js';
import { PRESETS, type PresetName } from '../../page/presets.js';
import { loaded } from '../../page/work/failure.js';
import { withFirstBoard } from '../../session/comparison.js';
import type { Setup } from '../../session/session.js';
import { withAlgorithm } from '../../solver/refusal.js';
import { button } from '../../ui/controls.js';
import { closeOnPressOutside } from '../../ui/dismiss.js';
import { importMaze, openBlank, openGraphPreset, openPreset } from '../mazes.js';
import { Menus } from './menu.js';

const LANGUAGE_NAMES: Record<Language, { short: string; full: string }> = {
  en: { short: 'EN', full: 'English' },
  'zh-Hans': { short: '简体', full: '简体中文' },
  'zh-Hant': { short: '繁體', full: '繁體中文' },
};

const GRAPH_EXAMPLES = ['romania', 'inconsistent', 'tree'] as const;

function formOf({ session, evenTerrain, language }: Page): Form {
  const { kind, setup } = session;
  const change = (options: Options) => session.configure(withFirstBoard(session.setup, options, kind));
  return { options: setup.options, kind, evenTerrain, language, change };
}

/** A setup leaves out its algorithm's defaults. A rule that was chosen, and is one of those, must still go on to the next. */
const chosenRules = new WeakMap<Setup, Options>();

function algorithmMenu(page: Page, menus: Menus) {
  const { t, language, session } = page;
  const term = terms(language);
  const current = fillOptions(session.setup.options).algorithm;
  const content = () => {
    const form = formOf(page);
    const item = (algorithm: Algorithm) => {
      const options = withAlgorithm(chosenRules.get(session.setup) ?? form.options, algorithm, form.kind);
      return menus.item({
        label: choiceName('algorithm', algorithm, form),
        hint: t(`about.${algorithm}`),
        refused: reasonAgainst(options, form),
        current: algorithm === current,
        choose() {
          form.change(options);
          chosenRules.set(session.setup, options);
        },
      });
    };
    const beyond = ALGORITHMS.filter((each) => !isBasic(each) && suitsSpace('algorithm', each, form.kind));
    return html`${ALGORITHMS.filter(isBasic).map(item)}
      ${beyond.length > 0 ? html`<p class="heading">${t('beyond')}</p>` : nothing} ${beyond.map(item)}`;
  };
  const label = html`<span class="clipped">${term(`algorithm.${current}`)}</span>`;
  return menus.menu({ name: 'algorithm', title: term('option.algorithm'), label, content });
}

function rulesMenu(page: Page, menus: Menus) {
  const label = rulesLabel(page.session.setup.options, page.language, page.session.kind);
  const first = page.session.kind === 'graph' ? 'revisit' : 'diagonal';
  const fields = (form: Form) =>
    html`<div class="stack">${optionField(first, form)} ${otherFields(['algorithm', first], form)}</div>
      <div class="done stack">${button(page.t('rules.done'), () => menus.finish(), { look: 'primary' })}</div>`;
  return menus.menu({ name: 'rules', title: page.t('rules'), label, content: () => fields(formOf(page)) });
}

function mazesMenu(page: Page, menus: Menus) {
  const { t, task } = page;
  const actions = {
    blank: () => openBlank(page),
    blankGraph: () => openGraphPreset(page, 'blankGraph'),
    generate: async () => (await task.load(import('./generate-dialog.js')))?.showGenerateDialog(page),
    import: () => importMaze(page),
    save: async () => (await task.load(import('../import/index.js')))?.showSaveDialog(page),
    drafts: async () => (await task.load(import('./drafts-dialog.js')))?.showDraftsDialog(page),
  };
  const action = (name: keyof typeof actions) =>
    menus.item({ label: t(`mazes.${name}`), choose: actions[name] });
  const example = (name: PresetName | (typeof GRAPH_EXAMPLES)[number], choose: () => void) =>
    menus.item({ label: t(`preset.${name}`), hint: t(`preset.${name}.about`), choose });
  const preset = (name: PresetName) => example(name, () => openPreset(page, name));
  const content = () => html`
    <div><p class="heading">${t('mazes.own')}</p> ${(Object.keys(actions) as (keyof typeof actions)[]).map(action)}</div>
    <div><p class="heading">${t('mazes.presets')}</p> ${(Object.keys(PRESETS) as PresetName[]).map(preset)}</div>
    <div><p class="heading">${t('mazes.graphs')}</p> ${GRAPH_EXAMPLES.map((name) => example(name, () => openGraphPreset(page, name)))}</div>`;
  return menus.menu({ name: 'mazes', label: t('mazes'), content });
}

function teachMenu(page: Page, menus: Menus, share: () => void) {
  const { t, task, session } = page;
  const homework = async (tab: 'worksheets' | 'marking') =>
    (await task.load(import('../../classroom/page/homework-dialog.js')))?.showHomeworkDialog(page, tab);
  const actions = {
    worksheets: () => homework('worksheets'),
    marking: () => homework('marking'),
    grade: async () =>
      (await task.load(import('../../classroom/page/grading/grade-dialog.js')))?.showGradeDialog(page),
    quiz() {
      session.changeView({ quiz: true });
      session.goTo(0);
      share();
    },
    present: async () => (await task.load(import('../presenting/presenting.js')))?.present(page),
  };
  const content = () =>
    (Object.keys(actions) as (keyof typeof actions)[]).map((name) =>
      menus.item({ label: t(`teach.${name}`), choose: actions[name] }),
    );
  return menus.menu({ name: 'teach', label: t('teach'), end: true, content });
}

function languageMenu(page: Page, menus: Menus) {
  const choose = (language: Language) => () =>
    page.task.run('busy.loading', async ({ signal }) => {
      await loaded(loadLanguage(language));
      signal.throwIfAborted();
      page.language = language;
      remember('lang', language);
    });
  const item = (lang: Language) =>
    menus.item({
      label: LANGUAGE_NAMES[lang].full,
      lang,
      current: lang === page.language,
      choose: choose(lang),
    });
  const label = LANGUAGE_NAMES[page.language].short;
  const content = () => LANGUAGES.map(item);
  return menus.menu({ name: 'language', title: page.t('language'), label, end: true, content });
}

function themeMenu(page: Page, menus: Menus) {
  const item = (theme: ThemeChoice) => {
    const choose = () => {
      page.theme = theme;
      remember('theme', theme);
    };
    return menus.item({ label: page.t(`theme.${theme}`), current: theme === page.theme, choose });
  };
  const content = () => THEMES.map(item);
  return menus.menu({ name: 'theme', title: page.t('theme'), label: icon('theme'), end: true, content });
}

/** Returns the header's template. */
export function headerOf(page: Page): () => unknown {
  const { session, address, task } = page;
  const logo = html`<h1 class="logo" translate="no">star<span>*</span>maze</h1>`;
  const compare = async () => (await task.load(import('./compare-dialog.js')))?.showCompareDialog(page);
  const share = async () => (await task.load(import('../share/share-dialog.js')))?.showShareDialog(page);
  /** On a narrow screen, whether the second row shows. */
  let expanded = false;
  const toggle = () => {
    expanded = !expanded;
    page.redraw();
  };
  /** The row lies over the page, and so gives way to whatever is chosen in it. */
  const collapse = () => {
    if (!expanded) return;
    document.querySelector<HTMLElement>('.bar .more')?.focus();
    toggle();
  };
  const menus = new Menus(page.redraw, collapse);
  const choosing = (action: () => unknown) => () => {
    collapse();
    action();
  };
  const check = () => {
    page.checking = !page.checking;
    page.redraw();
  };
  closeOnPressOutside(document, () => document.querySelector('.bar.expanded'), toggle);

  return () => {
    const { t } = page;
    const preferences = [languageMenu(page, menus), themeMenu(page, menus)];
    if (address.lesson !== undefined) {
      return html`<div class="bar reading">
        ${logo} <span class="grow"></span> ${preferences}
        ${button(t(session.kind === 'graph' ? 'backToGraph' : 'backToMaze'), () => address.returnToMaze(), { look: 'primary' })}
      </div>`;
    }
    return html`<div class="bar ${expanded ? 'expanded' : ''}" ?inert=${!session.drawing}>
      ${logo} ${algorithmMenu(page, menus)}
      <button type="button" class="button more" aria-label=${t('more')} aria-expanded=${expanded}
        @click=${toggle}>${icon('menu')}</button>
      <div class="secondary">
        ${rulesMenu(page, menus)} ${mazesMenu(page, menus)}
        <span class="gap"></span>
        <button type="button" id="check" class="button quiet" aria-expanded=${page.checking} @click=${choosing(check)}>${t('check')}</button>
        <a class="button quiet" href="#lessons" @click=${collapse}>${t('lessons')}</a>
        ${button(t('compare'), choosing(compare), { look: 'quiet' })} ${teachMenu(page, menus, share)} ${preferences}
      </div>
      ${button(t('share'), choosing(share), { look: 'primary' })}
    </div>`;
  };
}
