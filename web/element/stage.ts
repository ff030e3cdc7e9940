import { Board } from '../board/board.js';
import type { GraphFrame, NodeMark } from '../board/graph/frame.js';
import type { GraphBoard } from '../board/graph/graph-board.js';
import { Camera } from '../board/input/camera.js';
import type { Lens } from '../board/paint/lens.js';
import type { BoardListener, Frame, Mark } from '../board/types.js';
import type { Viewer } from '../board/viewer.js';
import type { GraphGround, StageHooks } from '../features/ground.js';
import { searchesPaths } from '../model/algorithms.js';
import type { Size } from '../model/cells.js';
import { samePoint } from '../model/cells.js';
import type { NodeId } from '../model/space.js';
import type { Point } from '../model/types.js';
import type { AnyDrawing } from '../session/any-drawing.js';
import type { Drawing } from '../session/drawing.js';
import { neighbourEvents } from '../session/player.js';
import type { Run } from '../session/run.js';
import { factsOf } from './cell-facts.js';
import type { Figure } from './figure.js';

/** A picture reads the whole open list. Past this many paths, it would take the time of the work itself. */
const MOST_OPEN_IN_PASSING = 50_000;

/** A board and what it shows, so that it is not drawn again for nothing. */
type Shown = { board: Board | GraphBoard; subject?: unknown[]; moment?: string };

/** The boards: what each draws, and what pointing at one does. Compared boards share a camera. */
export class Stage {
  /** The cell under the pointer, on a board or in a list. */
  hover: Point | undefined;
  highlights: Point[] = [];
  /** A graph's. By name, since they may come before the graph does, and outlast its edits. */
  highlightedNames: string[] = [];
  readonly #figure: Figure;
  readonly #announce: (text: string) => void;
  readonly #camera = new Camera();
  readonly #boards = new Map<HTMLCanvasElement, Shown>();
  #pointedBoard: number | undefined;
  /** What the boards were made by, if they are a graph's. */
  #madeBy: GraphGround | undefined;

