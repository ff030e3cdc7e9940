import type { Maze, Options, Point, Result, Scene } from '../lib/types.js';

export interface StarMazeEventMap extends HTMLElementEventMap {
  /** The step on show changed. */
  step: CustomEvent<{ step: number }>;
  /** The search on show came to its end, or the walker arrived. */
  finish: CustomEvent<{ result: Result }>;
}

/** `<star-maze>`: a maze and a search on it. A `change` event follows any change of maze or options. */
export interface StarMaze extends HTMLElement {
  /** Resolves once the maze is loaded and searched, or its error is on show. Read it again after a change. */
  readonly ready: Promise<void>;
  /** A copy. Setting it is one edit that can be undone. */
  maze: Maze | undefined;
  /** Those that differ from the defaults. Setting replaces them all, and writes the attributes. */
  options: Options;
  /** The maze, the options, the comparison, the view and, if paused short of the end, the step. */
  scene: Scene | undefined;
  /** The scene as a URL fragment, without the `#`. Setting a bad one shows its message in place. */
  link: string;
  /** Cells taken so far. Setting it pauses. */
  get step(): number;
  set step(step: number | 'end');
  /** The length of the whole search; in a comparison, of the longest. */
  readonly steps: number;
  /** Of the whole search, whatever the step. */
  readonly result: Result | undefined;
  readonly playing: boolean;

  /** From the end, it starts again. */
  play(): void;
  pause(): void;
  /** Rings these cells, in place of any ringed before. */
  highlight(points?: Iterable<Point> | null): void;
  undo(): void;
  redo(): void;

  addEventListener<Type extends keyof StarMazeEventMap>(
    type: Type,
    listener: (event: StarMazeEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<EventTarget['addEventListener']>): void;
}
