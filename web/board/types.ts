import type { Language } from '../language/catalogue.js';
import type { View } from '../model/scene/view.js';
import type { Maze, Point } from '../model/types.js';
import type { Unit } from '../session/drawing.js';
import type { End } from '../session/editor.js';
import type { Pyramid } from '../session/pyramid.js';
import type { GridTrace, StepEvent } from '../solver/trace/types.js';
import type { Labels } from './draw/labels.js';
import type { Lens } from './paint/lens.js';
import type { Mosaic, Painter } from './paint/painter.js';
import type { Palette, Theme } from './paint/palette.js';

/** A ring around a cell. `right` and `wrong` also carry a tick and a cross. */
export type Mark = Point & { kind: 'highlight' | 'hover' | 'right' | 'wrong' };

type Tools = { frame: Frame; painter: Painter; lens: Lens; palette: Palette; labels: Labels };

/** Everything that one picture shows. */
export type Frame = {
  maze: Maze;
  /** Needed only for a maze whose costs change in place: it tells the picture of the edits. */
  pyramid?: Pyramid;
  theme: Theme;
  /** In place of the theme's. */
  palette?: Palette;
  view?: Partial<View>;
  /** For the names on the rulers. */
  language?: Language;
  /** On a projector: how much the page is magnified. The numbers are then set larger. */
  projected?: number;
  /** Drawn at the step where it stands, with its path once it is done. Never moved by drawing. */
  trace?: GridTrace;
  /** The event being narrated, when stepping neighbour by neighbour. */
  considered?: StepEvent;
  /** Turning points of a route to draw in place of the trace's: a plan, or an untraced result. */
  path?: readonly Point[];
  /** Turning points of the shortest path, drawn dashed beside a longer one. */
  best?: readonly Point[];
  /** In place of the open and closed cells: a tint under the grid's lines, and marks over them. */
  layer?: { tint(tools: Tools, mosaic: Mosaic): void; mark(tools: Tools): void };
  /** Where the unit is larger than a cell. */
  unit?: Unit;
  /** Where the unit now is, if it has left the start. It may lie between two cells. */
  unitAt?: Point;
  /** Cells to fill as the open and closed ones are, by their row-major indices. */
  lit?: { cells: Uint32Array; colour: keyof Palette };
  marks?: readonly Mark[];
  /** Draws on the floor, under the walls and the routes. */
  underlay?(tools: Tools): void;
  /** Draws over the walls: beneath the routes, and above all but the marks. */
  overlay?: { beneathRoutes(tools: Tools): void; onTop(tools: Tools): void };
};

export type { End };

/** What the user may do. A press that may neither draw nor move an end pans, or taps if it stays put. */
export type Abilities = {
  /** Dragging over cells is a stroke. */
  draw: boolean;
  /** Dragging the start or a goal moves it. */
  moveEnds: boolean;
  /**
   * The plain wheel zooms and one finger draws or pans. Otherwise both scroll the page, and the board
   * takes only taps, sideways drags, drags of an end, pinches and Ctrl+wheel.
   */
  ownsScrolling: boolean;
  /** One finger draws or pans in any direction, even if the wheel is the page's. */
  ownsTouch?: boolean;
};

/** Points are whole cells inside the maze. A gesture is `stroke` or `moveEnd` calls, then one `finish`. */
export type BoardListener = {
  /** The cells newly crossed, in order and joined by their sides. `erase`: right button, eraser or Delete. */
  stroke?(cells: Point[], how: { first: boolean; erase: boolean }): void;
  /** `to` may be a wall or another end: the listener decides. */
  moveEnd?(end: End, to: Point): void;
  /** `cancelled`: the gesture became a pinch or a scroll, or Escape was pressed, so take its edits back. */
  finish?(cancelled: boolean): void;
  /** A click, a tap or Enter that neither drew nor moved anything. `again`: a double click's second, or a held key's repeat. */
  tap?(cell: Point, how: { again: boolean }): void;
  /** The cell under the mouse or the keyboard cursor. */
  hover?(cell: Point | undefined): void;
  /** The keyboard cursor moved, or picked up or put down an end: for screen readers. */
  cursor?(cell: Point, carrying: End | undefined): void;
  /** The view was panned, zoomed or resized. */
  view?(): void;
};
