import { Board } from '../board/board.js';
import { Camera } from '../board/input/camera.js';
import type { Lens } from '../board/paint/lens.js';
import type { BoardListener, Frame, Mark } from '../board/types.js';
import { samePoint } from '../model/cells.js';
import type { Point } from '../model/types.js';
import type { Drawing } from '../session/drawing.js';
import { neighbourEvents } from '../session/player.js';
import { factsOf } from './cell-facts.js';
import type { Figure } from './figure.js';

/** A board and what it shows, so that it is not drawn again for nothing. */
type Shown = { board: Board; subject?: unknown[]; moment?: string };

/** The boards: what each draws, and what pointing at one does. Compared boards share a camera. */
export class Stage {
  /** The cell under the pointer, on a board or in a list. */
  hover: Point | undefined;
  highlights: Point[] = [];
  readonly #figure: Figure;
  readonly #announce: (text: string) => void;
  readonly #camera = new Camera();
  readonly #boards = new Map<HTMLCanvasElement, Shown>();
  #pointedBoard: number | undefined;

  constructor(figure: Figure, announce: (text: string) => void) {
    this.#figure = figure;
    this.#announce = announce;
    this.#camera.watchers.add(() => {
      const { session } = figure;
      if (session.mazeDrawing) session.zoomTo(this.#camera.zoomOn(session.mazeDrawing.maze));
    });
  }

  get board(): Board | undefined {
    return this.#boards.values().next().value?.board;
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
    const { mazeDrawing: drawing, editor, pace } = session;
    const editing = settings.editable && pace !== 'reader';
    this.keepOnly(canvases);
    if (drawing) this.#camera.show(drawing.maze, session.zoom);
    for (const [place, canvas] of canvases.entries()) {
      const shown = this.#boards.get(canvas) ?? {
        board: new Board(canvas, this.#listener(place), this.#camera),
      };
      this.#boards.set(canvas, shown);
      shown.board.abilities = {
        draw: editing && editor.tool !== 'goal' && editor.tool !== 'pan',
        moveEnds: editing,
        ownsScrolling: settings.standalone,
        ownsTouch: features.some(({ ownsTouch }) => ownsTouch),
      };
      if (drawing) this.#update(shown, this.#frame(drawing, place));
    }
  }

  keepOnly(canvases: HTMLCanvasElement[]): void {
    for (const [canvas, { board }] of this.#boards) {
      if (canvases.includes(canvas)) continue;
      board.dispose();
      this.#boards.delete(canvas);
    }
  }

  #update(shown: Shown, frame: Frame): void {
    const { workload, player, runs, pilot } = this.#figure.session;
    const { palette, trace, layer, unit, marks, considered, best } = frame;
    // Only a feature knows how far its work, or its pilot, has come.
    const live = typeof workload.task === 'object' || pilot !== player;
    const subject = [runs, palette, frame.view, frame.language, frame.projected, layer, unit, live];
    const moment = JSON.stringify([trace?.step, player.neighbours, marks, considered, !best]);
    if (!live && subject.every((part, index) => part === shown.subject?.[index])) {
      // A seek runs again from the start, and the last picture is better than a flash of the first.
      const rewinding = workload.task === 'seek' && !workload.slow && !player.playing;
      if (rewinding || moment === shown.moment) return;
    }
    Object.assign(shown, { subject, moment }).board.draw(frame);
  }

  #frame({ maze, pyramid }: Drawing, place: number): Frame {
    const { session, theme, palette, language, features } = this.#figure;
    const { runs, player, workload } = session;
    const marks: Mark[] = this.highlights.map((cell) => ({ ...cell, kind: 'highlight' }));
    if (this.hover) marks.push({ ...this.hover, kind: 'hover' });
    const run = runs.all.filter((each) => each.onMaze()).at(place);
    // The first run to the end would give the animation away.
    const trace =
      run?.measured || player.wanted === Infinity || (workload.slow && !session.withholding)
        ? run?.trace
        : undefined;
    const truth = run && trace?.done ? runs.truth(run) : undefined;
    const considered =
      place === 0 && player.byNeighbour && !trace?.done ? neighbourEvents(trace).at(-1) : undefined;
    const best = truth?.excess ? truth.best.waypoints : undefined;
    const added = features.map((feature) => feature.frame?.(place));
    marks.push(...added.flatMap((frame) => frame?.marks ?? []));
    return Object.assign(
      {
        maze,
        pyramid,
        theme,
        palette,
        view: session.view,
        language,
        trace,
        considered,
        best,
        unit: run?.unit,
      },
      ...added,
      {
        marks,
      },
    );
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
