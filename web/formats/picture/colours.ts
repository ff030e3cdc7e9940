// Lifts the coloured marks off a picture: whatever has another hue than its walls and its floor.
import { eachRegion } from '../text/regions.js';
import { HUES, type PixelBox, type Pixels } from './pixels.js';

export type Colour = 'green' | 'red' | 'other';

export type ColourPatch = { colour: Colour; box: PixelBox; pixels: Int32Array };

/** A hue that fills this share of the picture is its floor or its walls. */
const GROUND = 0.2;
/** Compression tints a few pixels here and there. */
const SPECK = 6;

function colourOf(hue: number): Colour {
  const degrees = ((hue - 1) * 360) / HUES;
  if (degrees >= 75 && degrees <= 165) return 'green';
  return degrees <= 15 || degrees >= 345 ? 'red' : 'other';
}

const areAlike = (hue: number, other: number) =>
  Math.abs(((hue - other + HUES * 1.5) % HUES) - HUES / 2) <= 2;

function boxOfPixels(pixels: Int32Array, width: number): PixelBox {
  let [left, right, last] = [width, 0, 0];
  for (const pixel of pixels) {
    left = Math.min(left, pixel % width);
    right = Math.max(right, pixel % width);
    last = Math.max(last, pixel);
  }
  const top = Math.floor(pixels[0] / width);
  return { left, top, width: right - left + 1, height: Math.floor(last / width) - top + 1 };
}

function patchesOf({ width }: Pixels, hues: Uint8Array, wanted: number[], least: number): ColourPatch[] {
  const patches: ColourPatch[] = [];
  for (const colour of new Set(wanted.map(colourOf))) {
    const isOwn = Uint8Array.from({ length: HUES + 1 }, (_, hue) =>
      Number(wanted.includes(hue) && colourOf(hue) === colour),
    );
    eachRegion(
      hues.map((hue) => isOwn[hue]),
      width,
      'corners',
      (pixels) => {
        if (pixels.length >= least)
          patches.push({ colour, box: boxOfPixels(pixels, width), pixels: pixels.slice() });
      },
    );
  }
  return patches;
}

/** Pixels of black, grey or white that stand out from the paper, and are not the soft edge of a colour. */
function countPlainInk({ width, greys }: Pixels, hues: Uint8Array, paper: number): number {
  let count = 0;
  for (let pixel = 0; pixel < greys.length; pixel++) {
    if (Math.abs(greys[pixel] - paper) < 60 || hues[pixel]) continue;
    if (!(hues[pixel - 1] || hues[pixel + 1] || hues[pixel - width] || hues[pixel + width])) count++;
  }
  return count;
}

/** `isFlat`: the picture has a few exact tones, so that even one pixel was meant. */
export function findPatches(picture: Pixels, paper: number, isFlat: boolean): ColourPatch[] {
  const { width, height, hues } = picture;
  if (!hues) return [];
  const counts = new Uint32Array(HUES + 1);
  for (let pixel = 0; pixel < hues.length; pixel++) counts[hues[pixel]]++;
  const present = [...counts.keys()]
    .filter((hue) => hue > 0 && counts[hue] > 0)
    .sort((a, b) => counts[b] - counts[a]);
  const kin = (hue: number) => present.filter((other) => areAlike(hue, other));
  const amount = (hue: number) => kin(hue).reduce((sum, other) => sum + counts[other], 0);
  const marks = present.filter((hue) => amount(hue) < hues.length * GROUND);
  const least = isFlat ? 1 : SPECK;
  const [commonest] = marks;
  if (commonest === undefined) return [];

  const own = patchesOf(picture, hues, kin(commonest), least);
  const areDots =
    own.length <= 3 && own.every(({ box }) => Math.max(box.width, box.height) <= Math.max(width, height) / 4);
  const isWallHue = !areDots && countPlainInk(picture, hues, paper) * 5 < amount(commonest);
  return patchesOf(
    picture,
    hues,
    isWallHue ? marks.filter((hue) => !areAlike(hue, commonest)) : marks,
    least,
  );
}

/** A copy with the patches painted over. Their soft edges go too, where `isEdge` allows it. */
export function paintOver(
  picture: Pixels,
  patches: ColourPatch[],
  grey: number,
  isEdge?: (grey: number) => boolean,
): Pixels {
  if (patches.length === 0) return picture;
  const { width, height } = picture;
  const greys = picture.greys.slice();
  for (const { pixels } of patches) {
    for (const pixel of pixels) {
      greys[pixel] = grey;
      if (!isEdge) continue;
      for (const step of [-1, 1, -width, width]) if (isEdge(greys[pixel + step])) greys[pixel + step] = grey;
    }
  }
  return { width, height, greys };
}
