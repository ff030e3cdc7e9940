// Accounts for every tone of a picture: as wall, as floor, as an end, or as a question.
import type { Point } from '../../model/types.js';
import { eachRegion } from '../text/regions.js';
import type { Unknown } from '../unknown.js';
import { type ColourPatch, findPatches, paintOver } from './colours.js';
import { countGreys, guessThresholds, type Ink, inkOf, wallBox } from './ink.js';
import { findOutline } from './outline.js';
import { findPale, leastStepIn, paperIn } from './pale.js';
import { type PixelBox, type Pixels, wholeOf } from './pixels.js';

/** A green or a red mark, by its middle. */
export type Dot = { isStart: boolean; at: Point };

export type SortedTones = {
  /** Without its dots, and with its other colours made wall or floor. */
  picture: Pixels;
  threshold: number;
  dots: Dot[];
  /** Where there is something that may be wall or floor. `unknown` decides it. */
  doubt?: Point;
};

type Given = { invert: boolean; threshold?: number; unknown?: Unknown };

/** More red marks than this may as well be obstacles. */
const MOST_GOALS = 3;
const MOST_PALE_TONES = 4;
/** A picture with more has soft edges or noise. */
const MOST_FLAT_TONES = 7;

const darkInk = (picture: Pixels, threshold: number) => inkOf(picture, { threshold, invert: false });
const middleOf = ({ left, top, width, height }: PixelBox): Point => ({
  x: left + width / 2,
  y: top + height / 2,
});
const isWithin = ({ x, y }: Point, { left, top, width, height }: PixelBox) =>
  x >= left && y >= top && x < left + width && y < top + height;

/** Where the ink is only an outer wall, the whole inside would pass for one corridor. */
const borderOf = (ink: Ink) =>
  findOutline({ ...ink, corridor: Math.min(ink.corridor, Math.min(ink.width, ink.height) / 8) }, false)?.box;

/** Whether the ink is an outer wall and no more, so that nearly no line across it meets a third wall. */
function isOnlyBorder({ width, walls }: Ink, box: PixelBox): boolean {
  const isCrowded = (first: number, stride: number, count: number) => {
    let met = walls[first];
    for (let at = 1; at < count; at++)
      if (walls[first + at * stride] > walls[first + (at - 1) * stride]) met++;
    return met > 2;
  };
  let crowded = 0;
  const corner = box.top * width + box.left;
  for (let y = 0; y < box.height; y++) if (isCrowded(corner + y * width, 1, box.width)) crowded++;
  for (let x = 0; x < box.width; x++) if (isCrowded(corner + x, width, box.height)) crowded++;
  return crowded <= (box.width + box.height) / 10;
}

/** Whether the ink cuts the floor into squares with no way between them, as the ruling of graph paper would. */
function isRuled({ width, walls }: Ink, box: PixelBox): boolean {
  const floor = new Uint8Array(box.width * box.height).map(
    (_, at) => 1 - walls[(box.top + Math.floor(at / box.width)) * width + box.left + (at % box.width)],
  );
  let [count, largest, total] = [0, 0, 0];
  eachRegion(floor, box.width, 'sides', ({ length }) => {
    [count, largest, total] = [count + 1, Math.max(largest, length), total + length];
  });
  return count >= 12 && largest < total / 5;
}

/** Faint lines are faded walls, unless they are a ruling. In a bare border they are weighed as pale ones. */
function firstThreshold(picture: Pixels): number {
  const { midway, bold } = guessThresholds(picture, false);
  if (bold === midway) return midway;
  const [dark, bolder] = [midway, bold].map((threshold) => darkInk(picture, threshold));
  const border = borderOf(dark);
  const box = wallBox(bolder) ?? wholeOf(picture);
  // One dash of a faded wall looks like a bare border too, but a small one.
  const isBare =
    border && border.width * border.height > (box.width * box.height) / 2 && isOnlyBorder(dark, border);
  return isBare || isRuled(bolder, box) ? midway : bold;
}

