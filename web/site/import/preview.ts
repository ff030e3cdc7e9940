import { html, nothing } from 'lit';
import { Board } from '../../board/board.js';
import type { End } from '../../board/types.js';
import { withEnds } from '../../lib/read/ends.js';
import { mainRegion } from '../../lib/read/regions.js';
import type { Maze, Point } from '../../lib/types.js';
import type { ImportText } from '../../locales/import/index.js';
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
  maze: (Maze & { start: Point }) | undefined;

  constructor(
    private readonly t: ImportText,
    private readonly changed: () => void,
  ) {
    this.#canvas.className = 'import-board';
    this.#canvas.setAttribute('role', 'img');
    this.#canvas.setAttribute('aria-label', t('preview'));
  }

  /** Ends that the user moved stay put while the maze keeps its size, or its picture. */
  show(candidate: Candidate | undefined, isNew: boolean): void {
    const [before, now] = [this.#candidate?.maze, candidate?.maze];
    const [from, to] = [this.#candidate?.underlay, candidate?.underlay];
    if (from && from.image === to?.image) this.#carryEnds((end) => samePlace(end, from, to));
    else if (isNew || before?.width !== now?.width || before?.height !== now?.height) this.#moved = {};
    this.#candidate = candidate;
    const isLarge = now && now.costs.length > SMALL_MAZE && !now.start && now.goals.length === 0;
    this.#guessed = now && withEnds(isLarge ? { ...now, costs: mainRegion(now) } : now);
    this.#walls = candidate?.maze.costs.reduce((walls, cost) => (cost === 0 ? walls + 1 : walls), 0) ?? 0;
    this.#draw();
  }

  dispose(): void {
    this.#board.dispose();
  }

  /** What was guessed about the ends, and what is wrong with them. */
  get remarks(): string[] {
    const { maze, t } = this;
    if (!maze || !this.#candidate) return [];
    const given = { ...this.#candidate.maze, ...this.#moved };
    const isWall = ({ x, y }: Point) => maze.costs[y * maze.width + x] === 0;
    return [
      ...(given.start ? [] : [t('placed-start', maze.start)]),
      ...(given.goals.length > 0 ? [] : [t('placed-goal', maze.goals[0])]),
      ...(isWall(maze.start) ? [t('start-blocked')] : []),
      ...(maze.goals.some(isWall) ? [t('goal-blocked')] : []),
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
    const fields = (end: End, name: string, at: Point) => [
      numberField(`${name} x`, at.x, [0, maze.width - 1], (x) => this.#move(end, { ...at, x })),
      numberField(`${name} y`, at.y, [0, maze.height - 1], (y) => this.#move(end, { ...at, y })),
    ];
    return html`<div class="import-ends">
      ${fields('start', this.t('role.start'), maze.start)} ${fields(0, this.t('role.goal'), maze.goals[0])}
    </div>`;
  }

  #move(end: End, to: Point): void {
    if (end === 'start') this.#moved.start = to;
    else if (this.maze) this.#moved.goals = this.maze.goals.with(end, to);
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
      this.#guessed && { ...this.#guessed, costs: this.#candidate.maze.costs, ...this.#moved };
    if (!this.maze) return;
    const path = this.#candidate?.path;
    const theme = document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light';
    this.#board.abilities = { draw: false, moveEnds: !path, ownsScrolling: false };
    this.#board.draw({ maze: this.maze, theme, path });
    this.#drawUnderlay();
  }
}
