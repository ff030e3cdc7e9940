/** Scores reached by different sums of 1 and √2 may differ in their last bits. */
export const sameScore = (a: number, b: number): boolean =>
  a === b || Math.abs(a - b) <= 1e-9 + 1e-12 * Math.min(a, b);

export const isAbove = (a: number, b: number): boolean => a > b && !sameScore(a, b);
