import { encode } from 'fast-png';
import { CanvasPainter } from '../../board/paint/canvas-painter.js';
import { PALETTES } from '../../board/paint/palette.js';
import { MazeError } from '../../model/errors.js';
import { quote } from '../../model/validate.js';
import { plainLink } from '../markup.js';
import { Plate, type PlateFormat } from '../plate.js';
import type { ExportRequest } from '../request.js';
import { canLetter } from './lettering.js';
import { RasterPainter } from './raster-painter.js';

/** A plate, and a way to get the opaque pixels of the step that it is at. */
export function bitmapPlate(request: ExportRequest, kind: PlateFormat['kind'], unit: number) {
  const { canvas } = request.settings;
  const { scene } = request;
  const foreign = !canvas && 'graph' in scene && scene.graph.nodes.find(({ name }) => !canLetter(name));
  if (foreign) throw new MazeError('unlettered-name', { name: quote(foreign.name) });
  const plate = new Plate(request, { kind, unit, language: canvas ? request.language : 'en' });
  const { width, height } = plate.size;
  const backdrop = PALETTES[request.theme].floor;
  const context = canvas?.getContext('2d', { willReadFrequently: true });
  const painter = canvas ? new CanvasPainter(canvas) : new RasterPainter(plate.size, backdrop);
  function snapshot(): Uint32Array {
    painter.clear(width, height);
    plate.draw(painter);
    if (painter instanceof RasterPainter) return painter.pixels;
    painter.underlay(backdrop);
    return new Uint32Array(
      (context as OffscreenCanvasRenderingContext2D).getImageData(0, 0, width, height).data.buffer,
    );
  }
  return { plate, snapshot };
}

export async function png(request: ExportRequest): Promise<Uint8Array> {
  await request.seekBookmark();
  const { plate, snapshot } = bitmapPlate(request, 'still', 2);
  const { link } = request.settings;
  const text = { Software: 'starmaze', ...(link && { Source: plainLink(link) }) };
  return encode({ ...plate.size, data: new Uint8Array(snapshot().buffer), text }, { zlib: { level: 6 } });
}
