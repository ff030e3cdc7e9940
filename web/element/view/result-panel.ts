import { html, nothing, type TemplateResult } from 'lit/html.js';
import { formatScore } from '../../board/numbers.js';
import { formatCount, tellOutcome } from '../narration.js';
import type { Run } from '../run.js';
import { judgePath } from '../verdict.js';
import { runNames } from './boards.js';
import { button, stressed } from './controls.js';
import type { View } from './view.js';

const SIGNS = { shortest: '✓', lucky: '✓', unchecked: '?', longer: '✗' };

export function resultPanel({ figure }: View): unknown {
  const { t, searches, workload, host, surroundings } = figure;
  const run = searches.main;
  if (!run?.result || !run.trace) return nothing;
  const { result, trace } = run;
  const truth = searches.truth(run);
  const verdict = result.status === 'found' ? judgePath(trace, truth, surroundings.language) : undefined;
  const figures = (label: string, value: string) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`;
  const hunt = () => {
    workload.findBreakingMaze();
    host.wake();
  };
  return html`<div class="card result">
    <div class="title">${t('result')}</div>
    <dl>
      ${Number.isFinite(result.cost) ? figures(t('result.cost'), formatScore(result.cost)) : nothing}
      ${figures(t('result.expanded'), formatCount(result.expanded))}
      ${truth ? figures(t('result.best'), formatCount(truth.best.expanded)) : nothing}
    </dl>
    ${
      verdict
        ? html`<p class="verdict ${verdict.kind}"><span aria-hidden="true">${SIGNS[verdict.kind]}</span> ${verdict.headline}</p>
            ${verdict.reasons.map((reason) => html`<p class="detail">${reason}</p>`)}`
        : html`<p>${stressed(tellOutcome(result, surroundings.language))}</p>`
    }
    ${trace.doubts.length > 0 && !truth?.excess ? button(t('break'), hunt, { disabled: !!workload.breaker }) : nothing}
  </div>`;
}

export function compareTable({ figure }: View): TemplateResult {
  const { t, searches, player } = figure;
  const names = runNames(figure);
  function cost(run: Run): unknown {
    if (!run.result) return '–';
    if (!Number.isFinite(run.result.cost)) return t('result.none');
    const excess = searches.truth(run)?.excess;
    return html`${excess ? html`<span class="longer">(+${formatScore(excess)})</span>` : nothing} ${formatScore(run.result.cost)}`;
  }
  function expanded({ result, steps }: Run): string {
    if (!result) return '–';
    return player.step < steps ? `${formatCount(player.step)} / ${formatCount(steps)}` : formatCount(steps);
  }
  return html`<div class="card compare">
    <table>
      <thead>
        <tr>${(['setting', 'cost', 'expanded'] as const).map((name) => html`<th scope="col">${t(`result.${name}`)}</th>`)}</tr>
      </thead>
      <tbody>
        ${searches.runs.map(
          (run, place) =>
            html`<tr><th scope="row">${names[place]}</th><td>${cost(run)}</td><td>${expanded(run)}</td></tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