  constructor(figure: Figure, announce: (text: string) => void) {
    this.#figure = figure;
    this.#announce = announce;
    this.#camera.watchers.add(() => {
      const size = this.#size;
      if (size) figure.session.zoomTo(this.#camera.zoomOn(size));
    });
  }

  get board(): Board | GraphBoard | undefined {
    return this.#boards.values().next().value?.board;
  }

  /** Undefined on a maze, and until the code for graphs has come. */
  get ground(): GraphGround | undefined {
    const { session, features } = this.#figure;
    return session.kind === 'graph' ? features.find(({ ground }) => ground)?.ground : undefined;
  }

  get hoverNode(): NodeId | undefined {
    return this.ground?.hoverNode;
  }

  pointNode(node: NodeId | undefined): void {
    this.ground?.pointNode(node);
  }

  /** Pans just far enough to show a cell, or a graph's node. */
  reveal(place: Point | NodeId): void {
    if (typeof place === 'number') this.ground?.revealNode(place);
    else if (this.board instanceof Board) this.board.reveal(place);
  }

  /** Without a board, the cell is only ringed. */
  point(cell: Point | undefined, board?: number): void {
    const pointedBoard = cell && board;
    if (samePoint(cell, this.hover) && pointedBoard === this.#pointedBoard) return;
    this.hover = cell && { x: cell.x, y: cell.y };
    this.#pointedBoard = pointedBoard;
    this.#figure.wake();
  }

  lensUnderPointer(board: number): Lens | undefined {
    return board === this.#pointedBoard ? [...this.#boards.values()][board]?.board.lens : undefined;
  }

  draw(canvases: HTMLCanvasElement[]): void {
    const { settings, session, features } = this.#figure;
    const { mazeDrawing, editor, pace } = session;
    const { ground } = this;
    const editing = settings.editable && pace !== 'reader';
    this.keepOnly(ground === this.#madeBy ? canvases : []);
    this.#madeBy = ground;
    const size = this.#size;
    if (size) this.#camera.show(size, session.zoom);
    for (const [place, canvas] of canvases.entries()) {
      const shown = this.#boards.get(canvas) ?? {
        board:
          ground?.makeBoard(canvas, place, this.#camera, this.#hooks()) ??
          new Board(canvas, this.#listener(place), this.#camera),
      };
      const { board } = shown;
      this.#boards.set(canvas, shown);
      board.abilities = {
        draw: editing && !ground && editor.tool !== 'goal' && editor.tool !== 'pan',
        moveEnds: editing,
        ownsScrolling: settings.standalone,
        ownsTouch: features.some(({ ownsTouch }) => ownsTouch),
      };
      if (board instanceof Board) {
        const frame = mazeDrawing && this.#mazeFrame(mazeDrawing, place);
        if (frame) this.#update(shown, board, frame, [frame.projected, frame.layer, frame.unit]);
      } else if (ground) {
        const frame = this.#graphFrame(ground, place);
        const { layout, plane, estimates, pickedEdge, newEdge } = frame;
        this.#update(shown, board, frame, [frame.projected, layout, plane, estimates, pickedEdge, newEdge]);
      }
    }
  }

  keepOnly(canvases: HTMLCanvasElement[]): void {
    for (const [canvas, { board }] of this.#boards) {
      if (canvases.includes(canvas)) continue;
      board.dispose();
      this.#boards.delete(canvas);
    }
  }

  /** What the camera looks at, in cells. */
  get #size(): Size | undefined {
    const { ground } = this;
    return ground && !ground.excuse ? ground.size : this.#figure.session.mazeDrawing?.maze;
  }

  /** `own`: the parts of the frame that only its kind has, and that are new objects when they change. */
  #update<Drawn extends Frame | GraphFrame>(
    shown: Shown,
    board: Viewer<Drawn>,
    frame: Drawn,
    own: unknown[],
  ): void {
    const { session, language } = this.#figure;
    const { workload, player, runs, pilot } = session;
    const { palette, trace, marks, considered, best } = frame;
    // Only a feature knows how far its work, or its pilot, has come.
    const live = typeof workload.task === 'object' || pilot !== player;
    const subject = [runs, palette, frame.view, language, live, ...own];
    const moment = JSON.stringify([trace?.step, player.neighbours, marks, considered, !best]);
    if (!live && subject.every((part, index) => part === shown.subject?.[index])) {
      // A seek runs again from the start, and the last picture is better than a flash of the first.
      const rewinding = workload.task === 'seek' && !workload.slow && !player.playing;
      const passing = !workload.settled && !(player.playing && runs.measured);
      const crowded =
        passing && trace && searchesPaths(trace.options) && trace.openCount > MOST_OPEN_IN_PASSING;
      if (rewinding || crowded || moment === shown.moment) return;
    }
    Object.assign(shown, { subject, moment });
    board.draw(frame);
  }

  /** What a board shows of its search, on any ground. `best` is the result of a shorter way. */
  #searchOn<Drawn extends AnyDrawing>(run: Run<Drawn> | undefined, place: number) {
    const { session, theme, palette } = this.#figure;
    const { runs, player, workload, view } = session;
    // The first run to the end would give the animation away.
    const trace =
      run?.measured || player.wanted === Infinity || (workload.slow && !session.withholding)
        ? run?.trace
        : undefined;
    const truth = run && trace?.done ? runs.truth(run) : undefined;
    const considered =
      place === 0 && player.byNeighbour && !trace?.done ? neighbourEvents(trace).at(-1) : undefined;
    return { theme, palette, view, trace, considered, best: truth?.excess ? truth.best : undefined };
  }

  #mazeFrame({ maze, pyramid }: Drawing, place: number): Frame {
    const { session, language, features } = this.#figure;
    const run = session.runs.all.filter((each) => each.onMaze()).at(place);
    const search = this.#searchOn(run, place);
    const added = features.map((feature) => feature.frame?.(place));
    const marks: Mark[] = this.highlights.map((cell) => ({ ...cell, kind: 'highlight' }));
    if (this.hover) marks.push({ ...this.hover, kind: 'hover' });
    marks.push(...added.flatMap((frame) => frame?.marks ?? []));
    const frame = { ...search, maze, pyramid, language, best: search.best?.waypoints, unit: run?.unit };
    return Object.assign(frame, ...added, { marks });
  }

  #graphFrame(ground: GraphGround, place: number): GraphFrame {
    const { session, features } = this.#figure;
    const search = this.#searchOn(session.runs.all.filter((each) => each.onGraph()).at(place), place);
    const picture = ground.picture();
    const numberOf = (name: string) => picture.graph.nodes.findIndex((node) => node.name === name) as NodeId;
    const added = features.map((feature) => feature.graphFrame?.(place));
    const marks: NodeMark[] = this.highlightedNames.map((name) => ({
      node: numberOf(name),
      kind: 'highlight',
    }));
    marks.push(...[picture, ...added].flatMap((frame) => frame?.marks ?? []));
    return Object.assign({ ...search, ...picture, best: search.best?.path.map(numberOf) }, ...added, {
      marks,
    });
  }

  #hooks(): StageHooks {
    const figure = this.#figure;
    return {
      announce: this.#announce,
      offerTap: (node, board, again) => {
        const asking = figure.features.find((feature) => feature.tapNode);
        if (node !== undefined && !again) asking?.tapNode?.(node, board);
        return asking !== undefined;
      },
      factsOf: (node) => figure.features.flatMap((feature) => feature.nodeFacts?.(node) ?? []),
    };
  }

  #describe(cell: Point, place: number, carrying: boolean): string {
    const { what = [], scores = [] } = factsOf(this.#figure, cell, place) ?? {};
    return [...what, ...(carrying ? [this.#figure.t('cursor.carrying')] : []), ...scores].join(', ');
  }

  #listener(place: number): BoardListener {
    const figure = this.#figure;
    const { editor } = figure.session;
    return {
      stroke: (cells, { erase }) => editor.paint(cells, erase),
      moveEnd: (end, to) => editor.moveEnd(end, to),
      finish: (cancelled) => {
        editor.finish(cancelled);
        figure.wake();
      },
      tap: (cell, { again }) => {
        const asking = figure.features.find((feature) => feature.tap);
        if (asking) return again || asking.tap?.(cell, place);
        if (!figure.settings.editable || (editor.tool !== 'goal' && editor.tool !== 'erase'))
          return this.point(cell);
        const refusal = editor.tap(cell);
        if (refusal) figure.notify({ text: () => figure.t(refusal) });
      },
      hover: (cell) => this.point(cell, place),
      view: () => figure.wake(),
      cursor: (cell, carrying) => this.#announce(this.#describe(cell, place, carrying !== undefined)),
    };
  }
}
