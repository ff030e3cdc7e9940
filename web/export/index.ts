import { PALETTES } from '../board/paint/palette.js';
import { LANGUAGES } from '../language/catalogue.js';
import { loadLanguage } from '../language/lazy.js';
import type { AnyScene } from '../model/graph.js';
import { bookmarkOf } from '../model/scene/bookmark.js';
import { checkChoice } from '../model/validate.js';
import { init } from '../solver/wasm/wasm.js';
import { html } from './html.js';
import { PICTURE_PANELS } from './picture-panels.js';
import { png } from './raster/bitmaps.js';
import { gif } from './raster/gif.js';
import { REPLAY_FORMATS } from './replay.js';
import { ExportRequest, type ExportSettings } from './request.js';
import { csv, markdown } from './step-table.js';
import { animatedSvg, stillSvg } from './svg/svg.js';

const WRITERS = { svg: stillSvg, 'animated-svg': animatedSvg, gif, png, html, md: markdown, csv };

export type ExportFormat = keyof typeof WRITERS;
export type { ExportSettings };
export const EXPORT_FORMATS = Object.keys(WRITERS) as ExportFormat[];

/**
 * A scene as the contents of a file. `svg`, `png` and `html` show the scene's step; animations and
 * tables cover the whole search. Cancelling rejects with the signal's reason.
 */
export async function exportScene(
  scene: AnyScene,
  format: ExportFormat,
  settings: ExportSettings = {},
): Promise<Uint8Array | string> {
  await init();
  const request = new ExportRequest(scene, settings);
  checkChoice('format', format, settings.replay ? REPLAY_FORMATS : EXPORT_FORMATS);
  checkChoice('language', request.language, LANGUAGES);
  checkChoice('theme', request.theme, Object.keys(PALETTES));
  for (const panel of settings.panels ?? []) checkChoice('panels', panel, PICTURE_PANELS);
  bookmarkOf(scene);
  // Bitmaps are lettered in English where there is no canvas.
  await Promise.all([loadLanguage(request.language), loadLanguage('en')]);
  await request.checkpoint(0);
  const { runs, drawing } = request;
  try {
    // Even for html, which needs no search, so that a scene that cannot run is refused here.
    await request.finish((deadline) => runs.measure(deadline) && runs.judge(false, deadline));
    const file = await WRITERS[format](request);
    await request.checkpoint(1);
    return file;
  } finally {
    runs.release();
    drawing.release();
  }
}
