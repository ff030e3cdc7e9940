import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Figure } from '../figure.js';
import { formatCount } from '../narration.js';
import { button, iconButton, select } from './controls.js';
import { isLarge, zoomButtons } from './top-bar.js';
import type { Mode, View } from './view.js';

const RATES = [0.5, 1, 2, 5, 15, 60, 300, 3000, 30_000, 300_000];
const MUD_COSTS = ['2', '3', '5', '9'];

function speedSelect({ t, settings: { speed }, host }: Figure): TemplateResult {
  const rates = [...new Set([...RATES, ...(typeof speed === 'number' ? [speed] : [])])].sort((a, b) => a - b);
  const choices: [string, string][] = [
    ['auto', t('speed.auto')],
    ...rates.map((rate): [string, string] => [
      String(rate),
      t('speed.rate', { rate: rate >= 1000 ? `${rate / 1000}k` : rate }),
    ]),
    ['instant', t('speed.instant')],
  ];
  return select(t('speed'), choices, String(speed), (value) => host.setAttribute('speed', value));
}

function scrubber(figure: Figure): TemplateResult {
  const { t, player, searches } = figure;
  const { steps } = searches;
  const { step } = player;
  const scrub = (event: Event) => {
    const wanted = (event.target as HTMLInputElement).valueAsNumber;
    figure.direct(() => player.goTo(wanted >= steps ? Infinity : wanted));
  };
  // A screen reader speaks each new value of a focused slider, so the text holds still during play.
  return html`<input
      type="range"
      aria-label=${t('step')}
      aria-valuetext=${player.playing ? t('playing') : t('stepOf', { step, steps })}
      max=${steps}
      .value=${live(String(step))}
      .style=${`--done:${(100 * step) / (steps || 1)}%`}
      @input=${scrub}
    />
    <span class="count" .style=${`min-width:${2 * formatCount(steps).length + 2}ch`}
      >${formatCount(step)} / ${formatCount(steps)}</span
    >`;
}

const modeButtons = (view: View, modes: Mode[]) =>
  modes.map((mode) => button(view.figure.t(mode), () => view.toggle(mode), { pressed: view.isOn(mode) }));

function menu(view: View): TemplateResult {
  const { figure } = view;
  const { t, settings, editor } = figure;
  const mudCosts = MUD_COSTS.map((cost): [string, string] => [cost, `${t('mudCost')} ${cost}`]);
  const setMudCost = (cost: string) => {
    editor.mudCost = Number(cost);
    view.pick('mud');
  };
  return html`<div class="menu">
    <span class="when-narrow">${speedSelect(figure)}</span>
    ${modeButtons(view, figure.walker ? ['layer'] : ['neighbours', 'layer', 'quiz'])}
    ${settings.editable ? select(t('mudCost'), mudCosts, String(editor.mudCost), setMudCost) : nothing}
    ${isLarge(figure) && settings.panels.includes('tools') ? nothing : zoomButtons(view)}
    ${button(t('keys'), () => view.showKeys())}
  </div>`;
}

export function playerBar(view: View): TemplateResult {
  const { figure, menuOpen } = view;
  const { t, player, walker, settings, searches } = figure;
  const action = player.playing ? 'pause' : 'play';
  const backward = walker ? 'restart' : 'back';
  const idle = !searches.main || searches.main.error !== undefined;
  return html`<div class="bar">
      ${iconButton(backward, t(backward), () => figure.stepBy('back'), { disabled: (walker?.moves ?? player.step) === 0 })}
      ${iconButton(action, t(action), () => figure[action](), { primary: true, disabled: idle })}
      ${iconButton('forward', t('forward'), () => figure.stepBy('forward'), { disabled: idle || figure.finished })}
      <div class="scrubber">${walker ? nothing : scrubber(figure)}</div>
      <span class="when-wide">${speedSelect(figure)}</span>
      ${iconButton('more', t('more'), () => view.set({ menuOpen: !menuOpen }), { expanded: menuOpen })}
    </div>
    ${
      settings.options.algorithm === 'dstar-lite'
        ? html`<div class="menu">${modeButtons(view, ['walker', 'drift'])}</div>`
        : nothing
    }
    ${menuOpen ? menu(view) : nothing}`;
}
