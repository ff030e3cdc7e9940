import { html, nothing } from 'lit/html.js';
import { algorithmName } from '../model/options/words.js';
import type { Lap, Page } from '../page/page.js';
import { isLarge } from '../page/state/links.js';
import { runJob } from '../page/work/run-job.js';
import { button } from '../ui/controls.js';

async function measure(page: Page): Promise<void> {
  const { session, task, scene, unchanged } = page;
  if ('graph' in scene) return;
  session.pause();
  await task.run('busy.racing', async (supervision) => {
    const laps = await runJob('race', scene, supervision);
    if (!unchanged.aborted) page.laps = laps;
  });
}

/**
 * Real times for a comparison on a large maze. The animation's pace says nothing about them. It has one
 * height with or without them, since the first stroke takes them away and the board must not move.
 */
export function raceStrip(page: Page) {
  const { t, language, laps, session } = page;
  if (!session.scene?.compare || !session.mazeDrawing || !isLarge(session.mazeDrawing.maze)) return undefined;
  const number = new Intl.NumberFormat(language, { maximumSignificantDigits: 3 });
  const slowest = Math.max(...laps.map((lap) => lap.milliseconds));
  const lap = ({ options, milliseconds, names }: Lap) => html`<span class="lap">
    <span class="clipped">${names?.[language] ?? algorithmName(options, language)}</span>
    <span><b>${t('race.time', { time: number.format(milliseconds) })}</b>
      ${slowest > 1.5 * milliseconds ? t('race.faster', { times: number.format(slowest / milliseconds) }) : nothing}</span>
  </span>`;
  // A lap for each board, and one for the prepared map.
  const mostLaps = session.setup.compare.length + 2;
  return html`<div class="note notice row race-strip">
    <div class="race" role="status" .style=${`--laps:${mostLaps}`}>
      ${laps.map(lap)} <span class="hint">${t(laps.length > 0 ? 'race.measured' : 'race.offer')}</span>
    </div>
    ${button(t(laps.length > 0 ? 'race.again' : 'race.measure'), () => measure(page), { look: 'quiet' })}
  </div>`;
}
