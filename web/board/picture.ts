import { drawEstimates, drawField } from './field.js';
import { drawBorder, drawGrid, Ground } from './ground.js';
import { Labels } from './labels.js';
import type { Lens } from './lens.js';
import { drawJumpPoints, drawLooks, drawTiles, readLooks } from './looks.js';
import { drawConsidered, drawCurrent, drawEnds, drawMark, drawMeeting, drawWalker } from './markers.js';
import { Mosaic, type Painter } from './painter.js';
import { PALETTES } from './palette.js';
import { drawRays, drawRoutes, readLines } from './routes.js';
import { drawRulers } from './rulers.js';
import { drawParentArrows, labelPrices, labelScores } from './scores.js';
import { DETAIL, type Sheet } from './sheet.js';
import { drawStructure } from './structure.js';
import type { Frame } from './types.js';

/** Draws frames, back to front, for the screen and for exports alike. Keep one for a run of frames. */
export class Picture {
  private readonly ground = new Ground();
  private readonly tint = new Mosaic();

  draw(painter: Painter, frame: Frame, lens: Lens): Sheet {
    const palette = frame.palette ?? PALETTES[frame.theme];
    const lines = readLines(frame);
    const labels = new Labels(lens, palette, lines.soFar);
    const sheet: Sheet = { frame, lens, painter, palette, labels };
    const { trace, field } = frame;
    const looks = field ? undefined : readLooks(sheet);
    const cells = trace && !field && lens.detail >= DETAIL.arrows ? trace.cells(lens.area) : [];
    const events = trace && !trace.done ? trace.events() : [];
    const tiled = lens.detail >= DETAIL.outlines;
    if (trace) labelScores(sheet, trace, cells);
    labelPrices(sheet, field ? 'all' : cells);

    if (field) drawField(sheet, this.tint, field);
    else if (looks) drawLooks(sheet, this.tint, looks);
    else painter.fillBox(lens.box, 0, palette.floor);
    drawGrid(sheet);
    if (field) drawEstimates(sheet, field);
    // Rays end under the tiles, clear of the numbers; with no tiles they must show over the walls.
    if (tiled) drawRays(sheet, cells, events);
    if (tiled && looks) drawTiles(sheet, looks);
    frame.underlay?.(sheet);
    this.ground.draw(sheet);
    if (trace) drawStructure(sheet, trace);
    drawBorder(sheet);

    if (!tiled) drawRays(sheet, cells, events);
    if (looks) drawJumpPoints(sheet, looks);
    if (events.length > 0) drawCurrent(sheet, events[0]);
    drawRoutes(sheet, lines);
    if (trace) drawParentArrows(sheet, trace, cells);
    if (lines.meeting) drawMeeting(sheet, lines.meeting);
    drawEnds(sheet);
    labels.draw(painter);
    if (frame.considered) drawConsidered(sheet, frame.considered);
    if (frame.walker) drawWalker(sheet, frame.walker.at, frame.path);
    for (const mark of frame.marks ?? []) drawMark(sheet, mark);
    if (frame.view?.rulers) drawRulers(sheet);
    return sheet;
  }
}
