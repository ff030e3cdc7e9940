import type { Graph, GraphResult } from '../model/graph.js';
import type { Options } from '../model/types.js';
import { GraphState } from '../solver/graph/graph-state.js';
import { GraphTrace } from '../solver/graph/graph-trace.js';

/** A graph from the moment it is opened, through every edit, as `Drawing` is a maze. */
export class GraphDrawing {
  readonly kind = 'graph';
  /** Counts the changes. */
  revision = 0;
  /** Dijkstra's answers for this revision, by the rules that they were found under. */
  readonly shortest = new Map<string, GraphResult>();
  #graph: Graph;
  #state: GraphState | undefined;

  /** Takes ownership of `graph`. */
  constructor(graph: Graph) {
    this.#graph = graph;
  }

  /** Never changed in place: each revision is another object. */
  get graph(): Graph {
    return this.#graph;
  }

  get nodeCount(): number {
    return this.#graph.nodes.length;
  }

  /** Roughly what it takes to keep it for Undo. */
  get bytes(): number {
    return 64 * (this.#graph.nodes.length + this.#graph.edges.length);
  }

  /** Shared by every search of this revision. */
  get state(): GraphState {
    this.#state ??= new GraphState(this.#graph);
    return this.#state;
  }

  search(options: Options): GraphTrace {
    return new GraphTrace(this.state, this.state.check(options));
  }

  /** Takes ownership of `graph`, and returns the one that it replaces. */
  replace(graph: Graph): Graph {
    const old = this.#graph;
    this.release();
    this.#graph = graph;
    this.revision++;
    this.shortest.clear();
    return old;
  }

  /** Frees what can be derived again. */
  release(): void {
    this.#state?.dispose();
    this.#state = undefined;
  }
}
