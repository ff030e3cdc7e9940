/** Row by row. Greys go from 0 for black to 255 for white; `alphas` is there if any pixel is not opaque. */
export type Picture = { width: number; height: number; greys: Uint8Array; alphas?: Uint8Array };

export type Box = { left: number; top: number; width: number; height: number };

export const wholeOf = ({ width, height }: Pick<Box, 'width' | 'height'>): Box => ({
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
): Picture {
  const greys = new Uint8Array(width * height);
  const alphas = channels % 2 === 0 ? new Uint8Array(greys.length) : undefined;
  let isOpaque = true;
  for (let pixel = 0, at = 0; pixel < greys.length; pixel++, at += channels) {
    // Rec. 601 luma.
    greys[pixel] =
      channels < 3
        ? samples[at]
        : Math.round(0.299 * samples[at] + 0.587 * samples[at + 1] + 0.114 * samples[at + 2]);
    if (!alphas) continue;
    alphas[pixel] = samples[at + channels - 1];
    if (alphas[pixel] < 255) isOpaque = false;
  }
  return { width, height, greys, ...(!isOpaque && { alphas }) };
}

/** Lays a picture on white paper. A light drawing would vanish there, so it is drawn in black. */
export function onPaper({ width, height, greys, alphas }: Picture): Picture {
  if (!alphas) return { width, height, greys };
  let [drawn, dark] = [0, 0];
  for (let pixel = 0; pixel < greys.length; pixel++) {
    if (alphas[pixel] < 128) continue;
    drawn++;
    if (greys[pixel] < 160) dark++;
  }
  const isLightDrawing = dark < drawn / 200 && drawn < greys.length * 0.75;
  const shade = (grey: number, pixel: number) =>
    255 - Math.round(((isLightDrawing ? 255 : 255 - grey) * alphas[pixel]) / 255);
  return { width, height, greys: greys.map(shade) };
}
