// The chart as a PNG where there is no canvas and there are no system fonts.
import { encode } from 'fast-png';
import { GLYPHS, UNITS_TO_THE_EM } from '#chart-glyphs';
import { BASELINE, type Font } from '../../board/paint/painter.js';
import { RasterPainter } from '../../export/raster/raster-painter.js';
import type { Point } from '../../model/types.js';
import { type ExperimentChart, PNG_DENSITY } from '../report/chart.js';

/** Every word of a chart is from a catalogue, so the build knows each character that it needs, Chinese too. */
class OutlinePainter extends RasterPainter {
  override text(text: string, at: Point, { colour, size, align }: Font): void {
    const scale = size / UNITS_TO_THE_EM;
    const glyphs = [...text.replaceAll('\uFE0E', '')].map((character) => {
      const glyph = GLYPHS[character];
      if (!glyph) throw new Error(`The chart has no outline for "${character}".`);
      return glyph;
    });
    const width = scale * glyphs.reduce((total, [advance]) => total + advance, 0);
    let left = at.x - (align === 'start' ? 0 : width / (align === 'end' ? 1 : 2));
    const baseline = Math.round(at.y + BASELINE * size);
    for (const [advance, ...contours] of glyphs) {
      const rings = contours.map((numbers) =>
        Array.from({ length: numbers.length / 2 }, (_, index) => ({
          x: left + scale * numbers[2 * index],
          y: baseline + scale * numbers[2 * index + 1],
        })),
      );
      // One polygon, so that holes stay open: the ways to each ring and back cancel out.
      if (rings.length > 0)
        this.polygon(
          rings.flatMap((ring) => [...ring, ring[0], rings[0][0]]),
          colour,
        );
      left += scale * advance;
    }
  }
}

export function chartAsPng(chart: ExperimentChart): Uint8Array {
  const size = { width: chart.width * PNG_DENSITY, height: chart.height * PNG_DENSITY };
  const painter = new OutlinePainter(size, chart.palette.floor);
  painter.clear();
  chart.draw(painter, PNG_DENSITY);
  return encode({ ...size, data: new Uint8Array(painter.pixels.buffer) }, { zlib: { level: 6 } });
}
