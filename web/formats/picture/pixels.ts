/** Row by row. */
export type Pixels = {
  width: number;
  height: number;
  /** From 0 for black to 255 for white. */
  greys: Uint8Array;
  /** There if any pixel is not opaque. */
  alphas?: Uint8Array;
  /** There if any pixel has a colour: 0 for none, then from 1 for red round to `HUES`. */
  hues?: Uint8Array;
};

export const HUES = 24;

/** Near black or near grey, a hue is an accident of the camera or the compression. */
function hueOf(red: number, green: number, blue: number): number {
  const most = Math.max(red, green, blue);
  const chroma = most - Math.min(red, green, blue);
  if (chroma < 48 || most < 96) return 0;
  const sixths =
    most === red
      ? 6 + (green - blue) / chroma
      : most === green
        ? 2 + (blue - red) / chroma
        : 4 + (red - green) / chroma;
  return 1 + (Math.round((sixths * HUES) / 6) % HUES);
}

export type PixelBox = { left: number; top: number; width: number; height: number };

export const wholeOf = ({ width, height }: Pick<PixelBox, 'width' | 'height'>): PixelBox => ({
  left: 0,
  top: 0,
  width,
  height,
});

/** From bytes of grey or of red, green and blue, with alpha last if `channels` is even. */
export function fromSamples(
  width: number,
  height: number,
  samples: ArrayLike<number>,
  channels: number,
): Pixels {
  const greys = new Uint8Array(width * height);
  const alphas = channels % 2 === 0 ? new Uint8Array(greys.length) : undefined;
  let isOpaque = true;
  let hues: Uint8Array | undefined;
  for (let pixel = 0, at = 0; pixel < greys.length; pixel++, at += channels) {
    // Rec. 601 luma.
    greys[pixel] =
      channels < 3
        ? samples[at]
        : Math.round(0.299 * samples[at] + 0.587 * samples[at + 1] + 0.114 * samples[at + 2]);
    const isShown = !alphas || samples[at + channels - 1] >= 128;
    const hue = channels >= 3 && isShown ? hueOf(samples[at], samples[at + 1], samples[at + 2]) : 0;
    if (hue > 0) {
      hues ??= new Uint8Array(greys.length);
      hues[pixel] = hue;
    }
    if (!alphas) continue;
    alphas[pixel] = samples[at + channels - 1];
    if (alphas[pixel] < 255) isOpaque = false;
  }
  return { width, height, greys, ...(!isOpaque && { alphas }), ...(hues && { hues }) };
}

/** Lays a picture on white paper. A light drawing would vanish there, so it is drawn in black. */
export function onPaper({ width, height, greys, alphas, hues }: Pixels): Pixels {
  if (!alphas) return { width, height, greys, hues };
  let [drawn, dark] = [0, 0];
  for (let pixel = 0; pixel < greys.length; pixel++) {
    if (alphas[pixel] < 128) continue;
    drawn++;
    if (greys[pixel] < 160) dark++;
  }
  const isLightDrawing = dark < drawn / 200 && drawn < greys.length * 0.75;
  const shade = (grey: number, pixel: number) =>
    255 - Math.round(((isLightDrawing ? 255 : 255 - grey) * alphas[pixel]) / 255);
  return { width, height, greys: greys.map(shade), hues };
}
