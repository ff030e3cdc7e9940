import type { Point } from '../../model/types.js';
import { MARGIN } from '../input/camera.js';
import { cornerArcs } from '../paint/geometry.js';
import { arrowhead, type Sheet } from '../paint/sheet.js';
import { textWidth } from '../paint/text.js';
import { boardText } from '../texts/index.js';
import type { Frame } from '../types.js';

// In CSS pixels.
const TEXT = 11;
const LINE = 12;
const GAP = 4;
const ARROW = 9;

type Ruled = Pick<Frame, 'maze' | 'view' | 'language' | 'projected'>;

/** On a projector the rulers grow, to the least size of the type around them. */
const growthOf = ({ projected }: Ruled) => (projected ? 12.5 / TEXT : 1);

/** What a cell's column and row are called, in that order. */
export function axisNames({ view, language = 'en' }: Omit<Ruled, 'maze'>): [across: string, down: string] {
  const t = boardText(language);
  return view?.coordinates === 'row-col' ? [t('axis.column'), t('axis.row')] : ['x', 'y'];
}

/** The pixels that the rulers need to the left of a board and above it. Zooming never changes them. */
export function gutterOf(frame: Ruled, density: number): Point {
  if (!frame.view?.rulers) return { x: 0, y: 0 };
  const unit = density * growthOf(frame);
  const numbers = textWidth(String(frame.maze.height - 1), TEXT);
  const left = Math.max(numbers, textWidth(axisNames(frame)[1], TEXT) + ARROW) + GAP + 2;
  return { x: Math.ceil(left * unit), y: Math.ceil((2 * LINE + GAP) * unit) };
}

/** How far the rulers stand off from cells so small that the ends' markers stick out of them. */
export const standOff = (cellSide: number): number => Math.max(0, Math.round(MARGIN - cellSide / 2));

/** Of 1, 2, 5, 10, 20 and so on, the first that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** Column numbers above the maze and row numbers to its left, or at the edge of the lens once it runs past. */
export function drawRulers(sheet: Sheet): void {
  const { frame, lens, painter, palette } = sheet;
  const { area, bounds, box, origin } = lens;
  const unit = lens.unit * growthOf(frame);
  const [right, bottom] = [bounds.x + bounds.width, bounds.y + bounds.height];
  const erase = (width: number, height: number) =>
    painter.erase(cornerArcs({ x: 0, y: 0, width, height }, 0).flat());
  // Zoomed in, the picture runs on under the rulers.
  if (origin.x < bounds.x) erase(bounds.x, bottom);
  if (origin.y < bounds.y) erase(right, bounds.y);

  const away = standOff(lens.detail) * lens.unit;
  const edge = { x: Math.max(bounds.x, box.x - away), y: Math.max(bounds.y, box.y - away) };
  // The page behind may be of any colour.
  const gutter = gutterOf(frame, lens.unit);
  const corner = { x: edge.x - gutter.x, y: edge.y - gutter.y };
  painter.fillBox(
    { ...corner, width: box.x + box.width - corner.x, height: gutter.y },
    GAP * unit,
    palette.floor,
  );
  painter.fillBox(
    { ...corner, width: gutter.x, height: box.y + box.height - corner.y },
    GAP * unit,
    palette.floor,
  );
  const [left, top] = [edge.x - GAP * unit, edge.y - (GAP + LINE / 2 - 1) * unit];
  const font = { colour: palette.faintInk, size: TEXT * unit };
  const rule = (
    axis: 'x' | 'y',
    side: 'width' | 'height',
    room: number,
    put: (text: string, at: number) => void,
  ) => {
    const step = roundStep((room * unit) / lens.cell);
    for (let n = Math.ceil(area[axis] / step) * step; n < area[axis] + area[side]; n += step) {
      const at = lens.centre({ x: n, y: n })[axis];
      if (at < box[axis] || at > box[axis] + box[side]) continue;
      put(String(n), at);
      // Where numbers are left out, a tick says which cell this one belongs to.
      const tick = [0, 1 - GAP].map((out) =>
        axis === 'x' ? { x: at, y: edge.y + out * unit } : { x: edge.x + out * unit, y: at },
      );
      if (step > 1) painter.line(tick, { colour: palette.faintInk, width: unit });
    }
  };
  const widest = textWidth(String(frame.maze.width - 1), TEXT);
  rule('x', 'width', widest * 1.2 + 3, (text, x) => {
    if (x + textWidth(text, font.size) / 2 <= right) painter.text(text, { x, y: top }, font);
  });
  rule('y', 'height', LINE + 2, (text, y) => {
    const clear = y - (font.size - 2 * unit) / 2 >= edge.y - GAP * unit && y + font.size * 0.4 <= bottom;
    if (clear) painter.text(text, { x: left, y }, { ...font, align: 'end' });
  });

  const [across, down] = axisNames(frame);
  const name = { ...font, bold: true };
  const above = top - LINE * unit;
  painter.text(across, { x: box.x + unit, y: above }, { ...name, align: 'start' });
  const after = box.x + (textWidth(across, TEXT) + ARROW / 2 + 2) * unit;
  arrowhead(sheet, { x: after, y: above + unit / 2 }, 3.2 * unit, 0, palette.faintInk);
  painter.text(down, { x: left - ARROW * unit, y: top }, { ...name, align: 'end' });
  arrowhead(sheet, { x: left - 3.5 * unit, y: top }, 3.2 * unit, Math.PI / 2, palette.faintInk);
}
