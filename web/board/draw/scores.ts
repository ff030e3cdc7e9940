import { traitsOf } from '../../model/algorithms.js';
import { samePoint } from '../../model/cells.js';
import { indexOf } from '../../model/maze.js';
import { formatScore, shortScore } from '../../model/numbers.js';
import type { Point, Scores } from '../../model/types.js';
import type { GridTrace, SeenCell, Trace } from '../../solver/trace/types.js';
import { endsOf } from '../input/surface.js';
import { bendOf } from '../paint/geometry.js';
import { arrowhead, DETAIL, type Sheet, showsJumps } from '../paint/sheet.js';
import { fitText } from '../paint/text.js';
import type { Label } from './labels.js';

/** What a cell says: a line, and perhaps a second under it. */
type Lines = [first?: string, second?: string];

/** How much more of its cell a number fills on a projector. */
const PROJECTED_GROWTH = 1.15;

/** A magnified page has fewer CSS pixels to a cell, but as much room for its main number. */
const detailOf = ({ frame, lens }: Sheet): number => lens.detail * (frame.projected ?? 1);

/** How f came about, where that is a sum. */
export function sumText(
  { heuristic, options }: Trace,
  { g, h }: Scores,
  plus: string,
  format = shortScore,
): string | undefined {
  if (heuristic === 'zero' || traitsOf(options.algorithm).ranking === 'h') return undefined;
  if (options.weight === 1) return format(g) + plus + format(h);
  return `${format(g)}+${formatScore(options.weight)}×${format(h)}`;
}

/** A single number that was asked for is shown even where it crowds out the arrow. */
function isNumbered(sheet: Sheet): boolean {
  const labels = sheet.frame.view?.labels;
  return (
    labels !== 'none' &&
    detailOf(sheet) >= (labels === 'f' || labels === 'order' ? DETAIL.arrows : DETAIL.scores)
  );
}

function linesOf({ frame, lens }: Sheet, trace: GridTrace): (cell: SeenCell) => Lines {
  const roomy = lens.detail >= DETAIL.sums;
  switch (frame.view?.labels) {
    case 'f':
      return ({ f }) => [shortScore(f)];
    case 'g-h':
      return ({ g, h }) => [`${roomy ? 'g ' : ''}${shortScore(g)}`, `${roomy ? 'h ' : ''}${shortScore(h)}`];
    case 'order': {
      const { area } = lens;
      const steps = trace.takenAt(area);
      return ({ x, y }) => {
        const step = steps[(y - area.y) * area.width + x - area.x];
        return step > 0 ? [String(step)] : [];
      };
    }
    default:
      return (cell) => [
        shortScore(cell.f),
        roomy ? sumText(trace, cell, frame.projected ? '+' : ' + ') : undefined,
      ];
  }
}

const endCells = ({ frame: { maze } }: Sheet) => new Set(endsOf(maze).map(({ cell }) => indexOf(maze, cell)));

/** The numbers that the view asks for, as far as they fit. */
export function labelScores(sheet: Sheet, trace: GridTrace, cells: readonly SeenCell[]): void {
  if (cells.length === 0 || !isNumbered(sheet)) return;
  const { frame, lens, palette, labels } = sheet;
  const kind = frame.view?.labels ?? 'auto';
  const [read, ends] = [linesOf(sheet, trace), endCells(sheet)];
  const growth = frame.projected ? PROJECTED_GROWTH : 1;
  const across = detailOf(sheet) < DETAIL.scores ? 0.84 : 0.64 * growth;
  for (const cell of cells) {
    const [first, second] = read(cell);
    if (!first) continue;
    const label = (text: string, down: number, size: number, width: number, bold: boolean): Label => ({
      text,
      at: lens.centre(cell, 0, down),
      font: {
        colour: bold ? palette.ink : palette.faintInk,
        size: fitText(text, size * growth, width * lens.cell),
        bold,
      },
    });
    if (ends.has(indexOf(frame.maze, cell))) {
      // The marker has the middle. Unasked, only a goal gives its f, which is the cost of the path.
      if (lens.detail < DETAIL.sums || (kind === 'auto' && samePoint(cell, frame.maze.start))) continue;
      const text = kind === 'g-h' ? `${first} ${second}` : first;
      labels.addTag(cell, label(text, 0.4, lens.cell * 0.16, 0.86, true));
    } else if (second && kind === 'g-h') {
      const size = lens.length(0.22, 8.5);
      const down = (0.52 * size * growth) / lens.cell;
      labels.addMiddle(cell, [
        label(first, -down, size, across, true),
        label(second, down, size, across, false),
      ]);
    } else {
      const main = label(first, second ? -0.06 * growth : 0, lens.length(0.29, 10), across, true);
      labels.addMiddle(
        cell,
        second ? [main, label(second, 0.19 * growth, lens.cell * 0.18, 0.8, false)] : [main],
      );
    }
  }
}

/** On the path, its line shows the parent. */
export function drawParentArrows(sheet: Sheet, { options }: GridTrace, cells: readonly SeenCell[]): void {
  const { frame, lens, palette, labels } = sheet;
  const numbered = isNumbered(sheet);
  if (cells.length === 0 || (numbered && detailOf(sheet) < DETAIL.scores)) return;
  const ends = endCells(sheet);
  const size = numbered ? lens.length(0.075, 2.6) : lens.length(0.18, 0, 8);
  for (const cell of cells) {
    if (!cell.parent || ends.has(indexOf(frame.maze, cell)) || labels.isOnPath(cell)) continue;
    const back = showsJumps(frame) ? bendOf(cell.parent, cell, options.diagonal) : cell.parent;
    const [dx, dy] = [back.x - cell.x, back.y - cell.y];
    // Beside a number the arrow keeps to the cell's edge; alone it takes the middle.
    const reach = numbered ? (dx && dy ? 0.375 : 0.39) / Math.max(Math.abs(dx), Math.abs(dy)) : 0;
    const at = lens.centre(cell, dx * reach, dy * reach);
    // Right against a wide number it would read as a minus sign.
    const raised = Math.abs(dy) < Math.abs(dx) / 2 && labels.isNear(cell, at, 1.4 * size + lens.unit);
    arrowhead(
      sheet,
      raised ? lens.centre(cell, dx * reach, -0.26) : at,
      size,
      Math.atan2(dy, dx),
      palette.arrow,
    );
  }
}

/** The price of entering each terrain cell: in the middle, or in a corner where that is taken. */
export function labelPrices(sheet: Sheet, taken: readonly Point[] | 'all'): void {
  const { frame, lens, palette, labels } = sheet;
  if (lens.detail < DETAIL.prices) return;
  const { area } = lens;
  const { costs, width } = frame.maze;
  const occupied = endCells(sheet);
  if (taken !== 'all') for (const cell of taken) occupied.add(indexOf(frame.maze, cell));
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const cost = costs[y * width + x];
      if (cost < 2) continue;
      const [cell, text] = [{ x, y }, `×${cost}`];
      const label = (at: Point, size: number, share: number): Label => ({
        text,
        at,
        font: { colour: palette.terrainInk, size: fitText(text, size, lens.cell * share) },
      });
      if (taken !== 'all' && !occupied.has(y * width + x)) {
        labels.addMiddle(cell, [label(lens.centre(cell), lens.length(0.24, 9), 0.8)]);
      } else if (lens.detail >= DETAIL.sums) {
        const corners = [-0.2, 0.2].map((right) =>
          label(lens.centre(cell, right, -0.35), lens.cell * 0.16, 0.28),
        );
        labels.add(cell, ...corners);
      }
    }
  }
}
