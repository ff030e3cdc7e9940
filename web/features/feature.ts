import type { GraphFrame } from '../board/graph/frame.js';
import type { LegendEntry } from '../board/legend.js';
import type { Palette } from '../board/paint/palette.js';
import type { Frame } from '../board/types.js';
import type { Language } from '../language/catalogue.js';
import type { View } from '../model/scene/view.js';
import type { NodeId } from '../model/space.js';
import type { Point } from '../model/types.js';
import type { Activity } from '../session/activity.js';
import type { Sentences, Wording } from '../session/narration.js';
import type { Session } from '../session/session.js';
import type { GraphGround } from './ground.js';

/** A remark that stands until the next change or step. Its text is a function, to follow the language. */
export type Note = { text(): string; undoable?: boolean };

/** `right` of the `asked` answers were right, in a search of `steps` steps. */
export type Score = { right: number; asked: number; steps: number };

/** What a feature may ask of its figure. */
export interface Host extends Wording {
  readonly session: Session;
  readonly panels: readonly string[];
  readonly element: HTMLElement;
  readonly palette: Palette;
  notify(note: Note): void;
  /** Brings the work and the picture up to date. */
  wake(): void;
}

/** A feature while it is on. The hooks that return `unknown` return what Lit can render. */
export interface Feature extends Activity {
  readonly css?: string;
  /** What to call its work, beside the progress bar. */
  readonly busy?: string;
  /** The open list is left out, or shown in an order that gives nothing away. */
  readonly list?: 'hidden' | 'unordered';
  /** The first board's name in a comparison, while it shows something other than its search. */
  readonly caption?: string;
  /** In place of the search's. */
  readonly legend?: LegendEntry[];
  /** Beside the search's. */
  readonly addedLegend?: LegendEntry[];
  /** A finger on a board draws in any direction, and never scrolls the page. */
  readonly ownsTouch?: boolean;
  /** What to tell the page when the search finishes. */
  readonly score?: Score;
  /** Takes the taps on every board. A double click is one tap. */
  tap?(cell: Point, board: number): void;
  /** As `tap`, on a graph. */
  tapNode?(node: NodeId, board: number): void;
  /** What it draws on a board, over or in place of the search. */
  frame?(board: number): Partial<Frame> | undefined;
  /** As `frame`, on a graph. */
  graphFrame?(board: number): Partial<GraphFrame> | undefined;
  /** What to add to the facts of a graph's node. */
  nodeFacts?(node: NodeId): string[];
  /** It is what draws and edits a graph. */
  readonly ground?: GraphGround;
  /** What to say in place of `told`. It is shown even without the narration panel. */
  story?(told: Sentences): Sentences;
  /** Says what it has locked, with the way out: over the drawing tools, or without those in the player. */
  lock?(place: 'tools' | 'player'): unknown;
  /** What the Result card says while the session is withholding. */
  readonly withheld?: string;
  /** A picture that shares the boards' room. */
  beside?(): unknown;
  /** A card among the side panels. */
  panel?(): unknown;
  /** What the Result card shows in place of `shown`. */
  result?(shown: unknown): unknown;
}

/** A button that changes the view. */
export type Switch = {
  label: Record<Language, string>;
  /** The key that presses it. */
  key?: string;
  /** Among the player's buttons, not in its menu. */
  prominent?: boolean;
  offered?(session: Session): boolean;
  isOn(view: View, host: Host): boolean;
  turn(on: boolean): Partial<View>;
};

/** All that a figure knows of a feature before its first use. */
export type FeatureEntry = {
  switches?: Switch[];
  /** Falsy while it is off. It starts afresh whenever this changes. */
  wanted(host: Host): string | boolean;
  load(): Promise<new (host: Host) => Feature>;
};
