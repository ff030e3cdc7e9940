import { Board } from '../board/board.js';
import { Camera } from '../board/camera.js';
import { samePoint } from '../board/geometry.js';
import { formatScore } from '../board/numbers.js';
import type { BoardListener, Frame, Mark } from '../board/types.js';
import { indexOf } from '../lib/maze.js';
import type { Maze, Point } from '../lib/types.js';
import { formatPoint } from './cells.js';
import type { Figure } from './figure.js';
import { neighbourEvents } from './player.js';

/** The boards: what each draws, and what pointing at one does. Compared boards share a view. */
export class Stage {
  /** The cell under the pointer, on a board or in a list. */
  hover: Point | undefined;
  highlights: Point[] = [];
  readonly #figure: Figure;
  readonly #announce: (text: string) => void;
  readonly #redraw: () => void;
  readonly #camera = new Camera();
  readonly #boards = new Map<HTMLCanvasElement, Board>();
  /** What each board shows, so that it is not drawn again for nothing. */
  readonly #drawn = new WeakMap<Board, { subject: string; moment: string }>();

  constructor(figure: Figure, redraw: () => void, announce: (text: string) => void) {
    this.#figure = figure;
    this.#redraw = redraw;
    this.#announce = announce;
  }

  get board(): Board | undefined {
    return this.#boards.values().next().value;
  }

  point(cell: Point | undefined): void {
    if (samePoint(cell, this.hover)) return;
    this.hover = cell && { x: cell.x, y: cell.y };
    this.#redraw();
  }

  draw(canvases: HTMLCanvasElement[]): void {
    const { maze, settings, editor, quiz } = this.#figure;
    this.keepOnly(canvases);

    const editing = settings.editable && !quiz;
    for (const [place, canvas] of canvases.entries()) {
      const board = this.#boards.get(canvas) ?? new Board(canvas, this.#listener, this.#camera);
      this.#boards.set(canvas, board);
      board.abilities = {
        draw: editing && editor.tool !== 'goal' && editor.tool !== 'pan',
        moveEnds: editing,
        ownsScrolling: settings.standalone,
      };
      if (maze) this.#update(board, this.#frame(maze, place));
    }
  }

  keepOnly(canvases: HTMLCanvasElement[]): void {
    for (const [canvas, board] of this.#boards) {
      if (canvases.includes(canvas)) continue;
      board.dispose();
      this.#boards.delete(canvas);
    }
  }

  #update(board: Board, frame: Frame): void {
    const { workload, player, revision, walker } = this.#figure;
    const { theme, trace, field, marks, considered, best } = frame;
    const subject = [revision, theme, !field, !walker].join();
    const moment = JSON.stringify([
      trace?.step,
      player.neighbours,
      marks,
      considered,
      !best,
      workload.task === 'layer',
    ]);
    const old = this.#drawn.get(board);
    if (subject === old?.subject && !walker && workload.task !== 'layer') {
      // A seek runs again from the start, and the last picture is better than a flash of the first.
      const rewinding = workload.task === 'seek' && !workload.slow && !player.playing;
      if (rewinding || moment === old.moment) return;
    }
    this.#drawn.set(board, { subject, moment });
    board.draw(frame);
  }

  #frame(maze: Maze, place: number): Frame {
    const { searches, player, walker, quiz, theme, surroundings, workload } = this.#figure;
    const marks: Mark[] = this.highlights.map((cell) => ({ ...cell, kind: 'highlight' }));
    if (this.hover) marks.push({ ...this.hover, kind: 'hover' });
    if (place === 0 && quiz?.answer) marks.push(quiz.answer.mark);
    const field = place === 0 ? searches.layer?.field : undefined;
    if (place === 0 && walker) return { ...walker.frame(!surroundings.reducedMotion), theme, marks, field };
    const run = searches.runs.at(place);
    // The first run to the end would give the animation away.
    const trace = run?.measured || player.wanted === Infinity || workload.slow ? run?.trace : undefined;
    const truth = run && trace?.done ? searches.truth(run) : undefined;
    const considered =
      place === 0 && player.byNeighbour && !trace?.done ? neighbourEvents(trace).at(-1) : undefined;
    return {
      maze,
      theme,
      trace,
      marks,
      field,
      considered,
      best: truth?.excess ? truth.best.waypoints : undefined,
    };
  }

  #describe(cell: Point, carrying: boolean): string {
    const { maze, t, searches } = this.#figure;
    if (!maze) return '';
    const cost = maze.costs[indexOf(maze, cell)];
    const seen = searches.main?.trace?.cell(cell.x, cell.y);
    const parts = [
      formatPoint(cell),
      samePoint(maze.start, cell) && t('cursor.start'),
      maze.goals.some((goal) => samePoint(goal, cell)) && t('cursor.goal'),
      cost > 1 ? t('cursor.terrain', { cost }) : t(cost === 0 ? 'legend.wall' : 'cursor.floor'),
      carrying && t('cursor.carrying'),
    ];
    if (seen && seen.state !== 'unseen') {
      parts.push(
        t(`legend.${seen.state}`),
        ...(['g', 'h', 'f'] as const).map((key) => `${key} ${formatScore(seen[key])}`),
      );
    }
    return parts.filter(Boolean).join(', ');
  }

  readonly #listener: BoardListener = {
    stroke: (cells, { erase }) => {
      const { editor, walker } = this.#figure;
      editor.paint(walker ? cells.filter((cell) => !samePoint(cell, walker.at)) : cells, erase);
    },
    moveEnd: (end, to) => this.#figure.editor.moveEnd(end, to),
    finish: (cancelled) => {
      this.#figure.editor.finish(cancelled);
      this.#figure.host.wake();
    },
    tap: (cell) => {
      const figure = this.#figure;
      if (figure.quiz) figure.guess(cell);
      else if (!figure.settings.editable || figure.editor.tool !== 'goal') this.point(cell);
      else if (!figure.editor.toggleGoal(cell)) figure.note = { key: 'lastGoal' };
      figure.host.wake();
    },
    hover: (cell) => this.point(cell),
    cursor: (cell, carrying) => this.#announce(this.#describe(cell, carrying !== undefined)),
  };
}
