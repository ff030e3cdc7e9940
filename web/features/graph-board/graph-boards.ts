import { nothing } from 'lit/html.js';
import type { NodeMark } from '../../board/graph/frame.js';
import { GraphBoard } from '../../board/graph/graph-board.js';
import { boxOfSpot, nodeAtSpot, nodeSpot, type Spot, sameSpot } from '../../board/graph/input/spots.js';
import type { GraphListener } from '../../board/graph/input/surface.js';
import { middleOf } from '../../board/graph/layout/boxes.js';
import { inCells } from '../../board/graph/layout/layout.js';
import { BOARD_LIMITS, isDrawable } from '../../board/graph/limits.js';
import type { Camera } from '../../board/input/camera.js';
import type { Graph } from '../../model/graph.js';
import { formatCount } from '../../model/numbers.js';
import type { NodeId } from '../../model/space.js';
import { type Facts, factsBeside } from '../../ui/facts-box.js';
import type { Feature, Host } from '../feature.js';
import type { GraphGround, StageHooks, ToolButton } from '../ground.js';
import { type Framed, Framing, type Room } from './framing.js';
import css from './graph-board.css?raw';
import { type EditRefusal, GRAPH_TOOLS, GraphEditor } from './graph-editor.js';
import { factsOfSpot, waysOut } from './spot-facts.js';
import { refusalText, SpotForm } from './spot-form.js';
import { graphBoardText } from './texts/index.js';

/** While another kind of drawing is taking its place. */
const NO_GRAPH: Graph = { nodes: [{ name: ' ', h: 0 }], edges: [], goals: [] };
/** Of the natural size: below it, the costs are hard to read. */
const SMALL = 0.62;
/** The boards may be this many times a graph's natural size, if there is room. */
const ROOMINESS = 1.4;

const KEYS = [
  ['← ↑ → ↓', 'keys.cursor'],
  ['[ ]', 'keys.round'],
  ['Enter', 'keys.enter'],
  ['Shift+→', 'keys.move'],
  ['Delete', 'keys.remove'],
] as const;

