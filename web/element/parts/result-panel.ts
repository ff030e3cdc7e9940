import { html, nothing, type TemplateResult } from 'lit/html.js';
import { plainSentence } from '../../language/stress.js';
import { formatCount } from '../../model/numbers.js';
import { tellOutcome, tellStraightening } from '../../session/narration.js';
import type { Run } from '../../session/run.js';
import { verdictOf } from '../../session/verdict.js';
import { scoreWriter } from '../../session/wording.js';
import { statistics, stressed } from '../../ui/controls.js';
import { runNames } from './boards.js';
import type { Context } from './context.js';

const SIGNS = { shortest: '✓', lucky: '✓', shorter: '✓', unchecked: '?', longer: '✗' };

/** Of a longer path, the two ends are named. */
const MOST_NAMES = 16;

/** A graph's path is its answer, and the board may be too small to read it from. */
function routeOf(run: Run): unknown {
  const path = (run.onGraph() && run.result?.path) || [];
  const names =
    path.length > MOST_NAMES ? [...path.slice(0, MOST_NAMES / 2), '…', ...path.slice(-MOST_NAMES / 2)] : path;
  return path.length > 0 ? html`<p class="route">${names.join('\u00a0→ ')}</p>` : nothing;
}

function outcome(context: Context): TemplateResult | undefined {
  const { t } = context;
  const { runs, kind } = context.session;
  const run = runs.main;
  if (!run?.result || !run.trace) return undefined;
  const { result, trace } = run;
  const truth = runs.truth(run);
  const verdict = result.status === 'found' ? verdictOf(trace, truth, context) : undefined;
  const straightening = tellStraightening(trace, context);
  return html`${statistics([
    [t('result.cost'), Number.isFinite(result.cost) ? scoreWriter(kind)(result.cost) : undefined],
    [t('result.expanded'), formatCount(result.expanded)],
    [t('result.best'), truth && formatCount(truth.best.expanded)],
  ])}
  ${routeOf(run)}
  ${
    verdict
      ? html`<p class="verdict ${verdict.kind}"><span aria-hidden="true">${SIGNS[verdict.kind]}</span> ${verdict.headline}</p>
          ${[...verdict.reasons, ...straightening].map((reason) => html`<p class="detail">${plainSentence(reason)}</p>`)}`
      : html`<p>${stressed(tellOutcome(result, trace.options, context, kind))}</p>`
  }`;
}

export function resultPanel(context: Context): unknown {
  const shown = context.session.withholding
    ? html`<p class="detail">${context.features.find(({ withheld }) => withheld)?.withheld}</p>`
    : context.features.reduce<unknown>(
        (old, feature) => (feature.result ? feature.result(old) : old),
        outcome(context),
      );
  return shown
    ? html`<div class="card result" part="panel result" tabindex="0" role="group" aria-label=${context.t('result')}><div class="title">${context.t('result')}</div>${shown}</div>`
    : nothing;
}

export function compareTable(context: Context): TemplateResult {
  const { t } = context;
  const { runs, player, withholding, kind } = context.session;
  const score = scoreWriter(kind);
  const names = runNames(context);
  function cost(run: Run): unknown {
    if (!run.result || withholding) return '–';
    if (!Number.isFinite(run.result.cost))
      return t(run.result.status === 'limit' ? 'result.limit' : 'result.none');
    const excess = runs.truth(run)?.excess;
    return html`${excess ? html`<span class="longer">(+${score(excess)})</span>` : nothing} ${score(run.result.cost)}`;
  }
  function expanded({ result, steps }: Run): string {
    if (!result || withholding) return '–';
    return player.step < steps ? `${formatCount(player.step)} / ${formatCount(steps)}` : formatCount(steps);
  }
  return html`<div class="card compare" part="panel compare">
    <table>
      <thead>
        <tr>${(['setting', 'cost', 'expanded'] as const).map((name) => html`<th scope="col">${t(`result.${name}`)}</th>`)}</tr>
      </thead>
      <tbody>
        ${runs.all.map(
          (run, place) =>
            html`<tr><th scope="row">${names[place]}</th><td>${cost(run)}</td><td>${expanded(run)}</td></tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
