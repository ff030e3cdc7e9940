import { html, nothing, type TemplateResult } from 'lit/html.js';
import { MazeError } from '../../lib/errors.js';
import type { Options } from '../../lib/types.js';
import type { Figure } from '../figure.js';
import { describeProblem } from '../problem.js';
import { button } from './controls.js';
import type { View } from './view.js';

const isRefusal = (error: unknown) =>
  error instanceof MazeError && /^(uneven-terrain|unsupported-|overestimating-)/.test(error.code);

/** A* takes every option, so it can stand in for any search that was refused. */
function useAStar({ searches, settings, host }: Figure): void {
  const replace = (options: Options, place: number): Options =>
    isRefusal(searches.runs[place].error) ? { ...options, algorithm: 'astar' } : options;
  const [options, ...compare] = [settings.options, ...settings.compare].map(replace);
  host.swapOptions({ options, compare });
}

export function alertBox({ figure }: View): unknown {
  const { error, t } = figure;
  if (!error) return nothing;
  return html`<div class="card notice problem">
    <p role="alert">${describeProblem(error, figure.surroundings.language)}</p>
    ${isRefusal(error) ? button(t('useAStar'), () => useAStar(figure)) : nothing}
  </div>`;
}

export function progressBox({ figure }: View): TemplateResult | undefined {
  const { workload, player, settings, t, host } = figure;
  const control = (label: string, act: () => void) =>
    button(label, () => {
      act();
      host.wake();
    });
  if (workload.stopped && !workload.pending) {
    return html`<div class="notice"><p>${t('stopped')}</p>${control(t('resume'), () => workload.invalidate())}</div>`;
  }
  // Play that falls behind on a slow device is still just play.
  const lagging = workload.task === 'seek' && player.playing && settings.speed !== 'instant';
  if (!workload.task || !workload.slow || lagging) return undefined;
  const doing = t(`work.${workload.task}`);
  return html`<div class="notice">
    <p>${doing}</p>
    <progress aria-label=${doing} value=${workload.progress ?? nothing}></progress>
    ${control(t('cancel'), () => workload.cancel())}
  </div>`;
}

export function noteBox({ figure }: View): unknown {
  const { note, t, editor } = figure;
  if (!note) return nothing;
  return html`<div class="notice note">
    <p>${t(note.key, note.values)}</p>
    ${note.key === 'break.found' ? button(t('undo'), () => editor.travel('undo')) : nothing}
  </div>`;
}
