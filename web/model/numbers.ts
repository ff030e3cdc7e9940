import type { Coordinates } from './scene/view.js';
import type { Point } from './types.js';

export const formatPoint = ({ x, y }: Point, coordinates: Coordinates): string =>
  coordinates === 'xy' ? `(${x},\u00a0${y})` : `(${y},\u00a0${x})`;

export const formatCount = (count: number): string => count.toLocaleString('en');

/** A score as lists and tables show it: whole, or to two decimals. */
export function formatScore(score: number): string {
  return Number.isFinite(score) ? String(Number(score.toFixed(2))) : '∞';
}

/** A score in at most five characters, to fit a cell. */
export function shortScore(score: number): string {
  if (!Number.isFinite(score)) return '∞';
  if (score >= 999_500_000) return score.toExponential(0).replace('+', '');
  if (score >= 999_500) return `${Number((score / 1e6).toPrecision(3))}M`;
  if (score >= 99_999.5) return `${Math.round(score / 1e3)}k`;
  return String(Number(score.toFixed(score < 100 ? 1 : 0)));
}
