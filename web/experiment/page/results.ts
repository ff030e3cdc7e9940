// A finished experiment on the page: its table, its chart, and the files that it can be saved as.
import { html } from 'lit/html.js';
import { CanvasPainter } from '../../board/paint/canvas-painter.js';
import type { Theme } from '../../board/paint/palette.js';
import type { Language } from '../../language/catalogue.js';
import { download } from '../../page/download.js';
import { button } from '../../ui/controls.js';
import { ExperimentChart, PNG_DENSITY } from '../report/chart.js';
import { experimentCsv } from '../report/csv.js';
import { experimentInWords, MEASURES } from '../report/words.js';
import type { Experiment } from '../run.js';
import { experimentText } from '../texts/index.js';

function pngOf(chart: ExperimentChart): Promise<Blob> {
  const canvas = new OffscreenCanvas(1, 1);
  const painter = new CanvasPainter(canvas);
  painter.clear(chart.width * PNG_DENSITY, chart.height * PNG_DENSITY);
  chart.draw(painter, PNG_DENSITY);
  painter.underlay(chart.palette.floor);
  return canvas.convertToBlob();
}

export function experimentResults(experiment: Experiment, language: Language, theme: Theme) {
  const t = experimentText(language);
  const worded = experimentInWords(experiment, language);
  const shown = (narrow: boolean) =>
    `data:image/svg+xml,${encodeURIComponent(new ExperimentChart(worded, { language, theme, narrow, bare: true }).svg())}`;
  // A report is printed on white, whatever the page's theme.
  const printed = new ExperimentChart(worded, { language });
  const files = {
    csv: () => experimentCsv(worded, language),
    svg: () => printed.svg(),
    png: () => pngOf(printed),
  };
  const saver = ([format, make]: [string, () => string | Promise<Blob>]) =>
    button(t('save', { format: format.toUpperCase() }), async () =>
      download(`starmaze-experiment.${format}`, await make()),
    );
  return html`<section class="experiment-results stack" tabindex="-1" aria-labelledby="experiment-caption">
    <h3 id="experiment-caption">${worded.caption}</h3>
    <table>
      <thead><tr><th scope="col">${t('setting')}</th>${MEASURES.map((name) => html`<th scope="col">${t(name)}</th>`)}</tr></thead>
      <tbody>${worded.rows.map(
        (row) =>
          html`<tr><th scope="row">${row.name}</th>${MEASURES.map((name) => html`<td>${row.shown[name].replace('± ', '±\u00a0')}</td>`)}</tr>`,
      )}</tbody>
    </table>
    <div>${worded.notes.map((note) => html`<p class="hint">${note}</p>`)}</div>
    <picture>
      <source media="(max-width: 640px)" srcset=${shown(true)}>
      <img src=${shown(false)} alt=${t('chart')}>
    </picture>
    <div class="actions">${Object.entries(files).map(saver)}</div>
  </section>`;
}
