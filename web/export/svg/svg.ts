import { encode } from 'fast-png';
import { strFromU8 } from 'fflate';
import { FONT_FAMILY, type Mosaic } from '../../board/paint/painter.js';
import { PALETTES } from '../../board/paint/palette.js';
import { FOOTER_TEXT } from '../footer.js';
import { escapeMarkup, isWebAddress, plainLink } from '../markup.js';
import { Plate } from '../plate.js';
import type { ExportRequest } from '../request.js';
import { exportTexts } from '../texts/index.js';
import { film } from '../timeline.js';
import { sceneTitle } from '../words.js';
import { SvgAnimation } from './svg-animation.js';
import { SvgPainter } from './svg-painter.js';

const MOST_CHARACTERS = 2_000_000;

function pngAddress({ width, height, pixels }: Mosaic): string {
  const png = encode({ width, height, data: new Uint8Array(pixels.buffer) }, { zlib: { level: 6 } });
  return `data:image/png;base64,${btoa(strFromU8(png, true))}`;
}

function svgFile(request: ExportRequest, plate: Plate, body: string): string {
  const { width, height } = plate.size;
  const palette = PALETTES[request.theme];
  const link = escapeMarkup(plainLink(request.settings.link ?? ''));
  const { replay, scene, language } = request;
  const title = replay ? exportTexts(language)('replay.title') : sceneTitle(scene, language);
  const painter = new SvgPainter(palette.floor);
  const font = { colour: palette.path, size: FOOTER_TEXT, align: 'end' } as const;
  painter.text(exportTexts(request.language)('live'), plate.footerEnd, font);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" lang="${request.language}" font-family="${FONT_FAMILY}" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escapeMarkup(title)}</title>`,
    `<rect width="${width}" height="${height}" rx="8" fill="${palette.floor}"/>`,
    body,
    isWebAddress(link)
      ? `<a href="${link}" target="_blank">${painter.take()}</a>`
      : link && `<metadata>${link}</metadata>`,
    '</svg>\n',
  ].join('\n');
}

export async function stillSvg(request: ExportRequest): Promise<string> {
  await request.seekBookmark();
  const plate = new Plate(request, { kind: 'still', unit: 1, language: request.language });
  const painter = new SvgPainter(PALETTES[request.theme].floor, pngAddress);
  plate.draw(painter);
  return svgFile(request, plate, painter.take().join('\n'));
}

export async function animatedSvg(request: ExportRequest): Promise<string> {
  const plate = new Plate(request, { kind: 'animation', unit: 1, language: request.language });
  const painter = new SvgPainter(PALETTES[request.theme].floor, pngAddress);
  const animation = new SvgAnimation();
  await film(request, plate, MOST_CHARACTERS, (duration) => {
    plate.draw(painter);
    animation.add(painter.take(), duration);
    return animation.length;
  });
  return svgFile(request, plate, String(animation));
}
