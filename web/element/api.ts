import type { AnyScene, Graph, GraphResult, GraphScene } from '../model/graph.js';
import type { View } from '../model/scene/view.js';
import type { Maze, Options, Point, Result, Scene } from '../model/types.js';

/** The type that goes with a maze, or the one that goes with a graph. */
type For<Searched, OfMaze, OfGraph> = Searched extends Graph ? OfGraph : OfMaze;

export interface StarMazeEventMap<Searched extends Maze | Graph = Maze> extends HTMLElementEventMap {
  /** The step on show changed. */
  step: CustomEvent<{ step: number }>;
  /** The search on show came to its end, or the walker arrived. */
  finish: CustomEvent<{ result: For<Searched, Result, GraphResult> }>;
  /** A quiz came to its end: `right` of the `asked` answers were right, in a search of `steps` steps. */
  score: CustomEvent<{ right: number; asked: number; steps: number }>;
}

/**
 * `<star-maze>`: a maze or a graph, and a search on it. A `change` event follows any change of either, or of options.
 * Setting a property to `undefined` or `null` does nothing. `StarMaze<Graph>` types the results of a graph.
 */
export interface StarMaze<Searched extends Maze | Graph = Maze> extends HTMLElement {
  /** Resolves once the maze is loaded and searched, or its error is on show. Read it again after a change. */
  readonly ready: Promise<void>;
  /** A copy; undefined while a graph is on show. Setting it is one edit that can be undone. */
  get maze(): Maze | undefined;
  set maze(maze: Maze | Graph | null | undefined);
  /** As `maze`, for a graph. */
  get graph(): Graph | undefined;
  set graph(graph: Graph | null | undefined);
  /** Those that differ from the defaults. Setting replaces them all, and writes the attributes. */
  get options(): Options;
  set options(options: Options | null | undefined);
  /** The maze or graph, the options, the comparison, the view, any zoom and, if paused short of the end, the step. */
  get scene(): For<Searched, Scene, GraphScene> | undefined;
  set scene(scene: AnyScene | null | undefined);
  /** The scene as a URL fragment, without the `#`. Setting a bad one shows its message in place. */
  get link(): string;
  set link(link: string | null | undefined);
  /** Cells or nodes taken so far. Setting it pauses. */
  get step(): number;
  set step(step: number | 'end' | null | undefined);
  /** The length of the whole search; in a comparison, of the longest. */
  readonly steps: number;
  /** Of the whole search, whatever the step. */
  readonly result: For<Searched, Result, GraphResult> | undefined;
  readonly playing: boolean;

  /** From the end, it starts again. */
  play(): void;
  pause(): void;
  /** Rings these cells, or the nodes of these names, in place of any ringed before. */
  highlight(places?: Iterable<Point | string> | null): void;
  undo(): void;
  redo(): void;

  addEventListener<Type extends keyof StarMazeEventMap>(
    type: Type,
    listener: (event: StarMazeEventMap<Searched>[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<EventTarget['addEventListener']>): void;
  removeEventListener<Type extends keyof StarMazeEventMap>(
    type: Type,
    listener: (event: StarMazeEventMap<Searched>[Type]) => void,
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
  edges?: 'one-way' | 'both-ways';
  step?: AsAttribute<number> | 'end';
  speed?: AsAttribute<number> | 'auto' | 'instant';
  theme?: 'auto' | 'light' | 'dark';
};

type Props = StarMazeAttributes & { maze?: Maze; graph?: Graph; options?: Options; scene?: AnyScene } & {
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
