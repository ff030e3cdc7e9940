import { traitsOf } from '../../model/algorithms.js';
import { cellOf } from '../../model/grid-space.js';
import type { Point } from '../../model/types.js';
import type { SeenCell, StepEvent, TracedRoutes } from '../../solver/trace/types.js';
import { translucent } from '../paint/colour.js';
import { alongside, bendOf } from '../paint/geometry.js';
import type { Lens } from '../paint/lens.js';
import { Mosaic } from '../paint/painter.js';
import { DETAIL, disc, route, type Sheet, showsJumps, stroke } from '../paint/sheet.js';
import type { Frame } from '../types.js';
import { RouteTrack } from './track.js';

/** A diagonal jump may scan thousands of rows; a sample of them shows the same sweep. */
const MOST_RAYS = 600;
/** A route that winds more than this shows better as a hairline, which is also far quicker to draw. */
const MOST_BOLD_TURNS = 2500;
const MOST_SHADED_BLOCKS = 600_000;

const NO_ROUTES: TracedRoutes = { soFar: [], abstract: [], meeting: undefined };

function readRoutes({ trace, path }: Frame): Omit<TracedRoutes, 'soFar'> & { soFar: (readonly Point[])[] } {
  if (path || !trace) return { ...NO_ROUTES, soFar: path ? [path] : [] };
  const { result } = trace;
  const { successors, direction } = traitsOf(trace.options.algorithm);
  // Once done, only these two have anything to add to the result.
  const needsRoutes = !result || successors === 'chunks' || direction === 'both';
  const routes = needsRoutes ? trace.routes() : NO_ROUTES;
  return result ? { ...routes, soFar: [result.waypoints] } : routes;
}

/** The routes of a run of frames. */
export class Lines {
  readonly best = new RouteTrack();
  readonly abstract = new RouteTrack();
  readonly sides = [new RouteTrack(), new RouteTrack()];
  readonly shading = new Mosaic();
  /** The parts of the sides that may be in sight. */
  soFar: (readonly Point[])[] = [];
  meeting: Point | undefined;

  follow(frame: Frame, lens: Lens): this {
    const { soFar, abstract, meeting } = readRoutes(frame);
    this.best.follow(frame.best ?? [], lens);
    this.abstract.follow(abstract, lens);
    this.soFar = this.sides.flatMap((track, side) => track.follow(soFar[side] ?? [], lens).stretches);
    this.meeting = meeting;
    return this;
  }
}

function shadeDenseRoutes(
  { lens, painter, palette }: Sheet,
  { best, abstract, sides, shading }: Lines,
): void {
  const tracks = [best, abstract, ...sides];
  if (!tracks.some(({ dense }) => dense)) return;
  const blocks = lens.blocks(lens.unit, MOST_SHADED_BLOCKS);
  const pixels = shading.rewrite(blocks.columns, blocks.rows).fill(0);
  tracks.forEach((track, index) => {
    if (track.dense)
      track.shade(pixels, blocks, lens.maze, [palette.best, palette.structure][index] ?? palette.path);
  });
  painter.mosaic(shading, lens.cover(blocks.area));
}

/** The jumps that led to each jump point, and the scans of the last step. */
export function drawRays(sheet: Sheet, cells: readonly SeenCell[], events: readonly StepEvent[]): void {
  const { frame, lens, palette } = sheet;
  if (!frame.trace || !showsJumps(frame)) return;
  const jump = { colour: translucent(palette.arrow, 0.4), width: lens.length(0.03, 1) };
  const { diagonal } = frame.trace.options;
  for (const cell of cells) {
    if (cell.parent) route(sheet, [cell.parent, bendOf(cell.parent, cell, diagonal), cell], jump);
  }
  const scans = events.filter((event) => event.kind === 'scan');
  const colour = translucent(palette.ray, lens.detail < DETAIL.grid ? 0.45 : 0.7);
  for (let i = 0; i < scans.length; i += Math.ceil(scans.length / MOST_RAYS)) {
    const end = cellOf(scans[i].node);
    route(sheet, [cellOf(scans[i].from), end], { colour, width: lens.length(0.045, 1) });
    if (lens.detail >= DETAIL.outlines) disc(sheet, lens.centre(end), lens.length(0.06, 1.5), palette.ray);
  }
}

/** In pixels, of the path. Other routes take a share of it. */
export const routeWidth = (lens: Lens): number =>
  lens.detail < DETAIL.scores ? lens.length(0.2, 2.2) : lens.length(0.085, 3.5);

export function drawRoutes(sheet: Sheet, lines: Lines): void {
  const { lens, palette } = sheet;
  const width = routeWidth(lens);
  for (const stretch of lines.best.stretches.flatMap((part) => lens.project(part))) {
    const pen = { colour: palette.best, width: width * 0.8, dash: width * 1.8 };
    stroke(sheet, alongside(stretch, lens.length(0.32, 4)), pen);
  }
  for (const part of lines.abstract.stretches)
    route(sheet, part, { colour: palette.structure, width: width * 0.7, dash: width * 1.6 });
  shadeDenseRoutes(sheet, lines);
  const stretches = lines.soFar.flatMap((path) => lens.project(path));
  const dense = stretches.reduce((turns, stretch) => turns + stretch.length, 0) > MOST_BOLD_TURNS;
  const pens = [{ colour: palette.path, width: dense ? 1 : width }];
  // Where walls are as fine as the line, a pale edge sets it off from them.
  if (lens.detail < DETAIL.grid && !dense)
    pens.unshift({ colour: palette.floor, width: width + 2 * lens.unit });
  for (const pen of pens) for (const stretch of stretches) stroke(sheet, stretch, pen);
  if (lens.detail >= DETAIL.grid && lens.detail < DETAIL.scores) {
    for (const cell of lines.abstract.stretches.flat())
      disc(sheet, lens.centre(cell), width * 1.3, palette.structure);
  }
}