/** A graph on a figure's boards: its layout, what is pointed at, and the editing. */
export class GraphBoards implements Feature, GraphGround {
  readonly css = css;
  readonly ground = this;
  readonly #framing = new Framing();
  readonly #boards: GraphBoard[] = [];
  readonly #editor = new GraphEditor({
    graph: () => this.#graph,
    layout: () => this.#framed.layout,
    setGraph: (graph) => this.host.session.setGraph(graph),
  });
  readonly #form: SpotForm;
  #hooks: StageHooks | undefined;
  /** `place` is the board's, unless it is pointed at in a list. */
  #hover: { spot: Spot; place?: number | undefined } | undefined;
  /** The board that was last used, to which the form gives the focus back. */
  #place = 0;
  /** Measured again only when a board's size has changed. */
  #room: Room | undefined;
  #known: { drawing: unknown; graph: Graph };

  constructor(private readonly host: Host) {
    this.#known = { drawing: host.session.drawing, graph: this.#graph };
    this.#form = new SpotForm(host, this.#editor, () => this.#closeForm());
  }

  get excuse(): string | undefined {
    const { nodes, edges } = this.#graph;
    if (isDrawable(this.#graph)) return undefined;
    const most = { mostNodes: BOARD_LIMITS.nodes, mostEdges: BOARD_LIMITS.edges };
    return this.#t('tooLarge', {
      nodes: formatCount(nodes.length),
      edges: formatCount(edges.length),
      ...most,
    });
  }

  get size() {
    return inCells(this.#framed.plane);
  }

  get shape() {
    const { width, height } = this.#framed.shape;
    return inCells({ width: ROOMINESS * width, height: ROOMINESS * height });
  }

  get isSmall(): boolean {
    // Fingers pinch, and a phone's toolbar has no room.
    if (this.excuse || matchMedia('(pointer: coarse)').matches) return false;
    return this.#framed.shape.width * SMALL > (this.#room?.board?.width ?? Infinity);
  }

  get label(): string {
    return this.#t('board', { nodes: this.#graph.nodes.length, edges: this.#graph.edges.length });
  }

  get tools(): ToolButton[] {
    const { host } = this;
    return (this.excuse ? [] : GRAPH_TOOLS).map((tool) => ({
      label: this.#t(`tool.${tool}`),
      pressed: this.#editor.tool === tool,
      pick: () => {
        this.#editor.letGo();
        this.#editor.tool = tool;
        host.notify({ text: () => this.#t(`hint.${tool}`) });
      },
    }));
  }

  get keyList(): [string, string][] {
    return KEYS.map(([keys, meaning]) => [keys, this.#t(meaning)]);
  }

  get hoverNode(): NodeId | undefined {
    return nodeAtSpot(this.#hover?.spot) as NodeId | undefined;
  }

  pointNode(node: NodeId | undefined): void {
    this.#point(node === undefined ? node : nodeSpot(node));
  }

  revealNode(node: NodeId): void {
    this.#boards[0]?.reveal(nodeSpot(node));
  }

  /** Nodes and edges are known by their places, which another graph gives to others. */
  changed(): void {
    const now = { drawing: this.host.session.drawing, graph: this.#graph };
    if (now.drawing !== this.#known.drawing) this.#framing.forget();
    if (now.graph !== this.#known.graph) {
      this.#editor.letGo();
      this.#hover = undefined;
    }
    this.#known = now;
  }

  makeBoard(canvas: HTMLCanvasElement, place: number, camera: Camera, hooks: StageHooks): GraphBoard {
    this.#hooks = hooks;
    this.#boards[place] = new GraphBoard(canvas, this.#listener(place, hooks), camera);
    return this.#boards[place];
  }

  picture() {
    if (!this.#boards[0]?.abilities.moveEnds) this.#editor.letGo();
    const { draft, picked, newEdge } = this.#editor;
    const { layout, plane } = this.#framed;
    const mark = (node: number | undefined, kind: NodeMark['kind']) =>
      node === undefined ? [] : [{ node: node as NodeId, kind }];
    const marks = [
      ...mark(this.hoverNode, 'hover'),
      ...mark(nodeAtSpot(picked) ?? newEdge?.from, 'highlight'),
    ];
    const edge = [picked, this.#hover?.spot].find((spot) => spot?.list === 'edges');
    return {
      graph: draft ?? this.#graph,
      layout,
      plane,
      marks,
      ...(edge && { pickedEdge: edge.index }),
      ...(newEdge && { newEdge }),
    };
  }

  form(): unknown {
    const board = this.#boards[this.#place];
    const { picked } = this.#editor;
    if (!picked || this.host.session.pace === 'reader' || !board?.abilities.moveEnds) return nothing;
    const box = boxOfSpot(this.#framed.layout, picked);
    const isLow = box && middleOf(box).y > middleOf(board.sight ?? box).y;
    return this.#form.render(this.#graph, picked, isLow ? 'top' : 'bottom');
  }

  factsBox(place: number): unknown {
    const board = this.#boards[place];
    if (!board || this.#editor.draft || this.#editor.picked) return nothing;
    const spot = this.#hover?.place === place && this.#hover.spot;
    const box = spot && board.pixelsOf(spot);
    return box ? factsBeside(box, board.lens, this.#facts(spot, place)) : nothing;
  }

  get #t() {
    return graphBoardText(this.host.language);
  }

  get #graph(): Graph {
    return this.host.session.graphDrawing?.graph ?? NO_GRAPH;
  }

  get #framed(): Framed {
    const { session } = this.host;
    const { draft } = this.#editor;
    this.#room ??= this.#measure();
    // Zoomed in, only the plane can be panned to.
    const sight = (plane: Framed['plane']) => (session.zoom ? undefined : this.#boards[0]?.sight) ?? plane;
    return this.#framing.frame(draft ?? this.#graph, this.#room, draft ? undefined : sight);
  }

  #measure(): Room {
    const { clientWidth: width = 0, clientHeight: height = 0 } = this.#boards[0]?.canvas ?? {};
    return {
      width: this.host.element.clientWidth || Infinity,
      board: width > 0 ? { width, height } : undefined,
    };
  }

  #point(spot: Spot | undefined, place?: number): void {
    if (sameSpot(spot, this.#hover?.spot) && place === this.#hover?.place) return;
    this.#hover = spot && { spot, place };
    this.host.wake();
  }

  #facts(spot: Spot, place: number): Facts {
    const { session, language } = this.host;
    const { what, scores } = factsOfSpot(this.#graph, spot, session.runs.all.at(place)?.trace, language);
    const added = spot.list === 'nodes' ? (this.#hooks?.factsOf(spot.index as NodeId) ?? []) : [];
    return { what, scores: [...scores, ...added] };
  }

  #closeForm(): void {
    const board = this.#boards[this.#place];
    if (this.#editor.picked) board?.keys.leaveAt(this.#editor.picked);
    this.#editor.letGo();
    board?.canvas.focus({ preventScroll: true });
    this.host.wake();
  }

  /** Says what was refused, or what comes next. */
  #followUp(refusal: EditRefusal | undefined, typing = false): void {
    const { host } = this;
    const { newEdge, picked } = this.#editor;
    const name = newEdge && this.#graph.nodes[newEdge.from].name;
    if (refusal) host.notify({ text: () => refusalText(host, refusal) });
    else if (name !== undefined) host.notify({ text: () => this.#t('hint.joining', { name }) });
    host.wake();
    // On a phone, the keyboard would cover the board before it is asked for.
    if (!picked || !(typing || matchMedia('(pointer: fine)').matches)) return;
    requestAnimationFrame(() => {
      const input = host.element.shadowRoot?.querySelector<HTMLInputElement>('.spot-form input');
      input?.focus({ preventScroll: true });
      input?.select();
    });
  }

  #listener(place: number, hooks: StageHooks): GraphListener {
    const { host } = this;
    const editor = this.#editor;
    return {
      tap: (spot, at, { again, keyboard }) => {
        if (hooks.offerTap(nodeAtSpot(spot) as NodeId | undefined, place, again)) return;
        if (!this.#boards[place].abilities.moveEnds) return this.#point(spot, place);
        if (again || !this.#form.flush()) return;
        this.#place = place;
        this.#followUp(editor.tap(spot, at, keyboard), keyboard);
      },
      drag: (node, at, pointer) => {
        this.#place = place;
        editor.drag(node, at, pointer);
        host.wake();
      },
      finish: (cancelled) => this.#followUp(editor.finish(cancelled)),
      remove: (spot) => {
        const [name] = this.#facts(spot, place).what;
        const refusal = editor.remove(spot);
        if (refusal) return this.#followUp(refusal);
        this.#boards[place].keys.leaveAt(undefined);
        host.notify({ text: () => this.#t('removed', { name }), undoable: true });
      },
      escape: () => {
        host.wake();
        return editor.letGo();
      },
      hover: (spot) => this.#point(spot, place),
      cursor: (spot) => {
        if (!this.#graph[spot.list][spot.index]) return;
        const { what, scores } = this.#facts(spot, place);
        const ways = spot.list === 'nodes' ? waysOut(this.#graph, spot.index, host.language) : [];
        hooks.announce([...what, ...scores, ...ways].join(', '));
      },
      fit: () => {
        this.#framing.forget();
        host.wake();
      },
      view: () => {
        this.#room = undefined;
        host.wake();
      },
    };
  }
}