/** The threshold that keeps the pale walls. Pale lines are walls if there are no others, and no walls if they rule the page. */
function weighPale(
  picture: Pixels,
  first: number,
  border: PixelBox | undefined,
  isFlat: boolean,
  unknown?: Unknown,
) {
  const box = border ?? wholeOf(picture);
  let [threshold, paper] = [first, paperIn(picture, box, first)];
  const step = leastStepIn(picture, paper, isFlat);
  let ink = darkInk(picture, threshold);
  const isBare = !!border && isOnlyBorder(ink, box);
  let doubt: Point | undefined;
  for (let round = 0; round < MOST_PALE_TONES; round++) {
    const pale = findPale(picture, ink, box, { paper, step, isFlat });
    if (!pale) break;
    const bolder = darkInk(picture, pale.threshold);
    if (isRuled(bolder, box)) {
      paper = pale.tones[Math.floor(pale.tones.length / 5)];
      const holdsWalls = findPale(picture, ink, box, { paper, step, isFlat });
      if (holdsWalls || !isOnlyBorder(ink, box)) continue;
      doubt ??= pale.at;
    } else if (!isBare) doubt ??= pale.at;
    if (doubt && unknown !== 'wall') break;
    [threshold, ink] = [pale.threshold, bolder];
  }
  return { threshold, ink, doubt };
}

/** The green and red patches that can only be ends. A larger one may hide a wall, and a thin one may be a wall. */
function plainDots(patches: ColourPatch[], { corridor, thickness }: Ink): ColourPatch[] {
  const widest = corridor + Math.min(thickness, corridor / 4) + Math.sign(corridor - 1);
  const isDot = ({ box: { width, height } }: ColourPatch) =>
    Math.max(width, height) <= Math.min(widest, Math.min(width, height) * 2.5);
  const all = (colour: string, most: number) => {
    const own = patches.filter((patch) => patch.colour === colour);
    return own.length <= most ? own.filter(isDot) : [];
  };
  return [...all('green', 1), ...all('red', MOST_GOALS)];
}

/** As for pale lines; but a few small marks in a bare border are no maze. `bolder` is the ink with the patches. */
function weighColours(
  patches: ColourPatch[],
  ink: Ink,
  bolder: Ink,
  border: PixelBox | undefined,
): Unknown | undefined {
  const box = border ?? wholeOf(ink);
  const isBare = isOnlyBorder(ink, box);
  if (isRuled(bolder, box)) return isBare ? undefined : 'floor';
  const isMaze = patches.length > MOST_GOALS + 1 || !isOnlyBorder(bolder, box);
  return border && isBare && isMaze ? 'wall' : undefined;
}

function sortDark(picture: Pixels, { threshold: given, unknown }: Omit<Given, 'invert'>): SortedTones {
  const isFlat = countGreys(picture).filter(Boolean).length <= MOST_FLAT_TONES;
  const paper = paperIn(picture, wholeOf(picture), 128);
  const patches = findPatches(picture, paper, isFlat);
  const plain = paintOver(picture, patches, paper, isFlat ? undefined : (grey) => grey > paper * 0.7);
  const first = given ?? firstThreshold(plain);
  const dark = darkInk(plain, first);
  const border = borderOf(dark);
  const { threshold, ink, doubt } =
    given === undefined
      ? weighPale(plain, first, border, isFlat, unknown)
      : { threshold: given, ink: dark, doubt: undefined };
  if (patches.length === 0) return { picture, threshold, dots: [], doubt };

  const box = border ?? wholeOf(picture);
  const inner = patches.filter((patch) => isWithin(middleOf(patch.box), box));
  const sure = plainDots(inner, ink);
  const rest = inner.filter((patch) => !sure.includes(patch));
  const painted = paintOver(plain, rest, 0);
  const verdict = rest.length > 0 ? weighColours(rest, ink, darkInk(painted, threshold), border) : undefined;
  const areWalls = (verdict ?? unknown) === 'wall';
  const isEnd = (patch: ColourPatch) =>
    patch.colour !== 'other' &&
    (sure.includes(patch) ||
      (Math.max(patch.box.width, patch.box.height) <= 4 * ink.corridor &&
        !(areWalls && isWithin(middleOf(patch.box), box))));
  return {
    picture: areWalls ? painted : plain,
    threshold,
    dots: patches
      .filter(isEnd)
      .map(({ colour, box }) => ({ isStart: colour === 'green', at: middleOf(box) })),
    doubt: doubt ?? (rest.length > 0 && !verdict ? { x: rest[0].box.left, y: rest[0].box.top } : undefined),
  };
}

/** The picture must be opaque. A threshold that is given settles what is pale. */
export function sortTones(picture: Pixels, { invert, threshold, unknown }: Given): SortedTones {
  if (!invert) return sortDark(picture, { threshold, unknown });
  const negative = (from: Pixels) => ({ ...from, greys: from.greys.map((grey) => 255 - grey) });
  const dark = sortDark(negative(picture), { threshold: threshold && 256 - threshold, unknown });
  return { ...dark, picture: negative(dark.picture), threshold: 256 - dark.threshold };
}
