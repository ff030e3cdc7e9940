import { drawEstimates, drawField } from './field.js';
import { drawBorder, drawGrid, Ground } from './ground.js';
import type { Lens } from './lens.js';
import { drawJumpPoints, drawLooks, drawTiles, readLooks } from './looks.js';
import { drawConsidered, drawCurrent, drawEnds, drawMark, drawMeeting, drawWalker } from './markers.js';
import { Mosaic, type Painter } from './painter.js';
import { PALETTES } from './palette.js';
import { drawRays, drawRoutes, readLines } from './routes.js';
import { drawPrices, drawScores } from './scores.js';
import { DETAIL, type Sheet } from './sheet.js';
import { drawStructure } from './structure.js';
import type { Frame } from './types.js';

/** Draws frames, back to front, for the screen and for exports alike. Keep one for a run of frames. */
export class Picture {
  private readonly ground = new Ground();
  private readonly tint = new Mosaic();

  draw(painter: Painter, frame: Frame, lens: Lens): Sheet {
    const sheet: Sheet = { frame, lens, painter, palette: frame.palette ?? PALETTES[frame.theme] };
    const { trace, field } = frame;
    const looks = field ? undefined : readLooks(sheet);
    const cells = trace && !field && lens.detail >= DETAIL.arrows ? trace.cells(lens.area) : [];
    const events = trace && !trace.done ? trace.events() : [];
    const tiled = lens.detail >= DETAIL.outlines;
    const lines = readLines(frame);

    if (field) drawField(sheet, this.tint, field);
    else if (looks) drawLooks(sheet, this.tint, looks);
    else painter.fillBox(lens.box, 0, sheet.palette.floor);
    drawGrid(sheet);
    // Rays end under the tiles, clear of the numbers; with no tiles they must show over the walls.
    if (tiled) drawRays(sheet, cells, events);
    if (tiled && looks) drawTiles(sheet, looks);
    this.ground.draw(sheet);
    if (trace) drawStructure(sheet, trace);
    drawBorder(sheet);

    if (!tiled) drawRays(sheet, cells, events);
    if (looks) drawJumpPoints(sheet, looks);
    if (events.length > 0) drawCurrent(sheet, events[0]);
    drawPrices(sheet, field ? 'all' : cells);
    drawRoutes(sheet, lines);
    if (field) drawEstimates(sheet, field);
    if (trace && cells.length > 0) drawScores(sheet, trace, cells, lines.soFar);
    if (lines.meeting) drawMeeting(sheet, lines.meeting);
    drawEnds(sheet, cells);
    if (frame.considered) drawConsidered(sheet, frame.considered);
    if (frame.walker) drawWalker(sheet, frame.walker.at, frame.path);
    for (const mark of frame.marks ?? []) drawMark(sheet, mark);
    return sheet;
  }
}
