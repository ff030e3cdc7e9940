import { html, nothing } from 'lit';
import { Board } from '../../board/board.js';
import { contains } from '../../board/paint/geometry.js';
import type { End } from '../../board/types.js';
import { withEnds } from '../../formats/text/ends.js';
import { mainRegion } from '../../formats/text/regions.js';
import type { ImportText } from '../../formats/texts/index.js';
import type { Maze, Point } from '../../model/types.js';
import { type Candidate, numberField } from './source.js';
import { drawUnderlay, samePlace } from './underlay.js';

/** Up to this many cells a maze is an exercise, whose ends belong in the corners even if no path joins them. */
const SMALL_MAZE = 2500;

/** A candidate on a board, with its ends where the source, a guess or the user put them. */
export class Preview {
  readonly #canvas = document.createElement('canvas');
  readonly #underlay = Object.assign(document.createElement('canvas'), { className: 'import-underlay' });
  readonly #board = new Board(this.#canvas, {
    moveEnd: (end, to) => this.#move(end, to),
    view: () => this.#drawUnderlay(),
  });
  #candidate: Candidate | undefined;
  #moved: Partial<Pick<Maze, 'start' | 'goals'>> = {};
  #guessed: (Maze & { start: Point }) | undefined;
  #walls = 0;
  /** Why the last coordinate typed was not taken. */
  #refused: string[] = [];
  maze: (Maze & { start: Point }) | undefined;

  constructor(
    private readonly t: ImportText,
    private readonly changed: () => void,
  ) {
    this.#canvas.className = 'import-board';
    this.#canvas.setAttribute('role', 'img');
    this.#canvas.setAttribute('aria-label', t('preview'));
  }

  /** Ends that the user moved stay put while they edit a text, and while a maze keeps its size or its picture. */
  show(candidate: Candidate | undefined, isNew: boolean, isText: boolean): void {
    const [before, now] = [this.#candidate?.maze, candidate?.maze];
    const [from, to] = [this.#candidate?.underlay, candidate?.underlay];
    const isResized = before?.width !== now?.width || before?.height !== now?.height;
    if (from && from.image === to?.image) this.#carryEnds((end) => samePlace(end, from, to));
    else if (isNew || (isResized && !isText)) this.#moved = {};
    if (isNew || isResized) this.#board.fit();
    this.#refused = [];
    this.#candidate = candidate;
    const isLarge = now && now.costs.length > SMALL_MAZE && !now.start && now.goals.length === 0;
    this.#guessed = now && withEnds(isLarge ? { ...now, costs: mainRegion(now) } : now);
    this.#walls = candidate?.maze.costs.reduce((walls, cost) => (cost === 0 ? walls + 1 : walls), 0) ?? 0;
    this.#draw();
  }

  dispose(): void {
    this.#board.dispose();
  }

  get startsOnWall(): boolean {
    const { maze } = this;
    return maze !== undefined && maze.costs[maze.start.y * maze.width + maze.start.x] === 0;
  }

  /** What was guessed about the ends, and what is wrong with them. */
  get remarks(): string[] {
    const { maze, t } = this;
    if (!maze || !this.#candidate) return [];
    const given = { ...this.#candidate.maze, ...this.#movedOnto(maze) };
    const isWall = ({ x, y }: Point) => maze.costs[y * maze.width + x] === 0;
    return [
      ...(given.start ? [] : [t('placed-start', maze.start)]),
      ...(given.goals.length > 0 ? [] : [t('placed-goal', maze.goals[0])]),
      ...(this.startsOnWall ? [t('start-blocked')] : []),
      ...(maze.goals.some(isWall) ? [t('goal-blocked')] : []),
    ];
  }

  /** The ends that were given, placed or typed outside the maze. */
  get offGrid(): string[] {
    const { maze, t } = this;
    if (!maze) return [];
    const { width, height } = maze;
    const { start, goals = [] } = this.#moved;
    const outside = (end: string, points: Point[]) =>
      points
        .filter((point) => !contains(maze, point))
        .slice(0, 1)
        .map((point) => t('moved-off-grid', { end, ...point, width, height }));
    return [
      ...this.#refused,
      ...(this.#candidate?.offGrid ?? []),
      ...outside(t('role.start'), start ? [start] : []),
      ...outside(t('role.goal'), goals),
    ];
  }

  board() {
    if (!this.maze) return nothing;
    const { width, height } = this.maze;
    const summary = this.t('summary', { width, height, walls: this.#walls });
    return html`<div><div class="import-layers">${this.#candidate?.underlay ? this.#underlay : nothing}${this.#canvas}</div>
      <p class="hint import-caption"><b>${summary}</b> ${this.#candidate?.path ? nothing : this.t('drag-hint')}</p></div>`;
  }

  endFields() {
    const { maze } = this;
    if (!maze || this.#candidate?.path) return nothing;
    const fields = (end: End, role: string, at: Point) =>
      (['x', 'y'] as const).map((axis) => {
        const name = `${role} ${axis}`;
        const most = (axis === 'x' ? maze.width : maze.height) - 1;
        const refuse = (value: number) => {
          this.#refused = [this.t('typed-off-grid', { name, value, most })];
          this.changed();
        };
        return numberField(
          name,
          at[axis],
          [0, most],
          (value) => this.#move(end, { ...at, [axis]: value }),
          refuse,
        );
      });
    return html`<div class="import-ends">
      ${fields('start', this.t('role.start'), maze.start)} ${fields(0, this.t('role.goal'), maze.goals[0])}
    </div>`;
  }

  /** An end that an edit has left outside waits there, since the next edit may bring its cell back. */
  #movedOnto(maze: Maze): Partial<Pick<Maze, 'start' | 'goals'>> {
    const { start, goals } = this.#moved;
    return {
      ...(start && contains(maze, start) && { start }),
      ...(goals?.every((goal) => contains(maze, goal)) && { goals }),
    };
  }

  #move(end: End, to: Point): void {
    this.#refused = [];
    if (end === 'start') this.#moved.start = to;
    else if (this.maze) this.#moved.goals = this.maze.goals.map((goal, index) => (index === end ? to : goal));
    this.#draw();
    this.changed();
  }

  #carryEnds(carry: (end: Point) => Point): void {
    const { start, goals } = this.#moved;
    this.#moved = { ...(start && { start: carry(start) }), ...(goals && { goals: goals.map(carry) }) };
  }

  #drawUnderlay(): void {
    const underlay = this.#candidate?.underlay;
    if (underlay) drawUnderlay(this.#underlay, underlay, this.#board.lens);
  }

  #draw(): void {
    this.maze = this.#candidate &&
      this.#guessed && {
        ...this.#guessed,
        costs: this.#candidate.maze.costs,
        ...this.#movedOnto(this.#guessed),
      };
    if (!this.maze) return;
    const path = this.#candidate?.path;
    const theme = document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light';
    this.#board.abilities = { draw: false, moveEnds: !path, ownsScrolling: false };
    this.#board.draw({ maze: this.maze, theme, path });
    this.#drawUnderlay();
  }
}
