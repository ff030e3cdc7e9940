// Where a reader stands in a scene, and what they look at. Links, files and stored mazes all come from here.
import { MazeError } from '../errors.js';
import { checkInteger, checkKeys, checkStep, quote } from '../validate.js';

/** `scale` is 1 for the whole maze. `x` and `y` are the middle of the picture, in cells from the top left corner. */
export type Zoom = { scale: number; x: number; y: number };

export type Bookmark = {
  /** The number of cells taken. */
  step?: number;
  /** Between two neighbours: how many of that step's have been tried. */
  tried?: number;
  zoom?: Zoom;
};

export const BOOKMARK_NAMES = ['step', 'tried', 'zoom'] as const;

const ZOOM_PARTS = ['scale', 'x', 'y'] as const;
/** Beyond the side of any maze, and short of where numbers are written with exponents. */
const MOST_ZOOM = 1e9;

/** To a thousandth: less than a pixel of the largest cell, and short in a link. */
export function roundZoom(zoom: Zoom): Zoom {
  const [scale, x, y] = ZOOM_PARTS.map((part) => Math.round(zoom[part] * 1000) / 1000);
  return { scale, x, y };
}

function checkZoom(zoom: Zoom, written: unknown = zoom): Zoom {
  const fits = (value: unknown, least: number) =>
    typeof value === 'number' && value >= least && value < MOST_ZOOM;
  if (!fits(zoom?.scale, 1) || !fits(zoom.x, 0) || !fits(zoom.y, 0))
    throw new MazeError('bad-zoom', { value: quote(written) });
  checkKeys(zoom, ZOOM_PARTS);
  return roundZoom(zoom);
}

/** Checks a scene's bookmark, and returns it without the fields that say nothing. */
export function bookmarkOf({ step, tried, zoom }: Bookmark): Bookmark {
  const bookmark: Bookmark = {};
  if (step !== undefined) bookmark.step = checkStep(step);
  if (tried !== undefined) checkInteger('tried', tried, 0, Number.MAX_SAFE_INTEGER);
  if (tried !== undefined && step !== undefined) bookmark.tried = tried;
  if (zoom !== undefined) bookmark.zoom = checkZoom(zoom);
  return bookmark;
}

/** As the fields of a link: `step=4`, `tried=2`, `zoom=3,10.5,4`. */
export function bookmarkToText(bookmark: Bookmark): string[] {
  const { zoom, ...counts } = bookmarkOf(bookmark);
  const fields = { ...counts, ...(zoom && { zoom: ZOOM_PARTS.map((part) => zoom[part]).join() }) };
  return Object.entries(fields).map((field) => field.join('='));
}

function zoomFromText(text: string): Zoom {
  const [, scale, x, y] = /^([\d.]+),([\d.]+),([\d.]+)$/.exec(text)?.map(Number) ?? [];
  return checkZoom({ scale, x, y }, text);
}

export function bookmarkFromText({ step, tried, zoom }: Record<string, string | undefined>): Bookmark {
  // Text that spells no number is passed on, for the check to quote.
  const count = (text?: string) => (text && /^\d+$/.test(text) ? Number(text) : text) as number | undefined;
  return bookmarkOf({
    step: count(step),
    tried: count(tried),
    zoom: zoom === undefined ? undefined : zoomFromText(zoom),
  });
}
