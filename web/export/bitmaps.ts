import { encode } from 'fast-png';
import { CanvasPainter } from '../board/canvas-painter.js';
import type { Size } from '../board/geometry.js';
import { PALETTES } from '../board/palette.js';
import { Figure, STILL_ROOM } from './figure.js';
import type { Job } from './job.js';
import { plainLink } from './markup.js';
import { RasterPainter } from './raster-painter.js';
import type { Run } from './runs.js';

/** A figure, and a way to get the opaque pixels of the step that it is at. */
export function bitmapFigure(job: Job, runs: Run[], room: Size, unit: number) {
  const { canvas } = job.settings;
  const figure = new Figure(job, runs, { room, unit, language: canvas ? job.language : 'en' });
  const { width, height } = figure.size;
  const backdrop = PALETTES[job.theme].floor;
  const context = canvas?.getContext('2d', { willReadFrequently: true });
  const painter = canvas ? new CanvasPainter(canvas) : new RasterPainter(figure.size, backdrop);
  function snapshot(): Uint32Array {
    painter.clear(width, height);
    figure.draw(painter);
    if (painter instanceof RasterPainter) return painter.pixels;
    painter.underlay(backdrop);
    return new Uint32Array(
      (context as OffscreenCanvasRenderingContext2D).getImageData(0, 0, width, height).data.buffer,
    );
  }
  return { figure, snapshot };
}

export async function png(job: Job, runs: Run[]): Promise<Uint8Array> {
  const { figure, snapshot } = bitmapFigure(job, runs, STILL_ROOM, 2);
  await figure.seek(job.scene.step ?? figure.steps);
  const { link } = job.settings;
  const text = { Software: 'starmaze', ...(link && { Source: plainLink(link) }) };
  return encode({ ...figure.size, data: new Uint8Array(snapshot().buffer), text }, { zlib: { level: 6 } });
}
