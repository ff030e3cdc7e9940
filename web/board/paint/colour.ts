/** A #rrggbb or #rrggbbaa colour as a `Mosaic` pixel. */
export function toPixel(colour: string): number {
  const rgba = Number.parseInt(colour.slice(1).padEnd(8, 'f'), 16);
  return ((rgba >>> 24) | ((rgba >>> 8) & 0xff00) | ((rgba & 0xff00) << 8) | (rgba << 24)) >>> 0;
}

/** The pixel that lies `share` of the way from one to the other, in every channel. */
export function mixPixels(from: number, to: number, share: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const start = (from >>> shift) & 255;
    mixed |= Math.round(start + (((to >>> shift) & 255) - start) * share) << shift;
  }
  return mixed >>> 0;
}

export function translucent(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 255);
  return colour + alpha.toString(16).padStart(2, '0');
}
