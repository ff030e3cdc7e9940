// The picture that a maze was read from, as it lies under the maze's cells.
import type { Lens } from '../../board/paint/lens.js';
import { type Cuts, cellUnder, middleOfCell } from '../../formats/picture/cuts.js';
import { HUES, type Pixels } from '../../formats/picture/pixels.js';
import type { Point } from '../../model/types.js';

export type Underlay = Cuts & { image: HTMLCanvasElement };

/** A picture keeps only the hue of a colour, so each is shown at one strength. */
const TINT = 70;

export function canvasOf({ width, height, greys, hues }: Pixels): HTMLCanvasElement {
  const pixels = new ImageData(width, height);
  const { data } = pixels;
  const tints = Array.from({ length: HUES + 1 }, (_, hue) =>
    [0, 1, 2].map((channel) => hue && TINT * Math.cos(2 * Math.PI * ((hue - 1) / HUES - channel / 3))),
  );
  data.fill(255);
  for (let pixel = 0; pixel < greys.length; pixel++) {
    const tint = tints[hues?.[pixel] ?? 0];
    for (let channel = 0; channel < 3; channel++) data[4 * pixel + channel] = greys[pixel] + tint[channel];
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(pixels, 0, 0);
  return canvas;
}

/** The cell of `to` that lies where a cell of `from` lay in the picture. */
export const samePlace = (cell: Point, from: Cuts, to: Cuts): Point =>
  cellUnder(middleOfCell(cell, from), to);

/** Runs of cells of one size, each of which can be drawn at one stroke. */
function* evenRuns(cuts: number[]): Generator<[first: number, end: number]> {
  for (let first = 0, end = 1; end < cuts.length; end++) {
    if (cuts[end + 1] - cuts[end] === cuts[first + 1] - cuts[first]) continue;
    yield [first, end];
    first = end;
  }
}

/** Stretches each column and then each row to a cell's width, since a thin wall gets a whole cell. */
export function drawUnderlay(
  canvas: HTMLCanvasElement,
  { image, columns, rows }: Underlay,
  lens: Lens,
): void {
  const { bounds, origin, cell } = lens;
  Object.assign(canvas, { width: bounds.width, height: bounds.height });
  const strips = Object.assign(document.createElement('canvas'), {
    width: bounds.width,
    height: image.height,
  });
  for (const [first, end] of evenRuns(columns)) {
    const [from, width] = [columns[first], columns[end] - columns[first]];
    const [to, stretched] = [origin.x + first * cell, (end - first) * cell];
    strips.getContext('2d')?.drawImage(image, from, 0, width, image.height, to, 0, stretched, image.height);
  }
  for (const [first, end] of evenRuns(rows)) {
    const [from, height] = [rows[first], rows[end] - rows[first]];
    const [to, stretched] = [origin.y + first * cell, (end - first) * cell];
    canvas.getContext('2d')?.drawImage(strips, 0, from, strips.width, height, 0, to, strips.width, stretched);
  }
}
