import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { formatCount } from '../../model/numbers.js';
import { iconButton } from '../../ui/controls.js';
import type { Context } from './context.js';
import { menu, speedSelect } from './menu.js';
import { switchButtons } from './switches.js';

function scrubber({ t, session }: Context): TemplateResult {
  const { player } = session;
  const { step, steps } = session.track;
  if (session.withholding) return html`<span class="reached">${t('stepOf', { step, steps: '?' })}</span>`;
  const scrub = (event: Event) => {
    const wanted = (event.target as HTMLInputElement).valueAsNumber;
    session.scrub(wanted >= steps ? Infinity : wanted);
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

export function playerBar(context: Context): TemplateResult {
  const { t, session } = context;
  const { player, pilot, runs } = session;
  const piloted = session.pace === 'pilot';
  const action = player.playing ? 'pause' : 'play';
  const backward = piloted ? 'restart' : 'back';
  const idle = !runs.main || runs.main.error !== undefined;
  const prominent = switchButtons(context, true);
  return html`<div class="bar">
      ${iconButton(backward, t(backward), () => session.stepBy('back'), { idle: pilot.atStart })}
      ${iconButton(action, t(action), () => session[action](), { look: 'primary', idle: idle || (session.withholding && !player.playing) })}
      ${iconButton('forward', t('forward'), () => session.stepBy('forward'), { idle: idle || session.finished })}
      <div class="scrubber">${piloted ? nothing : scrubber(context)}</div>
      ${context.panels.includes('tools') ? nothing : context.features.map((feature) => feature.lock?.('player'))}
      ${prominent.length > 0 ? html`<div class="group modes ${piloted ? 'piloted' : ''}">${prominent}</div>` : nothing}
      <span class="when-wide">${speedSelect(context)}</span>
      ${menu(context)}
    </div>`;
}
