import type { View } from '../model/scene/view.js';
import type { Maze, Options, Point, Result, Scene } from '../model/types.js';

export interface StarMazeEventMap extends HTMLElementEventMap {
  /** The step on show changed. */
  step: CustomEvent<{ step: number }>;
  /** The search on show came to its end, or the walker arrived. */
  finish: CustomEvent<{ result: Result }>;
  /** A quiz came to its end: `right` of the `asked` answers were right, in a search of `steps` steps. */
  score: CustomEvent<{ right: number; asked: number; steps: number }>;
}

/**
 * `<star-maze>`: a maze and a search on it. A `change` event follows any change of maze or options.
 * Setting a property to `undefined` or `null` does nothing.
 */
export interface StarMaze extends HTMLElement {
  /** Resolves once the maze is loaded and searched, or its error is on show. Read it again after a change. */
  readonly ready: Promise<void>;
  /** A copy. Setting it is one edit that can be undone. */
  get maze(): Maze | undefined;
  set maze(maze: Maze | null | undefined);
  /** Those that differ from the defaults. Setting replaces them all, and writes the attributes. */
  get options(): Options;
  set options(options: Options | null | undefined);
  /** The maze, the options, the comparison, the view, any zoom and, if paused short of the end, the step. */
  get scene(): Scene | undefined;
  set scene(scene: Scene | null | undefined);
  /** The scene as a URL fragment, without the `#`. Setting a bad one shows its message in place. */
  get link(): string;
  set link(link: string | null | undefined);
  /** Cells taken so far. Setting it pauses. */
  get step(): number;
  set step(step: number | 'end' | null | undefined);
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
  removeEventListener<Type extends keyof StarMazeEventMap>(
    type: Type,
    listener: (event: StarMazeEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...parameters: Parameters<EventTarget['removeEventListener']>): void;
}

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : Name;
type AsAttribute<Value> = Value extends readonly unknown[]
  ? string
  : Value extends number
    ? Value | `${number}`
    : Value extends false
      ? boolean
      : Value;
type Fields = Options & Partial<View>;
type Texts = 'link' | 'src' | 'generate' | 'start' | 'goal' | 'goals' | 'panels' | 'compare' | 'lang';

/** The attributes, as a template may give them. */
export type StarMazeAttributes = { [Name in keyof Fields as KebabCase<Name>]: AsAttribute<Fields[Name]> } & {
  [Name in Texts]?: string;
} & { [Name in 'autoplay' | 'editable' | 'standalone' | 'bare']?: boolean } & {
  wall?: string | number;
  'map-layer'?: string;
  encoding?: string;
  step?: AsAttribute<number> | 'end';
  speed?: AsAttribute<number> | 'auto' | 'instant';
  theme?: 'auto' | 'light' | 'dark';
};

type Props = StarMazeAttributes & { maze?: Maze; options?: Options; scene?: Scene } & {
  [Type in 'step' | 'finish' | 'score' | 'change' as `on${Type}`]?: (
    event: StarMazeEventMap[Type] & { currentTarget: StarMaze },
  ) => void;
};

/** The attributes, properties and listeners, for JSX. */
export type StarMazeProps = { [Name in keyof Props]?: Props[Name] | null | undefined };

type FigureRef = { current: StarMaze | null } | ((element: StarMaze | null) => void) | null;
/** React's props for a div, where its types are installed. */
type CommonProps<Elements> = Elements extends { div: infer Div } ? Omit<Div, 'ref' | keyof Props> : unknown;

declare global {
  interface HTMLElementTagNameMap {
    'star-maze': StarMaze;
  }

  // React's global name, which unlike its module's can be extended whether or not it is installed.
  namespace React.JSX {
    interface IntrinsicElements {
      'star-maze': StarMazeProps & CommonProps<IntrinsicElements> & { ref?: FigureRef };
    }
  }
}
