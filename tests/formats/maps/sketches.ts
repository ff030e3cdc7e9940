// Mazes as strokes and dots in colour, and the pictures of them.
import { fromSamples } from '../../../web/formats/picture/pixels.js';

export const [BLACK, WHITE] = [0, 255].map((grey) => [grey, grey, grey]);

/** A stroke of this width with square ends, or without `to` a round dot. */
export type Stroke = { from: number[]; to?: number[]; width: number; colour?: number[] };

/** With `samples` above 1, edges are soft. The sketch is turned about the picture's middle, which is its (0, 0). */
export function paintSketch(
  side: number,
  strokes: Stroke[],
  { samples = 1, degrees = 0, paper = WHITE } = {},
) {
  const fine = side * samples;
  const colours = [paper, ...strokes.map(({ colour = BLACK }) => colour)];
  const owners = new Uint16Array(fine * fine);
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const place = ([x, y]) => [x * cos - y * sin, x * sin + y * cos].map((at) => (at + side / 2) * samples);
  strokes.forEach(({ from, to, width }, index) => {
    const [[x0, y0], [x1, y1], half] = [place(from), place(to ?? from), (width * samples) / 2];
    const length = Math.hypot(x1 - x0, y1 - y0);
    const range = (a, b) => [
      Math.max(0, Math.floor(Math.min(a, b) - 1.5 * half)),
      Math.min(fine - 1, Math.max(a, b) + 1.5 * half),
    ];
    const [[left, right], [top, bottom]] = [range(x0, x1), range(y0, y1)];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const [dx, dy] = [x + 0.501 - x0, y + 0.501 - y0];
        const along = (dx * (x1 - x0) + dy * (y1 - y0)) / length;
        const aside = (dy * (x1 - x0) - dx * (y1 - y0)) / length;
        const isInked = to
          ? Math.abs(aside) < half && along > -half && along < length + half
          : Math.hypot(dx, dy) < half;
        if (isInked) owners[y * fine + x] = index + 1;
      }
    }
  });
  const sums = new Uint16Array(side * side * 3);
  for (let at = 0; at < owners.length; at++) {
    const pixel = Math.floor(at / fine / samples) * side + Math.floor((at % fine) / samples);
    for (let channel = 0; channel < 3; channel++) sums[pixel * 3 + channel] += colours[owners[at]][channel];
  }
  return fromSamples(
    side,
    side,
    sums.map((sum) => Math.round(sum / samples ** 2)),
    3,
  );
}

/** Where a cell's middle is drawn, in a maze whose cells are lines and rooms by turns. */
export const spotOf = ({ width, height }, pitch: number, { x, y }) => [
  ((x - (width >> 1)) * pitch) / 2,
  ((y - (height >> 1)) * pitch) / 2,
];

/** A stroke for each wall between two rooms. `style` may move or colour it. */
export function strokesOf(maze, pitch: number, width: number, style = (_x, _y, _isOuter) => ({})): Stroke[] {
  const strokes = [];
  for (let y = 0; y < maze.height; y++) {
    for (let x = 1 - (y % 2); x < maze.width; x += 2) {
      if (maze.costs[y * maze.width + x]) continue;
      const isOuter = x === 0 || y === 0 || x === maze.width - 1 || y === maze.height - 1;
      const { shift = 0, ...look } = style(x, y, isOuter);
      const [from, to] = [-1, 1].map((end) => {
        const [left, top] = spotOf(maze, pitch, y % 2 ? { x, y: y + end } : { x: x + end, y });
        return y % 2 ? [left + shift, top] : [left, top + shift];
      });
      strokes[isOuter ? 'push' : 'unshift']({ from, to, width, ...look });
    }
  }
  return strokes;
}

/** Rings with a gap in each inner one and these in the outermost, at angles in radians. */
export function ringStrokes(
  pitch: number,
  width: number,
  innerGaps: number[],
  outerGaps: number[],
): Stroke[] {
  return [...innerGaps.map((gap) => [gap]), outerGaps].flatMap((gaps, ring) => {
    const radius = (ring + 1) * pitch;
    const count = Math.ceil(radius * 2);
    const at = (step) => [Math.cos, Math.sin].map((part) => radius * part((2 * Math.PI * step) / count));
    const isGap = (step) =>
      gaps.some(
        (gap) =>
          Math.hypot(at(step)[0] - radius * Math.cos(gap), at(step)[1] - radius * Math.sin(gap)) < pitch / 2,
      );
    return Array.from({ length: count }, (_, step) => step)
      .filter((step) => !isGap(step) && !isGap(step + 1))
      .map((step) => ({ from: at(step), to: at(step + 1), width }));
  });
}
