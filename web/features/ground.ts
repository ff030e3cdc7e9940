import type { GraphFrame } from '../board/graph/frame.js';
import type { GraphBoard } from '../board/graph/graph-board.js';
import type { Camera } from '../board/input/camera.js';
import type { Size } from '../model/cells.js';
import type { NodeId } from '../model/space.js';

export type ToolButton = { label: string; pressed: boolean; pick(): void };

/** What a graph's boards may ask of the stage that they stand on. */
export type StageHooks = {
  announce(text: string): void;
  /** True if a feature takes the taps. */
  offerTap(node: NodeId | undefined, board: number, again: boolean): boolean;
  /** What the other features say of a node. */
  factsOf(node: NodeId): string[];
};

/** All that differs when a figure shows a graph in place of a maze. It comes with the graph's code, on first use. */
export interface GraphGround {
  /** Why there is no board, if there is none. */
  readonly excuse: string | undefined;
  /** What the camera looks at, in cells. */
  readonly size: Size;
  /** What the boards are shaped for, in cells. An edit leaves it alone. */
  readonly shape: Size;
  /** It is drawn so small that zooming is worth its place in view. */
  readonly isSmall: boolean;
  readonly label: string;
  readonly tools: ToolButton[];
  readonly keyList: [keys: string, meaning: string][];
  readonly hoverNode: NodeId | undefined;
  pointNode(node: NodeId | undefined): void;
  revealNode(node: NodeId): void;
  makeBoard(canvas: HTMLCanvasElement, place: number, camera: Camera, hooks: StageHooks): GraphBoard;
  /** The graph as it is to be drawn, with what is pointed at or picked. */
  picture(): Pick<GraphFrame, 'graph' | 'layout' | 'plane' | 'marks' | 'pickedEdge' | 'newEdge'>;
  /** What lies over one board, and over them all, as Lit renders it. */
  factsBox(place: number): unknown;
  form(): unknown;
}
