/** Made by tools/build/chart-glyphs.mjs. */
declare module '#chart-glyphs' {
  export const UNITS_TO_THE_EM: number;
  /** For each character, its advance and then its closed contours, each as x, y, x, y, … from the baseline. */
  export const GLYPHS: Record<string, [advance: number, ...contours: number[][]] | undefined>;
}
