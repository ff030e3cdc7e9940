import { FONT_FAMILY } from '../board/painter.js';
import { PALETTES } from '../board/palette.js';
import { exportTexts } from '../locales/export/index.js';
import { ANIMATION_ROOM, Figure, STILL_ROOM } from './figure.js';
import type { Job } from './job.js';
import { escapeMarkup, isWebAddress, plainLink } from './markup.js';
import type { Run } from './runs.js';
import { SvgAnimation } from './svg-animation.js';
import { SvgPainter } from './svg-painter.js';
import { film } from './timeline.js';
import { sceneTitle } from './words.js';

const MOST_CHARACTERS = 2_000_000;

function svgFile(job: Job, figure: Figure, body: string): string {
  const { width, height } = figure.size;
  const palette = PALETTES[job.theme];
  const link = escapeMarkup(plainLink(job.settings.link ?? ''));
  const painter = new SvgPainter(palette.floor);
  const font = { colour: palette.path, size: 11, align: 'end' } as const;
  painter.text(exportTexts(job.language)('live'), figure.footerEnd, font);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" lang="${job.language}" font-family="${FONT_FAMILY}" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escapeMarkup(sceneTitle(job.scene, job.language))}</title>`,
    `<rect width="${width}" height="${height}" rx="8" fill="${palette.floor}"/>`,
    body,
    isWebAddress(link)
      ? `<a href="${link}" target="_blank">${painter.take()}</a>`
      : link && `<metadata>${link}</metadata>`,
    '</svg>\n',
  ].join('\n');
}

export async function stillSvg(job: Job, runs: Run[]): Promise<string> {
  const figure = new Figure(job, runs, { room: STILL_ROOM, unit: 1, language: job.language });
  const painter = new SvgPainter(PALETTES[job.theme].floor);
  await figure.seek(job.scene.step ?? figure.steps);
  figure.draw(painter);
  return svgFile(job, figure, painter.take().join('\n'));
}

export async function animatedSvg(job: Job, runs: Run[]): Promise<string> {
  const figure = new Figure(job, runs, { room: ANIMATION_ROOM, unit: 1, language: job.language });
  const painter = new SvgPainter(PALETTES[job.theme].floor);
  const animation = new SvgAnimation();
  await film(job, figure, MOST_CHARACTERS, (duration) => {
    figure.draw(painter);
    animation.add(painter.take(), duration);
    return animation.length;
  });
  return svgFile(job, figure, String(animation));
}
