import type { GraphFrame } from '../../board/graph/frame.js';
import { nodeAtSpot, nodeSpot, type Spot, sameSpot, spotAt } from '../../board/graph/input/spots.js';
import type { GraphLayout } from '../../board/graph/layout/layout.js';
import { pinned, uncrowded } from '../../board/graph/layout/pins.js';
import { isDrawable } from '../../board/graph/limits.js';
import type { Graph } from '../../model/graph.js';
import type { Point } from '../../model/types.js';
import {
  addEdge,
  addNode,
  type Edited,
  type GraphRefusal,
  leadsAlong,
  moveNode,
  removeEdge,
  removeNode,
} from '../../session/graph-edits.js';

export const GRAPH_TOOLS = ['edit', 'node', 'edge'] as const;
export type GraphTool = (typeof GRAPH_TOOLS)[number];
export type EditRefusal = GraphRefusal | 'full';

/** On the plane: how far beside the keyboard's cursor a node is added, and how near to a node an edge may be let go. */
const BESIDE = 110;
const SNAP = 10;

type Owner = {
  graph(): Graph;
  /** Of the graph on show, which is the draft while there is one. */
  layout(): GraphLayout;
  setGraph(graph: Graph): void;
};

/** Turns taps and drags into edits of a graph. What cannot be done is returned, and changes nothing. */
export class GraphEditor {
  tool: GraphTool = 'edit';
  /** What the form is open on. */
  picked: Spot | undefined;
  /** The graph as a drag under way would leave it. */
  draft: Graph | undefined;
  /** An edge that has only its first node so far. */
  newEdge: GraphFrame['newEdge'] | undefined;

  constructor(private readonly owner: Owner) {}

  /** True if there was anything to let go of. */
  letGo(): boolean {
    const held = Boolean(this.picked ?? this.newEdge ?? this.draft);
    this.picked = this.newEdge = this.draft = undefined;
    return held;
  }

  /** One step of Undo. It pins every node, and `yielding` gives way if room is short. */
  apply(edit: (graph: Graph) => Edited, yielding = nodeAtSpot(this.picked)): EditRefusal | undefined {
    const before = this.#pinned();
    const edited = edit(before);
    if (typeof edited === 'string') return edited;
    if (!isDrawable(edited)) return 'full';
    const after = uncrowded(edited, yielding);
    const { picked } = this;
    if (JSON.stringify(after) !== JSON.stringify(before)) this.owner.setGraph(after);
    this.picked = picked;
    return undefined;
  }

  tap(spot: Spot | undefined, at: Point, keyboard = false): EditRefusal | undefined {
    const [node, { newEdge, picked }] = [nodeAtSpot(spot), this];
    this.letGo();
    if (this.tool === 'node' && (!spot || keyboard)) {
      const index = this.owner.graph().nodes.length;
      const place = spot ? { ...at, x: at.x + BESIDE } : at;
      return this.#add((graph) => addNode(graph, place), nodeSpot(index));
    }
    if (this.tool === 'edge' && node !== undefined) {
      if (newEdge) return this.#join(newEdge.from, node);
      this.newEdge = { from: node };
    } else if (!sameSpot(spot, picked)) this.picked = spot;
    return undefined;
  }

  drag(node: number, at: Point, pointer?: Point): void {
    this.picked = undefined;
    if (this.tool === 'edge' && pointer) this.newEdge = { from: node, to: pointer };
    else this.draft = uncrowded(moveNode(this.draft ?? this.#pinned(), node, at), node);
  }

  finish(cancelled: boolean): EditRefusal | undefined {
    const { draft, newEdge } = this;
    this.letGo();
    if (cancelled) return undefined;
    if (draft) return this.apply(() => draft);
    const end = newEdge?.to && spotAt(this.owner.layout(), newEdge.to, SNAP, false);
    return end && this.#join(newEdge.from, end.index);
  }

  remove({ list, index }: Spot): EditRefusal | undefined {
    const refusal = this.apply((graph) => (list === 'nodes' ? removeNode : removeEdge)(graph, index));
    if (!refusal) this.letGo();
    return refusal;
  }

  #pinned(): Graph {
    return pinned(this.owner.graph(), this.owner.layout().nodes);
  }

  /** Picks the edge that already leads there, if one does. */
  #join(from: number, to: number): EditRefusal | undefined {
    if (from === to) return undefined;
    const { nodes, edges } = this.owner.graph();
    const ends = [nodes[from].name, nodes[to].name] as const;
    const index = edges.findIndex((edge) => leadsAlong(edge, ...ends));
    if (index < 0)
      return this.#add((graph) => addEdge(graph, ...ends), { list: 'edges', index: edges.length });
    this.picked = { list: 'edges', index };
    return undefined;
  }

  #add(edit: (graph: Graph) => Graph, added: Spot): EditRefusal | undefined {
    const refusal = this.apply(edit, nodeAtSpot(added));
    if (!refusal) this.picked = added;
    return refusal;
  }
}
