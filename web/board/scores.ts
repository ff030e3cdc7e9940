import { traitsOf } from '../lib/algorithms.js';
import { indexOf } from '../lib/maze.js';
import type { SeenCell, Trace } from '../lib/trace-types.js';
import type { Point } from '../lib/types.js';
import { samePoint } from '../session/cells.js';
import { formatScore, shortScore } from '../session/numbers.js';
import { bendOf, clipSegment, inset } from './geometry.js';
import { arrowhead, DETAIL, fitText, type Sheet, showsJumps, textWidth } from './sheet.js';

/** The cells in sight that these routes pass through. */
function cellsOn(sheet: Sheet, routes: readonly (readonly Point[])[]): Set<number> {
  const sight = inset(sheet.lens.area, -1);
  const cells = new Set<number>();
  for (const route of routes) {
    for (let i = 1; i < route.length; i++) {
      if (!clipSegment(route[i - 1], route[i], sight)) continue;
      const [cell, to] = [{ ...route[i - 1] }, route[i]];
      cells.add(indexOf(sheet.frame.maze, cell));
      while (!samePoint(cell, to)) {
        cell.x += Math.sign(to.x - cell.x);
        cell.y += Math.sign(to.y - cell.y);
        cells.add(indexOf(sheet.frame.maze, cell));
      }
    }
  }
  return cells;
}

/** How f came about, where that is a sum. */
function sumText({ heuristic, options }: Trace, { g, h }: SeenCell): string | undefined {
  if (heuristic === 'zero' || traitsOf(options.algorithm).ranking === 'h') return undefined;
  if (options.weight === 1) return `${shortScore(g)} + ${shortScore(h)}`;
  return `${shortScore(g)}+${formatScore(options.weight)}×${shortScore(h)}`;
}

function drawParentArrow(sheet: Sheet, { options }: Trace, cell: SeenCell): void {
  if (!cell.parent || samePoint(cell, cell.parent)) return;
  const { lens, palette } = sheet;
  const back = showsJumps(sheet.frame) ? bendOf(cell.parent, cell, options.diagonal) : cell.parent;
  const [dx, dy] = [back.x - cell.x, back.y - cell.y];
  const numbered = lens.detail >= DETAIL.scores;
  // Beside a number the arrow keeps to the cell's edge; alone it takes the middle.
  const reach = numbered ? (dx && dy ? 0.375 : 0.39) / Math.max(Math.abs(dx), Math.abs(dy)) : 0;
  const size = numbered ? lens.length(0.075, 2.6) : lens.cell * 0.18;
  arrowhead(sheet, lens.centre(cell, dx * reach, dy * reach), size, Math.atan2(dy, dx), palette.arrow);
}

/** On a route, f rides the line in a bead. */
function drawBead({ lens, painter, palette }: Sheet, cell: SeenCell): void {
  const text = shortScore(cell.f);
  const size = fitText(text, lens.length(0.27, 10), lens.cell * 0.66);
  const height = Math.round(size * 1.4);
  const width = Math.max(height, textWidth(text, size) + size * 0.6);
  const centre = lens.centre(cell);
  const bead = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  painter.fillBox(bead, height / 2, palette.path);
  painter.text(text, centre, { colour: palette.onPath, size, bold: true });
}

/** Parent arrows, f, and g + h, as far as they fit. */
export function drawScores(
  sheet: Sheet,
  trace: Trace,
  cells: readonly SeenCell[],
  routes: readonly (readonly Point[])[],
): void {
  const { frame, lens, painter, palette } = sheet;
  const { start, goals } = frame.maze;
  const ends = new Set((start ? [start, ...goals] : goals).map((end) => indexOf(sheet.frame.maze, end)));
  const onRoute = cellsOn(sheet, routes);
  const inner = cells.filter((cell) => !ends.has(indexOf(sheet.frame.maze, cell)));
  const plain = inner.filter((cell) => !onRoute.has(indexOf(sheet.frame.maze, cell)));
  // A pass for each kind of text, since changing the font is what costs.
  for (const cell of plain) drawParentArrow(sheet, trace, cell);
  if (lens.detail < DETAIL.scores) return;
  const sums = lens.detail < DETAIL.sums ? [] : plain.map((cell) => sumText(trace, cell));
  for (const [i, cell] of plain.entries()) {
    const text = shortScore(cell.f);
    const size = fitText(text, lens.length(0.29, 10), lens.cell * 0.64);
    painter.text(text, lens.centre(cell, 0, sums[i] ? -0.04 : 0), { colour: palette.ink, size, bold: true });
  }
  for (const [i, sum] of sums.entries()) {
    if (!sum) continue;
    const size = fitText(sum, lens.cell * 0.18, lens.cell * 0.86);
    painter.text(sum, lens.centre(plain[i], 0, 0.21), { colour: palette.faintInk, size });
  }
  for (const cell of inner) if (onRoute.has(indexOf(sheet.frame.maze, cell))) drawBead(sheet, cell);
}

/** The price of entering each terrain cell: in the middle, or in a corner where that is taken. */
export function drawPrices(sheet: Sheet, taken: readonly Point[] | 'all'): void {
  const { frame, lens, painter, palette } = sheet;
  if (lens.detail < DETAIL.prices) return;
  const { area } = lens;
  const { costs, width } = frame.maze;
  const occupied =
    taken === 'all' ? undefined : new Set(taken.map((cell) => indexOf(sheet.frame.maze, cell)));
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const cost = costs[y * width + x];
      if (cost < 2) continue;
      const text = `×${cost}`;
      if (occupied && !occupied.has(y * width + x)) {
        const size = fitText(text, lens.length(0.24, 9), lens.cell * 0.86);
        painter.text(text, lens.centre({ x, y }), { colour: palette.terrainInk, size });
      } else if (lens.detail >= DETAIL.sums) {
        const size = fitText(text, lens.cell * 0.16, lens.cell * 0.28);
        painter.text(text, lens.centre({ x, y }, -0.2, -0.33), { colour: palette.terrainInk, size });
      }
    }
  }
}
