import { traitsOf } from '../../model/algorithms.js';
import type { GridTrace, Structure } from '../../solver/trace/types.js';
import { translucent } from '../paint/colour.js';
import { inset } from '../paint/geometry.js';
import { DETAIL, disc, type Sheet } from '../paint/sheet.js';
import { drawLattice } from './ground.js';

/** Over more cells than this, rectangles and entrances are too small to see and too many to fetch. */
const MOST_CELLS = 300_000;
const MOST_RECTANGLES = 3000;

/** The rectangles, or the chunks and entrances, that the search moves between. */
export function drawStructure(sheet: Sheet, trace: GridTrace): void {
  const { area, detail } = sheet.lens;
  const { successors } = traitsOf(trace.options.algorithm);
  if (successors === 'rectangles' && area.width * area.height <= MOST_CELLS) {
    drawRectangles(sheet, trace.structure(area));
  } else if (successors === 'chunks') {
    drawChunks(sheet, trace.structure(detail < DETAIL.grid ? { ...area, width: 1, height: 1 } : area));
  }
}

function drawRectangles({ lens, painter, palette }: Sheet, { rectangles }: Structure): void {
  const width = Math.round(lens.length(0.04, 1, 2));
  const gap = Math.round(lens.length(0.06, 0.5, 3)) + width / 2;
  const pen = { colour: translucent(palette.structure, 0.85), width };
  const visible = rectangles.filter((cells) => Math.min(cells.width, cells.height) * lens.detail >= 5);
  if (visible.length > MOST_RECTANGLES) visible.sort((a, b) => b.width * b.height - a.width * a.height);
  for (const cells of visible.slice(0, MOST_RECTANGLES)) {
    painter.strokeBox(inset(lens.cover(cells), gap), lens.length(0.1, 0, 5), pen);
  }
}

function drawChunks(sheet: Sheet, { chunkSize, entrances }: Structure): void {
  const { lens, painter, palette } = sheet;
  if (chunkSize * lens.detail < 8) return;
  const colour = translucent(palette.structure, lens.detail < DETAIL.grid ? 0.4 : 0.8);
  drawLattice(sheet, chunkSize, Math.round(lens.length(0.06, 1, 2)), colour);
  if (lens.detail < DETAIL.grid) return;
  for (const cell of entrances) {
    if (lens.detail < DETAIL.scores) {
      disc(sheet, lens.centre(cell), lens.length(0.2, 1.5), palette.structure);
    } else {
      const pen = { colour: palette.structure, width: lens.length(0.035, 1) };
      painter.strokeBox(inset(lens.cover(cell), lens.cell * 0.04), lens.cell * 0.24, pen);
    }
  }
}
