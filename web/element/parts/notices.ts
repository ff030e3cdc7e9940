import { html, nothing, type TemplateResult } from 'lit/html.js';
import { MazeError } from '../../model/errors.js';
import type { Options } from '../../model/types.js';
import { withoutRepeats } from '../../session/comparison.js';
import type { Session } from '../../session/session.js';
import { button } from '../../ui/controls.js';
import { describeProblem } from '../problem.js';
import type { Context } from './context.js';

const isRefusal = (error: unknown) =>
  error instanceof MazeError && /^(uneven-terrain|unsupported-|overestimating-)/.test(error.code);

/** A* takes every option, so it can stand in for any search that was refused. */
function useAStar(session: Session): void {
  const replace = (options: Options, place: number): Options =>
    isRefusal(session.runs.all[place].error) ? { ...options, algorithm: 'astar' } : options;
  const [options, ...compare] = [session.setup.options, ...session.setup.compare].map(replace);
  session.configure(withoutRepeats({ options, compare }, undefined, session.kind));
}

function alertBox({ error, t, language, session }: Context): TemplateResult | undefined {
  if (!error) return undefined;
  return html`<div class="notice problem" part="alert">
    <p role="alert">${describeProblem(error, language)}</p>
    ${isRefusal(error) ? button(t('useAStar'), () => useAStar(session)) : nothing}
  </div>`;
}

function progressBox({ session, settings, features, t }: Context): TemplateResult | undefined {
  const { workload, player } = session;
  const { task } = workload;
  const control = (action: 'resume' | 'cancel') =>
    button(t(action), () => {
      workload[action]();
      session.pause();
    });
  if (workload.stopped && !workload.pending) {
    return html`<div class="notice"><p>${t('stopped')}</p>${control('resume')}</div>`;
  }
  // Play that falls behind on a slow device is still just play.
  const lagging = task === 'seek' && player.playing && settings.speed !== 'instant';
  if (!task || !workload.slow || lagging) return undefined;
  const doing = typeof task === 'string' ? t(`work.${task}`) : features.find((each) => each === task)?.busy;
  return html`<div class="notice">
    <p>${doing}</p>
    <progress aria-label=${doing} value=${workload.progress ?? nothing}></progress>
    ${control('cancel')}
  </div>`;
}

function noteBox({ note, t, session }: Context): TemplateResult | undefined {
  if (!note) return undefined;
  return html`<div class="notice note">
    <p>${note.text()}</p>
    ${note.undoable ? button(t('undo'), () => session.undo()) : nothing}
  </div>`;
}

/** The most pressing thing to say. It takes the narration's place, so that nothing moves. */
export const notice = (context: Context): TemplateResult | undefined =>
  alertBox(context) ?? progressBox(context) ?? noteBox(context);
