import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { formatCount } from '../../session/numbers.js';
import { button, iconButton, select } from '../../ui/controls.js';
import type { Context } from './context.js';
import { flip, switchesOf } from './switches.js';
import { isLarge, pickTool, zoomButtons } from './top-bar.js';

const RATES = [0.5, 1, 2, 5, 15, 60, 300, 3000, 30_000, 300_000];
const MUD_COSTS = ['2', '3', '5', '9'];

function speedSelect({ t, settings: { speed }, element }: Context): TemplateResult {
  const rates = [...new Set([...RATES, ...(typeof speed === 'number' ? [speed] : [])])].sort((a, b) => a - b);
  const choices: [string, string][] = [
    ['auto', t('speed.auto')],
    ...rates.map((rate): [string, string] => [
      String(rate),
      t('speed.rate', { rate: rate >= 1000 ? `${rate / 1000}k` : rate }),
    ]),
    ['instant', t('speed.instant')],
  ];
  return select(t('speed'), choices, String(speed), (value) => element.setAttribute('speed', value));
}

function scrubber({ t, session }: Context): TemplateResult {
  const { player } = session;
  const { steps } = session.runs;
  const { step } = player;
  const scrub = (event: Event) => {
    const wanted = (event.target as HTMLInputElement).valueAsNumber;
    session.goTo(wanted >= steps ? Infinity : wanted);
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

const switchButtons = ({ session, language }: Context, prominent: boolean) =>
  switchesOf(session)
    .filter((each) => Boolean(each.prominent) === prominent)
    .map((each) =>
      button(each.label[language], () => flip(session, each), { pressed: each.isOn(session.view) }),
    );

function menu(context: Context): TemplateResult {
  const { t, settings, session } = context;
  const mudCosts = MUD_COSTS.map((cost): [string, string] => [cost, `${t('mudCost')} ${cost}`]);
  const setMudCost = (cost: string) => {
    session.editor.mudCost = Number(cost);
    pickTool(context, 'mud');
  };
  return html`<div class="menu">
    <span class="when-narrow">${speedSelect(context)}</span>
    ${switchButtons(context, false)}
    ${settings.editable ? select(t('mudCost'), mudCosts, String(session.editor.mudCost), setMudCost) : nothing}
    ${isLarge(context) && settings.panels.includes('tools') ? nothing : zoomButtons(context)}
    ${button(t('keys'), () => context.open({ keys: true }))}
  </div>`;
}

export function playerBar(context: Context): TemplateResult {
  const { t, session, opened } = context;
  const { player, pilot, runs } = session;
  const piloted = session.pace === 'pilot';
  const action = player.playing ? 'pause' : 'play';
  const backward = piloted ? 'restart' : 'back';
  const idle = !runs.main || runs.main.error !== undefined;
  const prominent = switchButtons(context, true);
  return html`<div class="bar">
      ${iconButton(backward, t(backward), () => session.stepBy('back'), { disabled: pilot.atStart })}
      ${iconButton(action, t(action), () => session[action](), { primary: true, disabled: idle })}
      ${iconButton('forward', t('forward'), () => session.stepBy('forward'), { disabled: idle || session.finished })}
      <div class="scrubber">${piloted ? nothing : scrubber(context)}</div>
      <span class="when-wide">${speedSelect(context)}</span>
      ${iconButton('more', t('more'), () => context.open({ menu: !opened.menu }), { expanded: opened.menu })}
    </div>
    ${prominent.length > 0 ? html`<div class="menu">${prominent}</div>` : nothing}
    ${opened.menu ? menu(context) : nothing}`;
}
