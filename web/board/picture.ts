import { cellOf } from '../model/grid-space.js';
import { drawBorder, drawGrid, Ground } from './draw/ground.js';
import { Labels } from './draw/labels.js';
import { drawJumpPoints, drawLooks, drawTiles, readLooks } from './draw/looks.js';
import { drawConsidered, drawCurrent, drawEnds, drawMark, drawMeeting } from './draw/markers.js';
import { drawRays, drawRoutes, Lines } from './draw/routes.js';
import { drawRulers } from './draw/rulers.js';
import { drawParentArrows, labelPrices, labelScores } from './draw/scores.js';
import { drawStructure } from './draw/structure.js';
import { drawSquares, drawTightFloor } from './draw/unit.js';
import type { Lens } from './paint/lens.js';
import { Mosaic, type Painter } from './paint/painter.js';
import { PALETTES } from './paint/palette.js';
import { DETAIL, type Sheet } from './paint/sheet.js';
import type { Frame } from './types.js';

/** Draws frames, back to front, for the screen and for exports alike. Keep one for a run of frames. */
export class Picture {
  private readonly ground = new Ground();
  private readonly tint = new Mosaic();
  private readonly lines = new Lines();
  private readonly tight = new Mosaic();

  draw(painter: Painter, frame: Frame, lens: Lens): Sheet {
    const palette = frame.palette ?? PALETTES[frame.theme];
    const lines = this.lines.follow(frame, lens);
    const labels = new Labels(lens, palette, lines.soFar);
    const sheet: Sheet = { frame, lens, painter, palette, labels };
    const { trace, layer, unit } = frame;
    const looks = layer ? undefined : readLooks(sheet);
    const cells = trace && !layer && lens.detail >= DETAIL.arrows ? trace.cells(lens.area) : [];
    const events = trace && !trace.done ? trace.events() : [];
    const taken = events.length > 0 ? cellOf(events[0].node) : undefined;
    const tiled = lens.detail >= DETAIL.outlines;
    if (trace) labelScores(sheet, trace, cells);
    labelPrices(sheet, layer ? 'all' : cells);

    if (layer) layer.tint(sheet, this.tint);
    else if (looks) drawLooks(sheet, this.tint, looks);
    else painter.fillBox(lens.box, 0, palette.floor);
    if (unit) drawTightFloor(sheet, this.tight, unit);
    drawGrid(sheet);
    layer?.mark(sheet);
    // Rays end under the tiles, clear of the numbers; with no tiles they must show over the walls.
    if (tiled) drawRays(sheet, cells, events);
    if (tiled && looks) drawTiles(sheet, looks);
    frame.underlay?.(sheet);
    this.ground.draw(sheet);
    if (trace) drawStructure(sheet, trace);
    drawBorder(sheet);

    if (!tiled) drawRays(sheet, cells, events);
    if (looks) drawJumpPoints(sheet, looks);
    if (unit) drawSquares(sheet, unit, taken);
    if (taken) drawCurrent(sheet, taken);
    frame.overlay?.beneathRoutes(sheet);
    drawRoutes(sheet, lines);
    if (trace) drawParentArrows(sheet, trace, cells);
    if (lines.meeting) drawMeeting(sheet, lines.meeting);
    drawEnds(sheet);
    labels.draw(painter);
    if (frame.considered) drawConsidered(sheet, frame.considered);
    frame.overlay?.onTop(sheet);
    for (const mark of frame.marks ?? []) drawMark(sheet, mark);
    if (frame.view?.rulers) drawRulers(sheet);
    return sheet;
  }
}
